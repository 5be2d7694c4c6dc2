//! Plans, carried out one pixel at a time, against shapes drawn straight.

use super::plan::{Brush, Corner};
use super::*;
use crate::mesh::Vertex;
use crate::{Ink, Place, Port, Shape, Studio, Surface, theme};
use bevy::ecs::system::RunSystemOnce;
use fairstep_sim::Dice;

/// This many centres of pixels may lie on an edge, to within rounding.
const TIES: usize = 8;
const WINDOW: UVec2 = uvec2(400, 300);

/// Premultiplied colours, each with a depth.
struct Pixels(UVec2, Vec<(Vec4, f32)>);

impl Pixels {
    fn new(size: UVec2, ink: Vec4) -> Self {
        Self(size, vec![(ink, f32::MIN); size.element_product() as usize])
    }

    fn at(&mut self, pixel: UVec2) -> &mut (Vec4, f32) {
        &mut self.1[(pixel.y * self.0.x + pixel.x) as usize]
    }

    /// Draws triangles of one ink and one depth each. Only solid ones hide others.
    fn draw(&mut self, vertices: &[Vertex], is_solid: bool, clip: URect) {
        for triangle in vertices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|it| Vec3::from(it.position).xy().as_dvec2());
            let (ink, depth) = (unit(triangle[0].ink), triangle[0].position[2]);
            let (min, max) = (a.min(b).min(c).as_uvec2(), a.max(b).max(c).ceil().as_uvec2());
            for pixel in each(URect { min, max }.intersect(clip)) {
                let centre = pixel.as_dvec2() + 0.5;
                let sides = [(a, b), (b, c), (c, a)]
                    .map(|(from, to)| (to - from).perp_dot(centre - from) > 0.0);
                let (colour, nearest) = self.at(pixel);
                if sides == [sides[0]; 3] && depth >= *nearest {
                    *colour = colour.lerp(ink.with_w(1.0), if is_solid { 1.0 } else { ink.w });
                    *nearest = if is_solid { depth } else { *nearest };
                }
            }
        }
    }
}

fn unit(ink: [u8; 4]) -> Vec4 {
    Vec4::from(ink.map(f32::from)) / 255.0
}

fn each(rect: URect) -> impl Iterator<Item = UVec2> {
    (rect.min.y..rect.max.y).flat_map(move |y| (rect.min.x..rect.max.x).map(move |x| uvec2(x, y)))
}

/// Does what a painter does, with one sample in each pixel and no filtering.
fn carry_out(plan: &PaintPlan, atlas: &mut Pixels, screen: &mut Pixels) {
    for round in &plan.rounds {
        for bake in &round.bakes {
            let mut scratch = Pixels::new(UVec2::splat(plan::SCRATCH_SIDE as u32), Vec4::ZERO);
            for tile in &bake.tiles {
                for (range, is_solid) in tile.vertices.iter().zip([true, false]) {
                    let vertices = &plan.triangles[range.start as usize..range.end as usize];
                    scratch.draw(vertices, is_solid, tile.in_scratch);
                }
                for pixel in each(tile.in_scratch) {
                    *atlas.at(pixel - tile.in_scratch.min + tile.in_atlas) = *scratch.at(pixel);
                }
            }
        }
        for call in &round.calls {
            let corners = &plan.corners[call.corners.start as usize..call.corners.end as usize];
            for [first, right, last, _, _, below] in corners.as_chunks::<6>().0 {
                let place = |it: &Corner| {
                    (Vec2::from(it.position) * vec2(0.5, -0.5) + 0.5) * WINDOW.as_vec2()
                };
                let [a, b, c, d] = [first, right, last, below].map(place);
                let to_quad = bevy::math::Affine2::from_cols(b - a, d - a, a).inverse();
                let (min, max) = (a.min(b).min(c).min(d), a.max(b).max(c).max(d).ceil());
                for pixel in each(URect { min: min.as_uvec2(), max: max.as_uvec2().min(WINDOW) }) {
                    let share = to_quad.transform_point2(pixel.as_vec2() + 0.5);
                    if (share - 0.5).abs().max_element() > 0.5 {
                        continue;
                    }
                    let blend = |of: fn(&Corner) -> [f32; 2]| {
                        let [a, b, c] = [first, right, below].map(|it| Vec2::from(of(it)));
                        a + (b - a) * share.x + (c - a) * share.y
                    };
                    if call.brush == Brush::Masked
                        && (blend(|it| it.along) - 0.5).abs().max_element() >= 0.5
                    {
                        continue;
                    }
                    let texel = (blend(|it| it.texel) * plan.atlas_size.as_vec2()).as_uvec2();
                    let ink = unit(first.ink)
                        * if first.texel == [-1.0; 2] { Vec4::ONE } else { atlas.at(texel).0 };
                    let (colour, _) = screen.at(pixel);
                    *colour = ink + *colour * (1.0 - ink.w);
                }
            }
        }
    }
}

