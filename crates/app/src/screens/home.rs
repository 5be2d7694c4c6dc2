//! The frame of a game's home page: its name, its poster, and the room for its cards.

use crate::platform::Viewport;
use crate::session::{Catalog, GameInfo, Navigation, Screen};
use crate::ui::{Page, Ui};
use bevy::prelude::{App, Res, ResMut};
use fairstep_render::prelude::*;
use theme::{CORNER, GAP, MARGIN, TARGET};

/// The width of the poster's frame, and the least and the most width of the cards' column.
const FRAME: f32 = 5.0;
const COLUMN: (f32, f32) = (350.0, 440.0);

pub(super) fn plugin(app: &mut App) {
    super::add_page(app, Screen::Home, fill);
}

/// Where the page's parts go.
pub(super) struct Plan {
    header: Rect,
    poster: Rect,
    /// Where the cards may go, and what they should fill.
    cards: [Rect; 2],
}

impl Plan {
    pub(super) fn of(viewport: &Viewport) -> Self {
        let safe = viewport.safe();
        let inner = safe.inflate(-MARGIN);
        let is_wide = inner.width() > inner.height();
        let (mut side, mut cards) = (inner, safe);
        if is_wide {
            side.max.x -= (inner.width() * 0.44).clamp(COLUMN.0, COLUMN.1) + MARGIN;
            cards.min.x = side.max.x;
        } else {
            side.max.y =
                side.min.y + (inner.height() * 0.46).min(inner.height() - 440.0).max(190.0);
            cards.min.y = side.max.y + GAP / 2.0;
        }
        let height = (inner.height() * 0.15).clamp(TARGET + GAP, 72.0);
        let header = Rect { max: side.max.with_y(side.min.y + height), ..side };
        let poster = Rect { min: side.min.with_y(header.max.y + GAP), ..side };
        let top = if is_wide { poster.min.y } else { cards.min.y + GAP };
        let wanted = Rect { min: vec2(cards.min.x + MARGIN, top), max: inner.max };
        Self { header, poster, cards: [cards, wanted] }
    }

    /// The part of the poster in which the game plays.
    pub(super) fn picture(&self) -> Rect {
        self.poster.inflate(-FRAME)
    }

    /// Draws what lies behind the cards and the picture.
    pub(super) fn draw(&self, pen: &mut Pen, game: &GameInfo) {
        let Palette { ground, ink, accent, second } = game.palette;
        let Rect { min, max } = self.header;
        let (x, y) = (min.x + TARGET + GAP, self.header.center().y);
        let (room, size) = (max.x - x, self.header.height() * 0.56);
        let title = Type::new(size, ink).spaced().shadowed(second).within(room);
        pen.text(&game.title.to_uppercase(), x, y - size * 0.32, title);
        pen.text(game.tagline, x + 1.0, y + size * 0.62, Type::new(15.0, accent).within(room));
        let drop = vec2(0.0, 5.0);
        let shadow = Rect { min: self.poster.min + drop, max: self.poster.max + drop };
        pen.plate(shadow, CORNER, ground.shade(0.35));
        pen.plate(self.poster, CORNER, accent);
        pen.plate(self.picture().inflate(-0.5), GAP, ground);
    }
}

/// Adds what every home page has. The open game adds its cards.
fn fill(
    mut ui: ResMut<Ui>,
    viewport: Res<Viewport>,
    catalog: Res<Catalog>,
    navigation: Res<Navigation>,
) {
    let (page, plan) = (&mut ui.page, Plan::of(&viewport));
    page.within(plan.cards[0], plan.cards[1]);
    let center = vec2(plan.header.min.x + TARGET / 2.0 - 4.0, plan.header.center().y);
    page.at(Rect::from_center_size(center, Vec2::splat(TARGET)), Page::back_button);
    let accent = catalog.palette(navigation.game).accent;
    page.at(plan.picture(), |page| page.art(0.0, super::menu::trim(accent)));
}
