//! Registering games, and putting the app together.

use crate::screens::Listing;
use crate::shell::Shell;
use crate::{Playable, cabinet, demo, input, platform, screens, session, sound, ui, viewport};
use bevy::prelude::*;
use fairstep_render::PaintPlugin;
use fairstep_sim::{FileError, STEP};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// The most game time that one frame plays. After a longer stall the game waits for the player.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// How the arcade starts: its command line, or on the web its address.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Parser))]
#[cfg_attr(not(target_arch = "wasm32"), command(version, about, long_about = None))]
pub struct Launch {
    /// A game's id, to go straight into play; or a replay's file, link or code, to watch it
    #[cfg_attr(not(target_arch = "wasm32"), arg(value_name = "GAME | FILE"))]
    pub game: Option<String>,
    /// Let the game's bot play
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, requires = "game"))]
    pub bot: bool,
    /// Start every run from this seed: a number, or any text
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub seed: Option<String>,
    /// A TOML file of changes to the game's tuning
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE", requires = "game"))]
    #[serde(skip)]
    pub tuning: Option<PathBuf>,
    /// A level file to play
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE", requires = "game"))]
    #[serde(skip)]
    pub level: Option<PathBuf>,
    /// Where saves go, in place of the platform's data folder
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "DIR"))]
    #[serde(skip)]
    pub data_dir: Option<PathBuf>,
    /// Write the screens, controls, inputs, events and results as JSON lines
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    pub trace: Option<PathBuf>,
    /// Open with the inspector showing
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub inspect: bool,
    /// The address of the web build, which links begin with.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    pub address: Option<String>,
    /// The designer's folder as a web page fetched it: each file's path, and its text or what
    /// went wrong. A desktop reads the folder itself.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    pub designs: Vec<(String, Result<String, String>)>,
}

/// The order of a frame's work. Steps run between `Games` and `Cabinets`, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Reads the window, the devices and the platform.
    Sense,
    /// Fills the shell's own pages.
    Screens,
    /// The open game turns controls into inputs, or fills its pages.
    Games,
    /// Draws the runs, and gives their events sound.
    Cabinets,
    /// Lays out and draws the page.
    Page,
    /// Hands the frame's results to the speaker, the window and the trace.
    Finish,
}

/// Adds a game, whose files have already been read, to the app.
type Install = Box<dyn FnOnce(&mut App)>;
type Prepare = fn(&Launch) -> Result<Install, FileError>;

/// The games of an arcade, in the order of their cards.
#[derive(Default)]
pub struct Arcade {
    games: Vec<(Listing, Prepare)>,
}

impl Arcade {
    /// An arcade with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `G`, which gets a card, input, screens, saves and the inspector.
    pub fn game<G: Playable>(mut self) -> Self {
        self.games.push((Listing::of::<G>(), prepare::<G>));
        self
    }

    /// Opens the window, or fills the page, and plays until it is closed.
    pub fn run(self) -> ExitCode {
        platform::run(self)
    }

    /// The whole app with no renderer or sound device, for tests to feed and update. It has one
    /// `Window` entity, which gives the size. Each frame waits for its saves to reach the disk, so
    /// that no test depends on the disk's speed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless(self, launch: &Launch) -> Result<App, String> {
        let mut app = self.build(launch, |app| {
            app.add_plugins(WindowPlugin::default()).init_asset::<Mesh>();
        })?;
        app.add_systems(PostUpdate, |shell: Res<Shell>| shell.store.storage.settle());
        app.finish();
        app.cleanup();
        Ok(app)
    }

    /// Bad input is refused before `add_platform` opens anything.
    pub(crate) fn build(
        self,
        launch: &Launch,
        add_platform: impl FnOnce(&mut App),
    ) -> Result<App, String> {
        let (listings, prepares): (Vec<_>, Vec<_>) = self.games.into_iter().unzip();
        let installs = prepares.iter().map(|prepare| prepare(launch));
        let installs =
            installs.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
        let mut shell = Shell::new(listings, launch)?;
        crate::designs::report_strays(&mut shell);
        if let Some(place) = &launch.game {
            shell.go(place)?;
        }

        let mut app = App::new();
        app.add_plugins((
            TaskPoolPlugin::default(),
            bevy::diagnostic::FrameCountPlugin,
            bevy::time::TimePlugin,
            TransformPlugin,
            bevy::input::InputPlugin,
            AssetPlugin::default(),
        ));
        add_platform(&mut app);
        app.insert_resource(shell)
            .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
            .insert_resource(Time::<Fixed>::from_seconds(STEP.seconds()))
            .configure_sets(
                RunFixedMainLoop,
                (Phase::Sense, Phase::Screens, Phase::Games)
                    .chain()
                    .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            )
            .configure_sets(Update, (Phase::Cabinets, Phase::Page, Phase::Finish).chain())
            .add_plugins(PaintPlugin)
            .add_systems(
                RunFixedMainLoop,
                (
                    (viewport::measure, input::read, crate::shell::begin_frame, ui::respond)
                        .chain()
                        .in_set(Phase::Sense),
                    screens::fill.in_set(Phase::Screens),
                ),
            )
            .add_systems(
                Update,
                (sound::hand_over, crate::shell::end_frame).chain().in_set(Phase::Finish),
            )
            .add_plugins((ui::plugin, screens::plugin));
        installs.into_iter().for_each(|install| install(&mut app));
        Ok(app)
    }
}

fn prepare<G: Playable>(launch: &Launch) -> Result<Install, FileError> {
    let (session, mut tuned) = session::Session::<G>::from_launch(launch)?;
    let is_tuned = launch.tuning.is_some() && launch.game.as_deref() == Some(G::ID);
    #[cfg(feature = "inspector")]
    let launch = launch.clone();
    Ok(Box::new(move |app| {
        if !is_tuned {
            tuned.0 = crate::designs::tuning::<G>(&mut app.world_mut().resource_mut::<Shell>());
        }
        app.insert_resource(session)
            .insert_resource(tuned)
            .add_systems(RunFixedMainLoop, session::attend::<G>.in_set(Phase::Games))
            .add_systems(Last, session::quit::<G>.run_if(on_message::<AppExit>))
            .add_systems(FixedUpdate, cabinet::step::<G>)
            .add_systems(
                Update,
                (session::present::<G>, demo::present::<G>).chain().in_set(Phase::Cabinets),
            );
        #[cfg(feature = "inspector")]
        crate::inspector::add_game::<G>(app, &launch);
    }))
}
