//! What can be done to a plan, and its file.

use crate::inspector::{Format, keep_comments};
use fairstep_sim::dustup::{Bump, Fault, Field, Hill, Patch, Point, Surface, Track, TrackPlan};
use fairstep_sim::{FileError, V2, file};

pub const FORMAT: Format<TrackPlan> = Format { noun: "track", folder: "levels", parse, write };
/// The most that each of a plan's lists may hold.
pub const MOST_ITEMS: usize = 64;
pub const HIGHEST: f64 = 16.0;
const USUAL_RADIUS: f64 = 10.0;

/// A rounded square, with its start line on the bottom straight.
pub fn fresh_loop() -> TrackPlan {
    let corners =
        [(32.0, 10.0), (53.0, 10.0), (53.0, 53.0), (10.0, 53.0), (10.0, 10.0), (32.0, 10.0)];
    let point = |(x, y)| Point { x, y, radius: Some(USUAL_RADIUS), ..Point::default() };
    TrackPlan {
        name: "My track".to_owned(),
        idea: String::new(),
        laps: 3,
        width: 8.0,
        barrier: 1.0,
        surface: Surface::Dirt,
        land: Surface::Grass,
        road: corners.map(point).to_vec(),
        hills: Vec::new(),
        bumps: Vec::new(),
        patches: Vec::new(),
        heights: None,
    }
}

/// Reads a track, or a plan whose only faults are those that the editor can make and mend.
fn parse(text: &str) -> Result<TrackPlan, FileError> {
    let plan: TrackPlan = file::from_toml(text)?;
    let TrackPlan { name, road, .. } = fresh_loop();
    let is_tame = |point: &Point| {
        let given = [point.radius, point.width, point.barrier].into_iter().flatten();
        given.chain([point.x, point.y, point.z, point.bank]).all(|number| number.abs() <= 128.0)
    };
    let ends = [plan.road.first(), plan.road.last()].map(|end| end.map(|end| (end.x, end.y)));
    let is_mendable = (4..=MOST_ITEMS).contains(&plan.road.len())
        && plan.road.iter().all(is_tame)
        && ends[0] == ends[1]
        && Track::bake(TrackPlan { name, road, ..plan.clone() }).is_ok();
    if is_mendable { Ok(plan) } else { Track::parse(text).map(|_| plan) }
}

fn write(plan: &TrackPlan, old: &str) -> String {
    let before = file::from_toml::<TrackPlan>(old).map(|plan| plan.to_toml());
    keep_comments(old, &before.unwrap_or_default(), &plan.to_toml())
}

/// One of a plan's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Point,
    Hill,
    Bump,
    Patch,
}

/// Something with a place on the map, by its list and its index there.
pub type Item = (Kind, usize);

/// The item that `fault` blames.
pub fn culprit(plan: &TrackPlan, fault: &Fault) -> Option<Item> {
    let index = fault.index?;
    match fault.key {
        "road" => Some((Kind::Point, index % (plan.road.len() - 1))),
        "hills" => Some((Kind::Hill, index)),
        "bumps" => Some((Kind::Bump, index)),
        "patches" => Some((Kind::Patch, index)),
        _ => None,
    }
}

/// Where the items of one kind are. The road's last point only repeats its first, and is left out.
pub fn places(plan: &TrackPlan, kind: Kind) -> Vec<V2> {
    match kind {
        Kind::Point => {
            plan.road[..plan.road.len() - 1].iter().map(|it| V2::new(it.x, it.y)).collect()
        }
        Kind::Hill => plan.hills.iter().map(|it| V2::new(it.x, it.y)).collect(),
        Kind::Bump => plan.bumps.iter().map(|it| V2::new(it.x, it.y)).collect(),
        Kind::Patch => plan.patches.iter().map(|it| V2::new(it.x, it.y)).collect(),
    }
}

