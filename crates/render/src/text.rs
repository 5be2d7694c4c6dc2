//! Text, drawn as shapes from the outlines of the one font.

pub use crate::font::FONT_FILE;

use crate::font::FONT;
use crate::outline::Outline;
use crate::{Ink, Pen, pose};
use bevy::math::{Affine2, Rect};
use ttf_parser::GlyphId;

/// From one line to the next, as a multiple of the type size.
pub const LEADING: f32 = 1.35;

/// How a line of text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    size: f32,
    ink: Ink,
    anchor: f32,
    tracking: f32,
    max_width: f32,
    shadow: Option<Ink>,
}

impl Type {
    /// Text of `size` that starts at the point given.
    pub const fn new(size: f32, ink: Ink) -> Self {
        Self { size, ink, anchor: 0.0, tracking: 0.0, max_width: f32::MAX, shadow: None }
    }

    /// Centred on the point given.
    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Ending at the point given.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// With the letters spread, as capitals want.
    pub const fn spaced(self) -> Self {
        Self { tracking: 0.09, ..self }
    }

    /// Made smaller if it would be wider than `max_width`.
    pub const fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// Over a hard shadow, as if printed twice a little out of register.
    pub const fn shadowed(self, shadow: Ink) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    /// How wide `text` is, before any [`Type::within`].
    pub fn width(self, text: &str) -> f32 {
        self.size * lay_out(text, self.tracking, |_, _| {})
    }
}

/// Gives `place` each glyph and where it starts, and returns the width; all in ems.
fn lay_out(text: &str, tracking: f32, mut place: impl FnMut(GlyphId, f32)) -> f32 {
    let em = f32::from(FONT.units_per_em());
    let pairs = FONT.tables().kern.and_then(|table| table.subtables.into_iter().next());
    let (mut x, mut previous) = (0.0, None);
    for letter in text.chars() {
        let glyph = FONT.glyph_index(letter).or(FONT.glyph_index('?')).unwrap_or_default();
        if let Some(previous) = previous.replace(glyph) {
            let kern = pairs.as_ref().and_then(|pairs| pairs.glyphs_kerning(previous, glyph));
            x += f32::from(kern.unwrap_or(0)) / em + tracking;
        }
        place(glyph, x);
        x += f32::from(FONT.glyph_hor_advance(glyph).unwrap_or(0)) / em;
    }
    x
}

/// How wide `text` is at `size`.
pub fn width(text: &str, size: f32) -> f32 {
    Type::new(size, Ink::BLACK).width(text)
}

/// Whether the font has every character of `text`. Any other is drawn as a question mark.
pub fn is_covered(text: &str) -> bool {
    text.chars().all(|letter| FONT.glyph_index(letter).is_some())
}

/// Breaks `text` into lines of at most `max_width`: at line ends, at spaces, or else anywhere.
pub fn wrap(text: &str, size: f32, max_width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let mut starts = Vec::new();
            let whole = lay_out(rest, 0.0, |_, x| starts.push(x));
            let fitting = starts.iter().skip(1).take_while(|x| **x * size <= max_width).count();
            let overflow = rest.char_indices().nth(fitting.max(1));
            let Some((limit, letter)) = overflow.filter(|_| whole * size > max_width) else {
                lines.push(rest);
                break;
            };
            let space = rest[..limit + letter.len_utf8()].rfind(' ').filter(|at| *at > 0);
            let (line, after) = rest.split_at(space.unwrap_or(limit));
            lines.push(line);
            rest = after.trim_start();
        }
    }
    lines
}

/// `count` with its thousands set apart, such as `12,500`.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `count` of `noun`, such as `1 move` or `1,200 points`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// As many words of `text` as fit in `width` at `size`, and `…` if that is not all.
pub fn shortened(text: &str, size: f32, width: f32) -> String {
    match wrap(text, size, width)[..] {
        [first, _, ..] => format!("{}…", first.trim_end_matches([' ', '·', ','])),
        _ => text.to_owned(),
    }
}

/// `seconds` to a hundredth, such as `1:07.25` or `9.80`.
pub fn stopwatch(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    match hundredths / 100 {
        whole @ 0..60 => format!("{whole}.{:02}", hundredths % 100),
        whole => format!("{}.{:02}", minutes(whole as f64), hundredths % 100),
    }
}

/// `seconds` as a clock, such as `1:07`.
pub fn minutes(seconds: f64) -> String {
    let whole = seconds.max(0.0) as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

impl Pen<'_> {
    /// Writes one line, with the middle of its capitals at height `y`.
    pub fn text(&mut self, text: &str, x: f32, y: f32, style: Type) {
        let ems = lay_out(text, style.tracking, |_, _| {});
        let size = style.size.min(style.max_width / ems);
        let em = f32::from(FONT.units_per_em());
        let left = x - style.anchor * ems * size;
        let baseline = y + f32::from(FONT.capital_height().unwrap_or(0)) / em * size / 2.0;
        let shadow = style.shadow.map(|ink| (0.06 * size, ink));
        for (offset, ink) in shadow.into_iter().chain([(0.0, style.ink)]) {
            lay_out(text, style.tracking, |glyph, start| {
                let place: Affine2 =
                    pose(left + start * size + offset, baseline + offset, 0.0, size / em);
                self.add_outline(Outline::Glyph(glyph.0), None, place, ink);
            });
        }
    }

    /// Writes `text` wrapped to the width of `rect`, centred in its height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Type) {
        let lines = wrap(text, style.size, rect.width());
        let x = rect.min.x + style.anchor * rect.width();
        for (index, line) in lines.iter().enumerate() {
            let row = index as f32 - (lines.len() - 1) as f32 / 2.0;
            self.text(line, x, rect.center().y + row * style.size * LEADING, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_tabular() {
        assert!((1..10).all(|digit| width(&digit.to_string(), 20.0) == width("0", 20.0)));
    }

    #[test]
    fn wrapping_keeps_every_letter_and_the_width() {
        let text =
            "Pour until each jar holds one fruit. ÀÉÎÕÜABCDEFGHIJKLMNOPQRSTUVWXYZ\nThen stop.";
        for max_width in (20..400).map(|width| width as f32) {
            let lines = wrap(text, 17.0, max_width);
            assert!(lines.iter().all(|line| width(line, 17.0) <= max_width + 1.5), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
        assert_eq!(wrap("one two three", 17.0, width("one two", 17.0) + 1.0), ["one two", "three"]);
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 12_005_060].map(grouped), ["0", "999", "1,000", "12,005,060"]);
        assert_eq!([0.0, 67.9, 600.0].map(minutes), ["0:00", "1:07", "10:00"]);
    }
}

#[test]
fn times_round_to_a_hundredth_and_carry() {
    assert_eq!([9.8, 59.996, 67.254].map(stopwatch), ["9.80", "1:00.00", "1:07.25"]);
}
