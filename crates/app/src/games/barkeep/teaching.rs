//! The first play's prompts, and the how-to-play page.

use crate::prelude::*;
use fairstep_render::barkeep::{CustomerFigure, Deed, Keeper, Mood, MugFigure};
use fairstep_sim::barkeep::{BARS, Barkeep, CustomerKind, ItemKind, Stage as Part, Venue};
use fairstep_sim::{Game, Span};

/// Serves in a row that show that the game is understood.
const LEARNED_STREAK: u32 = 6;
/// How long before an empty comes home it is the thing to learn.
const EMPTY_NOTICE: Span = Span::millis(1500);

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        picture: |pen| {
            let customer = CustomerFigure::new(CustomerKind::Plain, Venue::Saloon, 3);
            portrait(pen, 8.0, CustomerFigure { mood: Mood::Impatient, ..customer });
            pen.with(pose(-17.0, 20.0, 0.0, 0.7), |pen| MugFigure::Full.draw(pen));
        },
        text: "Walk or tap to a customer's bar, and press {pour} before they get to you. A spare drink smashes.",
    },
    Lesson {
        picture: |pen| portrait(pen, -7.0, Keeper { deed: Deed::Catch, pose: 0 }),
        text: "Every drink comes back empty. Be at its bar to catch it, or lose one of your mugs.",
    },
    Lesson {
        picture: |pen| {
            portrait(pen, 10.0, CustomerFigure::new(CustomerKind::Burly, Venue::Saloon, 2));
            pen.at(0.0, 3.0, |pen| {
                portrait(pen, -11.0, CustomerFigure::new(CustomerKind::Thirsty, Venue::Saloon, 2))
            });
        },
        text: "Wide hats want two drinks, top hats hurry, and big folk are hard to push back.",
    },
    Lesson {
        picture: |pen| pen.with(pose(0.0, 16.5, 0.0, 1.5), |pen| MugFigure::Tip.draw(pen)),
        text: "Catch a tip, and the band holds the room still. Serve without a loss to multiply your score.",
    },
];

/// Somebody at a bar, small enough for a lesson.
fn portrait(pen: &mut Pen, x: f32, who: impl Figure) {
    pen.with(pose(x, 9.0, 0.0, 0.56), |pen| who.draw(pen));
}

pub(super) fn prompt(desk: &mut Desk<Barkeep>) -> Option<&'static str> {
    let game = desk.game();
    if game.phase().stage == Part::Bonus && game.round() == game.tuning().venue_rounds {
        return (game.bonus().hits < 2).then_some("Pour at the cans. Misses are free");
    }
    if game.streak() >= LEARNED_STREAK || game.round() > 1 {
        desk.finish_learning();
    }
    let game = desk.game();
    if !desk.is_learning() || !game.phase().stage.is_serving() {
        return None;
    }
    let (here, items) = (game.keeper().bar, game.items());
    let empties = items.iter().filter(|item| item.kind == ItemKind::Empty);
    let due = empties.filter(|item| item.line.ends() - game.now() < EMPTY_NOTICE);
    if let Some(empty) = due.min_by_key(|item| (!item.teetering, item.line.ends())) {
        return Some(match empty.bar == here {
            true => "Stay to catch the empty",
            false => "Go to the empty mug's bar!",
        });
    }
    let is_owed = |bar| {
        let waiting = game.customers().iter().filter(|one| one.bar == bar && !one.holds_mug());
        let coming = items.iter().filter(|item| item.bar == bar && item.kind == ItemKind::Drink);
        waiting.count() > coming.count()
    };
    if is_owed(here) {
        Some(if desk.is_pointing() {
            "Press POUR to slide a drink"
        } else {
            "Press {pour} to slide a drink"
        })
    } else if !(0..BARS).any(is_owed) {
        None
    } else if desk.is_touching() {
        Some("Tap a customer's bar")
    } else if desk.is_pointing() {
        Some("Click a customer's bar")
    } else {
        Some("{up} / {down}: go to a customer")
    }
}
