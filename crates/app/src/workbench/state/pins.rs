//! The values that the designer has chosen to plot along the timeline.

use super::mirrors::Mirrors;
use super::readings::{self, Reading};
use super::stored;
use crate::editing::egui::{self, Ui};
use crate::editing::widgets::{self, in_words};
use bevy::reflect::TypeRegistry;
use fairstep_render::{MirrorProbe, View};

/// One more takes the place of the oldest, so that the game keeps some room.
const MOST_PINS: usize = 4;

/// A value that can be found in any state of a run.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::workbench) enum Pin {
    /// A mirror's, by the mirror's name and the reading's label.
    Mirror { name: String, label: String, unit: &'static str },
    /// One of the rules' own, by its JSON pointer.
    Stored(String),
}

impl Pin {
    pub(in crate::workbench) fn title(&self) -> String {
        match self {
            Self::Mirror { name, label, .. } => format!("{name}: {label}"),
            Self::Stored(path) => in_words(path.replace('/', " ").trim()),
        }
    }

    /// `value` in words, with the unit.
    pub(in crate::workbench) fn describe(&self, value: f64) -> String {
        let unit = if let Self::Mirror { unit, .. } = self { unit } else { "" };
        format!("{} {unit}", readings::brief(value)).trim_end().to_owned()
    }

    /// Its value in `game`, which is on the screen.
    pub(in crate::workbench) fn present<G: View>(&self, game: &G, all: &Mirrors) -> Option<f64> {
        self.read(game, |name| Some(all.find(name)?.readings.clone()))
    }

    /// Its value in `game`, which `probe` has just mirrored.
    pub(in crate::workbench) fn probed<G: View>(
        &self,
        game: &G,
        probe: &MirrorProbe<G>,
        registry: &TypeRegistry,
    ) -> Option<f64> {
        self.read(game, |name| {
            probe.find(name).map(|(world, it)| readings::of(it, world.components(), registry))
        })
    }

    fn read<G: View>(&self, game: &G, find: impl Fn(&str) -> Option<Vec<Reading>>) -> Option<f64> {
        let value = match self {
            Self::Mirror { name, label, .. } => {
                find(name)?.iter().find(|reading| reading.label == *label)?.number
            }
            Self::Stored(path) => stored::number(stored::of(game).ok()?.pointer(path)?),
        };
        value.filter(|value| value.is_finite())
    }

    /// A button that adds it to `pins`, or takes it out.
    pub(super) fn button(self, ui: &mut Ui, pins: &mut Vec<Self>) {
        let pinned = pins.contains(&self);
        let button = egui::Button::selectable(pinned, egui::RichText::new("pin").small()).small();
        let button = widgets::add(ui, format_args!("pin-{}", self.title()), button);
        if button.on_hover_text("Plot it along the timeline").clicked() {
            pins.retain(|other| *other != self);
            pins.extend((!pinned).then_some(self));
            pins.drain(..pins.len().saturating_sub(MOST_PINS));
        }
    }
}