/// Rectangles, triangles and fans, from a seed.
#[derive(Component, Clone, PartialEq)]
struct Scraps(u64);

#[derive(Clone)]
struct Actor {
    scraps: Scraps,
    at: Vec2,
    z: f32,
    angle: f32,
    is_solid: bool,
}

fn show(actors: In<Vec<Actor>>, surface: Single<Entity, With<Surface>>, mut studio: Studio) {
    let rect = Rect::from_corners(Vec2::ZERO, WINDOW.as_vec2());
    studio.draw(*surface, Port { rect, scale: 1.0, pixel_ratio: 1.0, ..default() }, |stage| {
        for (id, Actor { scraps, at, z, angle, is_solid }) in (0u8..).zip(actors.0) {
            let (dice, place) =
                (&mut Dice::new(scraps.0, "scraps"), Place::fixed(at, z).turned(angle));
            let draw = |pen: &mut crate::Pen| {
                let reach = [20.0, 90.0, 400.0][dice.below(3) as usize];
                for _ in 0..4 {
                    let ink = Ink::hex(dice.below(1 << 24)).faded(if dice.chance(0.6) {
                        1.0
                    } else {
                        0.5
                    });
                    let mut any = || dice.between(-reach, reach) as f32;
                    let [a, b, c] = [(); 3].map(|()| vec2(any(), any()));
                    pen.set_depth(if is_solid { any().fract() * 9.0 } else { 0.0 });
                    // Neighbours that cover a tile between them, or fold over and leave a gap.
                    let fan = [a, b, c, -b, a.perp(), b.perp()].map(|it| (it.extend(0.0), ink));
                    match dice.below(3) {
                        0 => pen.plate(Rect::from_corners(a, b), 0.0, ink),
                        1 => pen.polygon(&[a, b, c], ink),
                        _ => pen.facet(&fan),
                    }
                }
            };
            if is_solid {
                stage.show_solid_with(id, scraps, place, draw)
            } else {
                stage.show_with(id, scraps, place, draw)
            }
        }
    });
}

/// Every shape's triangles, the solid ones first, and then the rest from the back.
fn drawn_straight(world: &mut World) -> Pixels {
    let mut pixels = Pixels::new(WINDOW, unit(theme::MENU.ground.0));
    let mut shapes: Vec<_> = world.query::<(&Shape, &Transform)>().iter(world).collect();
    shapes.sort_by_key(|(shape, at)| (!shape.solid, bevy::math::FloatOrd(at.translation.z)));
    for (Shape { mesh, solid, .. }, at) in shapes {
        let place = |index: &u32| {
            let Vertex { position, ink } = mesh.vertices[*index as usize];
            Vertex { position: at.transform_point(position.into()).into(), ink }
        };
        let vertices: Vec<_> = mesh.indices.iter().map(place).collect();
        pixels.draw(&vertices, *solid, URect { min: UVec2::ZERO, max: WINDOW });
    }
    pixels
}

#[derive(Debug)]
struct Outcome {
    wrong_pixels: usize,
    rounds: usize,
    tiles_baked: u64,
}

