//! A camera that frames the craft with the ground below it, and closes in as they meet.

use super::{ground_at, point};
use crate::prelude::*;
use fairstep_sim::Time;
use fairstep_sim::retroburn::{Phase, Retroburn, Site, hull};

/// The metres across the arena's short side at the closest, in play and on a card.
const CLOSEST: f32 = 34.0;
const CLOSEST_ON_CARD: f32 = 24.0;
/// The least stage units to a metre, and the least in an arena too low for that.
const WIDEST: f32 = 1.5;
const WIDEST_WHEN_LOW: f32 = 0.5;
/// The metres from the usual ceiling down to the lowest pad, which even a low arena shows.
const DROP: f32 = 155.0;
/// The stage units kept under a pad, for its tag.
const BELOW: f32 = 52.0;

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

/// The ground to frame with a craft making for `(x, y)`. It lies between the pads by their
/// nearness, so that the camera never jumps; from high up it is as low as the lowest of them.
fn goal(site: &Site, x: f32, y: f32) -> Vec2 {
    let pads = site.pads.iter().map(|pad| point(pad.centre()));
    let lowest = pads.clone().fold(f32::MIN, |lowest, pad| lowest.max(pad.y));
    let sum: Vec3 = pads.map(|pad| pad.extend(1.0) / ((pad.x - x).abs() + 4.0).powi(4)).sum();
    let near = sum.truncate() / sum.z;
    near.with_y(near.y.lerp(lowest, ease::progress(near.y - y, 25.0, 70.0)))
}

fn wanted_shot(game: &Retroburn, frame: &Frame, room: Vec2) -> Vec3 {
    let (site, pose) = (game.site(), game.pose(frame.at));
    let craft = point(pose.position);
    let ahead = craft.x + pose.velocity.x as f32 * 0.8;
    let goal = match game.phase() {
        Phase::Flying => goal(site, ahead, craft.y).max(vec2(f32::MIN, ground_at(game, craft.x))),
        _ => craft + Vec2::Y * hull::LEG as f32,
    };

    let (above, closest) = if frame.hud { (42.0, CLOSEST) } else { (70.0, CLOSEST_ON_CARD) };
    let span = vec2(2.0 * (goal.x - craft.x).abs() + 16.0, (goal.y - craft.y).max(0.0) + 4.0);
    let height = room.y - above - BELOW;
    // Looser than a tight fit as it closes in, so that the craft is seen to come down.
    let zoom = (height / span.y.max(span.y * 0.86 + 14.0))
        .min((room.x / span.x).max(6.0))
        .min(room.min_element() / closest)
        .max((height / DROP).clamp(WIDEST_WHEN_LOW, WIDEST));

    let half = room / 2.0 / zoom;
    let travel = (site.reach as f32 + 14.0 - half.x).max(0.0);
    let lean = ((goal.x - ahead) * 0.35).clamp(-half.x * 0.3, half.x * 0.3);
    // A low arena gives up a little of it, which leaves the landing card room over the craft.
    let footing = BELOW.min(room.y * 0.23).max(room.y * 0.24 * ease::progress(zoom, 4.0, 10.0));
    let y = (goal.y + footing / zoom - half.y).min(craft.y + half.y - above / zoom);
    vec3((ahead + lean).clamp(-travel, travel), y, zoom.ln())
}
