//! Where the focus goes when a direction is pressed.

use super::layout::{Layout, Widget};
use bevy::math::{IVec2, Rect};

/// The nearest control that lies straight toward `direction` from `from`.
pub(super) fn ahead<'a>(layout: &'a Layout, from: &Widget, direction: IVec2) -> Option<&'a Widget> {
    let (along, across) = (direction.as_vec2(), direction.as_vec2().perp().abs());
    let span = |rect: Rect| (rect.min.dot(across), rect.max.dot(across));
    let (low, high) = span(from.rect);
    let cost = |to: &'a Widget| {
        let (to_low, to_high) = span(to.rect);
        let offset = to.rect.center() - from.rect.center();
        let gap =
            offset.dot(along) - (to.rect.half_size() + from.rect.half_size()).dot(along.abs());
        let in_line = to_low < high - 1.0 && low < to_high - 1.0;
        (in_line && gap > -1.0).then_some((gap + 0.01 * offset.dot(across).abs(), to))
    };
    layout.controls().filter_map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, to)| to)
}

/// The control `step` places on from `from`, in the order in which they were declared. It wraps
/// round, so that every control can be reached whatever the layout.
pub(super) fn in_order<'a>(layout: &'a Layout, from: &Widget, step: i32) -> Option<&'a Widget> {
    let place = layout.controls().position(|widget| widget.id == from.id)? as i32;
    layout.controls().nth((place + step).rem_euclid(layout.controls().count() as i32) as usize)
}
