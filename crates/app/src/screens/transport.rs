//! The bar under a replay.

use crate::{Art, Page};
use fairstep_render::prelude::*;
use theme::{GAP, MARGIN, TARGET};

const SPEEDS: [f64; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];
/// How far a key moves the scrub bar, in seconds.
const SKIP: f32 = 5.0;
/// The least width at which the bar is one row, and the width of each of its worded buttons.
const ONE_ROW: f32 = 800.0;
const BUTTON: f32 = 96.0;

/// What the player asked of a replay.
pub(crate) enum Wish {
    Seek(f64),
    Close,
    Beat,
    TakeOver,
    Link,
    Save,
}

#[derive(Default)]
pub(crate) struct Transport {
    pub(crate) paused: bool,
    speed: usize,
}

impl Transport {
    pub(crate) fn speed(&self) -> f64 {
        if self.paused { 0.0 } else { SPEEDS[self.speed] }
    }

    /// Where the bar's controls go.
    pub(crate) fn rect(safe: Rect) -> Rect {
        let height = if safe.width() < ONE_ROW { 2.0 * TARGET + GAP } else { TARGET };
        Rect::new(
            safe.min.x + GAP,
            safe.max.y - GAP - height,
            safe.max.x - MARGIN,
            safe.max.y - GAP,
        )
    }

    /// Adds the bar to `page`, with the replay `at` so many seconds of its `length`.
    pub(crate) fn fill(
        &mut self,
        page: &mut Page,
        frame: &Frame,
        ground: Ink,
        at: f64,
        length: f64,
    ) -> Option<Wish> {
        let bar = Self::rect(frame.safe);
        let behind = Rect::new(0.0, bar.min.y - GAP, frame.size.x, frame.size.y);
        page.at(behind, |page| {
            page.art(0.0, Art::new(ground, move |pen, rect| pen.plate(rect, 0.0, ground)))
        });
        let top = |from: f32, to: f32| {
            Rect::new(bar.min.x + from, bar.min.y, bar.min.x + to, bar.min.y + TARGET)
        };
        let (scrub_end, buttons) = match bar.height() > TARGET {
            true => {
                (bar.width(), Rect::new(bar.min.x + GAP, bar.max.y - TARGET, bar.max.x, bar.max.y))
            }
            false => {
                (bar.width() - 4.0 * BUTTON - GAP, top(bar.width() - 4.0 * BUTTON, bar.width()))
            }
        };

        let mut wish = None;
        page.at(top(0.0, TARGET), |page| {
            wish = page.icon_button("Close", Icon::CROSS).then_some(Wish::Close);
        });
        page.focus_first("play");
        page.at(top(TARGET, 2.0 * TARGET), |page| {
            if page.icon_button("Play", if self.paused { Icon::PLAY } else { Icon::PAUSE }) {
                self.paused ^= true;
                wish = (at >= length).then_some(Wish::Seek(0.0));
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
                wish = Some(Wish::Seek(seconds.into()));
            }
        });
        page.at(buttons, |page| {
            let pressed = [
                page.primary("Beat this"),
                page.button("Take over"),
                page.button("Link"),
                page.button("Save"),
            ];
            let wishes =
                [Wish::Beat, Wish::TakeOver, Wish::Link, Wish::Save].into_iter().zip(pressed);
            wish = wishes
                .filter(|(_, pressed)| *pressed)
                .map(|(wish, _)| wish)
                .chain(wish.take())
                .next();
        });
        wish
    }
}
