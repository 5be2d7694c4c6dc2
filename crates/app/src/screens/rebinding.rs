//! Changing which keys and pad controls do what.

use super::Screen;
use crate::Page;
use crate::input::Set;
use crate::shell::Shell;

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    page.title("Keys and pad");
    page.widen();
    super::choose_topic(shell, page);
    let Some(actions) = shell.listings.get(shell.topic).map(|listing| listing.actions) else {
        return;
    };
    page.row(|page| ["", "Keys", "Other keys", "Pad"].into_iter().for_each(|set| page.note(set)));
    for (index, action) in actions.iter().enumerate() {
        page.row(|page| {
            page.note(action.label);
            for set in Set::ALL {
                let labels = shell.bindings(shell.topic).labels(action, set);
                let shown = if shell.viewport.size().x > 600.0 {
                    labels.len()
                } else {
                    labels.len().min(1)
                };
                let label = if shown == 0 { "–".to_owned() } else { labels[..shown].join(" / ") };
                if page.named(format!("{}-{}", action.id, set.name())).button(&label) {
                    shell.open(Screen::Rebind(index, set));
                }
            }
        });
    }
    if page.button("Reset to defaults") {
        shell.options.bindings = shell.bindings(shell.topic).reset();
    }
}

/// Waits for the new control of one action.
pub(super) fn listen(action: usize, set: Set, shell: &mut Shell, page: &mut Page) {
    let action = shell.listings[shell.topic].actions[action];
    let wanted = if set == Set::Pad { "a button on the pad, or push its stick" } else { "a key" };
    page.title(action.label);
    page.text(format!("Press {wanted}."));
    page.note("Esc, or Start on a pad, leaves it as it is.");
    let Some(signal) = shell.devices.pressed.first() else { return };
    if !signal.is_reserved() && signal.pad.is_some() == (set == Set::Pad) {
        shell.options.bindings = shell.bindings(shell.topic).rebound(&action, set, &signal.name);
    }
    shell.back();
}
