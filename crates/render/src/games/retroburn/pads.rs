//! The pads, their beacons, and the tags that say what each pays and where it lies.

use super::{DrawContext, FLAME, GREEN, ICE, SPACE, flipped};
use crate::overlap;
use crate::prelude::*;
use fairstep_sim::retroburn::{Phase, hull};

const STEEL: Ink = Ink::hex(0x232b4d);
/// How high a beacon's lamp stands, in metres.
const LAMP: f32 = 1.3;
/// How high a pad's beam reaches, and how deep its footing goes.
const BEAM: f32 = 8.0;
const FOOTING: f32 = 3.0;
/// Half of the room that a tag takes, in stage units, and what its arrow adds to that.
const TAG: Vec2 = vec2(22.0, 14.0);
const ARROW: f32 = 14.0;

/// A landing pad, drawn about the middle of its surface.
#[derive(Component, Clone, PartialEq)]
pub struct PadFigure {
    /// From end to end, in metres.
    pub width: f32,
    /// What it multiplies a landing's points by.
    pub multiplier: u32,
}

impl Figure for PadFigure {
    fn draw(&self, pen: &mut Pen) {
        let half = self.width / 2.0;
        let footing = [(-half, 0.0), (half, 0.0), (half - 0.9, FOOTING), (0.9 - half, FOOTING)];
        pen.facet(&footing.map(|(x, y)| (vec3(x, y, 0.0), STEEL)));
        let bays = ((self.width - 2.0) / 2.0).round().max(1.0);
        let bay = (self.width - 2.0) / bays;
        for index in 0..bays as u32 {
            pen.with(pose(1.0 - half + bay * index as f32, 1.0, 0.0, 1.0), |pen| {
                pen.with(Affine2::from_scale(vec2(bay / 20.0, 0.1)), |pen| {
                    pen.stroke("M0 1L10 17L20 1M0 17H20", 1.8, STEEL.mix(ICE, 0.35));
                });
            });
        }
        pen.rect(-half, 0.0, self.width, 1.05, 0.0, GREEN.shade(0.42));
        pen.rect(-half, 0.0, self.width, 0.62, 0.0, GREEN);
        pen.path("M-.7 0H.7L0 .62z", STEEL);
        for x in [0.25 - half, half - 0.25] {
            pen.rect(x - 0.09, -LAMP, 0.18, LAMP, 0.0, ICE.shade(0.3));
            pen.disc(x, -LAMP, 0.3, GREEN.lit(0.5));
        }
    }
}

/// The light of every pad: where each lies, and its half width.
#[derive(Component, Clone, PartialEq)]
struct Beacons([(Vec2, f32); 3]);

impl Figure for Beacons {
    fn draw(&self, pen: &mut Pen) {
        for (at, half) in self.0 {
            let beam = Rect::new(at.x - half, at.y - BEAM, at.x + half, at.y);
            pen.fade(beam, GREEN.faded(0.0), GREEN.faded(0.3));
            for x in [0.25 - half, half - 0.25] {
                pen.disc(at.x + x, at.y - LAMP, 1.15, GREEN.faded(0.22));
                pen.disc(at.x + x, at.y - LAMP, 0.65, GREEN.faded(0.5));
            }
        }
    }
}

/// A pad's multiplier. At the arena's edge it points the way, in sixteenths of a turn.
#[derive(Component, Clone, PartialEq)]
pub struct Tag {
    pub(super) multiplier: u32,
    pub(super) pointing: Option<i8>,
}

impl Figure for Tag {
    fn draw(&self, pen: &mut Pen) {
        let (fill, ink) = if self.pointing.is_some() { (SPACE, GREEN) } else { (GREEN, SPACE) };
        let face = Rect::new(-20.0, -12.0, 20.0, 12.0);
        if let Some(sixteenths) = self.pointing {
            let angle = f32::from(sixteenths) * std::f32::consts::FRAC_PI_8;
            let at = Vec2::from_angle(angle) * vec2(27.0, 20.0);
            pen.with(pose(at.x, at.y, angle, 1.0), |pen| {
                pen.stroke("M-2-6L6 0L-2 6z", 3.0, SPACE);
                pen.path("M-2-6L6 0L-2 6z", GREEN);
            });
        }
        pen.plate(face, 12.0, fill);
        pen.border(face, 12.0, 2.0, ink);
        let style = Type::new(theme::BODY, ink).centered().within(34.0);
        pen.text(&format!("×{}", self.multiplier), 0.0, 0.0, style);
    }
}

