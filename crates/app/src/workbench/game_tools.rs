//! One game's workbench: its parts, joined to the open run.

use super::layout::Part;
use super::playtest::Playtests;
use super::sliders::Sliders;
use super::state::{Mirrors, StateTab};
use super::tabs::Tabs;
use super::time::Clock;
use super::window::{Context, Workbench, WorkbenchSystems};
use crate::Launch;
use crate::editing::files::{self, Watched};
use crate::editing::{Document, Edited};
use crate::platform::{Storage, tuning_path};
use crate::session::{Editor, GameAccess, OpenGame, Playable, Tuned};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fairstep_sim::Level;
use serde_json::json;

#[derive(Resource)]
pub(super) struct GameTools<G: Playable> {
    pub(super) preset: Document<G::Tuning>,
    /// The `--level` file, and what was wrong when it was last read.
    level_file: Option<Watched>,
    pub(super) level_fault: Option<String>,
    pub(super) editor: Option<Box<dyn Editor<G>>>,
    pub(super) sliders: Sliders,
    pub(super) clock: Clock<G>,
    pub(super) playtests: Playtests<G>,
    pub(super) state: StateTab,
}

/// What a document needs of the app, borrowed from an `OpenGame` or a `GameAccess`.
macro_rules! file_context {
    ($from:expr) => {
        crate::editing::files::FileContext {
            store: &mut $from.store,
            questions: &mut $from.questions,
            notices: &mut $from.notices,
            requests: &mut $from.requests,
            redraw: &mut $from.redraw,
        }
    };
}
pub(super) use file_context;

/// The game, while it has a run or a replay on the screen.
fn shown<'a, G: Playable>(access: &'a mut GameAccess<G>) -> Option<OpenGame<'a, G>> {
    let is_shown = access.is_open() && access.navigation.shows_run();
    access.get().filter(|_| is_shown)
}

pub(crate) fn add_game<G: Playable>(app: &mut App) {
    super::reflection::register::<G>(app);
    let launch = app.world().resource::<Launch>().clone();
    let launched = launch.game.as_deref() == Some(G::ID);
    let [tuning, level] =
        [&launch.tuning, &launch.level].map(|path| path.as_deref().filter(|_| launched));
    let (storage, active) = (app.world().resource::<Storage>(), tuning_path(G::ID));
    let is_played = storage.index_designs().contains(&active);
    let active = files::designs(storage).join(active);
    let tuning = tuning.or((is_played && active.is_file()).then_some(active.as_path()));
    let in_force = app.world().resource::<Tuned<G>>().0.clone();
    let mut tools = GameTools::<G> {
        preset: Document::new(G::ID, files::preset_format(), in_force),
        level_file: level.map(Watched::new),
        level_fault: None,
        editor: G::editor(),
        sliders: default(),
        clock: default(),
        playtests: Playtests::new(app.world().resource::<Workbench>().pace),
        state: default(),
    };
    for (document, path) in tools.documents().zip([tuning, level]) {
        path.into_iter().for_each(|path| document.open(path));
    }
    app.world_mut().resource_mut::<Workbench>().has_files |= tuning.or(level).is_some();
    app.insert_resource(tools)
        .add_systems(PreUpdate, reload::<G>.in_set(WorkbenchSystems::Reload))
        .add_systems(RunFixedMainLoop, keep_time::<G>.in_set(WorkbenchSystems::KeepTime))
        .add_systems(Update, chart::<G>.in_set(WorkbenchSystems::Chart))
        .add_systems(EguiPrimaryContextPass, show::<G>.in_set(WorkbenchSystems::Panels))
        .add_systems(Last, discard_drafts::<G>.run_if(|it: Res<Workbench>| it.layout.quit));
}

impl<G: Playable> GameTools<G> {
    /// Puts the tuning in force, and lists what is `unsaved`.
    fn publish(&mut self, access: &mut GameAccess<G>, unsaved: &mut Vec<String>) {
        if self.preset.value != access.tuned.0 {
            access.tuned.0 = self.preset.value.clone();
            access.redraw.request();
        }
        for document in self.documents() {
            let name = format!("{}'s {}", G::TITLE, document.noun());
            unsaved.retain(|other| *other != name);
            unsaved.extend(document.is_unsaved().then_some(name));
        }
        unsaved.sort();
    }

    /// The tuning, and then the editor's level.
    fn documents(&mut self) -> impl Iterator<Item = &mut dyn Edited> {
        let preset: &mut dyn Edited = &mut self.preset;
        std::iter::once(preset).chain(self.editor.as_mut().map(|editor| editor.document()))
    }
}

