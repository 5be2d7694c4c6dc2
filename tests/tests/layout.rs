//! Where things lie in each game's picture, on every shape of stage, from the figures' own meshes.

use bevy::ecs::system::SystemState;
use bevy::math::Affine2;
use bevy::prelude::*;
use fairstep::Playable;
use fairstep_render::barkeep::{CustomerFigure, Keeper, LaneFigure, MugFigure};
use fairstep_render::dustup::{CarFigure, Lights, Marker, Order};
use fairstep_render::jam_jars::JarFigure;
use fairstep_render::retroburn::{Card, CraftFigure, Gauge, PadFigure, Tag};
use fairstep_render::theme::{GAP, HUD_HEIGHT, HUD_Z};
use fairstep_render::{
    Frame, GhostMarker, Label, PaintPlugin, Picture, Port, Shape, Sitting, Studio, Surface, text,
};
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::{Dustup, Entry, Model, Race, Track};
use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::{Events, Game, Player, Run, Seat, Setup, Skill, Span};
use fairstep_tests::{Rig, for_each_game};

/// In stage units. The first is that of a window of 1280 by 720.
const SIZES: [(f32, f32); 6] =
    [(960., 540.), (800., 450.), (640., 360.), (844., 390.), (390., 844.), (360., 640.)];
const LONG_LABEL: &str = "To beat: 307,225 points";

fn bare(size: (f32, f32)) -> Frame {
    let safe = Rect::from_corners(Vec2::ZERO, size.into());
    Frame { size: safe.max, safe, clear: safe, hud: true, ..default() }
}

/// Each size by keys, and then with the room that the app's own buttons leave.
fn frames<G: Playable>() -> Vec<Frame> {
    let mut rig = Rig::new(Some(G::ID));
    let with_buttons = |size: (f32, f32)| {
        let mut frame = bare(size);
        rig.resize(size.0, size.1);
        rig.tap_at(vec2(5.0, 100.0));
        // Neither a game's spots, nor help and pause in the HUD's strip.
        let is_button =
            |(id, rect): &(String, Rect)| !id.starts_with("spot-") && rect.min.y > HUD_HEIGHT;
        for (_, button) in rig.trace.controls().into_iter().filter(is_button) {
            let (upright, clear) = (frame.is_portrait(), &mut frame.clear);
            match (upright, button.center().x < size.0 / 2.0) {
                (true, _) => clear.max.y = clear.max.y.min(button.min.y - GAP),
                (false, true) => clear.min.x = clear.min.x.max(button.max.x + GAP),
                (false, false) => clear.max.x = clear.max.x.min(button.min.x - GAP),
            }
        }
        assert_ne!(frame.clear, frame.safe);
        frame
    };
    [SIZES.map(bare), SIZES.map(with_buttons)].concat()
}

/// Each size, ending above a replay's bar.
fn replay_frames() -> [Frame; 6] {
    SIZES.map(bare).map(|mut frame| {
        frame.safe.max.y -= GAP + if frame.size.x >= 600.0 { 84.0 } else { 136.0 };
        Frame { clear: frame.safe, ..frame }
    })
}

/// A run and its picture.
struct Scene<G: Playable> {
    run: Run<G>,
    ghost: Option<G>,
    frame: Frame,
    picture: Picture<G>,
    lens: Affine2,
    app: App,
    root: Entity,
}

impl<G: Playable> Scene<G> {
    /// The start of the bot's run, with a long label.
    fn of(setup: Setup<G>, frame: Frame) -> Self {
        let mut app = App::new();
        let root = app.add_plugins(PaintPlugin).world_mut().spawn(Surface::default()).id();
        let run = Run::played_by(setup, Player::Bot(Skill::Regular));
        let mut scene =
            Self { run, ghost: None, frame, picture: default(), lens: default(), app, root };
        scene.play(0.0);
        scene
    }

    /// Plays on, and draws one frame.
    fn play(&mut self, seconds: f32) {
        self.run.advance(Span::from_seconds(seconds.into()), &mut Events::default());
        let (game, world) = (self.run.game(), self.app.world_mut());
        let clock = self.frame.clock + seconds;
        self.frame = Frame { at: game.now(), dt: seconds, clock, ..self.frame };
        let rect = Rect::from_corners(Vec2::ZERO, self.frame.size);
        let port = Port { rect, scale: 1.0, pixel_ratio: 1.0, ..default() };
        let (ghost, label) = (self.ghost.as_ref(), Some(LONG_LABEL));
        let sitting = Sitting { game, events: &[], ghost, label, overlay: false };
        let mut state = SystemState::<Studio>::new(world);
        let mut studio = state.get_mut(world).unwrap();
        studio.draw(self.root, port, |stage| {
            self.picture.show(sitting, &self.frame, stage);
            self.lens = stage.lens();
        });
        state.apply(world);
    }

