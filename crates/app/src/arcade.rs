//! Registering games, and putting the app together.

use crate::screens::Listing;
use crate::shell::Shell;
use crate::{
    Launch, Playable, cabinet, demo, input, platform, screens, session, sound, ui, viewport,
};
use bevy::prelude::*;
use fairstep_render::PaintPlugin;
use fairstep_sim::{FileError, STEP};
use std::process::ExitCode;
use std::time::Duration;

/// The most game time that one frame plays. The rest of a longer stall is not played.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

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
pub struct Arcade {
    name: &'static str,
    games: Vec<(Listing, Prepare)>,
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

    /// Gives it a name of its own, for the menu, the window and the folder of saves.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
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

    /// The app that [`Arcade::run`] runs, for a caller to add plugins of its own to.
    pub fn windowed(self, launch: &Launch) -> Result<App, String> {
        let name = self.name;
        self.build(launch, |app| {
            platform::add_bevy(app, name);
            app.add_plugins(platform::plugin);
        })
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn has(&self, id: &str) -> bool {
        self.games.iter().any(|(listing, _)| listing.id == id)
    }

    /// The whole app with no renderer or sound device, for tests to feed and update. It has one
    /// `Window` entity, which gives the size. Each frame waits for its saves to reach the disk, so
    /// that no test depends on the disk's speed.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless(self, launch: &Launch) -> Result<App, String> {
        let mut app = self.build(launch, |app| {
            app.add_plugins(WindowPlugin::default());
            #[cfg(feature = "inspector")]
            app.add_plugins(crate::inspector::headless);
        })?;
        app.add_systems(PostUpdate, |shell: Res<Shell>| shell.store.settle());
        app.finish();
        app.cleanup();
        Ok(app)
    }

    /// Bad input is refused before `add_platform` opens anything.
    fn build(self, launch: &Launch, add_platform: impl FnOnce(&mut App)) -> Result<App, String> {
        let (listings, prepares): (Vec<_>, Vec<_>) = self.games.into_iter().unzip();
        let installs = prepares.iter().map(|prepare| prepare(launch));
        let installs =
            installs.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
        let mut shell = Shell::new(self.name, listings, launch)?;
        crate::designs::report_strays(&mut shell);
        if let Some(place) = &launch.game {
            shell.go(place)?;
        }

        let mut app = core_app();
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

/// A window and a camera on the Bevy plugins that the arcade uses, and nothing else: what the
/// benchmarks measure the arcade against.
pub fn empty_app() -> App {
    let mut app = core_app();
    platform::add_bevy(&mut app, "Empty");
    app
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
