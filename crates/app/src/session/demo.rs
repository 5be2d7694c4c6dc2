//! The bot's runs, on a game's card and in the attract mode.

use super::cabinet::Clocks;
use super::{Cabinet, Playable, Screen, Seeds};
use crate::platform::{GAME_Z, Redraw, Viewport};
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use fairstep_render::{Frame, Mirror, Port, Studio, theme};
use fairstep_sim::{Events, Player, Run, STEP, Setup, Skill, Span};

/// How long a finished run stays on its card.
const LINGER_SECONDS: f32 = 2.5;
/// A run joins the card this far in, with something already happening.
const HEAD_START: Span = Span::millis(5000);
/// The menu is on the screen before any run is set up for its cards.
const FIRST_FRAME: u32 = 2;
/// The least side of a card's stage.
const CARD_STAGE: f32 = 300.0;

/// Marks a [`Cabinet`] that the bot plays for show, and each of its mirrors. The player's are those
/// `Without<Demo>`.
#[derive(Component)]
pub struct Demo;

pub(super) fn mark_mirror(
    added: On<Add, Mirror>,
    parents: Query<&ChildOf>,
    demos: Query<(), With<Demo>>,
    mut commands: Commands,
) {
    if parents.get(added.entity).is_ok_and(|child| demos.contains(child.parent())) {
        commands.entity(added.entity).insert(Demo);
    }
}

/// Where each game's bot is shown in this frame, by the game's id.
#[derive(Resource, Default)]
pub(crate) struct Showcases(pub(crate) Vec<(&'static str, Rect)>);

fn begin<G: Playable>(seed: u64) -> Cabinet<G> {
    let setup = Setup { level: G::demo_level(seed), ..Setup::new(seed) };
    let mut run = Run::played_by(setup, Player::Bot(Skill::Regular));
    run.advance(HEAD_START, &mut Events::default());
    let mut cabinet = Cabinet::new(run);
    cabinet.stride = STEP;
    cabinet
}

/// Keeps a demo of `G` running for as long as there is somewhere to show it.
pub(super) fn present<G: Playable>(
    mut commands: Commands,
    (mut seeds, mut redraw): (ResMut<Seeds>, ResMut<Redraw>),
    (showcases, viewport, screen): (Res<Showcases>, Res<Viewport>, Res<State<Screen>>),
    mut demos: Query<(Entity, &mut Cabinet<G>), With<Demo>>,
    clocks: Clocks,
    frames: Res<FrameCount>,
    mut studio: Studio,
) {
    let rect = showcases.0.iter().find(|(id, _)| *id == G::ID).map(|(_, rect)| *rect);
    match (rect, demos.single_mut().ok()) {
        (None, None) => {}
        (Some(_), None) if frames.0 < FIRST_FRAME => {}
        (None, Some((entity, _))) => commands.entity(entity).despawn(),
        (Some(_), None) => drop(commands.spawn((Demo, begin::<G>(seeds.draw())))),
        (Some(rect), Some((entity, mut cabinet))) => {
            if cabinet.over_for > LINGER_SECONDS {
                *cabinet = begin(seeds.draw());
            }
            let (mut port, mut frame) = (viewport.port(GAME_Z), viewport.frame());
            if **screen != Screen::Attract {
                let rect = viewport.to_window(rect);
                let scale = rect.size().min_element().max(1.0) / CARD_STAGE;
                port = Port { rect, scale, corner: theme::GAP * port.scale, ..port };
                let whole = Rect::from_corners(Vec2::ZERO, port.size());
                frame =
                    Frame { size: whole.size(), safe: whole, clear: whole, hud: false, ..frame };
            }
            if screen.is_panel() {
                cabinet.stride = Span::ZERO;
            } else {
                cabinet.stride = STEP;
                redraw.request();
            }
            cabinet.draw(entity, port, frame, &clocks, &mut studio);
        }
    }
}
