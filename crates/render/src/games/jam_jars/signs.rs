//! What is written or marked over the pantry: the HUD, the cursor, a hint and a level's marks.

use super::layout::Layout;
use super::{PALETTE, PAPER};
use crate::prelude::*;
use fairstep_sim::jam_jars::{Campaign, JamJars, Level, Pour};
use theme::{BODY, GOLD, LARGE, SMALL};

/// Draws one of a level's marks: a gold star, or the hollow where one would go.
pub fn mark(pen: &mut Pen, at: Vec2, size: f32, is_earned: bool) {
    if is_earned {
        pen.with(pose(at.x, at.y, 0.0, size / 24.0), |pen| {
            pen.stroke(Icon::STAR.fill, 5.5, PALETTE.ink)
        });
        pen.icon(Icon::STAR, at.x, at.y, size, GOLD);
    } else {
        pen.icon(Icon::STAR, at.x, at.y, size * 0.8, PALETTE.ground.mix(PALETTE.ink, 0.3));
    }
}

/// What a run is called: a name, and perhaps a heading over it.
#[derive(Clone, Debug, PartialEq)]
struct Title {
    heading: Option<String>,
    name: String,
}

impl Title {
    /// The level's number, the run's label and the level's own name, none of them twice.
    fn of(level: &Level, label: Option<&str>) -> Self {
        let number = Campaign::index_of(level).map(|index| format!("Level {}", index + 1));
        let name = label.filter(|_| level.name == Level::GENERATED).unwrap_or(&level.name);
        let label = label.filter(|label| *label != name && Some(*label) != number.as_deref());
        let parts: Vec<_> = number.as_deref().into_iter().chain(label).collect();
        Self { heading: (!parts.is_empty()).then(|| parts.join(" · ")), name: name.to_owned() }
    }
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct Readouts {
    width: f32,
    title: Title,
    moves: u32,
    par: u32,
    minimum: Option<u32>,
    hinted: bool,
}

impl Readouts {
    pub(super) fn of(game: &JamJars, label: Option<&str>, width: f32) -> Self {
        let (level, moves, hinted) = (game.level(), game.moves(), game.hinted());
        let title = Title::of(level, label);
        Self { width, title, moves, par: level.par, minimum: level.minimum, hinted }
    }
}

impl Figure for Readouts {
    fn draw(&self, pen: &mut Pen) {
        // A phone held upright has room only for the title over one line of figures.
        let is_narrow = self.width < 420.0;
        let caption = Type::new(SMALL, PALETTE.quiet());
        let Title { heading, name } = &self.title;
        let (mut x, mut line) = (0.0, 11.0);
        if is_narrow {
            let style = Type::new(BODY, PALETTE.accent).within(self.width);
            let mut y = -12.0;
            if let Some(heading) = heading {
                pen.text(heading, 0.0, -19.0, caption.within(self.width));
                (y, line) = (-3.0, 15.0);
            }
            pen.text(&shortened(name.clone(), self.width), 0.0, y, style);
        } else {
            let (style, room) = (Type::new(LARGE, PALETTE.accent), self.width - 230.0);
            let heading = heading.as_deref().unwrap_or("Jam Jars").to_uppercase();
            let name = shortened(name.clone(), room);
            pen.text(&heading, 0.0, -13.0, caption.spaced().within(room));
            pen.text(&name, 0.0, 8.0, style.within(room));
            let widest = style.width(&name).max(caption.spaced().width(&heading));
            x = widest.max(80.0).min(room) + 26.0;
        }
        let minimum = self.minimum.map(|least| (if is_narrow { "Min" } else { "Minimum" }, least));
        let figures = [Some(("Moves", self.moves)), Some(("Par", self.par)), minimum];
        for (index, (label, value)) in figures.into_iter().flatten().enumerate() {
            let (value, size) = (value.to_string(), if is_narrow { BODY + 2.0 } else { LARGE });
            let length = text::width(&value, size);
            let (start, y, end) = if is_narrow {
                let (label, y) = (label.to_uppercase(), line);
                let start = x + caption.width(&label) + 4.0;
                pen.text(&label, x, y + 2.0, caption);
                pen.text(&value, start, y, Type::new(size, PALETTE.ink));
                (start, y, start + length + 14.0)
            } else {
                (x, 8.0, x + hud::readout(pen, label, &value, x, 0.0, PALETTE) + 26.0)
            };
            if index > 0 && self.hinted {
                pen.rect(start - 2.0, y - 0.8, length + 4.0, 1.6, 0.0, PALETTE.accent);
            }
            x = end;
        }
    }
}

/// As much of `name` as can still be read in `room`.
fn shortened(name: String, room: f32) -> String {
    text::shortened(&name, SMALL, room.max(80.0) - SMALL)
}

/// A shop sign, around its middle.
#[derive(Component, Clone, PartialEq)]
pub(super) struct DeadEnd;

impl Figure for DeadEnd {
    fn draw(&self, pen: &mut Pen) {
        pen.rect(-66.0, -13.0, 132.0, 29.0, 7.0, PALETTE.accent.shade(0.45));
        pen.rect(-66.0, -15.0, 132.0, 28.0, 7.0, PALETTE.accent);
        pen.border(Rect::new(-63.0, -12.0, 63.0, 10.0), 4.5, 1.0, PAPER);
        pen.icon(Icon::UNDO, -48.0, -1.0, 16.0, PAPER);
        pen.text("DEAD END", 9.0, -1.0, Type::new(SMALL + 2.0, PAPER).spaced().centered());
    }
}

/// A pool of light behind the jar that keys or a pad would choose, around the middle of its base.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Cursor(pub(super) f32);

impl Figure for Cursor {
    fn draw(&self, pen: &mut Pen) {
        let halo = Rect::new(-25.0, -self.0 - 7.0, 25.0, 1.0);
        pen.plate(halo, 9.0, PAPER.faded(0.6));
        pen.border(halo, 9.0, 2.0, PALETTE.accent);
        pen.stroke("M0 1.5L6 8H-6z", 3.4, PAPER);
        pen.path("M0 1L6.6 8.4H-6.6z", PALETTE.accent);
    }
}

/// A dotted arrow from one jar to another.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Arrow(pub(super) Layout, pub(super) Pour);

impl Figure for Arrow {
    fn draw(&self, pen: &mut Pen) {
        let Self(layout, Pour { from, to }) = *self;
        let unit = layout.scale.max(0.9);
        let (start, end) = (layout.mouth(from), layout.mouth(to) - Vec2::Y * 7.0 * unit);
        let bow = if (start.x - end.x).abs() < 1.0 { 34.0 * unit } else { 0.0 };
        let top = start.y.min(end.y) - 24.0 * unit;
        let (rise, fall) = (
            vec2(start.x + bow, top.midpoint(start.y - 24.0 * unit)),
            vec2(end.x + bow * 0.3, top),
        );
        let along = |t: f32| {
            let middle = rise.lerp(fall, t);
            start.lerp(rise, t).lerp(middle, t).lerp(middle.lerp(fall.lerp(end, t), t), t)
        };
        for (grow, ink) in [(1.3, PALETTE.ink), (0.0, GOLD)] {
            let mut last = start;
            for at in (0..400).map(|step| along(step as f32 / 400.0)) {
                if at.distance(last) > 8.5 * unit {
                    pen.disc(at.x, at.y, (2.0 + grow) * unit, ink);
                    last = at;
                }
            }
            pen.disc(start.x, start.y, (5.0 + grow) * unit, ink);
            pen.with(pose(end.x, end.y, 0.0, unit), |pen| {
                pen.stroke("M-7-1H7L0 9z", 1.5 + 2.0 * grow, ink);
                pen.path("M-7-1H7L0 9z", ink);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fairstep_sim::jam_jars::endless;

    fn words(level: &Level, label: Option<&str>) -> Vec<String> {
        let Title { heading, name } = Title::of(level, label);
        heading.into_iter().chain([name]).collect()
    }

    #[test]
    fn a_title_has_the_label_and_a_levels_own_name_and_says_nothing_twice() {
        let daily = <Level as fairstep_sim::Level>::daily(1);
        assert_eq!(words(&daily, Some("Daily 2027-01-02")), ["Daily 2027-01-02"]);
        assert_eq!(words(&endless(1, 1), Some("Batch 1")), ["Batch 1"]);
        assert_eq!(words(&endless(1, 1), Some("Practice")), ["Practice", "Batch 1"]);
        let fourth = &Campaign::levels()[3];
        assert_eq!(words(fourth, None), ["Level 4", &fourth.name]);
        assert_eq!(words(fourth, Some("Level 4")), ["Level 4", &fourth.name]);
        assert_eq!(words(fourth, Some("Practice")), ["Level 4 · Practice", &fourth.name]);
    }
}
