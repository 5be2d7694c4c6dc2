//! Turning this frame's input into what was done to the page that the player saw.

use super::face::Face;
use super::layout::{BACK, Widget};
use super::page::Reply;
use super::{Grip, Page, PageClosed, PageInfo, Ui, focus};
use crate::input::{Devices, Nav, Pointer, Stroke};
use crate::sound::{Speaker, Tone, Wave};
use bevy::prelude::*;

/// A finger that moves further than this is scrolling, not pressing.
const SLOP: f32 = 10.0;
/// How far a key scrolls a page that has more text than controls.
const KEY_SCROLL: f32 = 90.0;
/// A second tap this soon and this near to one that changed the page was not meant for the new one.
const DOUBLE_TAP_SECONDS: f32 = 0.35;
const DOUBLE_TAP_REACH: f32 = 24.0;

const TICK: Tone = Tone::new(Wave::Sine, 700.0, 0.05).gain(0.12);
const PRESS: Tone = Tone::new(Wave::Triangle, 520.0, 0.11).glide(880.0).gain(0.22);
const CLOSE: Tone = Tone::new(Wave::Triangle, 520.0, 0.11).glide(330.0).gain(0.22);

pub(super) fn respond(
    mut ui: ResMut<Ui>,
    mut speaker: ResMut<Speaker>,
    mut closed: MessageWriter<PageClosed>,
    (info, devices, time): (Res<PageInfo>, Res<Devices>, Res<Time<Virtual>>),
) {
    let (ui, number, dt) = (&mut *ui, info.number(), time.delta_secs());
    ui.page = Page::default();
    ui.other_controls.clear();
    ui.age += dt;
    ui.last_tap = ui.last_tap.map(|(at, page, age)| (at, page, age + dt));
    if ui.laid_out != Some(number) {
        return ui.turn_to(&info);
    }
    let (mut focus, mut reply) = (ui.focus.clone(), None);
    let takes = |nav: &&Nav| if **nav == Nav::Back { info.is_closable } else { !info.is_typing };
    for nav in devices.navs.iter().filter(|_| info.has_focus).filter(takes) {
        reply = reply.or_else(|| ui.navigate(*nav, &mut focus));
    }
    for &(pointer, stroke, at) in &devices.strokes {
        let is_near = |first: Vec2| first.distance(at) < DOUBLE_TAP_REACH;
        if stroke == Stroke::Down && ui.guarded_spot(number).is_some_and(is_near) {
            continue;
        }
        if let Some(tap) = ui.point(pointer, stroke, at, &mut focus) {
            (reply, ui.last_tap) = (Some(tap), Some((at, number, 0.0)));
        }
    }
    ui.scroll = (ui.scroll + devices.wheel).clamp(0.0, ui.layout.most_scroll);

    let moved = std::mem::replace(&mut ui.focus, focus) != ui.focus && info.has_focus;
    let tone = match &reply {
        Some((id, _)) if id == BACK => {
            closed.write(PageClosed);
            Some(CLOSE)
        }
        Some((_, Reply::Press(_))) => Some(PRESS),
        Some((_, Reply::Step(_))) => Some(TICK),
        _ => moved.then_some(TICK),
    };
    speaker.tones.extend(tone);
    ui.page.reply = reply;
}

impl Ui {
    /// Leaves the last page's focus for when it is uncovered, and takes up this one's.
    fn turn_to(&mut self, info: &PageInfo) {
        self.covered_focus.extend(self.laid_out.map(|number| (number, self.focus.take())));
        self.covered_focus.retain(|number, _| *number == 0 || info.stack.contains(number));
        self.focus = self.covered_focus.remove(&info.number()).flatten();
        (self.scroll, self.grip, self.age) = (0.0, None, 0.0);
    }

    /// Where a tap has only just led to the page of this `number`.
    pub(super) fn guarded_spot(&self, number: u32) -> Option<Vec2> {
        let (at, on, age) = self.last_tap?;
        (on != number && age < DOUBLE_TAP_SECONDS).then_some(at)
    }

