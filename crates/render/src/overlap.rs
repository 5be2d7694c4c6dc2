//! Keeping one rectangle off others.

use bevy::math::{Rect, Vec2, vec2};

/// Rectangles that overlap by less than this only touch.
const TOUCHING: f32 = 0.01;

/// How far apart two rectangles are along the axis that parts them; negative if they overlap.
pub(crate) fn gap(one: Rect, other: Rect) -> f32 {
    (one.min - other.max).max(other.min - one.max).max_element()
}

/// The nearest that `wanted` can lie inside `within` and off everything `taken`. If there is no
/// such place, it is only kept inside.
pub(crate) fn nearest_free(wanted: Rect, within: Rect, taken: &[Rect]) -> Rect {
    let half = wanted.half_size();
    let inside = |at: Vec2| at.min(within.max - half).max(within.min + half);
    let start = inside(wanted.center());
    let placed = |at: Vec2| Rect::from_center_half_size(at, half);
    // Along each axis, the nearest place is where it started or just beside something.
    let stops = || taken.iter().flat_map(|rect| [rect.min - half, rect.max + half]).chain([start]);
    let places = stops().flat_map(|across| stops().map(move |down| inside(vec2(across.x, down.y))));
    let free = places.filter(|at| taken.iter().all(|rect| gap(placed(*at), *rect) > -TOUCHING));
    let distance = |at: &Vec2| at.distance_squared(start);
    placed(free.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangle_moves_no_further_than_it_must() {
        let square = |x: f32, y: f32| Rect::new(x, y, x + 10.0, y + 10.0);
        let (room, post) = (Rect::new(0.0, 0.0, 100.0, 100.0), Rect::new(40.0, 0.0, 60.0, 80.0));
        let moved = |x, y| nearest_free(square(x, y), room, &[post]);
        assert_eq!(moved(10.0, 10.0), square(10.0, 10.0));
        assert_eq!(moved(-50.0, 10.0), square(0.0, 10.0));
        assert_eq!(moved(48.0, -50.0), square(60.0, 0.0));
        assert_eq!(moved(45.0, 75.0), square(45.0, 80.0));
        assert_eq!(nearest_free(square(200.0, 5.0), room, &[room]), square(90.0, 5.0));
    }
}
