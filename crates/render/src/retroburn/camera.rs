//! A camera that frames the craft with the ground below it, and closes in as they meet.

use super::{ground_at, point};
use crate::prelude::*;
use fairstep_sim::Time;
use fairstep_sim::retroburn::{Phase, Retroburn};

/// The metres across the arena's short side at the closest, in play and on a card.
const CLOSEST: f32 = 34.0;
const CLOSEST_ON_CARD: f32 = 24.0;
/// The least stage units to a metre, in play and on a card.
const WIDEST: f32 = 2.0;
const WIDEST_ON_CARD: f32 = 9.0;

#[derive(Default)]
pub(super) struct Camera {
    /// The point at the middle of the arena, and the logarithm of the zoom.
    shot: Vec3,
    /// The shot that it is making for. Chasing twice over makes every move start gently.
    aim: Vec3,
    arena: Rect,
    /// When the flight in view began.
    flight: Option<Time>,
}

impl Camera {
    /// Stage units to a metre.
    pub(super) fn zoom(&self) -> f32 {
        self.shot.z.exp()
    }

    /// The point of the world at the middle of the arena.
    pub(super) fn centre(&self) -> Vec2 {
        self.shot.truncate()
    }

    pub(super) fn lens(&self) -> Affine2 {
        let origin = self.arena.center() - self.centre() * self.zoom();
        pose(origin.x, origin.y, 0.0, self.zoom())
    }

    pub(super) fn follow(&mut self, game: &Retroburn, frame: &Frame, arena: Rect) {
        let wanted = wanted_shot(game, frame, arena.size());
        let launched = game.phase() == Phase::Flying && self.flight != Some(game.phase_began());
        let resized = std::mem::replace(&mut self.arena, arena) != arena;
        if launched || self.flight.is_none() || resized && frame.dt == 0.0 {
            (self.shot, self.aim, self.flight) = (wanted, wanted, Some(game.phase_began()));
        }
        let share = ease::chase(if frame.calm { 2.0 } else { 3.5 }, frame.dt);
        self.aim = self.aim.lerp(wanted, share);
        self.shot = self.shot.lerp(self.aim, share);

        let craft = point(game.pose(frame.at).position);
        let leeway = ((arena.size() / 2.0 - 14.0) / self.zoom() - 4.0).max(Vec2::ZERO);
        let kept = self.centre().max(craft - leeway).min(craft + leeway);
        self.shot = kept.extend(self.shot.z);
    }
}

fn wanted_shot(game: &Retroburn, frame: &Frame, room: Vec2) -> Vec3 {
    let (site, pose) = (game.site(), game.pose(frame.at));
    let craft = point(pose.position);
    let ahead = craft.x + pose.velocity.x as f32 * 0.8;
    // Weighted by nearness, so that the camera never jumps from one pad to the next.
    let weighed = site.pads.map(|pad| point(pad.centre()));
    let weighed = weighed.map(|pad| pad.extend(1.0) / ((pad.x - ahead).abs() + 4.0).powi(4));
    let sum: Vec3 = weighed.into_iter().sum();
    let pad = sum.truncate() / sum.z;

    // The margins hold the craft itself above, and the pads' tags and the prompt below.
    let (above, below) = (42.0, if frame.hud { 96.0 } else { 70.0 });
    let floor = pad.y.max(ground_at(game, craft.x));
    let span = vec2(2.0 * (pad.x - craft.x).abs() + 16.0, (floor - craft.y).max(0.0) + 4.0);
    let (widest, closest) =
        if frame.hud { (WIDEST, CLOSEST) } else { (WIDEST_ON_CARD, CLOSEST_ON_CARD) };
    let fit = (room - vec2(0.0, above + below)) / span;
    // Zooming follows the height more slowly than a tight fit would, so the fall can be seen.
    let eased = (room.y - above - below) / (span.y * 0.86 + 16.0);
    let zoom = fit.y.min(eased).min(fit.x.max(6.0)).min(room.min_element() / closest).max(widest);

    let half = room / 2.0 / zoom;
    let travel = (site.reach as f32 + 14.0 - half.x).max(0.0);
    let lean = ((pad.x - ahead) * 0.35).clamp(-half.x * 0.3, half.x * 0.3);
    let footing = below.max(room.y * 0.24 * ease::progress(zoom, 5.0, 10.0));
    let highest = if frame.hud { half.y - above / zoom } else { half.y * 0.3 };
    let y = (floor + footing / zoom - half.y).min(craft.y + highest);
    vec3((ahead + lean).clamp(-travel, travel), y, zoom.ln())
}
