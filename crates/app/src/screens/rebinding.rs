//! Changing which keys and pad controls do what.

use crate::input::{Action, Devices, Set};
use crate::platform::Viewport;
use crate::saves::{Options, Shared};
use crate::session::{Catalog, Navigation, Screen};
use crate::ui::Ui;
use bevy::prelude::*;

/// The binding that was last chosen to be changed.
#[derive(Resource, Default)]
struct Chosen(Option<(Action, Set)>);

pub(super) fn plugin(app: &mut App) {
    super::add_page(app.init_resource::<Chosen>(), Screen::Controls, fill);
    super::add_page(app, Screen::Rebind, listen);
}

fn fill(
    (mut ui, mut navigation, mut chosen): (ResMut<Ui>, ResMut<Navigation>, ResMut<Chosen>),
    (catalog, viewport, devices): (Res<Catalog>, Res<Viewport>, Res<Devices>),
    mut options: ResMut<Shared<Options>>,
) {
    let page = &mut ui.page;
    page.title("Keys and pad");
    page.widen();
    super::choose_topic(&mut navigation, &catalog, page);
    let Some(game) = catalog.games.get(navigation.topic) else { return };
    page.row(|page| ["", "Keys", "Other keys", "Pad"].into_iter().for_each(|set| page.note(set)));
    for action in game.actions {
        page.row(|page| {
            page.note(action.label);
            for set in Set::ALL {
                let labels = game.bindings(&options, &devices).labels(action, set);
                let shown =
                    if viewport.size().x > 600.0 { labels.len() } else { labels.len().min(1) };
                let label = if shown == 0 { "–".to_owned() } else { labels[..shown].join(" / ") };
                if page.named(format!("{}-{}", action.id, set.name())).button(&label) {
                    chosen.0 = Some((*action, set));
                    navigation.open(Screen::Rebind);
                }
            }
        });
    }
    if page.named("reset-to-defaults").button("Reset to defaults") {
        options.bindings = game.bindings(&options, &devices).reset();
    }
}

/// Waits for the new control of one action.
fn listen(
    (mut ui, mut navigation): (ResMut<Ui>, ResMut<Navigation>),
    (catalog, devices, chosen): (Res<Catalog>, Res<Devices>, Res<Chosen>),
    mut options: ResMut<Shared<Options>>,
) {
    let Some((action, set)) = chosen.0 else { return navigation.back() };
    let (page, game) = (&mut ui.page, catalog.games[navigation.topic]);
    let wanted = if set == Set::Pad { "a button on the pad, or push its stick" } else { "a key" };
    page.title(action.label);
    page.text(format!("Press {wanted}."));
    page.note("Esc, or Start on a pad, leaves it as it is.");
    let Some(signal) = devices.pressed.first() else { return };
    if !signal.is_reserved() && signal.pad.is_some() == (set == Set::Pad) {
        options.bindings = game.bindings(&options, &devices).rebound(&action, set, &signal.name);
    }
    navigation.back();
}
