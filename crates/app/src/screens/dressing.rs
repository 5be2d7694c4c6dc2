//! What is drawn behind and over the pages: backdrops, notices and the curtain.

use super::menu::{self, Plan};
use super::{Screen, home};
use crate::arcade::Phase;
use crate::input::Hardware;
use crate::shell::Shell;
use crate::viewport::{BACKDROP_Z, NOTICE_Z};
use bevy::prelude::{App, Entity, FromWorld, IntoScheduleConfigs, Local, ResMut, Update, World};
use fairstep_render::prelude::*;
use fairstep_render::{Studio, Surface};
use theme::{BODY, MARGIN, MENU};

/// How long a new scene takes to come out from behind the curtain. It plays from its first frame.
const CURTAIN_SECONDS: f32 = 0.3;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Page));
}

struct Dressing {
    behind: Entity,
    over: Entity,
    notice_age: f32,
    showed_run: bool,
}

impl FromWorld for Dressing {
    fn from_world(world: &mut World) -> Self {
        let [behind, over] = [(); 2].map(|()| world.spawn(Surface::default()).id());
        Self { behind, over, notice_age: 0.0, showed_run: false }
    }
}

fn show(mut shell: ResMut<Shell>, mut studio: Studio, mut dressing: Local<Dressing>) {
    let (size, safe) = (shell.viewport.size(), shell.viewport.safe());
    if std::mem::replace(&mut dressing.showed_run, shell.shows_run()) != shell.shows_run() {
        shell.scene_age = 0.0;
    }
    let attracting = shell.showing == Screen::Attract;
    studio.draw(dressing.behind, shell.viewport.port(BACKDROP_Z), |stage| {
        if !shell.shows_run() && !attracting {
            let backdrop = Backdrop { size, safe, game: shell.game };
            stage.show_with(0u8, backdrop, Place::fixed(Vec2::ZERO, 0.0), |pen| {
                match shell.listing() {
                    Some(listing) => {
                        let Palette { ground, accent, .. } = listing.palette;
                        sunburst(pen, size, ground, ground.mix(accent, 0.06));
                        home::Plan::of(&shell).draw(pen, listing);
                    }
                    None => menu_backdrop(pen, &shell),
                }
            });
        }
    });

    dressing.notice_age =
        if shell.notices.is_empty() { 0.0 } else { dressing.notice_age + shell.dt };
    // Time enough to read it.
    let lasts = shell.notices.front().map_or(0.0, |text| 1.5 + 0.06 * text.len() as f32);
    let age = dressing.notice_age;
    studio.draw(dressing.over, shell.viewport.port(NOTICE_Z), |stage| {
        let room = safe.width() - 2.0 * MARGIN;
        if attracting {
            let listing = shell.listings[shell.topic];
            let how =
                if shell.devices.last == Hardware::Touch { "Touch" } else { "Press anything" };
            let pill = Pill {
                text: format!("{} · {how} for the menu", listing.title),
                room,
                palette: listing.palette,
            };
            stage.show(0u8, pill, Place::fixed(vec2(safe.center().x, safe.max.y - 36.0), 1.0));
        }
        if shell.scene_age < CURTAIN_SECONDS {
            let place = Place::fixed(Vec2::ZERO, 2.0)
                .faded(1.0 - ease::smooth(shell.scene_age / CURTAIN_SECONDS));
            stage.show(0u8, Wash { size, ink: MENU.ground }, place);
        }
        if let Some(text) = shell.notices.front() {
            let pill = Pill { text: text.clone(), room, palette: MENU };
            let at = vec2(safe.center().x, safe.min.y + MARGIN + pill.size().y / 2.0);
            stage.show(
                1u8,
                pill,
                Place::fixed(at, 3.0).faded((age.min(lasts - age) / 0.15).min(1.0)),
            );
        }
    });
    if !shell.notices.is_empty() {
        shell.stir();
        if age > lasts {
            shell.notices.pop_front();
            dressing.notice_age = 0.0;
        }
    }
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

fn menu_backdrop(pen: &mut Pen, shell: &Shell) {
    let (size, plan) = (shell.viewport.size(), Plan::of(shell));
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
            &shell.name.to_uppercase(),
            68.0,
            if roomy { -10.5 } else { 5.0 },
            name.within(264.0),
        );
        if roomy {
            pen.text("The same game at every frame rate", 70.0, 21.0, Type::new(15.0, MENU.accent));
        }
    });
    for (listing, card) in shell.listings.iter().zip(plan.cards) {
        menu::frame(pen, card, listing);
    }
}

/// A line or two on a plate of its own: a prompt, or a notice.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Pill {
    pub(crate) text: String,
    /// The most width that it may take.
    pub(crate) room: f32,
    pub(crate) palette: Palette,
}

impl Pill {
    const TYPE_SIZE: f32 = BODY - 1.0;

    fn size(&self) -> Vec2 {
        let lines = text::wrap(&self.text, Self::TYPE_SIZE, self.room - 2.0 * MARGIN);
        let widest =
            lines.iter().map(|line| text::width(line, Self::TYPE_SIZE)).fold(0.0, f32::max);
        vec2(widest + 2.0 * MARGIN, lines.len() as f32 * Self::TYPE_SIZE * text::LEADING + 12.0)
    }
}

impl Figure for Pill {
    fn draw(&self, pen: &mut Pen) {
        let rect = Rect::from_center_size(Vec2::ZERO, self.size());
        pen.plate(rect.inflate(2.0), 18.0, self.palette.ground.faded(0.5));
        pen.plate(rect, 16.0, self.palette.ink);
        let lines = Rect::from_center_size(Vec2::ZERO, vec2(self.room - 2.0 * MARGIN, 0.0));
        pen.paragraph(
            &self.text,
            lines,
            Type::new(Self::TYPE_SIZE, self.palette.ground).centered(),
        );
    }
}