    /// Checks the picture four times a second for so many `seconds`.
    fn watch(&mut self, seconds: u32, mut check: impl FnMut(&mut Self)) {
        for _ in 0..4 * seconds {
            check(self);
            self.play(0.25);
        }
    }

    /// Every `F` that can be seen, with its bounds.
    fn figures<F: Component + Clone>(&mut self) -> Vec<(F, Rect)> {
        let world = self.app.world_mut();
        let mut query = world.query::<(&F, &Shape, &Transform)>();
        let seen = query.iter(world).filter(|(_, shape, _)| shape.opacity() > 0.0);
        seen.map(|(figure, shape, at)| (figure.clone(), bounds(corners(shape, at)))).collect()
    }

    fn rects<F: Component + Clone>(&mut self) -> Vec<Rect> {
        self.figures::<F>().into_iter().map(|(_, rect)| rect).collect()
    }

    /// What the player watches, in whichever game this is. A pad counts while it is in the field.
    fn play_rects(&mut self) -> Vec<Rect> {
        let (field, mut pads) = (self.frame.field(), self.rects::<PadFigure>());
        pads.retain(|pad| holds(field, *pad));
        let people =
            [self.rects::<Keeper>(), self.rects::<CustomerFigure>(), self.rects::<MugFigure>()];
        [
            people.concat(),
            self.rects::<CraftFigure>(),
            pads,
            self.rects::<JarFigure>(),
            self.own_car(),
        ]
        .concat()
    }

    fn own_car(&mut self) -> Vec<Rect> {
        let own =
            self.figures::<CarFigure>().into_iter().filter(|(car, _)| car.seat == Seat::FIRST);
        own.map(|(_, rect)| rect).collect()
    }

    /// Checks that no readout, other than the label, is drawn within `rect`.
    #[track_caller]
    fn assert_no_readout_in(&mut self, rect: Rect) {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<(&Shape, &Transform), Without<Label>>();
        let hud = query.iter(world).filter(|(_, at)| at.translation.z >= HUD_Z - 2.0);
        let inside = hud.flat_map(|(shape, at)| corners(shape, at)).find(|at| rect.contains(*at));
        assert_eq!(inside, None, "{}: {rect:?} in {:?}", G::ID, self.frame);
    }

    /// The plate of a prompt of one line.
    fn prompt(&self, words: &str) -> Rect {
        let size = vec2(text::width(words, 16.0) + 32.0, 34.0);
        Rect::from_center_size(G::prompt_place(&self.picture.look, &self.frame), size)
    }

    #[track_caller]
    fn assert_apart(&self, these: &[Rect], those: &[Rect]) {
        for (one, other) in these.iter().flat_map(|one| those.iter().map(move |it| (one, it))) {
            assert!(one.intersect(*other).is_empty(), "{one:?} on {other:?} in {:?}", self.frame);
        }
    }

    #[track_caller]
    fn assert_within(&self, room: Rect, rects: &[Rect]) {
        for rect in rects {
            assert!(holds(room, *rect), "{}: {rect:?} out of {room:?} in {:?}", G::ID, self.frame);
        }
    }
}

fn corners(shape: &Shape, at: &Transform) -> impl Iterator<Item = Vec2> {
    shape.corners().map(|corner| at.transform_point(corner).xy())
}

fn bounds(points: impl Iterator<Item = Vec2>) -> Rect {
    points.fold(Rect::EMPTY, |rect, point| rect.union_point(point))
}

fn above(y: f32) -> Rect {
    Rect { min: Vec2::MIN, max: Vec2::MAX.with_y(y) }
}

fn holds(room: Rect, rect: Rect) -> bool {
    room.contains(rect.min) && room.contains(rect.max)
}

/// A race on each shipped track, with so many `people` and rivals in the other cars.
fn races(people: usize) -> impl Iterator<Item = Setup<Dustup>> {
    let entries = Entry::lineup(&vec![Model::Buggy; people], Skill::Regular);
    Track::shipped()
        .map(move |track| Setup { level: Race::new(track, entries.clone()), ..Setup::new(1) })
}

