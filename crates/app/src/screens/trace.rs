//! Telling the trace what is on the screen, and where its controls are.

use crate::ArcadeSystems;
use crate::platform::{Trace, Viewport};
use crate::session::{Catalog, Navigation, Screen};
use crate::ui::{PageInfo, Ui};
use bevy::prelude::*;
use serde_json::json;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Trace>().is_on() {
        app.add_systems(Update, trace.in_set(ArcadeSystems::Report));
    }
}

fn trace(
    mut trace: ResMut<Trace>,
    (ui, page, viewport): (Res<Ui>, Res<PageInfo>, Res<Viewport>),
    (navigation, catalog, screen): (Res<Navigation>, Res<Catalog>, Res<State<Screen>>),
) {
    if navigation.screen() != **screen {
        return;
    }
    let place = |(id, rect): (String, Rect)| {
        let rect = viewport.to_window(rect);
        let [x, y, width, height] =
            [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|n| n.round() as i32);
        json!({ "id": id, "x": x, "y": y, "width": width, "height": height })
    };
    let line = json!({
        "screen": screen.name(),
        "game": catalog.get(navigation.game).map(|game| game.id),
        "title": ui.title(),
        "text": ui.words(),
        "size": viewport.rect.size().as_uvec2().to_array(),
        "focus": ui.focus(),
        "ready": ui.is_ready(&page),
        "controls": ui.controls().map(place).collect::<Vec<_>>(),
    });
    trace.write_if_changed("screen", line);
}
