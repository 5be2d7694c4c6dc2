//! The track editor: shape a road and its ground, and see at once how a rival laps it.

mod edits;
mod fields;
mod map;
#[cfg(test)]
mod tests;
mod trial;

use crate::Desk;
use crate::inspector::egui::{Color32, Key, PointerButton, Rect, Response, Sense, Ui};
use crate::inspector::form::{self, Verdict};
use crate::inspector::{Document, Edited, Editor, button, choice};
use edits::{Item, Kind, MOST_ITEMS};
use fairstep_sim::dustup::{Dustup, Fault, Race, Track, TrackPlan};
use fairstep_sim::{Game, Skill};
use map::Map;
use trial::Trial;

/// How near to a handle a press takes hold of it, in pixels.
const GRAB: f32 = 13.0;
/// How far the brush lifts the ground: at a press, and for each second that it is held.
const DAB: f64 = 0.25;
const RISE_A_SECOND: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Road,
    Raise,
    Lower,
    Ramps,
    Patches,
}

impl Tool {
    fn kind(self) -> Kind {
        match self {
            Self::Road => Kind::Point,
            Self::Raise | Self::Lower => Kind::Hill,
            Self::Ramps => Kind::Bump,
            Self::Patches => Kind::Patch,
        }
    }
}

pub struct TrackEditor {
    document: Document<TrackPlan>,
    tool: Tool,
    chosen: Option<Item>,
    brush_radius: f64,
    skill: Skill,
    /// The plan that was last baked, what was wrong with it, and the last track that was sound.
    baked: Option<TrackPlan>,
    fault: Option<Fault>,
    track: Option<Track>,
    trial: Option<Trial>,
    /// What the map shows. It holds still during a drag.
    bounds: Rect,
}

impl Editor<Dustup> for TrackEditor {
    fn title(&self) -> &'static str {
        "Track"
    }

    fn document(&mut self) -> &mut dyn Edited {
        &mut self.document
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk<Dustup>) {
        let verdict = self.judge(desk);
        if form::play_bar(ui, "Race", &verdict) {
            self.track.iter().for_each(|track| desk.try_out(Race::on(track.clone())));
        }
        if let Some(track) = self.track.as_ref().filter(|it| *it != desk.game().track()) {
            desk.show_level(trial::on_show(track));
        }
        ui.horizontal_wrapped(|ui| self.tools(ui, desk));
        let count = edits::places(&self.document.value, self.tool.kind()).len();
        self.chosen.take_if(|(kind, index)| *kind != self.tool.kind() || *index >= count);
        let room = form::beside_canvas(ui, |ui| self.form(ui));
        let response = ui.interact(room, ui.id().with("map"), Sense::click_and_drag());
        if !response.is_pointer_button_down_on() && !response.drag_stopped() {
            self.bounds = map::bounds(&self.document.value);
        }
        let map = Map::new(ui, room, self.bounds);
        if !self.follow_pointer(ui, &response, &map) {
            desk.notify(format!("A track has room for {MOST_ITEMS} of these. Delete one first."));
        }
        self.draw(ui, &response, &map);
        let is_driving = self.trial.as_ref().is_some_and(|trial| !trial.is_over());
        let is_stale = self.baked.as_ref() != Some(&self.document.value);
        if is_driving || is_stale || response.is_pointer_button_down_on() {
            desk.stay_awake();
        }
    }

    fn share_of_window(&self) -> f32 {
        0.62
    }
}

impl TrackEditor {
    pub fn new() -> Self {
        let plan = edits::fresh_loop();
        let (chosen, baked, fault, track, trial) = Default::default();
        Self {
            bounds: map::bounds(&plan),
            document: Document::new(Dustup::ID, edits::FORMAT, plan),
            tool: Tool::Road,
            brush_radius: 10.0,
            skill: Skill::Expert,
            chosen,
            baked,
            fault,
            track,
            trial,
        }
    }

    /// Bakes the plan if it has changed, and lets the rival drive on.
    fn judge(&mut self, desk: &Desk<Dustup>) -> Verdict {
        let plan = &self.document.value;
        if self.baked.as_ref() != Some(plan) {
            let baked = Track::bake(self.baked.insert(plan.clone()).clone());
            self.fault = baked.map(|track| self.track = Some(track)).err();
        }
        match (&self.fault, &self.track) {
            (None, Some(track)) => {
                let (tuning, skill) = (desk.tuning(), self.skill);
                self.trial.take_if(|trial| !trial.is_of(track, tuning, skill));
                let trial = self.trial.get_or_insert_with(|| Trial::new(track, tuning, skill));
                trial.advance();
                trial.verdict()
            }
            (fault, _) => {
                self.trial = None;
                let words = |fault| match edits::culprit(plan, fault) {
                    Some((kind, index)) => format!("{kind:?} {}: {fault}.", index + 1),
                    None => format!("Not a track yet: {fault}."),
                };
                Verdict::Bad(fault.as_ref().map(words).unwrap_or_default())
            }
        }
    }

