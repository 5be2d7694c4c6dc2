//! The contract between a game and its picture.

use crate::label::Label;
use crate::theme::{HUD_HEIGHT, MARGIN, Palette, TARGET};
use crate::{Effects, Stage, ghost_marker};
use bevy::math::{Rect, Vec2};
use fairstep_sim::{Game, Time, Timed};

/// How a game is drawn. A view reads the state and decides no rule.
///
/// The same view fills a window, a phone in either direction, and a card on the menu. It may be
/// handed any state with a fresh [`View::Look`], as after a seek, and must then snap to it.
pub trait View: Game {
    /// The colours of the game and of its screens.
    const PALETTE: Palette;

    /// What the picture remembers between frames: its layout, its camera, animations under way.
    type Look: Default + Send + Sync + 'static;

    /// Shows the state as it was at `frame.at`, covering the whole stage.
    fn mirror(
        &self,
        look: &mut Self::Look,
        frame: &Frame,
        stage: &mut Stage,
        effects: &mut Effects,
    );

    /// Gives an event its picture. Called after [`View::mirror`], so the look has its layout.
    fn react(&self, event: &Timed<Self::Event>, look: &mut Self::Look, effects: &mut Effects);

    /// Shows what the run is for, if it has a [label](Sitting::label). Called after
    /// [`View::mirror`] in every frame that has a HUD. Unless a game gives the [`Label`] another
    /// place, it takes up to [`Label::WIDEST`] at the right end of the HUD's strip.
    fn show_label(
        &self,
        label: Option<&str>,
        _look: &Self::Look,
        frame: &Frame,
        stage: &mut Stage,
    ) {
        let strip = frame.hud_strip();
        if let Some(text) = label {
            Label::new(text, Self::PALETTE).show_before(strip.max.with_y(strip.center().y), stage);
        }
    }

    /// The rectangles of the stage that a tap or a click can choose, such as bars or jars.
    fn spots(&self, _look: &Self::Look) -> Vec<Rect> {
        Vec::new()
    }

    /// Shows what the player steers in this state, faintly, in another run's picture, whose look
    /// and lens are given.
    fn ghost(&self, _look: &Self::Look, _frame: &Frame, _stage: &mut Stage) {}

    /// Where what the player steers is in this state, in the world of another run's picture,
    /// whose look is given. A marker points to a ghost whose whereabouts are out of view, and a
    /// designer sees paths drawn through them.
    fn whereabouts(&self, _look: &Self::Look) -> Option<Vec2> {
        None
    }

    /// The rectangles of [`Frame::field`] that the game's gauges and tags take. A ghost under one
    /// is out of view, and its marker keeps off them.
    fn signs(&self, _look: &Self::Look) -> Vec<Rect> {
        Vec::new()
    }

    /// Shows a designer what the rules see: reaches, paths, contact points.
    fn overlay(&self, _look: &Self::Look, _frame: &Frame, _stage: &mut Stage) {}

    /// Whether nothing moves until the next input, so that the app can stop drawing.
    fn is_still(&self, _look: &Self::Look) -> bool {
        false
    }
}

/// The circumstances of one frame. Lengths are in stage units, each about a CSS pixel on a phone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The size of the stage: at least 360 by 640 either way up, or 300 each way on a card.
    pub size: Vec2,
    /// The part that no notch or rounded corner hides.
    pub safe: Rect,
    /// The part of `safe` that no on-screen button covers. The HUD's strip is within it.
    pub clear: Rect,
    /// The instant to draw, up to one step before the state's own.
    pub at: Time,
    /// Seconds of animation so far. It stops in a pause, and goes on after the outcome.
    pub clock: f32,
    /// Seconds of animation since the last frame.
    pub dt: f32,
    /// Whether to show the HUD; a card has none.
    pub hud: bool,
    /// Whether the player has asked for reduced motion.
    pub calm: bool,
}

impl Frame {
    /// Whether the stage is taller than wide.
    pub fn is_portrait(&self) -> bool {
        self.size.y > self.size.x
    }

    /// The strip at the top for the game's readouts, short of the help and pause buttons.
    pub fn hud_strip(&self) -> Rect {
        let Rect { min, max } = self.safe;
        Rect::new(min.x + MARGIN, min.y, max.x - 2.0 * TARGET - MARGIN, min.y + HUD_HEIGHT)
    }

    /// Where play can be seen whole: clear of the buttons, and of the HUD if there is one.
    pub fn field(&self) -> Rect {
        let top = if self.hud { self.safe.min.y + HUD_HEIGHT } else { self.safe.min.y };
        Rect { min: self.clear.min.with_y(top), max: self.clear.max }
    }
}

/// What a picture is of.
pub struct Sitting<'a, G: View> {
    /// The state.
    pub game: &'a G,
    /// What has happened since the last frame.
    pub events: &'a [Timed<G::Event>],
    /// Another run to show faintly in it.
    pub ghost: Option<&'a G>,
    /// What the run is for, such as `Race 2 of 6`; a plain arcade game has none.
    pub label: Option<&'a str>,
    /// Whether to add the designer's overlay.
    pub overlay: bool,
}

/// The picture of one run: its look and its effects.
pub struct Picture<G: View> {
    /// The view's own memory.
    pub look: G::Look,
    /// The shared effects.
    pub effects: Effects,
}

impl<G: View> Default for Picture<G> {
    fn default() -> Self {
        Self { look: G::Look::default(), effects: Effects::default() }
    }
}

impl<G: View> Picture<G> {
    /// Draws one frame.
    pub fn show(&mut self, sitting: Sitting<G>, frame: &Frame, stage: &mut Stage) {
        let Self { look, effects } = self;
        stage.shake = effects.advance(frame);
        sitting.game.mirror(look, frame, stage, effects);
        if frame.hud {
            sitting.game.show_label(sitting.label, look, frame, stage);
        }
        for event in sitting.events {
            sitting.game.react(event, look, effects);
        }
        if let Some(ghost) = sitting.ghost {
            ghost.ghost(look, &Frame { at: frame.at.min(ghost.now()), ..*frame }, stage);
            let racing = frame.hud && !ghost.outcome().is_over();
            if let Some(at) = ghost.whereabouts(look).filter(|_| racing) {
                let (at, signs) = (stage.lens().transform_point2(at), sitting.game.signs(look));
                ghost_marker::show(at, frame.field(), &signs, G::PALETTE, stage);
            }
        }
        if sitting.overlay {
            sitting.game.overlay(look, frame, stage);
        }
        effects.show(frame, G::PALETTE, stage);
    }
}