#[test]
fn a_label_covers_no_play_readout_button_or_prompt() {
    fn check<G: Playable>() {
        for frame in frames::<G>() {
            Scene::<G>::of(Setup::new(3), frame).watch(12, |scene| {
                let label = scene.rects::<Label>();
                // Jam Jars writes it among its readouts.
                assert_eq!(label.len(), usize::from(G::ID != JamJars::ID));
                let strip = frame.hud_strip();
                let buttons = Rect::new(strip.max.x + GAP, 0.0, frame.size.x, strip.max.y);
                let prompt = scene.prompt("Over to you: press any control");
                let others = [scene.play_rects(), vec![buttons, prompt]].concat();
                scene.assert_apart(&label, &others);
                scene.assert_within(Rect::new(0.0, 0.0, frame.size.x, frame.size.y / 4.0), &label);
                label.iter().for_each(|label| scene.assert_no_readout_in(*label));
            });
        }
    }
    for_each_game!(check);
    assert!(
        Scene::<Barkeep>::of(Setup::new(3), Frame { hud: false, ..bare(SIZES[0]) })
            .rects::<Label>()
            .is_empty()
    );
}

#[test]
fn barkeeps_prompt_lies_under_the_top_of_the_lowest_bar() {
    for frame in frames::<Barkeep>() {
        let mut scene = Scene::<Barkeep>::of(Setup::new(1), frame);
        let prompt = scene.prompt("Pour at the cans. Misses are free");
        let world = scene.app.world_mut();
        let mut lanes = world.query_filtered::<&Transform, With<LaneFigure>>();
        // A bar's origin is on its top, whose edge is 5 deep.
        let edges = lanes.iter(world).map(|at| at.transform_point(Vec3::Y * 5.0).y);
        let lowest = edges.reduce(f32::max).unwrap();
        scene.assert_within(Rect { min: frame.clear.min.with_y(lowest), ..frame.clear }, &[prompt]);
    }
}

#[test]
fn play_and_gauges_stay_above_a_replays_bar() {
    fn check<G: Playable>() {
        for frame in replay_frames() {
            Scene::<G>::of(Setup::new(3), frame).watch(20, |scene| {
                let readouts =
                    [scene.rects::<Gauge>(), scene.rects::<Tag>(), scene.rects::<Order>()];
                let (play, gauges) = (scene.play_rects(), scene.rects::<Gauge>());
                assert!(!play.is_empty());
                scene.assert_within(above(frame.safe.max.y), &[play, readouts.concat()].concat());
                let craft = scene.rects::<CraftFigure>();
                scene.assert_apart(&craft, &gauges);
            });
        }
    }
    for_each_game!(check);
}

#[test]
fn retroburn_launches_with_room_for_every_pad_and_its_tag_above_a_replays_bar() {
    for (frame, seed) in replay_frames().into_iter().flat_map(|it| (1..9).map(move |n| (it, n))) {
        let mut scene = Scene::<Retroburn>::of(Setup::new(seed), frame);
        let (pads, tag) = (scene.rects::<PadFigure>(), scene.rects::<Tag>()[0]);
        assert_eq!(pads.len(), 3);
        scene.assert_within(above(frame.safe.max.y - tag.height()), &pads);
    }
}

#[test]
fn the_landing_card_settles_off_the_craft_and_the_gauges() {
    for frame in [frames::<Retroburn>(), replay_frames().into()].concat() {
        let mut scene = Scene::<Retroburn>::of(Setup::new(3), frame);
        while scene.rects::<Card>().is_empty() {
            assert!(!scene.run.is_over(), "no card in {frame:?}");
            scene.play(0.25);
        }
        scene.play(1.0);
        let (card, craft) = (scene.rects::<Card>(), scene.rects::<CraftFigure>());
        assert_eq!((card.len(), craft.len()), (1, 1));
        let gauges = scene.rects::<Gauge>();
        scene.assert_apart(&card, &[craft, gauges].concat());
    }
}

#[test]
fn no_tag_lies_on_a_pad_or_another_tag() {
    for frame in [frames::<Retroburn>(), replay_frames().into()].concat() {
        for seed in 1..5 {
            Scene::<Retroburn>::of(Setup::new(seed), frame).watch(25, |scene| {
                let (tags, pads) = (scene.rects::<Tag>(), scene.rects::<PadFigure>());
                assert!(!tags.is_empty() || scene.rects::<CraftFigure>().is_empty());
                scene.assert_apart(&tags, &pads);
                (1..tags.len())
                    .for_each(|split| scene.assert_apart(&tags[..split], &tags[split..]));
            });
        }
    }
}