/// The item nearest to `at`, if it is within `reach`.
pub fn nearest(plan: &TrackPlan, kind: Kind, at: V2, reach: f64) -> Option<Item> {
    let gaps = places(plan, kind).into_iter().map(|place| (place - at).length()).enumerate();
    let (index, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
    (gap <= reach).then_some((kind, index))
}

/// Places go by half cells, so that files stay readable and straights can be made straight.
fn snapped(kind: Kind, at: V2) -> (f64, f64) {
    // The straights of a wide bend may meet outside the field.
    let past = if kind == Kind::Point { 64.0 } else { 0.0 };
    let snap = |side: f64| ((side * 2.0).round() / 2.0).clamp(0.0 - past, Field::EXTENT + past);
    (snap(at.x), snap(at.y))
}

fn close(road: &mut [Point]) {
    if let [first, .., last] = road {
        *last = Point { x: first.x, y: first.y, ..Point::default() };
    }
}

pub fn shift(plan: &mut TrackPlan, (kind, index): Item, to: V2) {
    let to = snapped(kind, to);
    match kind {
        Kind::Point => (plan.road[index].x, plan.road[index].y) = to,
        Kind::Hill => (plan.hills[index].x, plan.hills[index].y) = to,
        Kind::Bump => (plan.bumps[index].x, plan.bumps[index].y) = to,
        Kind::Patch => (plan.patches[index].x, plan.patches[index].y) = to,
    }
    close(&mut plan.road);
}

/// Adds an item at `at`, unless its list is full. A point joins the nearest straight.
pub fn add(plan: &mut TrackPlan, kind: Kind, at: V2) -> Option<Item> {
    let (places, (x, y)) = (places(plan, kind), snapped(kind, at));
    let mut index = places.len();
    if index + usize::from(kind == Kind::Point) >= MOST_ITEMS {
        return None;
    }
    match kind {
        Kind::Point => {
            let gap = |leg: usize| {
                let (from, along) = (places[leg], places[(leg + 1) % places.len()] - places[leg]);
                let share = (at - from).dot(along) / along.dot(along).max(1e-9);
                (from + along * share.clamp(0.0, 1.0) - at).length()
            };
            index = (0..index).min_by(|&a, &b| gap(a).total_cmp(&gap(b)))? + 1;
            let point =
                Point { x, y, radius: Some(USUAL_RADIUS), bank: 0.0, ..plan.road[index - 1] };
            plan.road.insert(index, point);
        }
        Kind::Hill => plan.hills.push(Hill { x, y, radius: USUAL_RADIUS, height: 0.0 }),
        Kind::Bump => {
            plan.bumps.push(Bump { x, y, height: 1.2, rise: 4.0, top: 0.0, fall: 2.0, count: 1 });
        }
        Kind::Patch => plan.patches.push(Patch { x, y, radius: 2.5, surface: Surface::Mud }),
    }
    Some((kind, index))
}

/// Takes an item away. A road keeps its last three points.
pub fn remove(plan: &mut TrackPlan, (kind, index): Item) {
    match kind {
        Kind::Point if plan.road.len() <= 4 => {}
        Kind::Point => _ = plan.road.remove(index),
        Kind::Hill => _ = plan.hills.remove(index),
        Kind::Bump => _ = plan.bumps.remove(index),
        Kind::Patch => _ = plan.patches.remove(index),
    }
    close(&mut plan.road);
}

/// Moves the start line to a point of the road.
pub fn start_at(plan: &mut TrackPlan, index: usize) {
    let count = plan.road.len() - 1;
    plan.road[..count].rotate_left(index);
    close(&mut plan.road);
}

fn height(value: f64) -> f64 {
    ((value * 100.0).round() / 100.0).clamp(-HIGHEST, HIGHEST)
}

/// Lifts the ground within `radius` of `at`, by `rise` in the middle. It grows a hill of that size
/// nearby, or adds one, and says whether there was room to.
pub fn lift(plan: &mut TrackPlan, at: V2, radius: f64, rise: f64) -> bool {
    if let Some(heights) = &mut plan.heights {
        let dab = Field::from_fn(|index, place| {
            let share = (1.0 - (place - at).length() / radius).max(0.0);
            let lifted = height(heights[index] + rise * share * share * (3.0 - 2.0 * share));
            if share > 0.0 { lifted } else { heights[index] }
        });
        heights.copy_from_slice(dab.samples());
        return true;
    }
    let (x, y) = snapped(Kind::Hill, at);
    let is_near = |hill: &Hill| {
        hill.radius == radius && V2::new(hill.x - x, hill.y - y).length() < radius / 2.0
    };
    let near = plan.hills.iter().rposition(is_near);
    let Some(index) = near.or_else(|| Some(add(plan, Kind::Hill, at)?.1)) else { return false };
    let hill = &mut plan.hills[index];
    (hill.radius, hill.height) = (radius, height(hill.height + rise));
    plan.hills.retain(|hill| hill.height != 0.0);
    true
}

/// The heights of `track`, for a plan that is to keep them whatever becomes of its road.
pub fn frozen(track: &Track) -> Vec<f64> {
    track.field().samples().iter().copied().map(height).collect()
}