/// What a landing plants, in tenths of a metre.
#[derive(Component, Clone, PartialEq)]
struct Flag;

impl Figure for Flag {
    fn draw(&self, pen: &mut Pen) {
        pen.path("M0-52C8-56 14-48 25-52V-36C14-32 8-40 0-36z", FLAME);
        pen.icon(Icon::STAR, 12.0, -44.0, 11.0, theme::CREAM);
        pen.stroke("M0 0V-54", 1.6, ICE);
    }
}

pub(super) fn show(context: &DrawContext, stage: &mut Stage) {
    let pads = context.pads;
    for (index, pad) in pads.iter().enumerate() {
        let id = u64::from(context.look.site) * pads.len() as u64 + index as u64;
        stage.mirror(id, format_args!("Pad {}", index + 1), pad);
        let area = Rect::from_center_size(flipped(pad.position), vec2(pad.width, 3.0));
        stage.pick_area::<super::Pad>(id, area);
        let figure = PadFigure { width: pad.width, multiplier: pad.multiplier };
        stage.show(index as u64, figure, Place::world(flipped(pad.position), 22.0));
    }
    let beacons = Beacons(pads.map(|pad| (flipped(pad.position), pad.width / 2.0)));
    stage.show(0u8, beacons, Place::world(Vec2::ZERO, 10.0).faded(0.5 + 0.5 * context.pulse(0.8)));

    let award = context.game.verdict().and_then(|verdict| verdict.result.as_ref().ok());
    if let Some(award) = award.filter(|_| context.mirror.phase == Phase::Landed) {
        let pad = flipped(pads[usize::from(award.pad)].position);
        let side = (pad.x - context.craft.x).signum();
        let at = vec2(context.craft.x + side * (hull::STANCE as f32 / 2.0 + 0.5), pad.y);
        let raised = ease::pop((context.age - 0.35) / 0.4).max(0.01);
        stage.show(0u8, Flag, Place::world(at, 12.0).stretched(0.1 * side, 0.1 * raised));
    }
}

/// Shows each pad's tag under it, or as near as is free, and gives the rectangles that they take.
pub(super) fn show_tags(context: &DrawContext, stage: &mut Stage) -> Vec<Rect> {
    let (pads, arena, lens) = (context.pads, context.look.layout.arena, stage.lens());
    let landings = pads.map(|pad| {
        let (at, half) = (flipped(pad.position), pad.width / 2.0);
        let corner = |x, y| lens.transform_point2(at + vec2(x, y));
        Rect::from_corners(corner(-half, -BEAM), corner(half, FOOTING))
    });
    let mut nearest_first = [0, 1, 2];
    nearest_first.sort_by_key(|index| (landings[*index].center() - arena.center()).x.abs() as u32);
    let mut taken = landings.to_vec();
    for index in nearest_first {
        let wanted = landings[index].center().with_y(landings[index].max.y + TAG.y);
        // Once it is pushed from its place, it draws further in to make room for its arrow.
        let beyond = (wanted + 14.0 - arena.max).max(arena.min + 14.0 - wanted).max_element();
        let away = beyond > 12.0;
        let half = TAG + ARROW * ease::progress(beyond, 0.0, 12.0);
        let room = overlap::nearest_free(Rect::from_center_half_size(wanted, half), arena, &taken);
        let at = if context.frame.hud { room.center() } else { wanted };
        let sixteenths = ((wanted - at).to_angle() / std::f32::consts::FRAC_PI_8).round() as i8;
        let tag = Tag { multiplier: pads[index].multiplier, pointing: away.then_some(sixteenths) };
        if !away || context.frame.hud && context.is_flying() {
            taken.push(room);
            stage.show(index as u64, tag, Place::fixed(at, 24.0 + index as f32));
        }
    }
    taken.split_off(landings.len())
}