/// Plays 30 frames, in each of which `change` is given each of `count` actors. The atlas has
/// sides of `atlas_side`.
fn play(
    seed: u64,
    count: u8,
    atlas_side: u32,
    change: impl Fn(&mut Actor, &mut Dice, u32),
) -> Vec<Outcome> {
    let (mut app, dice) = (App::new(), &mut Dice::new(seed, "plans"));
    app.add_plugins((TaskPoolPlugin::default(), TransformPlugin, PaintPlugin));
    app.world_mut().spawn(Window { resolution: WINDOW.into(), ..default() });
    app.world_mut().spawn(Surface::default());
    app.world_mut().resource_mut::<TileAtlas>().texture_limit = atlas_side;
    app.world_mut().resource_mut::<PaintPlan>().keeps_picture = true;
    let actor = |number: u8| Actor {
        scraps: Scraps(dice.seed()),
        at: vec2(dice.below(WINDOW.x) as f32, dice.below(WINDOW.y) as f32),
        z: f32::from(number) * 90.0 / f32::from(count),
        angle: 0.0,
        is_solid: (4..7).contains(&number),
    };
    let mut actors: Vec<_> = (0..count).map(actor).collect();
    let (mut atlas, mut screen) =
        (Pixels::new(UVec2::splat(atlas_side), Vec4::ONE), Pixels::new(WINDOW, Vec4::ONE));
    let mut frames = Vec::new();
    for frame in 0..30 {
        actors.iter_mut().for_each(|actor| change(actor, dice, frame));
        let before = app.world().resource::<Workload>().tiles_baked;
        app.world_mut().run_system_once_with(show, actors.clone()).unwrap();
        app.update();
        let wanted = drawn_straight(app.world_mut());
        let (plan, work) =
            (app.world().resource::<PaintPlan>(), app.world().resource::<Workload>());
        carry_out(plan, &mut atlas, &mut screen);
        let wrong = screen
            .1
            .iter()
            .zip(&wanted.1)
            .filter(|(got, wanted)| !got.0.abs_diff_eq(wanted.0, 0.02));
        let (rounds, tiles_baked) = (plan.rounds.len(), work.tiles_baked - before);
        frames.push(Outcome { wrong_pixels: wrong.count(), rounds, tiles_baked });
    }
    frames
}

fn jump_or_change(actor: &mut Actor, dice: &mut Dice, _: u32) {
    match dice.below(12) {
        0 => actor.scraps = Scraps(dice.seed()),
        1 => actor.at += vec2(dice.below(61) as f32 - 30.0, dice.below(61) as f32 - 30.0),
        _ => {}
    }
}

#[test]
fn tiles_show_what_the_triangles_would_as_shapes_change_and_jump() {
    for frame in (0..3).flat_map(|seed| play(seed, 12, 1024, jump_or_change)) {
        assert!(frame.wrong_pixels < TIES, "{frame:?}");
    }
}

#[test]
fn a_frame_that_overfills_the_atlas_is_drawn_in_rounds() {
    let frames = play(5, 70, 1024, jump_or_change);
    assert!(frames.iter().all(|it| it.wrong_pixels < TIES && it.rounds > 1), "{frames:?}");
}

#[test]
fn a_gliding_shape_is_seldom_baked_and_differs_only_at_its_edges_until_it_rests() {
    let glide = |actor: &mut Actor, _: &mut Dice, frame: u32| {
        if frame < 16 {
            actor.at += vec2(0.375, -0.25);
            actor.angle += if actor.z > 40.0 { 0.02 } else { 0.0 };
        }
    };
    for seed in 0..3 {
        let frames = play(seed, 4, 2048, glide);
        let baked = |frames: &[Outcome]| frames.iter().map(|it| it.tiles_baked).sum::<u64>();
        assert!(baked(&frames[3..16]) <= baked(&frames[2..3]) / 2, "{frames:?}");
        assert!(frames.iter().all(|frame| frame.wrong_pixels < 800), "{frames:?}");
        assert!(frames[29].wrong_pixels < TIES && frames[29].tiles_baked == 0, "{frames:?}");
    }
}