#[test]
fn dustups_prompt_is_out_of_the_field_or_off_every_car_in_a_row_of_its_own() {
    let prompts = ["Press Space for a burst of speed", "Player 2: press gas on a free pad or keys"];
    for frame in frames::<Dustup>() {
        for (people, words) in (1..).zip(prompts) {
            let mut scene = Scene::of(races(people).next().unwrap(), frame);
            if !frame.is_portrait() {
                scene.assert_apart(&[scene.prompt(words)], &[frame.field()]);
            }
            scene.watch(30, |scene| {
                let prompt = scene.prompt(words);
                let cars = if people == 1 { scene.own_car() } else { scene.rects::<CarFigure>() };
                scene.assert_apart(&[prompt], &cars);
                scene.assert_no_readout_in(prompt);
            });
        }
    }
}

#[test]
fn a_rivals_badge_shows_but_never_on_another_car() {
    for frame in frames::<Dustup>() {
        let mut shown = 0;
        Scene::of(races(1).next().unwrap(), frame).watch(15, |scene| {
            let (markers, cars) = (scene.figures::<Marker>(), scene.figures::<CarFigure>());
            for (marker, badge) in markers.iter().filter(|(it, _)| it.seat != Seat::FIRST) {
                let others = cars.iter().filter(|(car, _)| car.seat != marker.seat);
                // The badge is round, and no car fills the corners of its bounds.
                let others: Vec<_> =
                    others.map(|(_, car)| car.inflate(-0.15 * car.height())).collect();
                scene.assert_apart(&[*badge], &others);
                shown += 1;
            }
            assert!(markers.iter().any(|(marker, _)| marker.seat == Seat::FIRST));
        });
        assert!(shown > 90, "only {shown} of 180 badges in {frame:?}");
    }
}

#[test]
fn the_start_lights_cover_neither_the_order_nor_the_grid() {
    for frame in frames::<Dustup>() {
        for setup in races(1).chain(races(2)) {
            let mut scene = Scene::of(setup, frame);
            let (lights, order) = (scene.rects::<Lights>(), scene.rects::<Order>());
            let others = [scene.rects::<CarFigure>(), scene.rects::<Label>()].concat();
            assert_eq!(lights.len(), 1);
            scene.assert_within(frame.field(), &lights);
            scene.assert_apart(&lights, &[&order[..], &others].concat());
            scene.assert_apart(&order, &others);
        }
    }
}

#[test]
fn no_car_drives_under_the_running_order() {
    for frame in frames::<Dustup>() {
        for setup in races(1).chain(races(2)) {
            let shared = setup.level.entries[1].is_person();
            Scene::of(setup, frame).watch(22, |scene| {
                let (order, cars) = (scene.rects::<Order>(), scene.rects::<CarFigure>());
                assert!(!shared || order.len() == 1);
                let middles =
                    cars.iter().map(|car| Rect::from_center_size(car.center(), car.half_size()));
                scene.assert_apart(&order, &middles.collect::<Vec<_>>());
            });
        }
    }
}

/// Leaves a ghost at the start, and checks its marker while the bot plays on.
fn check_ghost_marker<G: Playable>(setup: Setup<G>, frame: Frame) {
    let mut scene = Scene::of(setup, frame);
    scene.ghost = Some(scene.run.game().clone());
    scene.play(0.0);
    assert!(scene.rects::<GhostMarker>().is_empty(), "the ghost is in view at the start");
    let mut marked = 0;
    scene.watch(16, |scene| {
        let ghost = scene.ghost.as_ref().unwrap().whereabouts(&scene.picture.look).unwrap();
        let (ghost, field) = (scene.lens.transform_point2(ghost), frame.field());
        let (marker, gauges) = (scene.rects::<GhostMarker>(), scene.rects::<Gauge>());
        if !field.contains(ghost) {
            let world = scene.app.world_mut();
            let mut markers = world.query_filtered::<&Transform, With<GhostMarker>>();
            let at = *markers.single(world).expect("a marker");
            let way = (ghost - at.translation.xy()).normalize();
            assert!(at.right().xy().dot(way) > 0.99, "it points astray in {frame:?}");
            marked += 1;
        }
        scene.assert_within(field, &marker);
        let others = [gauges, scene.rects::<Tag>(), scene.rects::<Label>()].concat();
        scene.assert_apart(&marker, &others);
    });
    assert!(marked > 0, "the ghost never left {frame:?}");
}

#[test]
fn a_marker_in_the_field_points_to_a_ghost_that_is_out_of_view() {
    for frame in frames::<Retroburn>() {
        check_ghost_marker::<Retroburn>(Setup::new(3), frame);
    }
    // Where the whole track is in view, so is every ghost.
    for frame in frames::<Dustup>().into_iter().filter(|frame| frame.size.min_element() < 400.0) {
        let level = Race::time_trial(Track::default(), Model::Buggy);
        check_ghost_marker::<Dustup>(Setup { level, ..Setup::new(1) }, frame);
    }
}
