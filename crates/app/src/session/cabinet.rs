//! A run with its picture. Any number are live at once.

#[cfg(feature = "inspector")]
use super::drafting::{Preview, Trail};
use bevy::math::Affine2;
use bevy::prelude::*;
use fairstep_render::{Frame, Picture, Port, Sitting, Studio, Surface, View};
use fairstep_sim::{Events, Run, STEP, Span};

/// A run being shown. Its children are the components that mirror its state.
#[derive(Component)]
#[require(Surface)]
pub struct Cabinet<G: View> {
    /// The run.
    pub run: Run<G>,
    /// Another run, kept at the same instant and shown faintly.
    pub(crate) ghost: Option<Run<G>>,
    /// What the run is for, such as `Race 2 of 6`, which the HUD shows. It outlasts a seek.
    pub(crate) label: Option<String>,
    /// What has happened since the last frame was drawn.
    pub(crate) events: Events<G::Event>,
    pub(crate) picture: Picture<G>,
    /// The game time that each fixed step plays: zero while paused.
    pub(crate) stride: Span,
    /// The instant past which it never plays: the end of a replay whose run was unfinished.
    pub(crate) last_instant: fairstep_sim::Time,
    pub(crate) overlay: bool,
    #[cfg(feature = "inspector")]
    pub(crate) trails: Vec<Trail>,
    #[cfg(feature = "inspector")]
    pub(crate) preview: Option<Preview<G>>,
    /// How the game's world last mapped onto the stage.
    pub(crate) lens: Affine2,
    /// Seconds of animation so far, and since the outcome.
    clock: f32,
    pub(crate) over_for: f32,
}

impl<G: View> Cabinet<G> {
    pub(crate) fn new(run: Run<G>) -> Self {
        let (events, picture) = default();
        Self {
            run,
            ghost: None,
            label: None,
            events,
            picture,
            stride: Span::ZERO,
            last_instant: fairstep_sim::Time::NEVER,
            overlay: false,
            #[cfg(feature = "inspector")]
            trails: Vec::new(),
            #[cfg(feature = "inspector")]
            preview: None,
            lens: Affine2::IDENTITY,
            clock: 0.0,
            over_for: 0.0,
        }
    }

    /// Shows `run` from now on. The picture snaps to it, in silence.
    pub(crate) fn replace(&mut self, run: Run<G>) {
        let Self { overlay, clock, last_instant, .. } = *self;
        *self = Self { label: self.label.take(), overlay, clock, last_instant, ..Self::new(run) };
    }

    /// Lets `dt` pass for the run and its ghost.
    pub(crate) fn advance(&mut self, dt: Span) {
        let dt = dt.min(self.last_instant - self.run.game().now());
        self.run.advance(dt, &mut self.events);
        if let Some(ghost) = &mut self.ghost {
            ghost.play_until(self.run.game().now(), Span::SECOND, &mut Events::default());
        }
    }

    /// Draws the run into `port`, in the layout that `frame` gives.
    pub(crate) fn draw(
        &mut self,
        root: Entity,
        port: Port,
        frame: Frame,
        clocks: &Clocks,
        studio: &mut Studio,
    ) {
        let over = self.run.is_over();
        let dt = clocks.frame.delta_secs()
            * if over { 1.0 } else { self.stride.0 as f32 / STEP.0 as f32 };
        self.clock += dt;
        self.over_for = if over { self.over_for + dt } else { 0.0 };
        let unplayed = if over { 0.0 } else { 1.0 - clocks.fixed.overstep_fraction_f64() };
        let behind = Span::from_seconds(self.stride.min(STEP).seconds() * unplayed);
        let at = (self.run.game().now() - behind).max(fairstep_sim::Time::START);
        let frame = Frame { at, clock: self.clock, dt, ..frame };
        let ghost = self.ghost.as_ref().map(Run::game);
        let (game, label) = (self.run.game(), self.label.as_deref());
        let sitting = Sitting { game, events: &self.events, ghost, label, overlay: self.overlay };
        studio.draw(root, port, |stage| {
            #[cfg(feature = "inspector")]
            if let Some(preview) = &mut self.preview {
                return preview.show(&frame, stage);
            }
            self.picture.show(sitting, &frame, stage);
            #[cfg(feature = "inspector")]
            Trail::show_all(&self.trails, stage);
            self.lens = stage.lens();
        });
        self.events.drain().for_each(drop);
    }

    /// Whether the next frame would look the same as the last.
    pub(crate) fn is_still(&self) -> bool {
        let Picture { look, effects } = &self.picture;
        let settled = effects.is_still() && self.run.game().is_still(look);
        if self.run.is_over() {
            self.over_for > SETTLE_SECONDS
        } else {
            self.stride == Span::ZERO || settled
        }
    }
}

/// By this long after the outcome, every animation of it has ended.
const SETTLE_SECONDS: f32 = 6.0;

/// The clocks that drawing reads.
#[derive(bevy::ecs::system::SystemParam)]
pub(crate) struct Clocks<'w> {
    frame: Res<'w, Time<Virtual>>,
    fixed: Res<'w, Time<Fixed>>,
}

/// Lets one fixed step pass in every cabinet that is not paused.
pub(crate) fn step<G: View>(mut cabinets: Query<&mut Cabinet<G>>) {
    for mut cabinet in &mut cabinets {
        let stride = cabinet.stride;
        if stride > Span::ZERO {
            cabinet.advance(stride);
        }
    }
}
