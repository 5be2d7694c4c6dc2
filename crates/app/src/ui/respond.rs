//! Turning this frame's input into what was done to the page that the player saw.

use super::face::Face;
use super::layout::{BACK, Widget};
use super::page::Reply;
use super::{Grip, Page, Ui, focus};
use crate::input::{Nav, Pointer, Stroke};
use crate::screens::Screen;
use crate::shell::Shell;
use crate::sound::{Tone, Wave};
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

pub(crate) fn respond(mut ui: ResMut<Ui>, mut shell: ResMut<Shell>) {
    let (ui, shell) = (&mut *ui, &mut *shell);
    ui.page = Page::default();
    ui.age += shell.dt;
    ui.last_tap = ui.last_tap.map(|(at, screen, age)| (at, screen, age + shell.dt));
    if ui.laid_out != Some(shell.showing) {
        (ui.scroll, ui.grip, ui.age) = (0.0, None, 0.0);
        return;
    }
    let focused = shell.visit().focus.clone();
    let mut reply = None;
    for nav in shell.devices.navs.clone() {
        if reply.is_none() && shell.showing.takes(nav) && !shell.asking.swallows(nav) {
            reply = ui.navigate(nav, &mut shell.visit().focus);
        }
    }
    for (pointer, stroke, at) in shell.devices.strokes.clone() {
        if stroke == Stroke::Down
            && ui
                .guarded_spot(shell.showing)
                .is_some_and(|first| first.distance(at) < DOUBLE_TAP_REACH)
        {
            continue;
        }
        if let Some(tap) = ui.point(pointer, stroke, at, &mut shell.visit().focus) {
            (reply, ui.last_tap) = (Some(tap), Some((at, shell.showing, 0.0)));
        }
    }
    ui.scroll = (ui.scroll + shell.devices.wheel).clamp(0.0, ui.layout.most_scroll);

    let moved = shell.visit().focus != focused && shell.showing.takes(Nav::Next);
    let tone = match &reply {
        Some((id, _)) if id == BACK => {
            shell.back();
            Some(CLOSE)
        }
        Some((_, Reply::Press(_))) => Some(PRESS),
        Some((_, Reply::Step(_))) => Some(TICK),
        _ => moved.then_some(TICK),
    };
    shell.speaker.tones.extend(tone);
    ui.page.reply = reply;
}

impl Ui {
    /// Where a tap has only just led to `screen`.
    pub(super) fn guarded_spot(&self, screen: Screen) -> Option<Vec2> {
        let (at, on, age) = self.last_tap?;
        (on != screen && age < DOUBLE_TAP_SECONDS).then_some(at)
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
