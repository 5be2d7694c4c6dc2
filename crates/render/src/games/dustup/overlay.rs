//! What the rules see: heights, gates, the rivals' line, barriers, bodies and their motion.

use super::ground::clip;
use super::iso::{self, flat};
use super::scenery::SceneryKey;
use crate::prelude::*;
use fairstep_sim::dustup::{self as rules, Dustup, Field, Track};
use fairstep_sim::{Game, Time, V2};

/// The height from one contour to the next.
const CONTOUR: f32 = 0.5;
/// A velocity is drawn as the way that it covers in this many seconds.
const ARROW_SECONDS: f64 = 0.4;
const Z: f32 = theme::EFFECTS_Z - 4.0;
const SOLID: Ink = Ink::hex(0xff3df0);
const PLANNED: Ink = Ink::hex(0x3dfff0);

#[derive(Component, Clone, PartialEq)]
struct Bodies(Time);

fn trace(pen: &mut Pen, points: impl Iterator<Item = Vec3>, width: f32, ink: Ink) {
    // Nothing hides these lines, so each point moves toward the viewer, to a depth of zero.
    let points: Vec<_> =
        points.map(|at| at - iso::EYE * iso::view(at).z / iso::view(iso::EYE).z).collect();
    points.windows(2).for_each(|pair| iso::rod(pen, pair[0], pair[1], width, ink));
}

pub fn show(race: &Dustup, frame: &Frame, stage: &mut Stage) {
    let track = race.track();
    let ground = |at: V2| iso::on_ground(track, flat(at));
    stage.show_with(9u8, SceneryKey(track.clone()), Place::world(Vec2::ZERO, Z), |pen| {
        draw_contours(pen, track);
        let line =
            track.road().iter().chain(&track.road()[..1]).map(|station| ground(station.line));
        trace(pen, line, 0.22, PLANNED);
        for barrier in track.barriers() {
            let top = barrier.points.iter().map(|at| ground(*at) + Vec3::Z * barrier.height as f32);
            trace(pen, top, 0.18, SOLID);
        }
        for (number, gate) in track.gates().iter().enumerate() {
            let across =
                |step: i8| track.station(gate.station).across(gate.reach * f64::from(step) / 6.0);
            trace(pen, (-6..=6).map(|step| ground(across(step))), 0.22, theme::GOLD);
            let end = iso::spot(ground(across(6)));
            pen.disc(end.x, end.y, 1.3, super::PALETTE.ground);
            pen.text(&number.to_string(), end.x, end.y, Type::new(1.7, theme::GOLD).centered());
        }
    });
    stage.show_with(0u8, Bodies(frame.at), Place::world(Vec2::ZERO, Z + 1.0), |pen| {
        let round = || iso::circle(16).cycle().take(17);
        for car in race.cars() {
            let pose = race.pose(car.seat(), frame.at);
            let (foot, facing) = (iso::foot(pose), Vec2::from_angle(pose.heading as f32));
            let radius = rules::Car::WIDTH as f32 / 2.0;
            let spine = Vec2::X * (rules::Car::LENGTH as f32 / 2.0 - radius);
            let hull = round().map(|way| facing.rotate(way * radius + spine * way.x.signum()));
            trace(pen, hull.map(|point| foot + point.extend(0.0)), 0.2, SOLID);
            let tip = foot + flat(car.velocity() * ARROW_SECONDS).extend(0.0);
            let ink = if car.is_sliding() { theme::ALARM } else { Ink::WHITE };
            trace(pen, [tip, foot, ground(pose.at)].into_iter(), 0.26, ink);
        }
        for pickup in race.pickups() {
            let reach = race.tuning().pickup_reach as f32;
            let rim = round().map(|way| ground(pickup.position) + (way * reach).extend(0.0));
            trace(pen, rim, 0.16, PLANNED);
        }
    });
}

fn draw_contours(pen: &mut Pen, track: &Track) {
    let cells = Field::SIDE - 1;
    for cell in (0..cells * cells).map(|index| vec2((index % cells) as f32, (index / cells) as f32))
    {
        let corners =
            [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|to| iso::on_ground(track, cell + to));
        // Contours lie between the round heights, at which whole stretches are level.
        let quad = corners.map(|corner| (corner, corner.z / CONTOUR + 0.5));
        let levels = quad.map(|(_, level)| level.floor() as i32);
        let (low, high) =
            levels.iter().fold((i32::MAX, i32::MIN), |(a, b), at| (a.min(*at), b.max(*at)));
        for level in (low + 1..=high).map(|level| level as f32) {
            let cut = clip(&quad, |at| at - level)
                .into_iter()
                .filter(|(_, at)| (at - level).abs() < 1e-4);
            trace(pen, cut.map(|(point, _)| point), 0.1, Ink::WHITE.faded(0.6));
        }
    }
}
