//! Retroburn's picture. Its world is the rules' own, in metres, but with `y` down.

mod camera;
mod card;
mod climate;
mod craft;
mod ground;
mod guides;
mod instruments;
mod layout;
mod mirrors;
mod pads;
mod react;
mod sketches;
mod sky;

pub use card::Card;
pub use craft::CraftFigure;
pub use guides::RANGE_WARNING;
pub use instruments::Gauge;
pub use mirrors::{Craft, Pad, PhaseMirror};
pub use pads::{PadFigure, Tag};
pub use sketches::{sketch_burn, sketch_limits, sketch_pads, sketch_steering, sketch_wreck};

use crate::Label;
use crate::prelude::*;
use camera::Camera;
use climate::Climate;
use fairstep_sim::retroburn::{Event, Phase, Retroburn};
use fairstep_sim::{Game, Time, Timed, V2};
use layout::Layout;

const SPACE: Ink = Ink::hex(0x0b1026);
const ICE: Ink = Ink::hex(0xcfe8ff);
const FLAME: Ink = Ink::hex(0xff7a3c);
const GREEN: Ink = Ink::hex(0x59e3a7);

/// How long a new flight takes to fade in, which hides the camera's jump.
const FADE_SECONDS: f32 = 0.3;

/// What Retroburn's picture remembers.
#[derive(Default)]
pub struct Look {
    /// Whether to leave out the predicted path.
    pub hide_path: bool,
    /// Whether to leave room for a prompt under the pads.
    pub prompting: bool,
    layout: Layout,
    camera: Camera,
    /// Where the pads' tags are, on the stage.
    tags: Vec<Rect>,
    /// The number of the site in view.
    site: u32,
    /// The flame's length, which follows the throttle closely.
    flame: f32,
}

/// What every part of one frame's picture is drawn from.
struct DrawContext<'a> {
    game: &'a Retroburn,
    frame: &'a Frame,
    look: &'a Look,
    climate: &'static Climate,
    /// The craft's state, from which the next two are worked out.
    mirror: Craft,
    /// The craft's centre.
    craft: Vec2,
    /// Its clockwise turn.
    angle: f32,
    pads: [Pad; 3],
    /// Seconds since the phase began.
    age: f32,
}

impl<'a> DrawContext<'a> {
    fn of(game: &'a Retroburn, mirror: Craft, look: &'a Look, frame: &'a Frame) -> Self {
        Self {
            game,
            frame,
            look,
            climate: Climate::of(game.site().world),
            mirror,
            craft: flipped(mirror.position),
            angle: -mirror.tilt,
            pads: game.site().pads.map(Pad::of),
            age: (frame.at - game.phase_began()).seconds().max(0.0) as f32,
        }
    }

    fn is_flying(&self) -> bool {
        self.mirror.phase == Phase::Flying
    }

    /// A slow swell from 0 to 1, `rate` times a second, which holds still for a calm picture.
    fn pulse(&self, rate: f32) -> f32 {
        let wave = (self.frame.clock * rate * std::f32::consts::TAU).sin();
        if self.frame.calm { 0.8 } else { 0.5 + 0.5 * wave }
    }
}

/// A point or a vector of the rules, in the picture's world.
fn point(of_rules: V2) -> Vec2 {
    flipped(mirrors::vector(of_rules))
}

/// A point of a mirror, in the picture's world.
fn flipped(of_mirror: Vec2) -> Vec2 {
    vec2(of_mirror.x, -of_mirror.y)
}

/// The ground's `y` at `x`.
fn ground_at(game: &Retroburn, x: f32) -> f32 {
    -game.site().terrain.height_at(x.into()) as f32
}

/// Fills between two curves. Each column is an `x`, the top there and the bottom.
fn band(pen: &mut Pen, ink: Ink, columns: &mut dyn Iterator<Item = [f32; 3]>) {
    let ends = columns.flat_map(|[x, top, bottom]| [top, bottom].map(|y| (vec3(x, y, 0.0), ink)));
    let corners: Vec<_> = ends.collect();
    pen.triangles(&corners, (2..corners.len() as u32).flat_map(|last| [last - 2, last - 1, last]));
}

impl View for Retroburn {
    const PALETTE: Palette = Palette { ground: SPACE, ink: ICE, accent: FLAME, second: GREEN };
    type Look = Look;

    fn mirror(&self, look: &mut Look, frame: &Frame, stage: &mut Stage, effects: &mut Effects) {
        look.layout = Layout::of(frame, look.prompting);
        look.camera.follow(self, frame, look.layout.arena);
        look.site = self.site().number;
        let craft = Craft::of(self, frame.at);
        stage.mirror(0u8, "Craft", &craft);
        look.flame += (craft.throttle - look.flame) * ease::chase(28.0, frame.dt);
        stage.set_lens(look.camera.lens());
        let hull = Vec2::splat(fairstep_sim::retroburn::hull::RADIUS as f32);
        stage.pick_area::<Craft>(0u8, Rect::from_center_half_size(flipped(craft.position), hull));

        let context = DrawContext::of(self, craft, look, frame);
        sky::show(&context, stage);
        ground::show(&context, stage);
        pads::show(&context, stage);
        let tags = pads::show_tags(&context, stage);
        craft::show(&context, stage);
        react::exhaust(&context, effects);
        if frame.hud {
            if !look.hide_path {
                guides::show_path(&context, 0, ICE, stage);
            }
            guides::show_range(&context, stage);
            instruments::show(&context, stage);
            card::show(&context, stage);
            card::show_world_title(&context, stage);
        }
        // A clock that is stopped at a launch would show nothing at all.
        let is_fading = context.age < FADE_SECONDS && frame.dt > 0.0;
        if context.is_flying() && self.phase_began() > Time::START && is_fading {
            let place = Place::fixed(Vec2::ZERO, theme::HUD_Z - 1.0);
            let veil = Wash { size: frame.size, ink: SPACE };
            stage.show(1u8, veil, place.faded(1.0 - context.age / FADE_SECONDS));
        }
        look.tags = tags;
    }

    #[cfg(feature = "reflect")]
    fn register_mirrors(registry: &mut bevy::reflect::TypeRegistry) {
        registry.register::<Craft>();
        registry.register::<Pad>();
    }

    fn react(&self, event: &Timed<Event>, _: &mut Look, effects: &mut Effects) {
        react::react(self, &event.what, effects);
    }

    fn show_label(&self, label: Option<&str>, look: &Look, _: &Frame, stage: &mut Stage) {
        if let Some(text) = label {
            Label::new(text, Self::PALETTE).show_before(look.layout.label, stage);
        }
    }

    fn ghost(&self, look: &Look, frame: &Frame, stage: &mut Stage) {
        if self.site().number == look.site && !self.outcome().is_over() {
            let context = DrawContext::of(self, Craft::of(self, frame.at), look, frame);
            guides::show_path(&context, 1, theme::GOLD.faded(0.7), stage);
            craft::show_ghost(&context, stage);
        }
    }

    fn whereabouts(&self, look: &Look) -> Option<Vec2> {
        (self.site().number == look.site).then(|| point(self.pose(self.now()).position))
    }

    fn signs(&self, look: &Look) -> Vec<Rect> {
        look.layout.taken_rects().chain(look.tags.iter().copied()).collect()
    }

    fn overlay(&self, look: &Look, frame: &Frame, stage: &mut Stage) {
        guides::show_overlay(&DrawContext::of(self, Craft::of(self, frame.at), look, frame), stage);
    }
}
