//! The menu of cards, and the attract mode that it drifts into.

use super::{Listing, Screen};
use crate::input::Stroke;
use crate::shell::{Arrival, Shell};
use crate::{Art, Page};
use fairstep_render::prelude::*;
use theme::{CORNER, GAP, MARGIN, SMALL, TARGET};

/// How long the menu waits for input, and how long the attract mode shows each game.
const IDLE_SECONDS: f32 = 30.0;
const FEATURE_SECONDS: f32 = 20.0;
/// The height of a card's caption, and the width of its frame.
const CAPTION: f32 = 54.0;
const FRAME: f32 = 5.0;
/// The height of a card over its width, where there is the choice.
const CARD_SHAPE: f32 = 1.3;

/// Where the menu's parts go.
pub(super) struct Plan {
    /// Where the arcade's name goes.
    pub(super) header: Rect,
    tools: Rect,
    pub(super) cards: Vec<Rect>,
}

impl Plan {
    pub(super) fn of(shell: &Shell) -> Self {
        let (inner, count) = (shell.viewport.safe().inflate(-MARGIN), shell.listings.len().max(1));
        let header_height = (inner.height() * 0.16).clamp(TARGET, 84.0);
        let mut header =
            Rect::new(inner.min.x, inner.min.y - GAP, inner.max.x, inner.min.y + header_height);
        let mut room = Rect { min: inner.min.with_y(header.max.y + GAP), max: inner.max };
        let tools;
        if inner.width() > inner.height() {
            header.max.x -= (inner.width() * 0.55).min(420.0);
            let (top, bottom) =
                (header.center().y - TARGET / 2.0, header.center().y + TARGET / 2.0);
            tools = Rect::new(header.max.x + MARGIN, top, inner.max.x, bottom);
        } else {
            tools = Rect { min: inner.min.with_y(inner.max.y - TARGET), max: inner.max };
            room.max.y = tools.min.y - MARGIN - 2.0;
        }
        let gap = 1.75 * GAP;
        let pitch = |columns: usize| {
            (room.size() + gap) / vec2(columns as f32, count.div_ceil(columns) as f32)
        };
        let merit =
            |columns: &usize| (pitch(*columns) * vec2(CARD_SHAPE, 1.0)).min_element() as u32;
        let columns = (1..=count).rev().max_by_key(merit).unwrap_or(1);
        let pitch = pitch(columns).min(Vec2::splat(pitch(columns).min_element() * 1.9));
        let whole = pitch * vec2(columns as f32, count.div_ceil(columns) as f32) - gap;
        let card = |index: usize| {
            let corner = room.center() - whole / 2.0
                + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_corners(corner, corner + pitch - gap)
        };
        Self { header, tools, cards: (0..shell.listings.len()).map(card).collect() }
    }
}

/// The part of a card in which its game plays.
fn picture(card: Rect) -> Rect {
    Rect { min: card.min + FRAME, max: card.max - vec2(FRAME, CAPTION) }
}

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    let plan = Plan::of(shell);
    for (game, (listing, card)) in shell.listings.clone().into_iter().zip(&plan.cards).enumerate() {
        page.at(picture(*card), |page| page.art(0.0, trim(listing.palette.accent)));
        page.at(*card, |page| {
            if page.tile(listing.id, Art::new((), |_, _| {})) {
                shell.enter(game, Arrival::Card);
            }
        });
    }
    page.at(plan.tools, |page| {
        if page.button("Daily") {
            shell.open(Screen::Daily);
        }
        if page.button("Open") {
            shell.ask_to_open();
        }
        if page.button("Help") {
            super::open_help(shell);
        }
        if page.button("Options") {
            shell.open(Screen::Options);
        }
    });
    if shell.idle_for > IDLE_SECONDS && !shell.listings.is_empty() {
        shell.open(Screen::Attract);
        shell.scene_age = 0.0;
    }
}

/// A card's frame and caption, with its picture left open.
pub(super) fn frame(pen: &mut Pen, card: Rect, listing: &Listing) {
    pen.plate(
        Rect { min: card.min + vec2(0.0, 5.0), max: card.max + vec2(0.0, 5.0) },
        CORNER,
        Ink::BLACK.faded(0.35),
    );
    pen.plate(card, CORNER, listing.palette.accent);
    pen.plate(picture(card).inflate(-0.5), GAP, listing.palette.ground);
    let (x, room) = (card.center().x, card.width() - 2.0 * GAP - 4.0);
    let style = |size| Type::new(size, listing.palette.ground).centered().within(room);
    pen.text(&listing.title.to_uppercase(), x, card.max.y - CAPTION + 19.0, style(22.0).spaced());
    pen.text(listing.tagline, x, card.max.y - 14.0, style(SMALL));
}

/// Smooths the edge at which the game's picture is cut off.
pub(super) fn trim(ink: Ink) -> Art {
    Art::new(ink, move |pen, picture| pen.border(picture, GAP, 2.0, ink))
}

pub(super) fn attract(shell: &mut Shell) {
    let devices = &shell.devices;
    let pointed = devices.strokes.iter().any(|(_, stroke, _)| *stroke != Stroke::Cancel);
    if pointed || !devices.pressed.is_empty() || devices.wheel != 0.0 {
        shell.leave();
    } else if shell.scene_age > FEATURE_SECONDS {
        (shell.topic, shell.scene_age) = ((shell.topic + 1) % shell.listings.len(), 0.0);
    }
}

/// Says where each game's bot is to be shown.
pub(super) fn place_showcases(shell: &mut Shell) {
    shell.showcases = match (shell.game, shell.showing) {
        (Some(_), _) if shell.shows_run() => Vec::new(),
        (Some(game), _) => vec![(shell.listings[game].id, super::home::Plan::of(shell).picture())],
        (None, Screen::Attract) => vec![(shell.listings[shell.topic].id, shell.viewport.whole())],
        (None, _) => {
            let ids = shell.listings.iter().map(|listing| listing.id);
            ids.zip(Plan::of(shell).cards.into_iter().map(picture)).collect()
        }
    };
}
