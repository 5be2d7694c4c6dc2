//! What each kind of item on a page looks like.

use super::Card;
use fairstep_render::prelude::*;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;
use theme::{BODY, CORNER, GAP, SMALL, TARGET};

/// The side of a lesson's picture.
const PICTURE: f32 = 64.0;
const FIGURE_SIZE: f32 = 40.0;
/// The room at each end of a slider's track.
pub(super) const TRACK_INSET: f32 = 16.0;

type Draw = dyn Fn(&mut Pen, Rect) + Send + Sync;

/// A game's own drawing on a page.
#[derive(Clone)]
pub struct Art {
    key: u64,
    draw: Arc<Draw>,
}

impl Art {
    /// A drawing that fills the rectangle that it is given. It is drawn again when `key` changes.
    pub fn new(key: impl Hash, draw: impl Fn(&mut Pen, Rect) + Send + Sync + 'static) -> Self {
        Self { key: bevy::platform::hash::FixedHasher.hash_one(key), draw: Arc::new(draw) }
    }

    pub(crate) fn draw(&self, pen: &mut Pen, rect: Rect) {
        (self.draw)(pen, rect);
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Face {
    Text(String),
    Note(String),
    Line(String),
    Heading(String),
    /// A cause of a loss, or an error.
    Fault(String),
    Figure {
        label: String,
        value: String,
    },
    Stat {
        label: String,
        value: String,
    },
    Lesson(Art, String),
    Art(Art, f32),
    Field(String),
    Button {
        label: String,
        primary: bool,
    },
    Entry {
        label: String,
        detail: String,
    },
    Card(Card),
    IconButton(Icon),
    Tile(Art),
    Toggle {
        label: String,
        on: bool,
    },
    Choice {
        label: String,
        value: String,
    },
    Slider {
        label: String,
        value: String,
        share: f32,
    },
}

fn text_height(text: &str, size: f32, width: f32) -> f32 {
    text::wrap(text, size, width).len() as f32 * size * text::LEADING
}

impl Face {
    pub(super) fn is_control(&self) -> bool {
        use Face::*;
        matches!(
            self,
            Button { .. } | Entry { .. } | Card(_) | IconButton(_) | Tile(_) | Toggle { .. }
        ) || self.is_adjustable()
    }

    /// Whether left and right change its value, rather than move the focus.
    pub(super) fn is_adjustable(&self) -> bool {
        matches!(self, Self::Choice { .. } | Self::Slider { .. })
    }

    pub(super) fn height(&self, width: f32) -> f32 {
        match self {
            Self::Text(text) => text_height(text, BODY, width),
            Self::Note(text) => text_height(text, SMALL + 1.0, width),
            Self::Fault(text) => text_height(text, BODY, width - 28.0),
            Self::Lesson(_, text) => {
                text_height(text, BODY - 1.0, width - PICTURE - 12.0).max(PICTURE)
            }
            Self::Heading(_) | Self::Stat { .. } => 20.0,
            Self::Figure { .. } => FIGURE_SIZE + 20.0,
            Self::Card(card) => card.height(),
            Self::Art(_, height) => *height,
            _ => TARGET,
        }
    }

    /// Its words, for the trace.
    pub(super) fn words(&self) -> Option<String> {
        use Face::*;
        match self {
            Text(text)
            | Note(text)
            | Line(text)
            | Heading(text)
            | Fault(text)
            | Field(text)
            | Lesson(_, text) => Some(text.clone()),
            Button { label, .. } => Some(label.clone()),
            Toggle { label, on } => Some(format!("{label}: {}", if *on { "on" } else { "off" })),
            Figure { label, value }
            | Entry { label, detail: value }
            | Stat { label, value }
            | Choice { label, value }
            | Slider { label, value, .. } => Some(format!("{label}: {value}")),
            Card(card) => Some(format!("{}: {}", card.label, card.detail)),
            Art(..) | Tile(_) | IconButton(_) => None,
        }
    }

    /// The part of a choice that holds its value and arrows.
    pub(super) fn dial(label: &str, rect: Rect) -> Rect {
        let label_width = if label.is_empty() { 0.0 } else { text::width(label, BODY) + 18.0 };
        let width = if label.is_empty() {
            rect.width()
        } else {
            (rect.width() - label_width).clamp(2.0 * TARGET + 30.0, 220.0)
        };
        Rect { min: rect.min.with_x(rect.max.x - width), max: rect.max }
    }

    pub(super) fn draw(&self, pen: &mut Pen, rect: Rect, palette: Palette) {
        let Palette { ground, ink, accent, .. } = palette;
        let (Rect { min, max }, middle) = (rect, rect.center());
        let body = Type::new(BODY, ink);
        let row_label = |pen: &mut Pen, label: &str, until: f32| {
            pen.plate(rect, CORNER, palette.raised());
            pen.text(label, min.x + 14.0, middle.y, body.within(until - min.x - 16.0));
        };
        match self {
            Self::Text(text) => pen.paragraph(text, rect, body.centered()),
            Self::Note(text) => {
                pen.paragraph(text, rect, Type::new(SMALL + 1.0, palette.quiet()).centered())
            }
            Self::Line(text) => {
                let style = Type::new(SMALL + 2.0, ink).centered().within(rect.width());
                pen.text(text, middle.x, middle.y, style);
            }
            Self::Card(card) => card.draw(pen, rect, palette),
            Self::Heading(text) => {
                let style = Type::new(SMALL, accent).spaced().within(rect.width());
                pen.text(&text.to_uppercase(), min.x + 2.0, middle.y + 3.0, style);
            }
            Self::Fault(text) => {
                pen.disc(min.x + 10.0, min.y + 11.5, 10.0, accent);
                pen.icon(Icon::CROSS, min.x + 10.0, min.y + 11.5, 14.0, ground);
                pen.paragraph(text, Rect { min: min + vec2(28.0, 0.0), max }, body);
            }
            Self::Figure { label, value } => {
                let style =
                    Type::new(SMALL, palette.quiet()).spaced().centered().within(rect.width());
                pen.text(&label.to_uppercase(), middle.x, min.y + 8.0, style);
                let style = Type::new(FIGURE_SIZE, accent).centered().within(rect.width());
                pen.text(value, middle.x, max.y - FIGURE_SIZE / 2.0 - 2.0, style);
            }
            Self::Stat { label, value } => {
                let label_width = text::width(label, BODY - 1.0).min(rect.width() * 0.6);
                pen.text(
                    label,
                    min.x + 2.0,
                    middle.y,
                    Type::new(BODY - 1.0, palette.quiet()).within(label_width),
                );
                pen.text(
                    value,
                    max.x - 2.0,
                    middle.y,
                    body.right().within(rect.width() - label_width - 14.0),
                );
                pen.rect(min.x, max.y + GAP / 2.0 - 0.5, rect.width(), 1.0, 0.0, palette.raised());
            }
            Self::Lesson(art, text) => {
                let picture = Rect::from_center_size(
                    middle.with_x(min.x + PICTURE / 2.0),
                    Vec2::splat(PICTURE),
                );
                art.draw(pen, picture);
                pen.paragraph(
                    text,
                    Rect { min: min.with_x(min.x + PICTURE + 12.0), max },
                    Type::new(BODY - 1.0, ink),
                );
            }
            Self::Art(art, _) | Self::Tile(art) => art.draw(pen, rect),
            Self::Field(text) => {
                pen.plate(rect, GAP, ink);
                // Only the end of a long text fits, and that is where typing goes.
                let recent = text.char_indices().rev().take(120).map(|(at, _)| &text[at..]);
                let shown =
                    recent.take_while(|tail| text::width(tail, BODY) < rect.width() - 28.0).last();
                let shown = shown.unwrap_or_default();
                pen.text(shown, min.x + 12.0, middle.y, Type::new(BODY, ground));
                pen.rect(
                    min.x + 13.0 + text::width(shown, BODY),
                    middle.y - 11.0,
                    2.0,
                    22.0,
                    0.0,
                    ground,
                );
            }
            Self::Button { label, primary } => {
                let (fill, on_fill) =
                    if *primary { (accent, ground) } else { (palette.raised(), ink) };
                pen.plate(rect, CORNER, fill.shade(0.3));
                pen.plate(Rect { min, max: max - vec2(0.0, 3.0) }, CORNER, fill);
                let style = Type::new(BODY, on_fill).centered().within(rect.width() - 14.0);
                pen.text(label, middle.x, middle.y - 1.5, style);
            }
            Self::Entry { label, detail } => {
                let style = Type::new(SMALL, palette.quiet()).right().within(rect.width() * 0.6);
                row_label(pen, label, max.x - 34.0 - style.width(detail).min(rect.width() * 0.6));
                pen.text(detail, max.x - 30.0, middle.y, style);
                pen.icon(Icon::RIGHT, max.x - 16.0, middle.y, 16.0, accent);
            }
            Self::IconButton(icon) => {
                pen.disc(middle.x, middle.y, 18.0, palette.raised());
                pen.icon(*icon, middle.x, middle.y, 20.0, ink);
            }
            Self::Toggle { label, on } => {
                row_label(pen, label, max.x - 62.0);
                let (track, knob_x) =
                    if *on { (accent, max.x - 25.0) } else { (ground, max.x - 47.0) };
                pen.rect(max.x - 60.0, middle.y - 13.0, 48.0, 26.0, 13.0, track);
                pen.disc(knob_x, middle.y, 10.0, if *on { ground } else { palette.quiet() });
                let (icon, on_knob) =
                    if *on { (Icon::CHECK, accent) } else { (Icon::CROSS, ground) };
                pen.icon(icon, knob_x, middle.y, 14.0, on_knob);
            }
            Self::Choice { label, value } => {
                let dial = Self::dial(label, rect);
                row_label(pen, label, dial.min.x + 8.0);
                pen.icon(Icon::LEFT, dial.min.x + TARGET / 2.0, middle.y, 20.0, accent);
                pen.icon(Icon::RIGHT, dial.max.x - TARGET / 2.0, middle.y, 20.0, accent);
                pen.text(
                    value,
                    dial.center().x,
                    middle.y,
                    body.centered().within(dial.width() - 68.0),
                );
            }
            Self::Slider { label, share, .. } => {
                let track = Self::track(label, rect);
                row_label(pen, label, track.min.x - 8.0);
                let knob = track.min.x + track.width() * share;
                pen.rect(track.min.x, middle.y - 3.0, track.width(), 6.0, 3.0, ground);
                pen.rect(track.min.x, middle.y - 3.0, knob - track.min.x, 6.0, 0.0, accent);
                pen.disc(track.min.x, middle.y, 3.0, accent);
                pen.disc(knob, middle.y, 9.0, ink);
            }
        }
    }

    /// The part of a slider along which its knob moves.
    pub(super) fn track(label: &str, rect: Rect) -> Rect {
        let start = (text::width(label, BODY) + 30.0)
            .max(if label.contains(char::is_alphabetic) { 104.0 } else { 0.0 })
            .min(rect.width() / 2.0);
        Rect::new(rect.min.x + start, rect.min.y, rect.max.x - TRACK_INSET, rect.max.y)
    }
}
