//! The contract between a game and its picture.

use crate::label::Label;
use crate::theme::Palette;
use crate::{Effects, Frame, Stage};
use bevy::math::{Rect, Vec2};
use bevy::reflect::TypeRegistry;
use fairstep_sim::{Game, Timed};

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

    /// Registers the components that it gives to [`Stage::mirror`], so that inspectors show their
    /// fields. Only an app with the workbench calls it.
    fn register_mirrors(_registry: &mut TypeRegistry) {}

    /// Gives an event its picture. Called after [`View::mirror`], so the look has its layout.
    fn react(&self, event: &Timed<Self::Event>, look: &mut Self::Look, effects: &mut Effects);

    /// Shows what the run is for, if it has a [label](crate::Sitting::label). Called after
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
