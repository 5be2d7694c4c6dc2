//! The shelf editor: paint jars, and see at once whether they can be sorted.

mod canvas;
mod draft;
mod proof;
#[cfg(test)]
mod tests;

use crate::Desk;
use crate::inspector::egui::Ui;
use crate::inspector::{Document, Edited, Editor, button, choice, form};
use canvas::Brush;
use draft::{Draft, Slot};
use fairstep_sim::jam_jars::{CAPACITIES, Campaign, Fruit, JamJars, Level, MAX_JARS, Shape};
use fairstep_sim::{Dice, Game, Level as _};
use proof::Proof;

/// A deal is made within one frame, which more fruits would hold up.
const MOST_DEALT: u32 = 12;

pub struct ShelfEditor {
    document: Document<Draft>,
    brush: Brush,
    carried: Option<Slot>,
    proof: Option<Proof>,
    /// The size of the next deal.
    fruits: u32,
    spare_jars: u32,
    /// The count of deals and shuffles, which keeps them apart on a fixed seed.
    deals: u64,
}

impl Editor<JamJars> for ShelfEditor {
    fn title(&self) -> &'static str {
        "Shelf"
    }

    fn document(&mut self) -> &mut dyn Edited {
        &mut self.document
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk<JamJars>) {
        let before = self.document.value.clone();
        if form::play_bar(ui, "Play it", &Proof::follow(&mut self.proof, &before)) {
            match Level::parse(&before.to_toml()) {
                Ok(level) => desk.try_out(level),
                Err(fault) => desk.notify(fault.cause),
            }
        }
        ui.horizontal_wrapped(|ui| self.tools(ui, desk));
        canvas::palette(ui, &self.document.value, &mut self.brush);
        let room = form::beside_canvas(ui, |ui| self.form(ui, desk));
        canvas::jars(ui, room, &mut self.document.value, self.brush, &mut self.carried);
        if self.document.value != before || self.proof.as_ref().is_some_and(Proof::is_searching) {
            desk.stay_awake();
        }
    }

    fn share_of_window(&self) -> f32 {
        0.62
    }
}

fn next_dice(deals: &mut u64, desk: &mut Desk<JamJars>) -> Dice {
    *deals += 1;
    Dice::new(desk.next_seed().wrapping_add(*deals), "shelf editor")
}

impl ShelfEditor {
    pub fn new() -> Self {
        Self {
            document: Document::new(JamJars::ID, draft::FORMAT, Draft::empty()),
            brush: Brush::Paint(Fruit(0)),
            carried: None,
            proof: None,
            fruits: 5,
            spare_jars: 2,
            deals: 0,
        }
    }

    fn tools(&mut self, ui: &mut Ui, desk: &mut Desk<JamJars>) {
        let levels = Campaign::levels();
        let names = (1..).zip(levels).map(|(number, level)| format!("{number}. {}", level.name));
        let own = ["Empty jars", "The shelf in play"].map(str::to_owned);
        if let Some(picked) = form::menu(ui, "Start from…", own.into_iter().chain(names)) {
            self.document.start_from(match picked {
                0 => Draft::empty(),
                1 => desk.game().level().into(),
                _ => (&levels[picked - 2]).into(),
            });
        }
        ui.separator();
        let fruit = if let Brush::Paint(fruit) = self.brush { fruit } else { Fruit(0) };
        let brushes =
            [(Brush::Paint(fruit), "Paint"), (Brush::Erase, "Erase"), (Brush::Move, "Move")];
        choice(ui, &mut self.brush, brushes);
        ui.separator();
        let draft = &mut self.document.value;
        if button(ui, "Add jar").clicked() && draft.jars.len() < MAX_JARS {
            draft.jars.push(Vec::new());
        }
        if button(ui, "Remove jar").on_hover_text("An empty one, or else the last").clicked() {
            draft.remove_jar();
        }
        if button(ui, "Shuffle").on_hover_text("Mix the layers that are there").clicked() {
            draft.shuffle(&mut next_dice(&mut self.deals, desk));
        }
    }

    fn form(&mut self, ui: &mut Ui, desk: &mut Desk<JamJars>) {
        let draft = &mut self.document.value;
        form::hint(
            ui,
            match self.brush {
                Brush::Paint(_) => "Click or drag over the jars. The right button erases.",
                Brush::Erase => "Click a layer to take it away, with those above it.",
                Brush::Move => "Drag a layer onto another to swap them, or into a gap.",
            },
        );
        form::line(ui, "Name", &mut draft.name, 120);
        form::line(ui, "Lesson", &mut draft.lesson, 120);
        let mut capacity = draft.capacity;
        form::number(ui, "Capacity", &mut capacity, CAPACITIES);
        draft.set_capacity(capacity);
        let usual = self.proof.as_ref().and_then(Proof::usual_par).unwrap_or(1);
        form::optional(ui, "Par", &mut draft.par, usual, 1..=999);

        form::heading(ui, "A solvable deal");
        form::number(ui, "Fruits", &mut self.fruits, 2..=MOST_DEALT);
        form::number(ui, "Spare jars", &mut self.spare_jars, 1..=4);
        if button(ui, "Deal").clicked()
            && let Ok(shape) = Shape::new(self.fruits, 1, capacity.into(), self.spare_jars)
        {
            draft.jars = draft::jars_of(&shape.deal(&mut next_dice(&mut self.deals, desk)));
        }
        if let Some(pours @ [_, ..]) = self.proof.as_ref().and_then(Proof::solution) {
            form::heading(ui, "A solution");
            let pours =
                pours.iter().map(|pour| format!("{}\u{a0}›\u{a0}{}", pour.from + 1, pour.to + 1));
            form::hint(ui, &pours.collect::<Vec<_>>().join(",  "));
        }
    }
}
