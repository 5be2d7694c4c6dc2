//! Declaring a page. Each control says at once what the player did to it.

use super::Card;
use super::face::{Art, Face};
use bevy::math::{Rect, Vec2};
use fairstep_render::Icon;

/// What the player did to a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reply {
    /// With a pointer, at these shares of its width and height.
    Press(Option<Vec2>),
    Step(i32),
    Slide(f32),
}

pub(super) struct Item {
    pub(super) id: String,
    pub(super) face: Face,
}

/// How a block's items are placed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    /// Side by side, sharing the width.
    Row,
    /// In as many columns of at least this size as fit.
    Grid(Vec2),
    /// In this rectangle of the stage, side by side.
    Fixed(Rect),
    /// Where a second column starts, if there is room for one.
    Break,
}

/// A panel of text and controls, top to bottom. It works by keys, pad, mouse and touch, and
/// scrolls if it must. A control is known by the id that it is [named](Page::named), so that its
/// words can change. One with no id gets one from its label, which no other may then share.
#[derive(Default)]
pub struct Page {
    pub(super) title: String,
    pub(super) blocks: Vec<(Flow, Vec<Item>)>,
    pub(super) wide: bool,
    /// On a page that has no panel: where the items may go, and the part that they should fill.
    pub(super) area: Option<[Rect; 2]>,
    pub(super) first_focus: Option<String>,
    pub(super) holds_focus: bool,
    pub(super) ignores_input: bool,
    pub(super) reply: Option<(String, Reply)>,
    grouping: bool,
    next_id: Option<String>,
}

