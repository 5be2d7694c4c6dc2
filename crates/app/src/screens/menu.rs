//! The menu of cards, and the attract mode that it drifts into.

use crate::ArcadeSystems;
use crate::input::{Devices, Stroke};
use crate::platform::Viewport;
use crate::session::{Arrival, Catalog, GameInfo, Navigation, Screen, Showcases, question_to_open};
use crate::ui::{Art, Questions, Ui};
use bevy::prelude::*;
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

pub(super) fn plugin(app: &mut App) {
    super::add_page(app, Screen::Menu, fill);
    super::add_page(app, Screen::Attract, attract);
    app.add_systems(Update, place_showcases.before(ArcadeSystems::DrawGames));
}

/// Where the menu's parts go.
pub(super) struct Plan {
    /// Where the arcade's name goes.
    pub(super) header: Rect,
    tools: Rect,
    pub(super) cards: Vec<Rect>,
}

impl Plan {
    pub(super) fn of(viewport: &Viewport, cards: usize) -> Self {
        let (inner, count) = (viewport.safe().inflate(-MARGIN), cards.max(1));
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
        Self { header, tools, cards: (0..cards).map(card).collect() }
    }
}

/// The part of a card in which its game plays.
fn picture(card: Rect) -> Rect {
    Rect { min: card.min + FRAME, max: card.max - vec2(FRAME, CAPTION) }
}

fn fill(
    (mut ui, mut navigation, mut questions): (ResMut<Ui>, ResMut<Navigation>, ResMut<Questions>),
    (catalog, viewport, devices): (Res<Catalog>, Res<Viewport>, Res<Devices>),
    (screen, time): (Res<State<Screen>>, Res<Time<Virtual>>),
    mut idle_for: Local<f32>,
) {
    let (page, plan) = (&mut ui.page, Plan::of(&viewport, catalog.games.len()));
    for (index, (game, card)) in catalog.games.iter().zip(&plan.cards).enumerate() {
        page.at(picture(*card), |page| page.art(0.0, trim(game.palette.accent)));
        page.at(*card, |page| {
            if page.tile(game.id, Art::new((), |_, _| {})) {
                navigation.enter(index, Arrival::Card);
            }
        });
    }
    page.at(plan.tools, |page| {
        if page.named("daily").button("Daily") {
            navigation.open(Screen::Daily);
        }
        if page.named("open").button("Open") {
            let paste = "Paste a link, a replay's code, a shelf code or a level";
            questions.ask(question_to_open("Open", paste, "a file"));
        }
        if page.named("help").button("Help") {
            navigation.open(Screen::Help);
        }
        if page.named("options").button("Options") {
            navigation.open(Screen::Options);
        }
    });
    let is_idle = !devices.was_used && !screen.is_changed();
    *idle_for = if is_idle { *idle_for + time.delta_secs() } else { 0.0 };
    if *idle_for > IDLE_SECONDS && !catalog.games.is_empty() {
        navigation.open(Screen::Attract);
        navigation.change_scene();
    }
}

/// A card's frame and caption, with its picture left open.
pub(super) fn frame(pen: &mut Pen, card: Rect, game: &GameInfo) {
    pen.plate(
        Rect { min: card.min + vec2(0.0, 5.0), max: card.max + vec2(0.0, 5.0) },
        CORNER,
        Ink::BLACK.faded(0.35),
    );
    pen.plate(card, CORNER, game.palette.accent);
    pen.plate(picture(card).inflate(-0.5), GAP, game.palette.ground);
    let (x, room) = (card.center().x, card.width() - 2.0 * GAP - 4.0);
    let style = |size| Type::new(size, game.palette.ground).centered().within(room);
    pen.text(&game.title.to_uppercase(), x, card.max.y - CAPTION + 19.0, style(22.0).spaced());
    pen.text(game.tagline, x, card.max.y - 14.0, style(SMALL));
}

/// Smooths the edge at which the game's picture is cut off.
pub(super) fn trim(ink: Ink) -> Art {
    Art::new(ink, move |pen, picture| pen.border(picture, GAP, 2.0, ink))
}

fn attract(mut navigation: ResMut<Navigation>, devices: Res<Devices>, catalog: Res<Catalog>) {
    let pointed = devices.strokes.iter().any(|(_, stroke, _)| *stroke != Stroke::Cancel);
    if pointed || !devices.pressed.is_empty() || devices.wheel != 0.0 {
        navigation.leave();
    } else if navigation.scene_age > FEATURE_SECONDS {
        navigation.topic = (navigation.topic + 1) % catalog.games.len();
        navigation.change_scene();
    }
}

/// Says where each game's bot is to be shown.
fn place_showcases(
    mut showcases: ResMut<Showcases>,
    (navigation, screen): (Res<Navigation>, Res<State<Screen>>),
    (catalog, viewport): (Res<Catalog>, Res<Viewport>),
) {
    showcases.0 = match (catalog.get(navigation.game), **screen) {
        (Some(_), _) if navigation.shows_run() => Vec::new(),
        (Some(game), _) => vec![(game.id, super::home::Plan::of(&viewport).picture())],
        (None, Screen::Attract) => vec![(catalog.games[navigation.topic].id, viewport.whole())],
        (None, _) => {
            let cards = Plan::of(&viewport, catalog.games.len()).cards;
            catalog.ids().into_iter().zip(cards.into_iter().map(picture)).collect()
        }
    };
}