    fn tools(&mut self, ui: &mut Ui, desk: &Desk<Dustup>) {
        let shipped = Track::shipped().map(|track| track.plan().name.clone());
        let own = ["A fresh loop", "The track in play"].map(str::to_owned);
        if let Some(picked) = form::menu(ui, "Start from…", own.into_iter().chain(shipped)) {
            self.document.start_from(match picked {
                0 => edits::fresh_loop(),
                1 => desk.game().track().plan().clone(),
                _ => Track::shipped().nth(picked - 2).unwrap_or_default().plan().clone(),
            });
        }
        ui.separator();
        let tools = [Tool::Road, Tool::Raise, Tool::Lower, Tool::Ramps, Tool::Patches];
        choice(
            ui,
            &mut self.tool,
            tools.into_iter().zip(["Road", "Raise", "Lower", "Ramps", "Patches"]),
        );
    }

    fn form(&mut self, ui: &mut Ui) {
        let plan = &mut self.document.value;
        if self.tool.kind() == Kind::Hill {
            form::hint(
                ui,
                "Hold or drag to shape the ground. A right click on a dot takes its hill away.",
            );
            form::number(ui, "Brush", &mut self.brush_radius, 2.0..=32.0);
            let hint = "Frozen ground takes any number of strokes, but ignores ramps and the road's heights";
            let label =
                if plan.heights.is_some() { "Thaw the ground" } else { "Freeze the ground" };
            if button(ui, label).on_hover_text(hint).clicked() {
                plan.heights =
                    self.track.as_ref().filter(|_| plan.heights.is_none()).map(edits::frozen);
            }
        } else {
            form::hint(
                ui,
                "Drag a handle to move it. Click elsewhere to add one; a right click deletes it.",
            );
        }
        self.chosen = self.chosen.filter(|&item| fields::of_item(ui, plan, item));
        fields::of_track(ui, plan);
        let names = Skill::ALL.map(|skill| format!("{skill:?}"));
        let label = format!("{:?}…", self.skill);
        if let Some(picked) = form::row(ui, "Test rival", |ui| form::menu(ui, &label, names)) {
            self.skill = Skill::ALL[picked];
        }
        form::hint(ui, "Its path is dark where it is slow, and white in the air.");
    }

    /// Does what the pointer asks, and says whether the plan had room for it.
    fn follow_pointer(&mut self, ui: &Ui, response: &Response, map: &Map) -> bool {
        let (plan, kind) = (&mut self.document.value, self.tool.kind());
        let deleting = ui.input(|input| input.key_pressed(Key::Delete)) && !ui.text_edit_focused();
        if let Some(item) = self.chosen.take_if(|_| deleting) {
            edits::remove(plan, item);
        }
        let Some(at) = response.interact_pointer_pos().map(|spot| map.cell(spot)) else {
            return true;
        };
        let (pointer, seconds) =
            ui.input(|input| (input.pointer.clone(), input.stable_dt.min(0.1)));
        let reach = f64::from(GRAB / map.scale);
        if response.secondary_clicked() {
            edits::nearest(plan, kind, at, reach)
                .into_iter()
                .for_each(|item| edits::remove(plan, item));
            self.chosen = None;
        } else if kind == Kind::Hill {
            let rise = match (pointer.primary_pressed(), pointer.primary_down()) {
                (true, _) => DAB,
                (_, true) => (RISE_A_SECOND * f64::from(seconds)).max(0.01),
                _ => return true,
            };
            let rise = if self.tool == Tool::Raise { rise } else { -rise };
            return edits::lift(plan, at, self.brush_radius, rise);
        } else if response.clicked() || response.drag_started_by(PointerButton::Primary) {
            let from = pointer.press_origin().map_or(at, |spot| map.cell(spot));
            self.chosen =
                edits::nearest(plan, kind, from, reach).or_else(|| edits::add(plan, kind, from));
            return self.chosen.is_some();
        } else if response.dragged_by(PointerButton::Primary)
            || response.drag_stopped_by(PointerButton::Primary)
        {
            self.chosen.into_iter().for_each(|item| edits::shift(plan, item, at));
        }
        true
    }

    fn draw(&self, ui: &Ui, response: &Response, map: &Map) {
        let plan = &self.document.value;
        self.track.iter().for_each(|track| map.track(track));
        self.trial.iter().for_each(|trial| map.path(trial));
        if let Some(fault) = &self.fault {
            map.veil();
            if let Some((kind, index)) = edits::culprit(plan, fault)
                && let Some(&at) = edits::places(plan, kind).get(index)
            {
                map.ring(at, 16.0, form::FAULT);
            }
        }
        map.handles(ui, plan, self.tool.kind(), self.chosen);
        let Some(at) = response.hover_pos().map(|spot| map.cell(spot)) else { return };
        if self.tool.kind() == Kind::Hill {
            map.ring(at, self.brush_radius as f32 * map.scale, Color32::from_white_alpha(170));
        }
        let height = self.track.as_ref().map_or(0.0, |track| track.field().height(at));
        map.caption(format!("x {:.1}  y {:.1}  height {height:.1}", at.x, at.y));
    }
}