/// Takes up files that have been saved in an editor.
fn reload<G: Playable>(
    mut tools: ResMut<GameTools<G>>,
    mut access: GameAccess<G>,
    mut workbench: ResMut<Workbench>,
) {
    tools.preset.value = access.tuned.0.clone();
    tools.documents().for_each(|document| document.poll(&mut file_context!(access)));
    tools.publish(&mut access, &mut workbench.layout.unsaved);
    let Some(file) = tools.level_file.as_mut() else { return };
    let Some(read) = file.read_if_changed(G::Level::parse) else { return };
    access.notices.write(files::reloaded(&file.path, read.as_ref().err()));
    tools.level_fault = read.as_ref().err().map(ToString::to_string);
    match (read, shown(&mut access)) {
        (Ok((level, _)), Some(mut open)) => open.try_out(level),
        (Ok((level, _)), None) => access.session.open_on(level),
        (Err(_), _) => {}
    }
}

/// The designer has chosen to quit and lose the edits.
fn discard_drafts<G: Playable>(mut tools: ResMut<GameTools<G>>, mut access: GameAccess<G>) {
    tools.documents().for_each(|document| document.discard_draft(&mut file_context!(access)));
}

fn keep_time<G: Playable>(mut tools: ResMut<GameTools<G>>, mut access: GameAccess<G>) {
    let has_workbench = access.navigation.has_workbench;
    match shown(&mut access) {
        Some(mut open) if has_workbench => tools.clock.pace(&mut open),
        _ if !tools.clock.is_engaged() => {}
        Some(mut open) => tools.clock.let_go(&mut open),
        None => tools.clock = default(),
    }
}

/// Runs after the steps, and before drawing takes their events.
fn chart<G: Playable>(
    tools: ResMut<GameTools<G>>,
    mut access: GameAccess<G>,
    registry: Res<AppTypeRegistry>,
) {
    if let Some(mut open) = shown(&mut access) {
        let GameTools { clock, state, .. } = tools.into_inner();
        clock.chart(&mut open);
        clock.plot(&mut open, &state.pins, &registry.read());
    }
}

fn show<G: Playable>(
    mut context: Context,
    mut workbench: ResMut<Workbench>,
    mut tools: ResMut<GameTools<G>>,
    mut access: GameAccess<G>,
    mirrors: Res<Mirrors>,
) {
    let (context, layout, tools) = (context.get_mut(), &mut workbench.layout, &mut *tools);
    let Some(mut open) = shown(&mut access) else { return };
    tools.preset.value = open.tuning.clone();
    let mut parts = Tabs { tools, open: &mut open, mirrors: &mirrors, wanted: None };
    layout.show(context, &mut parts);
    if let Some(part) = parts.wanted {
        layout.reveal(part);
    }
    // After F1 the panels have one more frame, though the run has been handed back.
    let stays = open.navigation.has_workbench;
    open.cabinet.overlay = layout.overlay && stays;
    tools.clock.lay_trails(&mut open);
    if open.cabinet.preview.take_if(|it| !(std::mem::take(&mut it.still_wanted) && stays)).is_some()
    {
        open.redraw.request();
    }
    // A click is the game's own while it plays, unless the designer is looking at its things.
    let inspecting = layout.tab == Part::State;
    let may_pick = inspecting || layout.tab == Part::Tuning && tools.clock.is_paused();
    let stage = (layout.stage, open.viewport.scale);
    let picking = (may_pick && !open.showing().is_panel())
        .then(|| tools.state.pick(context, stage, &mirrors, inspecting))
        .flatten();
    if picking == Some(true) {
        layout.tab = Part::State;
        open.redraw.request();
    }
    if !layout.quit {
        tools.documents().for_each(|document| document.settle(context, &mut file_context!(open)));
    }
    workbench.picking = picking.is_some();
    workbench.has_files |= tools.documents().any(|document| document.has_file());
    if open.trace.is_on() {
        let tuning = json!(tools.preset.value);
        let faults: Vec<_> =
            tools.documents().filter_map(|document| document.fault().map(str::to_owned)).collect();
        workbench.status = vec![
            ("tuning", tuning),
            ("faults", json!(faults)),
            ("time", tools.clock.status(&open)),
            ("inspected", json!(inspecting.then(|| tools.state.status(&mirrors)))),
            ("preview", json!(open.cabinet.preview.is_some())),
        ];
    }
    tools.publish(&mut access, &mut workbench.layout.unsaved);
}
