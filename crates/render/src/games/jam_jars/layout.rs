//! Where the dresser and its jars stand, for any shelf on any stage.

use super::Glass;
use super::glass::{BASE, SHOULDER, WIDTH};
use crate::prelude::*;

// In a jar's units: a shelf's thickness, the room over a jar, and the least and most of a place.
pub(super) const PLANK: f32 = 7.0;
const HEADROOM: f32 = 19.0;
const NARROWEST: f32 = WIDTH + 11.0;
const WIDEST: f32 = WIDTH + 20.0;
const TALLEST_LAYER: f32 = 22.0;
const LARGEST_SCALE: f32 = 1.9;
const OVERHEAD: f32 = PLANK + HEADROOM + SHOULDER + BASE;

/// The places of a shelf's jars. Rows fill from the top, and each is centred.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Layout {
    pub(super) stage: Vec2,
    /// Where scenery is clear of the HUD and the buttons.
    pub(super) field: Rect,
    /// The inside of the dresser, down to the top of the counter.
    pub(super) bay: Rect,
    pub(super) count: u8,
    pub(super) rows: u8,
    pub(super) pitch: Vec2,
    pub(super) glass: Glass,
    /// Stage units to one of a jar's.
    pub(super) scale: f32,
}

impl Layout {
    pub(super) fn of(count: u8, capacity: u8, frame: &Frame) -> Self {
        let field = frame.field();
        // The prompt lies on the front of the counter, and a card keeps room for the cat.
        let (top, counter) = match (frame.hud, field.width() < 620.0) {
            (true, true) => (4.0, 64.0),
            (true, false) => (4.0, (field.height() * 0.14).clamp(44.0, 64.0)),
            (false, _) => (field.height() * 0.17, field.height() * 0.09),
        };
        let room = (field.size() - vec2(0.0, top + counter)).max(Vec2::ONE);
        let layers = f32::from(capacity);
        let arrange = |rows: u8| {
            let columns = f32::from(count.div_ceil(rows));
            let posts = (room.x - columns * theme::TARGET).clamp(0.0, 28.0);
            let cell = vec2(room.x - posts, room.y) / vec2(columns, rows.into());
            let stack = (36.0 + 9.0 * layers).min(TALLEST_LAYER * layers);
            let scale = (cell / vec2(NARROWEST, stack + OVERHEAD)).min_element().min(LARGEST_SCALE);
            let layer = ((cell.y / scale - OVERHEAD) / layers).min(TALLEST_LAYER);
            let roomy = vec2(WIDEST, layer * layers + OVERHEAD + 10.0) * scale;
            let pitch = cell.min(roomy.max(Vec2::splat(theme::TARGET + 8.0)));
            let size = pitch * vec2(columns, rows.into());
            let foot = field.max.y - counter - (room.y - size.y) * 0.3;
            let reach = (size.x + posts) / 2.0;
            let x = (frame.size.x / 2.0).min(field.max.x - reach).max(field.min.x + reach);
            let bay = Rect::new(x - size.x / 2.0, foot - size.y, x + size.x / 2.0, foot);
            let glass = Glass { capacity, layer };
            Self { stage: frame.size, field, bay, count, rows, pitch, glass, scale }
        };
        let choices = (1..=count.clamp(1, 8)).map(arrange);
        choices.max_by(|a, b| a.fit().total_cmp(&b.fit())).unwrap_or_default()
    }

    /// Fingers come first, then large layers, then few rows.
    fn fit(&self) -> f32 {
        let fits = if self.pitch.min_element() >= theme::TARGET { 100.0 } else { 1.0 };
        fits * self.scale * self.glass.layer.sqrt() * 0.93f32.powi(self.rows.into())
    }

    /// The first jar of `row`. Rows differ by one jar at most.
    fn first_of(&self, row: u8) -> u8 {
        (u16::from(self.count) * u16::from(row)).div_ceil(self.rows.max(1).into()) as u8
    }

    fn row_of(&self, jar: u8) -> u8 {
        (1..self.rows).take_while(|row| self.first_of(*row) <= jar).count() as u8
    }

    /// The y on which the jars of `row` stand.
    pub(super) fn shelf_top(&self, row: u8) -> f32 {
        self.bay.min.y + self.pitch.y * f32::from(row + 1) - PLANK * self.scale
    }

    /// What a finger presses to choose `jar`.
    pub(super) fn spot(&self, jar: u8) -> Rect {
        let row = self.row_of(jar);
        let middle = f32::from(self.first_of(row) + self.first_of(row + 1)) / 2.0;
        let corner = vec2(self.bay.center().x, self.bay.min.y)
            + self.pitch * vec2(f32::from(jar) - middle, row.into());
        Rect::from_corners(corner, corner + self.pitch)
    }

    /// The middle of the base of `jar`, at rest.
    pub(super) fn foot(&self, jar: u8) -> Vec2 {
        vec2(self.spot(jar).center().x, self.shelf_top(self.row_of(jar)))
    }

    /// The middle of the mouth of `jar`, at rest.
    pub(super) fn mouth(&self, jar: u8) -> Vec2 {
        self.foot(jar) - Vec2::Y * self.glass.height() * self.scale
    }

    /// The jar that a cursor reaches from `jar`: in reading order across, or the nearest in the
    /// next row. Both wrap round.
    pub(super) fn neighbour(&self, jar: u8, across: i8, down: i8) -> u8 {
        let wrap =
            |at: u8, step: i8, count: u8| (at as i8 + step).rem_euclid(count.max(1) as i8) as u8;
        let jar = wrap(jar, across, self.count);
        let row = wrap(self.row_of(jar), down, self.rows);
        let distance = |other: &u8| (self.foot(*other).x - self.foot(jar).x).abs().round() as u32;
        (self.first_of(row)..self.first_of(row + 1)).min_by_key(distance).unwrap_or(jar)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shelf_fits_a_small_phone_with_spots_that_a_finger_can_press() {
        // Each stage, and what the tool buttons leave of it.
        for (size, clear) in [((360.0, 640.0), (360.0, 556.0)), ((640.0, 360.0), (556.0, 360.0))] {
            let [safe, clear] = [size, clear].map(|(x, y)| Rect::new(0.0, 0.0, x, y));
            let frame = Frame { size: safe.size(), safe, clear, hud: true, ..Frame::default() };
            for (count, capacity) in (1..=32).flat_map(|count| (2..=8).map(move |c| (count, c))) {
                let layout = Layout::of(count, capacity, &frame);
                for jar in 0..count {
                    let spot = layout.spot(jar).inflate(-0.01);
                    assert!(spot.size().min_element() > theme::TARGET - 0.1, "{count} {capacity}");
                    assert_eq!(frame.field().union(spot), frame.field());
                    assert!(spot.contains(layout.mouth(jar)) && spot.contains(layout.foot(jar)));
                    assert!((0..jar).all(|other| layout.spot(other).intersect(spot).is_empty()));
                }
            }
        }
    }
}
