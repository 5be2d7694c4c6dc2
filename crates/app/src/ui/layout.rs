//! Placing a page's items.

use super::face::Face;
use super::page::{Flow, Item, Page};
use bevy::math::{Rect, Vec2, vec2};
use fairstep_render::Icon;
use fairstep_render::theme::{GAP, MARGIN, TARGET};

/// The width of a column, and the least at which two still fit.
const COLUMN: f32 = 350.0;
const NARROW_COLUMN: f32 = 270.0;
/// The height of the panel's title band.
pub(super) const HEADER: f32 = 52.0;
/// The id of the button in the title band.
pub(super) const BACK: &str = "back";

#[derive(Clone, PartialEq)]
pub(super) struct Widget {
    pub(super) id: String,
    pub(super) face: Face,
    /// Where it is before any scrolling.
    pub(super) rect: Rect,
    /// Whether it stays put when the panel scrolls.
    pub(super) pinned: bool,
}

#[derive(Default)]
pub(super) struct Layout {
    pub(super) widgets: Vec<Widget>,
    /// The panel, unless the page is bare.
    pub(super) panel: Option<Rect>,
    /// The part of the panel through which its items show.
    pub(super) window: Rect,
    pub(super) most_scroll: f32,
}

impl Layout {
    /// Lays `page` out within `safe`; a `closable` panel has a Back button.
    pub(super) fn of(page: &Page, safe: Rect, closable: bool) -> Self {
        let mut layout = Self { window: safe, ..Self::default() };
        let flows = |(flow, _): &(Flow, Vec<Item>)| !matches!(flow, Flow::Fixed(_));
        if let Some(area) = page.area {
            layout.fill_area(page, area);
        } else if !page.title.is_empty() || page.blocks.iter().any(flows) {
            layout.fill_panel(page, safe, closable);
        }
        for (flow, items) in &page.blocks {
            if let Flow::Fixed(rect) = flow {
                layout.line(items, items.len(), rect.min, rect.width(), Some(rect.height()), true);
            }
        }
        layout
    }

    fn fill_panel(&mut self, page: &Page, safe: Rect, closable: bool) {
        let room = safe.inflate(-GAP);
        let breaks = page.blocks.iter().any(|(flow, _)| *flow == Flow::Break);
        let split = breaks && room.width() > room.height().max(2.0 * NARROW_COLUMN + 3.0 * MARGIN);
        let wanted = if split || page.wide { 2.0 * COLUMN + MARGIN } else { COLUMN };
        let inner = wanted.min(room.width() - 2.0 * MARGIN);
        let width = if split { (inner - MARGIN) / 2.0 } else { inner };

        let content = self.stack(page, width, split, 1.0) + 2.0 * MARGIN;
        let size = vec2(inner + 2.0 * MARGIN, (HEADER + content).min(room.height()));
        let panel = Rect::from_center_size(room.center(), size);
        self.window = Rect { min: panel.min + vec2(0.0, HEADER), max: panel.max };
        self.most_scroll = (HEADER + content - size.y).max(0.0);
        self.panel = Some(panel);
        self.shift(self.window.min + MARGIN);
        if closable {
            let center = panel.min + vec2(GAP + TARGET / 2.0, HEADER / 2.0);
            let rect = Rect::from_center_size(center, Vec2::splat(TARGET));
            self.widgets.push(Widget {
                id: BACK.into(),
                face: Face::IconButton(Icon::LEFT),
                rect,
                pinned: true,
            });
        }
    }

    /// Makes the items a little taller to fill `wanted`. If they overfill `area`, they scroll.
    fn fill_area(&mut self, page: &Page, [area, wanted]: [Rect; 2]) {
        const MOST_STRETCH: f32 = 1.4;
        let least = Self::default().stack(page, wanted.width(), false, 1.0);
        let stretch = (wanted.height() / least).clamp(1.0, MOST_STRETCH);
        let height = self.stack(page, wanted.width(), false, stretch);
        let (highest, lowest) = (area.min.y + GAP, area.max.y - MARGIN);
        (self.window, self.most_scroll) = (area, (highest + height - lowest).max(0.0));
        self.shift(wanted.min.with_y(wanted.min.y.min(lowest - height).max(highest)));
    }