/// `Play again` is `play-again`.
fn id_for(label: &str) -> String {
    let words =
        label.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

impl Page {
    /// Sets the heading.
    pub fn title(&mut self, title: impl Into<String>) {
        self.title = title.into();
    }

    /// Lets the panel take the width of two columns, as a grid wants.
    pub fn widen(&mut self) {
        self.wide = true;
    }

    /// Lays the items out with no panel: to fill `wanted`, or if they need more, within `area`.
    pub(crate) fn within(&mut self, area: Rect, wanted: Rect) {
        self.area = Some([area, wanted]);
    }

    /// Puts what follows in a second column, where the stage is wider than tall.
    pub fn second_column(&mut self) {
        self.blocks.push((Flow::Break, Vec::new()));
    }

    /// Puts the items that `fill` adds side by side.
    pub fn row(&mut self, fill: impl FnOnce(&mut Self)) {
        self.group(Flow::Row, fill);
    }

    /// Puts the items that `fill` adds in a grid whose cells are at least `cell` in size.
    pub fn grid(&mut self, cell: Vec2, fill: impl FnOnce(&mut Self)) {
        self.group(Flow::Grid(cell), fill);
    }

    /// Puts the items that `fill` adds side by side in `rect`, outside any panel.
    pub(crate) fn at(&mut self, rect: Rect, fill: impl FnOnce(&mut Self)) {
        self.group(Flow::Fixed(rect), fill);
    }

    fn group(&mut self, flow: Flow, fill: impl FnOnce(&mut Self)) {
        self.blocks.push((flow, Vec::new()));
        self.grouping = true;
        fill(self);
        self.grouping = false;
    }

    /// Gives the next control this id, which the focus and the trace know it by.
    pub fn named(&mut self, id: impl Into<String>) -> &mut Self {
        self.next_id = Some(id.into());
        self
    }

    /// Has the control with this id take the focus when the page opens.
    pub fn focus_first(&mut self, id: impl Into<String>) {
        self.first_focus = Some(id.into());
    }

    /// Keeps the focus on the control with this id, for a page that reads the directions itself.
    pub fn hold_focus(&mut self, id: impl Into<String>) {
        self.focus_first(id);
        self.holds_focus = true;
    }

    /// Drops whatever the player did to the page in this frame.
    pub(crate) fn ignore_input(&mut self) {
        (self.reply, self.ignores_input) = (None, true);
    }

    /// Whether the control `id`, which is yet to be added, was chosen by a key or a pad.
    pub(crate) fn is_confirmed(&self, id: &str) -> bool {
        matches!(&self.reply, Some((own, Reply::Press(None))) if own == id)
    }

    fn add(&mut self, label: &str, face: Face) -> Option<Reply> {
        let id = self.next_id.take().unwrap_or_else(|| id_for(label));
        if matches!(
            face,
            Face::Button { primary: true, .. } | Face::Card(Card { primary: true, .. })
        ) {
            self.first_focus.get_or_insert_with(|| id.clone());
        }
        let reply = self.reply.take_if(|(target, _)| *target == id);
        match self.blocks.last_mut().filter(|_| self.grouping) {
            Some((_, items)) => items.push(Item { id, face }),
            None => self.blocks.push((Flow::Row, vec![Item { id, face }])),
        }
        reply.map(|(_, reply)| reply)
    }

    /// Adds a centred paragraph.
    pub fn text(&mut self, text: impl Into<String>) {
        self.add("", Face::Text(text.into()));
    }

    /// Adds a paragraph in small, quiet type.
    pub fn note(&mut self, text: impl Into<String>) {
        self.add("", Face::Note(text.into()));
    }

    /// Adds a heading for the items below it.
    pub fn heading(&mut self, text: impl Into<String>) {
        self.add("", Face::Heading(text.into()));
    }

    /// Adds something that went wrong, marked with a cross.
    pub fn fault(&mut self, text: impl Into<String>) {
        self.add("", Face::Fault(text.into()));
    }

    /// Adds one large figure, such as the score.
    pub fn figure(&mut self, label: impl Into<String>, value: impl Into<String>) {
        self.add("", Face::Figure { label: label.into(), value: value.into() });
    }

    /// Adds a line of a table.
    pub fn stat(&mut self, label: impl Into<String>, value: impl Into<String>) {
        self.add("", Face::Stat { label: label.into(), value: value.into() });
    }

    /// Adds a drawing of the given height.
    pub fn art(&mut self, height: f32, art: Art) {
        self.add("", Face::Art(art, height));
    }

    pub(crate) fn lesson(&mut self, picture: Art, text: String) {
        self.add("", Face::Lesson(picture, text));
    }

    /// Adds one line of text, which shrinks to fit.
    pub(crate) fn line(&mut self, text: &str) {
        self.add("", Face::Line(text.into()));
    }

    pub(crate) fn field(&mut self, text: &str) {
        self.add("", Face::Field(text.into()));
    }

    /// Adds a button, and says whether it was pressed.
    pub fn button(&mut self, label: &str) -> bool {
        self.add(label, Face::Button { label: label.into(), primary: false }).is_some()
    }

    /// As [`Page::button`], for what the player most likely wants. It starts with the focus.
    pub fn primary(&mut self, label: &str) -> bool {
        self.add(label, Face::Button { label: label.into(), primary: true }).is_some()
    }

    /// Adds a line of a list, with a `detail` at its right, and says whether it was chosen.
    pub fn entry(&mut self, label: &str, detail: &str) -> bool {
        self.add(label, Face::Entry { label: label.into(), detail: detail.into() }).is_some()
    }

    /// Adds a card, and says whether it was chosen.
    pub fn card(&mut self, card: Card) -> bool {
        self.add(&card.label.clone(), Face::Card(card)).is_some()
    }

    /// Adds the button that closes a page which has no panel.
    pub(crate) fn back_button(&mut self) {
        self.icon_button(super::layout::BACK, Icon::LEFT);
    }

    pub(crate) fn icon_button(&mut self, id: &str, icon: Icon) -> bool {
        self.named(id).add("", Face::IconButton(icon)).is_some()
    }

    /// Adds a button that the game draws itself, usually in a [`Page::grid`].
    pub fn tile(&mut self, id: impl Into<String>, art: Art) -> bool {
        self.named(id).add("", Face::Tile(art)).is_some()
    }

    /// As [`Page::tile`], for one with parts. It gives where it was pressed, as shares of its
    /// width and height: the middle, for a key or a pad.
    pub(crate) fn tile_with_parts(&mut self, id: impl Into<String>, art: Art) -> Option<Vec2> {
        match self.named(id).add("", Face::Tile(art))? {
            Reply::Press(at) => Some(at.unwrap_or(Vec2::splat(0.5))),
            _ => None,
        }
    }

    /// Adds a switch, and says whether it was flipped.
    pub fn toggle(&mut self, label: &str, on: &mut bool) -> bool {
        let flipped = self.add(label, Face::Toggle { label: label.into(), on: *on }).is_some();
        *on ^= flipped;
        flipped
    }

    /// Adds a choice among `names`, and says whether `index` changed. The label may be empty if
    /// the control is [named](Page::named).
    pub fn choice(&mut self, label: &str, index: &mut usize, names: &[impl AsRef<str>]) -> bool {
        let value = names.get(*index).map_or("", AsRef::as_ref).to_owned();
        let step = match self.add(label, Face::Choice { label: label.into(), value }) {
            Some(Reply::Step(step)) => step,
            Some(_) => 1,
            None => return false,
        };
        *index = (*index as i32 + step).rem_euclid(names.len().max(1) as i32) as usize;
        true
    }

    /// Adds a slider from 0 to `most`, which keys move by `stride`, and says whether it moved.
    pub fn slider(&mut self, label: &str, value: &mut f32, most: f32, stride: f32) -> bool {
        let share = if most > 0.0 { (*value / most).clamp(0.0, 1.0) } else { 0.0 };
        let face = Face::Slider { label: label.into(), value: format!("{value:.0}"), share };
        let wanted = match self.add(label, face) {
            Some(Reply::Step(step)) => *value + stride * step as f32,
            Some(Reply::Slide(share)) => share * most,
            _ => return false,
        };
        *value = wanted.clamp(0.0, most);
        true
    }
}
