//! One game's workbench: its parts, joined to the open run.

use super::files::{self, Watched};
use super::playtest::Playtests;
use super::sliders::Sliders;
use super::state::{Mirrors, StateTab};
use super::tabs::Tabs;
use super::time::Clock;
use super::window::{Context, Share, Workbench};
use super::{Document, Edited, Editor};
use crate::session::{self, Session};
use crate::shell::Shell;
use crate::{Cabinet, Demo, Desk, Launch, Playable, Tuned};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fairstep_sim::Level;
use serde_json::json;

#[derive(Resource)]
pub(super) struct Bench<G: Playable> {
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

/// All that it takes to reach the open run.
#[derive(SystemParam)]
struct Reach<'w, 's, G: Playable> {
    session: ResMut<'w, Session<G>>,
    shell: ResMut<'w, Shell>,
    tuned: ResMut<'w, Tuned<G>>,
    cabinets: Query<'w, 's, (Entity, &'static mut Cabinet<G>), Without<Demo>>,
}

impl<G: Playable> Reach<'_, '_, G> {
    fn desk(&mut self) -> Option<Desk<'_, G>> {
        let is_shown = self.shell.is_open(G::ID) && self.shell.shows_run();
        let (_, cabinet) = self.cabinets.single_mut().ok().filter(|_| is_shown)?;
        Some(Desk::new(&mut self.session, cabinet.into_inner(), &mut self.shell, &self.tuned.0))
    }

    /// Puts the bench's tuning in force, and tells the shell what is unsaved.
    fn publish(&mut self, bench: &mut Bench<G>) {
        if bench.preset.value != self.tuned.0 {
            self.tuned.0 = bench.preset.value.clone();
            self.shell.stir();
        }
        for document in bench.documents() {
            let name = format!("{}'s {}", G::TITLE, document.noun());
            self.shell.unsaved.retain(|other| *other != name);
            self.shell.unsaved.extend(document.is_unsaved().then_some(name));
        }
        self.shell.unsaved.sort();
    }
}

pub(crate) fn add_game<G: Playable>(app: &mut App, launch: &Launch) {
    let launched = launch.game.as_deref() == Some(G::ID);
    let [tuning, level] =
        [&launch.tuning, &launch.level].map(|path| path.as_deref().filter(|_| launched));
    let (shell, active) = (app.world().resource::<Shell>(), crate::designs::tuning_path(G::ID));
    let is_played = shell.store.storage.index_designs().contains(&active);
    let active = files::designs(shell).join(active);
    let tuning = tuning.or((is_played && active.is_file()).then_some(active.as_path()));
    let in_force = app.world().resource::<Tuned<G>>().0.clone();
    let mut bench = Bench::<G> {
        preset: Document::new(G::ID, files::preset_format(), in_force),
        level_file: level.map(Watched::new),
        level_fault: None,
        editor: G::editor(),
        sliders: default(),
        clock: default(),
        playtests: Playtests::new(app.world().resource::<Workbench>().pace),
        state: default(),
    };
    for (document, path) in bench.documents().zip([tuning, level]) {
        path.into_iter().for_each(|path| document.open(path));
    }
    app.world_mut().resource_mut::<Workbench>().has_files |= tuning.or(level).is_some();
    let keep_time = keep_time::<G>.after(session::attend::<G>);
    app.insert_resource(bench)
        .add_systems(PreUpdate, reload::<G>.in_set(Share::Reload))
        .add_systems(RunFixedMainLoop, keep_time.in_set(Share::KeepTime))
        .add_systems(Update, chart::<G>.in_set(Share::Chart))
        .add_systems(EguiPrimaryContextPass, show::<G>.in_set(Share::Panels));
}

impl<G: Playable> Bench<G> {
    /// The tuning, and then the editor's level.
    fn documents(&mut self) -> impl Iterator<Item = &mut dyn Edited> {
        let preset: &mut dyn Edited = &mut self.preset;
        std::iter::once(preset).chain(self.editor.as_mut().map(|editor| editor.document()))
    }
}

/// Takes up files that have been saved in an editor.
fn reload<G: Playable>(mut bench: ResMut<Bench<G>>, mut reach: Reach<G>) {
    bench.preset.value = reach.tuned.0.clone();
    bench.documents().for_each(|document| document.poll(&mut reach.shell));
    reach.publish(&mut bench);
    let Some(file) = bench.level_file.as_mut() else { return };
    let Some(read) = file.read_if_changed(G::Level::parse) else { return };
    files::announce(&mut reach.shell, &file.path, read.as_ref().err());
    bench.level_fault = read.as_ref().err().map(ToString::to_string);
    match (read, reach.desk()) {
        (Ok((level, _)), Some(mut desk)) => desk.try_out(level),
        (Ok((level, _)), None) => reach.session.open_on(level),
        (Err(_), _) => {}
    }
}

fn keep_time<G: Playable>(mut bench: ResMut<Bench<G>>, mut reach: Reach<G>) {
    let open = reach.shell.inspecting;
    match reach.desk() {
        Some(mut desk) if open => bench.clock.pace(&mut desk),
        _ if !bench.clock.is_engaged() => {}
        Some(mut desk) => bench.clock.let_go(&mut desk),
        None => bench.clock = default(),
    }
}

/// Runs after the steps, and before drawing takes their events.
fn chart<G: Playable>(mut bench: ResMut<Bench<G>>, mut reach: Reach<G>) {
    if let Some(mut desk) = reach.desk() {
        bench.clock.chart(&mut desk);
    }
}

fn show<G: Playable>(
    mut context: Context,
    mut workbench: ResMut<Workbench>,
    mut bench: ResMut<Bench<G>>,
    mut reach: Reach<G>,
    mirrors: Mirrors,
) {
    let (context, layout, bench) = (context.get_mut(), &mut workbench.layout, &mut *bench);
    let root = reach.cabinets.single().map_or(Entity::PLACEHOLDER, |(entity, _)| entity);
    let Some(mut desk) = reach.desk() else { return };
    bench.preset.value = desk.tuning().clone();
    let mut parts =
        Tabs { bench, desk: &mut desk, mirrors: &mirrors, root, wants_playtests: false };
    layout.show(context, &mut parts);
    if parts.wants_playtests {
        layout.reveal_playtests();
    }
    desk.cabinet().overlay = layout.overlay;
    bench.clock.draw_paths(context, layout.stage, &mut desk);
    bench.documents().for_each(|document| document.settle(context, desk.shell()));
    workbench.has_files |= bench.documents().any(|document| document.has_file());
    if desk.shell().trace.is_on() {
        let tuning = json!(bench.preset.value);
        let faults: Vec<_> =
            bench.documents().filter_map(|document| document.fault().map(str::to_owned)).collect();
        workbench.status = vec![
            ("tuning", tuning),
            ("faults", json!(faults)),
            ("time", bench.clock.status(&desk)),
        ];
    }
    reach.publish(bench);
}