    fn navigate(&mut self, nav: Nav, focus: &mut Option<String>) -> Option<(String, Reply)> {
        if nav == Nav::Back {
            return Some((BACK.into(), Reply::Press(None)));
        }
        let from = self.layout.control(focus.as_deref())?;
        let to = match nav {
            Nav::Confirm => return Some((from.id.clone(), Reply::Press(None))),
            Nav::Move(IVec2 { x, y: 0 }) if from.face.is_adjustable() => {
                return Some((from.id.clone(), Reply::Step(x)));
            }
            Nav::Move(direction) => {
                let ahead = focus::ahead(&self.layout, from, direction);
                let scrolled = (self.scroll + KEY_SCROLL * direction.y as f32)
                    .clamp(0.0, self.layout.most_scroll);
                if ahead.is_none_or(|to| to.pinned) && scrolled != self.scroll {
                    self.scroll = scrolled;
                    return None;
                }
                ahead.or(focus::in_order(&self.layout, from, direction.x + direction.y))?
            }
            Nav::Next => focus::in_order(&self.layout, from, 1)?,
            _ => return None,
        };
        self.scroll = self.layout.revealing(to, self.scroll);
        *focus = Some(to.id.clone());
        None
    }

    fn point(
        &mut self,
        pointer: Pointer,
        stroke: Stroke,
        at: Vec2,
        focus: &mut Option<String>,
    ) -> Option<(String, Reply)> {
        let under = self.layout.control_at(at, self.scroll);
        let under_id = under.map(|widget| widget.id.clone());
        if stroke == Stroke::Down {
            self.grip = Some(Grip {
                pointer,
                control: under_id.clone(),
                start: at,
                start_scroll: self.scroll,
            });
        }
        if under.is_some()
            && (stroke == Stroke::Down || self.grip.is_none() && pointer == Pointer::Mouse)
        {
            focus.clone_from(&under_id);
        }
        let grip = self.grip.as_mut().filter(|grip| grip.pointer == pointer)?;
        let dragged = at - grip.start;
        let held = self.layout.control(grip.control.as_deref());
        let slide = held.and_then(|widget| slide(widget, grip.start, at));
        match stroke {
            Stroke::Cancel => self.grip = None,
            Stroke::Up => {
                let pressed = self.grip.take()?.control.is_some_and(|id| Some(id) == under_id);
                return slide
                    .or_else(|| under.filter(|_| pressed).map(|it| press(it, at, self.scroll)));
            }
            _ if slide.is_some() => return slide,
            _ if self.layout.most_scroll > 0.0
                && (grip.control.is_none() || dragged.y.abs() > SLOP) =>
            {
                grip.control = None;
                self.scroll = grip.start_scroll - dragged.y;
            }
            _ => {}
        }
        None
    }
}

/// The slide of a pointer that went down at `start`, if that was on a slider's track.
fn slide(widget: &Widget, start: Vec2, at: Vec2) -> Option<(String, Reply)> {
    let Face::Slider { label, .. } = &widget.face else { return None };
    let track = Face::track(label, widget.rect);
    let share = ((at.x - track.min.x) / track.width()).clamp(0.0, 1.0);
    (start.x > track.min.x - super::face::TRACK_INSET)
        .then(|| (widget.id.clone(), Reply::Slide(share)))
}

fn press(widget: &Widget, at: Vec2, scroll: f32) -> (String, Reply) {
    let reply = match &widget.face {
        Face::Choice { label, .. } => {
            let dial = Face::dial(label, widget.rect);
            Reply::Step(if (dial.min.x..dial.min.x + dial.width() / 3.0).contains(&at.x) {
                -1
            } else {
                1
            })
        }
        _ => Reply::Press(Some((at - widget.shown_at(scroll).min) / widget.rect.size())),
    };
    (widget.id.clone(), reply)
}
