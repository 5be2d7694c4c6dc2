//! The limits on a plan's numbers.

use super::TrackPlan;
use crate::dustup::{Field, Race};
use std::ops::RangeInclusive;

const MOST_ITEMS: usize = 64;
const ON_FIELD: RangeInclusive<f64> = 0.0..=Field::EXTENT;
/// The straights of a wide bend may meet outside the field.
const NEAR_FIELD: RangeInclusive<f64> = -64.0..=128.0;
const HEIGHT: RangeInclusive<f64> = -16.0..=16.0;
const WIDTH: RangeInclusive<f64> = 6.0..=16.0;
const BARRIER: RangeInclusive<f64> = 0.0..=4.0;

/// Why a [`TrackPlan`] is no track, and which part of it is to blame.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    /// The plan's field, such as `road`.
    pub key: &'static str,
    /// The item of that field, counted from 0, if it is a list.
    pub index: Option<usize>,
    /// What is wrong, and what is allowed.
    pub cause: String,
}

impl Fault {
    pub(super) fn of(key: &'static str, cause: impl ToString) -> Self {
        Self { key, index: None, cause: cause.to_string() }
    }

    pub(super) fn at_point(index: usize, cause: impl ToString) -> Self {
        Self { index: Some(index), ..Self::of("road", cause) }
    }
}

fn within(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), String> {
    let (least, most) = (range.start(), range.end());
    let fault = || format!("`{name}` is {value}, but must be a number from {least} to {most}");
    range.contains(&value).then_some(()).ok_or_else(fault)
}

fn width(value: f64) -> Result<(), String> {
    let narrow = if value < *WIDTH.start() { "the road is too narrow: " } else { "" };
    within("width", value, WIDTH).map_err(|cause| format!("{narrow}{cause}"))
}

fn on_field(x: f64, y: f64) -> Result<(), String> {
    within("x", x, ON_FIELD).and(within("y", y, ON_FIELD))
}

fn letters(key: &'static str, text: &str, range: RangeInclusive<usize>) -> Result<(), Fault> {
    if range.contains(&text.trim().chars().count()) && !text.contains(char::is_control) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(Fault::of(key, format!("`{key}` must be one line of {least} to {most} characters")))
}

fn each<T>(
    key: &'static str,
    items: &[T],
    most: usize,
    check: impl Fn(&T) -> Result<(), String>,
) -> Result<(), Fault> {
    if items.len() > most {
        let cause = format!("`{key}` has {} items, but may have at most {most}", items.len());
        return Err(Fault::of(key, cause));
    }
    items.iter().enumerate().try_for_each(|(index, item)| {
        check(item).map_err(|cause| Fault { key, index: Some(index), cause })
    })
}

impl TrackPlan {
    /// Checks all that can be checked before the road is laid.
    pub(super) fn check(&self) -> Result<(), Fault> {
        letters("name", &self.name, 1..=32)?;
        letters("idea", &self.idea, 0..=120)?;
        let blame = |key| move |cause| Fault::of(key, cause);
        within("laps", self.laps.into(), 1.0..=Race::MOST_LAPS.into()).map_err(blame("laps"))?;
        width(self.width).map_err(blame("width"))?;
        within("barrier", self.barrier, BARRIER).map_err(blame("barrier"))?;
        self.check_road()?;
        each("hills", &self.hills, MOST_ITEMS, |hill| {
            on_field(hill.x, hill.y)?;
            within("radius", hill.radius, 1.0..=64.0)?;
            within("height", hill.height, HEIGHT)
        })?;
        each("bumps", &self.bumps, MOST_ITEMS, |bump| {
            on_field(bump.x, bump.y)?;
            within("height", bump.height, -4.0..=4.0)?;
            within("rise", bump.rise, 1.0..=20.0)?;
            within("top", bump.top, 0.0..=20.0)?;
            within("fall", bump.fall, 1.0..=20.0)?;
            within("count", bump.count.into(), 1.0..=16.0)
        })?;
        each("patches", &self.patches, MOST_ITEMS, |patch| {
            on_field(patch.x, patch.y)?;
            within("radius", patch.radius, 1.0..=32.0)
        })?;
        let Some(heights) = &self.heights else { return Ok(()) };
        if heights.len() != Field::SAMPLES {
            let cause = format!("there are {} heights, but there must be 4096", heights.len());
            return Err(Fault::of("heights", cause));
        }
        each("heights", heights, Field::SAMPLES, |&height| within("height", height, HEIGHT))
    }

    fn check_road(&self) -> Result<(), Fault> {
        each("road", &self.road, MOST_ITEMS, |point| {
            within("x", point.x, NEAR_FIELD)?;
            within("y", point.y, NEAR_FIELD)?;
            point.radius.map_or(Ok(()), |radius| within("radius", radius, 1.0..=64.0))?;
            within("z", point.z, HEIGHT)?;
            within("bank", point.bank, -0.6..=0.6)?;
            point.width.map_or(Ok(()), width)?;
            point.barrier.map_or(Ok(()), |height| within("barrier", height, BARRIER))
        })?;
        let [first, _, _, .., last] = &self.road[..] else {
            return Err(Fault::of("road", "the road needs three points, and then the first again"));
        };
        if first.at() != last.at() {
            let (x, y) = (first.x, first.y);
            let cause = format!("the road is not closed: it must end at x = {x}, y = {y}");
            return Err(Fault::at_point(self.road.len() - 1, cause));
        }
        let close = self.road.windows(2).position(|leg| (leg[1].at() - leg[0].at()).length() < 1.0);
        close.map_or(Ok(()), |leg| {
            Err(Fault::at_point(leg + 1, "this point is within one cell of the one before"))
        })
    }
}
