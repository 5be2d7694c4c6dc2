//! What is drawn behind the menu and the home pages, and the line over the attract mode.

use super::home;
use super::menu::{self, Plan};
use crate::ArcadeSystems;
use crate::input::{Devices, Hardware};
use crate::platform::{BACKDROP_Z, CURTAIN_Z, Viewport};
use crate::session::{Catalog, Navigation, Screen};
use crate::ui::Pill;
use bevy::prelude::*;
use fairstep_render::prelude::*;
use fairstep_render::{Studio, Surface};
use theme::{MARGIN, MENU};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(ArcadeSystems::DrawPage));
}

struct Layers {
    behind: Entity,
    over: Entity,
}

impl FromWorld for Layers {
    fn from_world(world: &mut World) -> Self {
        let [behind, over] = [(); 2].map(|()| world.spawn(Surface::default()).id());
        Self { behind, over }
    }
}

fn show(
    mut studio: Studio,
    layers: Local<Layers>,
    (navigation, screen): (Res<Navigation>, Res<State<Screen>>),
    (catalog, viewport, devices): (Res<Catalog>, Res<Viewport>, Res<Devices>),
) {
    let (size, safe, shows_run) = (viewport.size(), viewport.safe(), navigation.shows_run());
    let attracting = **screen == Screen::Attract;
    studio.draw(layers.behind, viewport.port(BACKDROP_Z), |stage| {
        if !shows_run && !attracting {
            let backdrop = Backdrop { size, safe, game: navigation.game };
            stage.show_with(0u8, backdrop, Place::fixed(Vec2::ZERO, 0.0), |pen| {
                match catalog.get(navigation.game) {
                    Some(game) => {
                        let Palette { ground, accent, .. } = game.palette;
                        sunburst(pen, size, ground, ground.mix(accent, 0.06));
                        home::Plan::of(&viewport).draw(pen, game);
                    }
                    None => menu_backdrop(pen, &viewport, &catalog),
                }
            });
        }
    });
    studio.draw(layers.over, viewport.port(CURTAIN_Z), |stage| {
        if attracting {
            let game = catalog.games[navigation.topic];
            let how = if devices.last == Hardware::Touch { "Touch" } else { "Press anything" };
            let text = format!("{} · {how} for the menu", game.title);
            let pill = Pill { text, room: safe.width() - 2.0 * MARGIN, palette: game.palette };
            stage.show(0u8, pill, Place::fixed(vec2(safe.center().x, safe.max.y - 36.0), 1.0));
        }
    });
}

#[derive(Component, Clone, PartialEq)]
struct Backdrop {
    size: Vec2,
    safe: Rect,
    game: Option<usize>,
}

const LOGO_WIDTH: f32 = 335.0;
/// The colours of the mark's steps, lowest first.
const STEPS: [Ink; 4] = [Ink::hex(0x2f9c95), MENU.ink, MENU.accent, MENU.second];

fn sunburst(pen: &mut Pen, size: Vec2, ground: Ink, ray: Ink) {
    pen.rect(0.0, 0.0, size.x, size.y, 0.0, ground);
    let (sun, reach) = (vec2(size.x / 2.0, size.y * 1.05), size.length() * 1.1);
    for index in 0..12 {
        let edge = |side: f32| {
            sun + Vec2::from_angle(-(index as f32 + side) / 11.5 * std::f32::consts::PI) * reach
        };
        pen.facet(&[sun, edge(0.0), edge(0.5)].map(|corner| (corner.extend(0.0), ray)));
    }
}

fn menu_backdrop(pen: &mut Pen, viewport: &Viewport, catalog: &Catalog) {
    let (size, plan) = (viewport.size(), Plan::of(viewport, catalog.games.len()));
    sunburst(pen, size, MENU.ground, MENU.ground.mix(Ink::hex(0x4f6bd0), 0.09));
    let scale = (plan.header.height() / 78.0).min(plan.header.width() / LOGO_WIDTH);
    let spare = if size.x > size.y { 0.0 } else { plan.header.width() - LOGO_WIDTH * scale };
    pen.with(pose(plan.header.min.x + spare / 2.0, plan.header.center().y, 0.0, scale), |pen| {
        for (index, ink) in STEPS.into_iter().enumerate() {
            let height = 13.0 * (index + 1) as f32;
            pen.rect(14.0 * index as f32, 26.0 - height, 12.0, height, 3.0, ink);
        }
        let roomy = scale > 0.9;
        let name =
            Type::new(if roomy { 46.0 } else { 50.0 }, MENU.ink).spaced().shadowed(MENU.second);
        pen.text(
            &catalog.name.to_uppercase(),
            68.0,
            if roomy { -10.5 } else { 5.0 },
            name.within(264.0),
        );
        if roomy {
            pen.text("The same game at every frame rate", 70.0, 21.0, Type::new(15.0, MENU.accent));
        }
    });
    for (game, card) in catalog.games.iter().zip(plan.cards) {
        menu::frame(pen, card, game);
    }
}
