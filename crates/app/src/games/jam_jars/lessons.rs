//! Teaching: the prompts in play, and the how-to-play page.

use crate::prelude::*;
use fairstep_render::jam_jars::{Glass, JarFigure, mark};
use fairstep_sim::jam_jars::{Fruit, JamJars};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson {
        picture: |pen| {
            jar(pen, &[1, 0], pose(13.0, -8.0, 0.0, 0.48), 0.0, 0.0);
            pen.stroke(
                "M7-17Q13-17 13-10V8",
                2.4,
                fairstep_render::jam_jars::Flavour::of(Fruit(0)).jam,
            );
            jar(pen, &[2, 0], pose(5.0, -21.0, 1.15, 0.42), 1.15, 0.0);
        },
        text: "Choose a jar, then another, to pour as much of its top fruit as fits.",
    },
    Lesson {
        picture: |pen| {
            jar(pen, &[2, 1], pose(-13.0, -21.0, 0.0, 0.55), 0.0, 0.0);
            jar(pen, &[], pose(13.0, -21.0, 0.0, 0.55), 0.0, 0.0);
        },
        text: "Fruit pours only onto the same fruit, or into an empty jar.",
    },
    Lesson {
        picture: |pen| jar(pen, &[0, 0, 0], pose(0.0, -24.0, 0.0, 0.68), 0.0, 1.0),
        text: "Fill each jar with one fruit. An undo costs a move; a restart is free.",
    },
    Lesson {
        picture: |pen| {
            for (x, y) in [(-15.0, 11.0), (15.0, 11.0), (0.0, -12.0)] {
                mark(pen, vec2(x, y), 27.0, true);
            }
        },
        text: "Solving, par and the minimum each earn a star. A hint gives up two, and the par bonus.",
    },
];

fn jar(pen: &mut Pen, fruits: &[u8], place: Affine2, tilt: f32, seal: f32) {
    let layers: Vec<_> = fruits.iter().copied().map(Fruit).collect();
    let jar =
        JarFigure { tilt, seal, ..JarFigure::holding(Glass { capacity: 3, layer: 18.0 }, layers) };
    pen.with(place, |pen| jar.draw(pen));
}

/// The controls until the first pour, and then the level's own lesson.
pub(super) fn prompt(desk: &mut Desk<JamJars>) -> Option<String> {
    let is_holding = desk.host().chosen.is_some();
    let game = desk.game();
    if desk.is_learning() && game.moves() == 0 {
        let verb = if desk.is_touching() { "Tap" } else { "Click" };
        return Some(match (desk.is_pointing(), is_holding) {
            (true, false) => format!("{verb} a jar to pick it up."),
            (true, true) => format!("{verb} a jar with room, and the same fruit on top."),
            (false, false) => "Move with {left} and {right}. {choose} picks up a jar.".into(),
            (false, true) => {
                "Go to a jar with room, and the same fruit on top. {choose} pours.".into()
            }
        });
    }
    let offer = "{hint} shows a good pour, but costs two stars.";
    let is_fresh = game.moves() == 0 && !game.hinted();
    game.level().lesson.clone().or(is_fresh.then(|| offer.to_owned()))
}
