//! Registering games, and putting the app together.

use crate::platform::{self, Trace};
use crate::session::{Catalog, GameFiles, GameInfo, Opening};
use crate::{Launch, OpenError, Playable, input, saves, schedule, screens, session, sound, ui};
use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use fairstep_render::PaintPlugin;
use std::process::ExitCode;
use std::sync::Mutex;

/// Reads a game's files, and adds its plugin to the group.
type AddGame = fn(&Launch, PluginGroupBuilder) -> Result<PluginGroupBuilder, OpenError>;

/// The games of an arcade, in the order of their cards.
pub struct Arcade {
    name: &'static str,
    games: Vec<(GameInfo, AddGame)>,
}

impl Default for Arcade {
    fn default() -> Self {
        Self { name: "Fairstep", games: Vec::new() }
    }
}

impl Arcade {
    /// An arcade with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives it a name of its own, for the menu, the window and the saves.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Adds `G`, which gets a card, input, screens, saves and the workbench.
    pub fn game<G: Playable>(mut self) -> Self {
        self.games.push((GameInfo::of::<G>(), |launch, group| {
            Ok(group.add(GamePlugin::<G>(GameFiles::read(launch)?)))
        }));
        self
    }

    /// Opens the window, or fills the page, and plays until it is closed.
    pub fn run(self) -> ExitCode {
        let ids: Vec<_> = self.games.iter().map(|(game, _)| game.id).collect();
        platform::run(&ids, |launch| self.windowed(launch))
    }

    /// The engine and its games, to add to an `App` after Bevy's own plugins. Everything that
    /// `launch` names is read here, so bad input is refused before any window opens.
    ///
    /// The group brings its own camera. While a run is on the screen, Bevy's world is the game's,
    /// with y pointing up, and what Bevy draws in it lies over the game and under its pages.
    ///
    /// # Errors
    /// If `launch` names a game, a file or a replay that cannot be opened.
    pub fn plugins(self, launch: &Launch) -> Result<ArcadePlugins, OpenError> {
        self.plugins_with(launch, platform::add_shared_camera)
    }

    /// The same, drawn by what `add_display` adds.
    fn plugins_with(
        self,
        launch: &Launch,
        add_display: fn(&mut App),
    ) -> Result<ArcadePlugins, OpenError> {
        let (games, adders): (Vec<_>, Vec<_>) = self.games.into_iter().unzip();
        let group = PluginGroupBuilder::start::<ArcadePlugins>();
        let group = adders.iter().try_fold(group, |group, add| add(launch, group))?;
        let catalog = Catalog { name: self.name, address: launch.address.clone(), games };
        let trace = Trace::open(launch)?;
        let opening = launch.game.as_deref().map(|place| catalog.locate(place)).transpose()?;
        let start = Start { launch: launch.clone(), catalog, trace, opening, add_display };
        let engine = PluginGroupBuilder::start::<ArcadePlugins>();
        Ok(ArcadePlugins(engine.add(EnginePlugin(Mutex::new(Some(start)))).add_group(group)))
    }

    /// The app that [`Arcade::run`] runs, for a caller to add systems to. It has only the parts of
    /// Bevy that the arcade needs, which draw no sprites.
    ///
    /// # Errors
    /// As [`Arcade::plugins`].
    pub fn windowed(self, launch: &Launch) -> Result<App, OpenError> {
        let (name, plugins) = (self.name, self.plugins_with(launch, platform::add_own_display)?);
        let mut app = core_app();
        platform::add_bevy(&mut app, name);
        app.add_plugins(plugins);
        Ok(app)
    }

    /// The whole app with no renderer or sound device, for tests to feed and update. It has one
    /// `Window` entity, which gives the size. Each frame waits for its saves to reach the disk, so
    /// that no test depends on the disk's speed.
    ///
    /// # Errors
    /// As [`Arcade::plugins`].
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless(self, launch: &Launch) -> Result<App, OpenError> {
        let (plugins, mut app) = (self.plugins(launch)?, core_app());
        app.add_plugins((WindowPlugin::default(), plugins))
            .add_systems(PostUpdate, |store: Res<saves::Store>| store.settle());
        app.finish();
        app.cleanup();
        Ok(app)
    }
}

/// An arcade as a plugin group, from [`Arcade::plugins`].
pub struct ArcadePlugins(PluginGroupBuilder);

impl PluginGroup for ArcadePlugins {
    fn build(self) -> PluginGroupBuilder {
        self.0
    }
}

/// What was read before the app was built.
struct Start {
    launch: Launch,
    catalog: Catalog,
    trace: Trace,
    opening: Option<Opening>,
    add_display: fn(&mut App),
}

/// All that the games share. A plugin is built through a shared reference, and only once.
struct EnginePlugin(Mutex<Option<Start>>);

impl Plugin for EnginePlugin {
    fn build(&self, app: &mut App) {
        let start = self.0.lock().ok().and_then(|mut start| start.take());
        let Start { launch, catalog, trace, opening, add_display } =
            start.expect("it is built once");
        if !app.is_plugin_added::<bevy::state::app::StatesPlugin>() {
            app.add_plugins(bevy::state::app::StatesPlugin);
        }
        app.insert_resource(saves::Store::open(catalog.name, &launch))
            .insert_resource(launch)
            .insert_resource(catalog)
            .insert_resource(trace)
            .add_plugins((
                schedule::plugin,
                PaintPlugin,
                add_display,
                platform::plugin,
                saves::plugin,
            ))
            .add_plugins((input::plugin, sound::plugin, ui::plugin))
            .add_plugins((session::plugin, screens::plugin));
        #[cfg(feature = "inspector")]
        app.add_plugins(crate::workbench::plugin);
        app.world_mut().write_message_batch(opening);
    }
}

struct GamePlugin<G: Playable>(GameFiles<G>);

impl<G: Playable> Plugin for GamePlugin<G> {
    fn build(&self, app: &mut App) {
        session::add_game(app, &self.0);
        screens::add_game::<G>(app);
        #[cfg(feature = "inspector")]
        crate::workbench::add_game::<G>(app);
    }
}

fn core_app() -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        AssetPlugin::default(),
    ));
    app
}

/// A window and a default `Camera2d`, and nothing else: what the benchmarks measure the arcade
/// against.
pub fn empty_app() -> App {
    let mut app = core_app();
    platform::add_bevy(&mut app, "Empty");
    app.add_plugins((platform::add_renderer, GilrsPlugin));
    app.world_mut().spawn(Camera2d);
    app
}
