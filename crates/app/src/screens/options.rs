//! The options page.

use super::Screen;
use crate::options::{FULL_VOLUME, SPEEDS};
use crate::platform::{self, Errand};
use crate::shell::Shell;
use crate::{Page, transfer};

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    page.title("Options");
    let mut calm = shell.is_calm();
    let options = &mut *shell.options;
    page.heading("Sound and picture");
    for (label, volume) in [("Music", &mut options.music), ("Effects", &mut options.effects)] {
        let mut value = f32::from(*volume);
        if page.slider(label, &mut value, FULL_VOLUME.into(), 1.0) {
            *volume = value.round() as u8;
        }
    }
    if shell.can_fill_screen {
        page.toggle("Full screen", &mut options.full_screen);
    }
    if page.toggle("Reduced motion", &mut calm) {
        options.reduced_motion = Some(calm);
    }
    if platform::HAS_INSPECTOR && page.button("Inspector") {
        shell.errands.push(Errand::ToggleInspector);
    }

    page.second_column();
    page.heading("Play and saves");
    let mut speed = options.speed_index();
    if page.choice("Game speed", &mut speed, &SPEEDS.map(|speed| format!("{speed}%"))) {
        options.speed = SPEEDS[speed];
    }
    page.toggle("Left-handed touch", &mut options.left_handed);
    if page.button("Keys and pad") {
        shell.open(Screen::Controls);
    }
    page.row(|page| {
        if page.button("Export saves") {
            transfer::export(shell);
        }
        if page.button("Import saves") {
            shell.ask_to_import();
        }
    });
    shell.keeping.iter().for_each(|sentence| page.note(sentence));
}
