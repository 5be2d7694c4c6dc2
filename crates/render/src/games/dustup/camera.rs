//! Fitting the track to the stage, or following one car where the stage is too small for that.

use super::iso::{self, flat};
use crate::prelude::*;
use fairstep_sim::dustup::{Dustup, Track};

/// Stage units to one of the world: the least at which a car can be driven, and when following.
const LEAST_SCALE: f32 = 6.6;
const FOLLOW_SCALE: f32 = 10.0;
const CARD_SCALE: f32 = 12.0;
/// How many seconds ahead of its car the camera looks.
const LEAD: f32 = 0.55;

#[derive(Default)]
pub struct Camera {
    /// The track's own rectangle in the picture's world.
    bounds: Option<Rect>,
    /// The edges of its road, there.
    edges: Vec<Vec2>,
    /// The size of the stage that it last aimed for.
    size: Vec2,
    /// Where the world's origin is on the stage.
    origin: Vec2,
    scale: f32,
    following: bool,
}

/// Points along both edges of the road, in the picture's world.
fn edges(track: &Track) -> impl Iterator<Item = Vec2> {
    let edges = track.road().iter().flat_map(|station| [station.left(), station.right()]);
    edges.map(|edge| iso::spot(iso::on_ground(track, flat(edge))))
}

/// What the road and its walls cover.
pub fn bounds(track: &Track) -> Rect {
    let Rect { min, max } = edges(track).fold(Rect::EMPTY, |rect, spot| rect.union_point(spot));
    Rect { min: min - vec2(2.0, 1.2), max: max + vec2(2.0, 1.2) }
}

impl Camera {
    pub fn is_following(&self) -> bool {
        self.following
    }

    /// How much of the road lies under `rect` of the stage, as a count of points on its edges.
    pub fn road_under(&self, rect: Rect) -> usize {
        self.edges.iter().filter(|at| rect.contains(self.origin + **at * self.scale)).count()
    }

    /// Moves on by one frame, and gives the lens that keeps the race in `arena`.
    pub fn aim(&mut self, race: &Dustup, frame: &Frame, arena: Rect) -> Affine2 {
        let bounds = *self.bounds.get_or_insert_with(|| {
            self.edges = edges(race.track()).collect();
            bounds(race.track())
        });
        let fit = |room: Vec2| (room / bounds.size()).min_element().max(0.1);
        // Buttons come and go with the device in use, and must not change the kind of camera.
        let small = fit(frame.safe.size() - Vec2::Y * theme::HUD_HEIGHT) < LEAST_SCALE;
        let followed = super::lone_person(race).filter(|_| small);
        let (scale, middle) = followed.map_or((fit(arena.size()), bounds.center()), |car| {
            let scale = if frame.hud { FOLLOW_SCALE } else { CARD_SCALE };
            let half = (arena.half_size() / scale).max(Vec2::ZERO);
            let at = iso::on_ground(race.track(), flat(race.pose(car.seat(), frame.at).at));
            let lead = iso::spot(flat(car.velocity()).extend(0.0)) * LEAD;
            let wanted = iso::spot(at) + lead.clamp(-0.8 * half, 0.8 * half);
            let play = (bounds.half_size() + vec2(2.0, 4.0) - half).max(Vec2::ZERO);
            (scale, wanted.clamp(bounds.center() - play, bounds.center() + play))
        });
        let resized = std::mem::replace(&mut self.size, frame.size) != frame.size;
        let share = if resized { 1.0 } else { ease::chase(4.5, frame.dt) };
        self.following = followed.is_some();
        // The scale never glides, since the whole track is baked again for each.
        let share = if std::mem::replace(&mut self.scale, scale) == scale { share } else { 1.0 };
        self.origin = self.origin.lerp(arena.center() - middle * scale, share);
        pose(self.origin.x, self.origin.y, 0.0, self.scale)
    }
}
