//! The rock: its exact outline, with facets, strata, craters and crystals below it.

use super::climate::Climate;
use super::{DrawContext, band, ground_at, point};
use crate::prelude::*;
use fairstep_sim::Dice;
use fairstep_sim::retroburn::{self, HORIZON, Retroburn};

/// How far the rock goes on, sideways and down, for a stage of any shape.
const ENDLESS: f32 = 4000.0;

/// A site's rock. The pads tell one site's from another's.
#[derive(Component, Clone, PartialEq)]
struct Rock {
    world: u32,
    pads: [retroburn::Pad; 3],
}

pub(super) fn show(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, climate, .. } = *context;
    let site = game.site();
    let rock = Rock { world: site.world, pads: site.pads };
    stage.show_with(0u8, rock, Place::world(Vec2::ZERO, 20.0), |pen| {
        let dice = &mut Dice::new(site.number.into(), "rock");
        let corners = site.terrain.points().iter().map(|corner| point(*corner));
        let [left, right] = [-ENDLESS, ENDLESS].map(|x| vec2(x, ground_at(game, x)));
        let outline: Vec<_> = [left].into_iter().chain(corners).chain([right]).collect();
        let body = climate.rock.mix(climate.bedrock, 0.42);
        band(pen, body, &mut outline.iter().map(|corner| [corner.x, corner.y, ENDLESS]));
        facets(pen, dice, &outline, climate);
        strata(pen, game, climate);
        litter(pen, dice, game, climate);
        // The bright rim is what the craft can hit, so it lies wholly inside the rock.
        let mut rim = outline.iter().map(|corner| [corner.x, corner.y, corner.y + 0.55]);
        band(pen, climate.rock.lit(0.55), &mut rim);
    });
}

/// Two courses of triangles under the outline, each toned by how its slope meets the light.
fn facets(pen: &mut Pen, dice: &mut Dice, outline: &[Vec2], climate: &Climate) {
    let mut upper = outline.to_vec();
    for (course, depth) in [(0.0, 4.5), (1.0, 9.0)] {
        let last = upper.len() - 1;
        let under = |index: usize| {
            let near = &upper[index.saturating_sub(1)..=(index + 1).min(last)];
            let lowest = near.iter().fold(f32::MIN, |lowest, corner| lowest.max(corner.y));
            let [aside, down] =
                [(-0.3, 0.3), (0.35, 1.0)].map(|(low, high)| dice.between(low, high));
            vec2(upper[index].x, lowest) + depth * vec2(aside as f32, down as f32)
        };
        let lower: Vec<_> = (0..last).step_by(2).chain([last]).map(under).collect();
        let mut facet = |corners: [Vec2; 3], along: Vec2, dimming: f32| {
            let facing = (-along.y / along.length().max(0.01) * 2.6).round().clamp(-2.0, 2.0);
            let ink =
                climate.rock.mix(climate.bedrock, 0.2 + 0.13 * course + dimming - 0.11 * facing);
            pen.facet(&corners.map(|corner| (corner.extend(0.0), ink)));
        };
        for (index, feet) in lower.windows(2).enumerate() {
            let [a, b, c] = [0, 1, 2].map(|step| upper[(2 * index + step).min(last)]);
            facet([a, b, feet[0]], b - a, 0.0);
            facet([b, c, feet[1]], c - b, 0.0);
            facet([feet[0], b, feet[1]], c - a, 0.06);
        }
        upper = lower;
    }
}

/// Beds of darker rock, which follow the mountains less the deeper they lie.
fn strata(pen: &mut Pen, game: &Retroburn, climate: &Climate) {
    let beds = [
        (0.72, 7.0, 0.56),
        (0.55, 9.5, 0.68),
        (0.38, 13.0, 0.8),
        (0.2, 18.0, 0.9),
        (0.1, 27.0, 1.0),
    ];
    let xs = (-140..=140).map(|step| step as f32 * HORIZON as f32 / 140.0);
    let levels_at = |x: f32| {
        let around =
            (-5..=5).map(|step| ground_at(game, x + 2.0 * step as f32)).sum::<f32>() / 11.0;
        let levels = beds.map(|(follows, depth, _)| {
            let level = around * follows + depth + 0.9 * (x / 7.0 + depth).sin();
            level.max(ground_at(game, x) + depth * 0.5)
        });
        (x, levels)
    };
    let columns: Vec<_> =
        [-ENDLESS].into_iter().chain(xs).chain([ENDLESS]).map(levels_at).collect();
    for (bed, (.., darkness)) in beds.into_iter().enumerate() {
        // Each ends just under the next, so that no pixel is filled five times.
        let bottom = |levels: &[f32]| {
            levels.get(bed + 1).map_or(ENDLESS, |next| next.max(levels[bed]) + 0.5)
        };
        let mut columns = columns.iter().map(|(x, levels)| [*x, levels[bed], bottom(levels)]);
        band(pen, climate.rock.mix(climate.bedrock, darkness), &mut columns);
    }
}

/// Craters and boulders on the flanks, and crystals and stones in the beds.
fn litter(pen: &mut Pen, dice: &mut Dice, game: &Retroburn, climate: &Climate) {
    let (dark, light) = (climate.bedrock, climate.rock.lit(0.3));
    for step in -45..45 {
        let mut roll = |low: f64, high: f64| dice.between(low, high) as f32;
        let (x, radius) = (step as f32 * 6.0 + roll(0.0, 3.0), roll(0.7, 2.0));
        let under = [-radius, 0.0, radius].map(|side| ground_at(game, x + side));
        let surface = under.into_iter().fold(f32::MIN, f32::max);
        let beside_pad =
            |pad: &retroburn::Pad| (pad.left - 3.0..pad.right + 3.0).contains(&x.into());
        if step % 2 == 0 && !game.site().pads.iter().any(beside_pad) {
            pen.with(pose(x, surface + radius + roll(0.8, 5.0), 0.0, radius), |pen| {
                pen.oval(0.0, 0.06, 1.16, 0.66, light.faded(0.4));
                pen.oval(0.0, 0.0, 1.0, 0.52, climate.rock.mix(dark, 0.68));
                pen.oval(0.14, 0.13, 0.8, 0.37, climate.rock.mix(dark, 0.45));
            });
        }
        for _ in 0..3 {
            let x = x + roll(-3.0, 3.0);
            let place =
                pose(x, ground_at(game, x) + roll(2.0, 11.0), roll(-0.4, 0.4), roll(0.03, 0.08));
            pen.with(place, |pen| {
                pen.path("M-7 3L-4-3L3-4L8 1L9 4z", dark.faded(0.3));
                pen.path("M-7 3L-4-3L3-4L1 2z", light.faded(0.45));
            });
        }
        pen.with(pose(x, surface * 0.6 + roll(12.0, 36.0), roll(-0.5, 0.5), radius * 0.1), |pen| {
            if step % 3 == 0 {
                let crystal = climate.ore.mix(dark, 0.45);
                pen.path(
                    "M-3 5L-4-6L0-11L4-6L3 5zM4 5L6-2L10-4L11 0L7 5zM-4 5L-9 1L-9-3L-5-1z",
                    crystal,
                );
                pen.path("M-3 5L-4-6L0-11V5z", climate.ore.mix(dark, 0.15));
            } else {
                pen.path("M-7 2L-4-3L3-4L7 0L5 3zM10 4l2-2l3 1v2z", light.faded(0.14));
            }
        });
    }
}
