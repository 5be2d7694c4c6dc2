//! The options page.

use crate::platform::{self, Notice, Request, SystemInfo, Viewport};
use crate::saves::{FULL_VOLUME, Options, SPEEDS, Shared, Store};
use crate::session::{Catalog, Navigation, Screen, export, question_to_open};
use crate::ui::{Questions, Ui};
use bevy::prelude::*;

const INCOMPLETE: &str = "Some saves cannot be read just now, and are not in the export.";

pub(super) fn plugin(app: &mut App) {
    super::add_page(app, Screen::Options, fill);
}

fn fill(
    (mut ui, mut navigation, mut questions): (ResMut<Ui>, ResMut<Navigation>, ResMut<Questions>),
    (mut options, mut store): (ResMut<Shared<Options>>, ResMut<Store>),
    (mut requests, mut notices): (ResMut<Messages<Request>>, MessageWriter<Notice>),
    (catalog, system, viewport): (Res<Catalog>, Res<SystemInfo>, Res<Viewport>),
) {
    let page = &mut ui.page;
    page.title("Options");
    let mut calm = viewport.calm;
    let options = &mut **options;
    page.heading("Sound and picture");
    let volumes =
        [("music", "Music", &mut options.music), ("effects", "Effects", &mut options.effects)];
    for (id, label, volume) in volumes {
        let mut value = f32::from(*volume);
        if page.named(id).slider(label, &mut value, FULL_VOLUME.into(), 1.0) {
            *volume = value.round() as u8;
        }
    }
    if system.can_fill_screen {
        page.named("full-screen").toggle("Full screen", &mut options.full_screen);
    }
    if page.named("reduced-motion").toggle("Reduced motion", &mut calm) {
        options.reduced_motion = Some(calm);
    }
    if platform::HAS_WORKBENCH && page.named("inspector").button("Workbench") {
        navigation.toggle_workbench(&mut requests);
    }

    page.second_column();
    page.heading("Play and saves");
    let mut speed = options.speed_index();
    if page.named("game-speed").choice(
        "Game speed",
        &mut speed,
        &SPEEDS.map(|speed| format!("{speed}%")),
    ) {
        options.speed = SPEEDS[speed];
    }
    page.named("left-handed-touch").toggle("Left-handed touch", &mut options.left_handed);
    if page.named("keys-and-pad").button("Keys and pad") {
        navigation.open(Screen::Controls);
    }
    page.row(|page| {
        if page.named("export-saves").button("Export saves") {
            let name = format!("{}-saves.json", catalog.name.to_lowercase());
            match export(&mut store) {
                Ok((text, is_whole)) => {
                    requests.write(Request::Download { name, text });
                    notices.write_batch((!is_whole).then(|| Notice(INCOMPLETE.to_owned())));
                }
                Err(refusal) => _ = notices.write(Notice(refusal.to_owned())),
            }
        }
        if page.named("import-saves").button("Import saves") {
            let paste = "Nothing here is replaced. Paste an export";
            questions.ask(question_to_open("Import saves", paste, "its file"));
        }
    });
    system.keeping.iter().for_each(|sentence| page.note(sentence));
}
