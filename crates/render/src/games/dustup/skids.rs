//! Skid marks. They are meshed in chunks, and a chunk that is full is never meshed again.

use super::{PALETTE, iso};
use crate::prelude::*;
use fairstep_sim::dustup::{Dustup, Race, Surface};
use std::collections::VecDeque;

const CHUNK: usize = 512;
/// Enough for a usual race. In a longer one the oldest marks wear away.
const MOST_CHUNKS: usize = 10;
/// The length of one mark. A longer stride is a car put back, or a seek.
const STRIDE: std::ops::Range<f32> = 1.0..5.0;
const HALF_WIDTH: f32 = 0.15;

type Mark = [(Vec3, Ink); 4];

#[derive(Default)]
pub struct Skids {
    chunks: VecDeque<Vec<Mark>>,
    worn_away: usize,
    /// For each sliding car, where its rear wheels' marks have got to.
    wheels: [Option<[Vec2; 2]>; Race::MOST_CARS],
}

/// A chunk, by how many marks it has.
#[derive(Component, Clone, PartialEq)]
struct SkidMarks(usize);

impl Skids {
    pub fn lay(&mut self, race: &Dustup, frame: &Frame) {
        for (index, car) in race.cars().iter().enumerate() {
            let locked = car.is_braking() && car.speed() > 7.0;
            if car.is_airborne() || !(car.is_sliding() || locked) {
                self.wheels[index] = None;
                continue;
            }
            let pose = race.pose(car.seat(), frame.at);
            let facing = Vec2::from_angle(pose.heading as f32);
            let now =
                [-0.65, 0.65].map(|side| iso::flat(pose.at) + facing.rotate(vec2(-0.8, side)));
            let before = *self.wheels[index].get_or_insert(now);
            let stride = before[0].distance(now[0]);
            if stride < STRIDE.start {
                continue;
            }
            self.wheels[index] = Some(now);
            let ink = match car.surface() {
                Surface::Ice => Ink::WHITE.faded(0.3),
                Surface::Tarmac => PALETTE.ground.faded(0.3),
                _ => PALETTE.ground.faded(0.17),
            };
            for (from, to) in before.into_iter().zip(now).filter(|_| stride < STRIDE.end) {
                let side = (to - from).normalize_or_zero().perp() * HALF_WIDTH;
                let corners = [from - side, from + side, to + side, to - side];
                self.add(corners.map(|at| (iso::view(iso::on_ground(race.track(), at)), ink)));
            }
        }
    }

    fn add(&mut self, mark: Mark) {
        match self.chunks.back_mut().filter(|newest| newest.len() < CHUNK) {
            Some(newest) => newest.push(mark),
            None => self.chunks.push_back(vec![mark]),
        }
        if self.chunks.len() > MOST_CHUNKS {
            self.chunks.pop_front();
            self.worn_away += 1;
        }
    }

    pub fn show(&self, stage: &mut Stage) {
        for (index, chunk) in self.chunks.iter().enumerate() {
            let place = Place::world(Vec2::ZERO, iso::MARKS_Z + 0.01);
            stage.show_with(
                (self.worn_away + index) as u64,
                SkidMarks(chunk.len()),
                place,
                |pen| {
                    chunk.iter().for_each(|mark| pen.facet(mark));
                },
            );
        }
    }
}

#[test]
fn marks_are_bounded_and_only_the_newest_chunk_grows() {
    let mut skids = Skids::default();
    (0..CHUNK * (MOST_CHUNKS + 3) + 7).for_each(|_| skids.add(Mark::default()));
    let sizes: Vec<_> = skids.chunks.iter().map(Vec::len).collect();
    assert_eq!(sizes, [vec![CHUNK; MOST_CHUNKS - 1], vec![7]].concat());
    assert_eq!(skids.worn_away, 4);
}