    /// Places the items downward from the origin in columns of `width`, and gives their height.
    fn stack(&mut self, page: &Page, width: f32, split: bool, stretch: f32) -> f32 {
        let (mut at, mut tallest) = (Vec2::ZERO, 0.0f32);
        for (flow, items) in &page.blocks {
            let (columns, height) = match flow {
                Flow::Break if split => {
                    at = vec2(width + MARGIN, 0.0);
                    continue;
                }
                Flow::Break | Flow::Fixed(_) => continue,
                Flow::Row => (items.len(), None),
                Flow::Grid(cell) => (((width + GAP) / (cell.x + GAP)) as usize, Some(cell.y)),
            };
            for line in items.chunks(columns.max(1)) {
                // With no panel round it, a gap in the last line looks like a missing card.
                let columns = if page.area.is_some() { line.len() } else { columns };
                let first = self.widgets.len();
                let least = self.line(line, columns, at, width, height, false);
                let height = (least + GAP) * stretch - GAP;
                self.widgets[first..].iter_mut().for_each(|it| it.rect.max.y = at.y + height);
                at.y += height + GAP;
            }
            tallest = tallest.max(at.y - GAP);
        }
        tallest
    }

    fn shift(&mut self, by: Vec2) {
        for widget in &mut self.widgets {
            widget.rect = Rect { min: widget.rect.min + by, max: widget.rect.max + by };
        }
    }

    /// Places `items` in a line of `columns` cells, and gives its height.
    fn line(
        &mut self,
        items: &[Item],
        columns: usize,
        at: Vec2,
        width: f32,
        height: Option<f32>,
        pinned: bool,
    ) -> f32 {
        // A round button is no wider than it must be, and leaves the rest to its neighbours.
        let is_round = |item: &&Item| matches!(item.face, Face::IconButton(_));
        let round = items.iter().filter(is_round).count();
        let shared = width + GAP - (TARGET + GAP) * round as f32;
        let cell = shared / columns.saturating_sub(round).max(1) as f32 - GAP;
        let tallest = || items.iter().map(|item| item.face.height(cell)).fold(0.0, f32::max);
        let (height, mut corner) = (height.unwrap_or_else(tallest), at);
        for item in items {
            let size = vec2(if is_round(&item) { TARGET } else { cell }, height);
            let (id, face, rect) =
                (item.id.clone(), item.face.clone(), Rect::from_corners(corner, corner + size));
            self.widgets.push(Widget { id, face, rect, pinned });
            corner.x += size.x + GAP;
        }
        height
    }

    pub(super) fn controls(&self) -> impl DoubleEndedIterator<Item = &Widget> + Clone {
        self.widgets.iter().filter(|widget| widget.face.is_control())
    }

    pub(super) fn control(&self, id: Option<&str>) -> Option<&Widget> {
        self.controls().find(|widget| Some(widget.id.as_str()) == id)
    }

    /// The control under `point`, and the topmost if several are.
    pub(super) fn control_at(&self, point: Vec2, scroll: f32) -> Option<&Widget> {
        let shows = |widget: &&Widget| widget.pinned || self.window.contains(point);
        self.controls().rev().filter(shows).find(|widget| widget.shown_at(scroll).contains(point))
    }

    /// The scroll nearest to `scroll` at which `widget` shows whole.
    pub(super) fn revealing(&self, widget: &Widget, scroll: f32) -> f32 {
        let (least, most) = (
            widget.rect.max.y + MARGIN - self.window.max.y,
            widget.rect.min.y - MARGIN - self.window.min.y,
        );
        if widget.pinned { scroll } else { scroll.max(least).min(most) }
    }
}

impl Widget {
    pub(super) fn shown_at(&self, scroll: f32) -> Rect {
        let shift = if self.pinned { Vec2::ZERO } else { vec2(0.0, scroll) };
        Rect { min: self.rect.min - shift, max: self.rect.max - shift }
    }
}
