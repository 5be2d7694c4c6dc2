//! The bar under a replay.

use crate::ui::{Art, Page};
use fairstep_render::prelude::*;
use theme::{GAP, HUD_HEIGHT, MARGIN, TARGET};

const SPEEDS: [f64; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
/// How far a key moves the scrub bar, in seconds.
const SKIP: f32 = 5.0;
/// The least width at which the bar is one row, and the width of each of its worded buttons.
const ONE_ROW: f32 = 600.0;
const BUTTON: f32 = 104.0;
/// The height of the line that says what the replay scored.
const CAPTION: f32 = 24.0;

const LINK: Icon =
    Icon::traced("M-3 3L3-3M-2-5L1-8C5-11 11-5 8-1L5 2M2 5L-1 8C-5 11-11 5-8 1L-5-2");
const SAVE: Icon = Icon::traced("M0-8V3M-5-2L0 3L5-2M-8 8H8");

/// What the player asked of a replay.
pub(super) enum Command {
    Seek(f64),
    Close,
    Beat,
    TakeOver,
    Link,
    Save,
}

#[derive(Default)]
pub(super) struct ReplayBar {
    pub(super) paused: bool,
    speed: usize,
}

impl ReplayBar {
    pub(super) fn speed(&self) -> f64 {
        if self.paused { 0.0 } else { SPEEDS[self.speed] }
    }

    /// Where the bar begins, and so the picture ends.
    pub(super) fn top(safe: Rect) -> f32 {
        Self::rect(safe).min.y - CAPTION - GAP
    }

    /// Where the bar's controls go.
    fn rect(safe: Rect) -> Rect {
        let height = if safe.width() < ONE_ROW { 2.0 * TARGET + GAP } else { TARGET };
        Rect::new(
            safe.min.x + GAP,
            safe.max.y - GAP - height,
            safe.max.x - MARGIN,
            safe.max.y - GAP,
        )
    }

    /// Adds the bar to `page`, with the replay `at` so many seconds of its `length`.
    pub(super) fn fill(
        &mut self,
        page: &mut Page,
        frame: &Frame,
        palette: Palette,
        caption: &str,
        at: f64,
        length: f64,
    ) -> Option<Command> {
        let bar = Self::rect(frame.safe);
        let behind = Rect::new(0.0, Self::top(frame.safe), frame.size.x, frame.size.y);
        let ground = palette.ground;
        page.at(behind, |page| {
            page.art(0.0, Art::new(ground, move |pen, rect| pen.plate(rect, 0.0, ground)))
        });
        let line = Rect::new(bar.min.x, bar.min.y - CAPTION - 2.0, bar.max.x, bar.min.y - 2.0);
        page.at(line, |page| page.line(caption));
        let top = |from: f32, to: f32| {
            Rect::new(bar.min.x + from, bar.min.y, bar.min.x + to, bar.min.y + TARGET)
        };
        let (scrub_end, buttons) = match bar.height() > TARGET {
            true => {
                (bar.width(), Rect::new(bar.min.x + GAP, bar.max.y - TARGET, bar.max.x, bar.max.y))
            }
            false => {
                (bar.width() - 2.0 * BUTTON - GAP, top(bar.width() - 2.0 * BUTTON, bar.width()))
            }
        };

        let mut command = None;
        page.at(top(0.0, TARGET), |page| {
            command = page.icon_button("close", Icon::CROSS).then_some(Command::Close);
        });
        // So that Left and Right seek at once. Choosing the bar plays or pauses.
        page.focus_first("scrub");
        page.at(top(TARGET, 2.0 * TARGET), |page| {
            let icon = if self.paused { Icon::PLAY } else { Icon::PAUSE };
            if page.icon_button("play", icon) || page.is_confirmed("scrub") {
                self.paused ^= true;
                command = (at >= length).then_some(Command::Seek(0.0));
            }
        });
        page.at(top(2.0 * TARGET + 4.0, 3.0 * TARGET + 12.0), |page| {
            if page.named("speed").button(&format!("×{}", SPEEDS[self.speed])) {
                self.speed = (self.speed + 1) % SPEEDS.len();
            }
        });
        page.at(top(3.0 * TARGET + 12.0 + GAP, scrub_end), |page| {
            // In tenths, so that the bar is not drawn again in every frame.
            let mut seconds =
                if at < length { (at as f32 * 10.0).floor() / 10.0 } else { length as f32 };
            if page.named("scrub").slider(&text::minutes(at), &mut seconds, length as f32, SKIP) {
                command = Some(Command::Seek(if seconds < length as f32 {
                    seconds.into()
                } else {
                    length
                }));
            }
        });
        page.at(buttons, |page| {
            if page.named("beat-this").primary("Beat this") {
                command = Some(Command::Beat);
            }
            if page.named("take-over").button("Take over") {
                command = Some(Command::TakeOver);
            }
        });
        // Where the pause and help buttons are in play, which every HUD leaves free.
        let center = vec2(frame.safe.max.x - GAP - TARGET, frame.safe.min.y + HUD_HEIGHT / 2.0);
        page.at(Rect::from_center_size(center, vec2(2.0 * TARGET + GAP, TARGET)), |page| {
            if page.icon_button("link", LINK) {
                command = Some(Command::Link);
            }
            if page.icon_button("save", SAVE) {
                command = Some(Command::Save);
            }
        });
        command
    }
}
