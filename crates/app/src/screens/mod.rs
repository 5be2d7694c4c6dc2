//! The menu, and the pages that are the same for every game.

mod asking;
mod backdrop;
mod curtain;
mod daily;
mod help;
mod home;
mod home_cards;
mod menu;
mod options;
mod pause;
mod play;
mod players;
mod rebinding;
mod records;
mod replay;
mod replay_bar;
mod result;
mod trace;
mod window_state;

use crate::ArcadeSystems;
use crate::input::{Devices, Nav};
use crate::platform::Request;
use crate::saves::{Options, Shared};
use crate::session::{Catalog, GameAccess, NavigateSystems, Navigation, Playable, Screen, is_open};
use crate::sound::{MENU_TUNE, Speaker};
use crate::ui::{Page, Ui};
use bevy::prelude::*;

const PLUS: fairstep_render::Icon = fairstep_render::Icon::traced("M-7 0H7M0-7V7");

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((asking::plugin, backdrop::plugin, daily::plugin, help::plugin, home::plugin))
        .add_plugins((menu::plugin, options::plugin, rebinding::plugin, records::plugin))
        .add_plugins((curtain::plugin, trace::plugin, window_state::plugin))
        .add_systems(PreUpdate, global_keys.in_set(NavigateSystems::Open))
        .add_systems(Update, choose_music.in_set(ArcadeSystems::DrawPage));
}

pub(crate) fn add_game<G: Playable>(app: &mut App) {
    let fill = fill_game_page::<G>.run_if(is_open::<G>);
    app.add_systems(RunFixedMainLoop, fill.in_set(ArcadeSystems::GamePages));
}

/// Has `fill` declare the page of `screen`.
fn add_page<M>(app: &mut App, screen: Screen, fill: impl IntoSystem<(), (), M>) {
    let fill = fill.run_if(in_state(screen)).in_set(ArcadeSystems::SharedPages);
    app.add_systems(RunFixedMainLoop, fill);
}

/// What one game's pages remember between frames.
#[derive(Default)]
struct PageMemory {
    home: home_cards::Cache,
    replay: replay::Player,
    /// Real seconds until the result page takes input.
    deaf_for: f32,
}

fn fill_game_page<G: Playable>(
    mut access: GameAccess<G>,
    mut ui: ResMut<Ui>,
    mut tables: ResMut<records::Tables>,
    mut memory: Local<PageMemory>,
) {
    let Some(mut game) = access.get() else { return };
    let (game, page) = (&mut game, &mut ui.page);
    let is_watching = game.session.watching.is_some();
    let has_own_run = game.session.has_run && !is_watching;
    match game.showing() {
        Screen::Replay if !game.navigation.has_workbench => memory.replay.fill(game, page),
        Screen::Home => home_cards::fill(game, page, &mut memory.home, &mut tables),
        Screen::Runs => home_cards::fill_runs(game, page),
        Screen::Players => players::fill(game, page),
        Screen::Options => G::option_items(&mut game.desk(), page),
        Screen::Own(name) if !is_watching => G::page(name, &mut game.desk(), page),
        Screen::Play if has_own_run => play::fill(game, page, &mut memory.deaf_for),
        Screen::Pause if has_own_run => pause::fill(game, page),
        Screen::Result if has_own_run => {
            result::fill(game, page, &mut memory.deaf_for, &mut tables)
        }
        _ => {}
    }
}

/// Acts on the keys that work everywhere.
fn global_keys(
    mut navigation: ResMut<Navigation>,
    mut options: ResMut<Shared<Options>>,
    mut requests: ResMut<Messages<Request>>,
    (devices, catalog, ui): (Res<Devices>, Res<Catalog>, Res<Ui>),
) {
    use Screen::*;
    for nav in &devices.navs {
        match (nav, navigation.screen()) {
            (Nav::Inspect, _) => navigation.toggle_workbench(&mut requests),
            (Nav::FullScreen, _) => options.full_screen ^= true,
            (Nav::Help, Menu) => help::open_on_card(&mut navigation, &catalog, ui.focus()),
            // A page over a question would drop what has been typed.
            (Nav::Help, Help | Attract | Rebind | Ask) => {}
            (Nav::Help, _) => navigation.open(Help),
            _ => {}
        }
    }
}

fn choose_music(
    mut speaker: ResMut<Speaker>,
    (navigation, catalog, screen): (Res<Navigation>, Res<Catalog>, Res<State<Screen>>),
) {
    let game = catalog.get(navigation.game);
    speaker.tune = game.map_or(MENU_TUNE, |game| game.tune);
    speaker.is_ducked = game.is_some() && screen.is_panel();
}

/// With no game open, lets the player choose which one a page is about.
fn choose_topic(navigation: &mut Navigation, catalog: &Catalog, page: &mut Page) {
    if navigation.game.is_none() && catalog.games.len() > 1 {
        let titles: Vec<_> = catalog.games.iter().map(|game| game.title).collect();
        page.named("game").choice("", &mut navigation.topic, &titles);
    }
}
