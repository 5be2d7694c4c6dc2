//! Jars in motion. The shelf has already changed; the picture catches up, and never holds it back.

use super::glass::LIP;
use super::layout::Layout;
use super::{Flavour, Jar, JarFigure, PAPER};
use crate::prelude::*;
use fairstep_sim::jam_jars::{Poured, Shelf};

/// How long a jar takes to reach the one that it pours into.
pub const TRAVEL_SECONDS: f32 = 0.2;
/// How far a chosen jar rises, and a pouring one's lip stays over the other's mouth.
pub(super) const LIFT: f32 = 14.0;
const FALL: f32 = 15.0;
const SEAL_SECONDS: f32 = 0.25;
const WOBBLE_SECONDS: f32 = 0.35;

/// How long `count` layers take to flow.
pub fn flow_seconds(count: u8) -> f32 {
    0.2 + 0.07 * f32::from(count)
}

/// What a jar is doing, apart from what it holds.
#[derive(Clone, Copy, Default, PartialEq)]
struct JarPose {
    /// From its place, in its own units.
    offset: Vec2,
    tilt: f32,
    seal: f32,
    /// The seconds for which it still shakes its head.
    wobble: f32,
}

/// A pour being shown. No jar is in two.
#[derive(Clone, Copy)]
struct PourAnimation {
    layers: Poured,
    start: JarPose,
    age: f32,
}

impl PourAnimation {
    fn flowed(&self) -> f32 {
        ease::progress(self.age - TRAVEL_SECONDS, 0.0, flow_seconds(self.layers.count))
    }

    /// The layers that have yet to flow.
    fn waiting(&self) -> f32 {
        f32::from(self.layers.count) * (1.0 - self.flowed())
    }

    /// 1 if the jar tilts clockwise, and so hangs to the left; else -1.
    fn side(&self, layout: &Layout) -> f32 {
        let [from, to] = [self.layers.from, self.layers.to].map(|jar| layout.foot(jar).x);
        let length = layout.glass.height() * layout.scale;
        let fits = if from <= to { to > length } else { to + length < layout.stage.x };
        let from_left = if fits { from <= to } else { to > layout.stage.x / 2.0 };
        if from_left { 1.0 } else { -1.0 }
    }

    fn jar_pose(&self, layout: &Layout) -> JarPose {
        let (Poured { from, to, left, .. }, side) = (self.layers, self.side(layout));
        let tilt = side * layout.glass.pouring_tilt(f32::from(left) + self.waiting());
        let lip = Vec2::from_angle(tilt).rotate(LIP * vec2(side, 1.0));
        let over = (layout.mouth(to) - layout.mouth(from)) / layout.scale;
        let offset = over - vec2(5.0 * side, FALL) - lip;
        let gone = ease::progress(self.age, 0.0, TRAVEL_SECONDS);
        let offset = self.start.offset.lerp(offset, ease::smooth(gone));
        JarPose { offset, tilt: self.start.tilt.lerp(tilt, gone * gone), ..JarPose::default() }
    }

    /// The ends of the stream: at the lip, and in the other jar's jam.
    fn stream(&self, layout: &Layout) -> [Vec2; 2] {
        let (mouth, fill) = (layout.mouth(self.layers.to), f32::from(self.layers.level));
        let lip = vec2(-5.0 * self.side(layout), -FALL);
        [lip, Vec2::Y * layout.glass.surface(fill - self.waiting())]
            .map(|at| mouth + at * layout.scale)
    }
}

#[derive(Default)]
pub(super) struct Motion {
    jar_poses: Vec<JarPose>,
    animations: Vec<PourAnimation>,
    is_settled: bool,
}

impl Motion {
    pub(super) fn is_still(&self) -> bool {
        self.is_settled
    }

    /// Whether jam is still on its way into `jar`.
    pub(super) fn is_filling(&self, jar: u8) -> bool {
        self.animations.iter().any(|animation| animation.layers.to == jar)
    }

    /// Starts to show a pour. An earlier one with either of its jars ends at once.
    pub(super) fn pour(&mut self, layers: Poured) {
        let is_busy = |jar: &u8| [layers.from, layers.to].contains(jar);
        self.animations
            .retain(|animation| ![animation.layers.from, animation.layers.to].iter().any(is_busy));
        let start = self.jar_poses.get(usize::from(layers.from)).copied().unwrap_or_default();
        self.animations.push(PourAnimation { layers, start, age: 0.0 });
        self.is_settled = false;
    }

    pub(super) fn refuse(&mut self, jar: u8) {
        if let Some(jar_pose) = self.jar_poses.get_mut(usize::from(jar)) {
            (jar_pose.wobble, self.is_settled) = (WOBBLE_SECONDS, false);
        }
    }

    /// Drops every jar afresh onto the shelf.
    pub(super) fn restock(&mut self) {
        self.animations.clear();
        self.jar_poses.fill(JarPose { offset: Vec2::NEG_Y * LIFT, ..JarPose::default() });
        self.is_settled = false;
    }

    pub(super) fn advance(&mut self, shelf: &Shelf, chosen: Option<u8>, layout: &Layout, dt: f32) {
        let is_fresh = self.jar_poses.len() != usize::from(shelf.jar_count());
        self.jar_poses.resize(shelf.jar_count().into(), JarPose::default());
        self.animations.retain(|animation| animation.flowed() < 1.0);
        for PourAnimation { layers, age, .. } in &mut self.animations {
            // A jar that is wanted again hurries.
            let is_wanted = [Some(layers.from), Some(layers.to)].contains(&chosen);
            *age += if is_wanted { 3.0 * dt } else { dt };
        }
        self.is_settled = self.animations.is_empty();
        for jar in 0..shelf.jar_count() {
            let is_lifted = chosen == Some(jar);
            let is_sealed = shelf.is_complete(jar) && !is_lifted && !self.is_filling(jar);
            let offset = if is_lifted { Vec2::NEG_Y * LIFT } else { Vec2::ZERO };
            let rest = JarPose { offset, seal: is_sealed.into(), ..JarPose::default() };
            let jar_pose = &mut self.jar_poses[usize::from(jar)];
            if let Some(animation) =
                self.animations.iter().find(|animation| animation.layers.from == jar)
            {
                *jar_pose = animation.jar_pose(layout);
            } else if is_fresh {
                *jar_pose = rest;
            } else {
                jar_pose.offset = jar_pose.offset.lerp(offset, ease::chase(19.0, dt));
                jar_pose.tilt *= 1.0 - ease::chase(24.0, dt);
                jar_pose.seal =
                    if is_sealed { (jar_pose.seal + dt / SEAL_SECONDS).min(1.0) } else { 0.0 };
                jar_pose.wobble = (jar_pose.wobble - dt).max(0.0);
                if jar_pose.offset.distance(offset) < 0.1 && jar_pose.tilt.abs() < 0.01 {
                    (jar_pose.offset, jar_pose.tilt) = (offset, 0.0);
                }
            }
            self.is_settled &= *jar_pose == rest;
        }
    }

    pub(super) fn show(&self, jars: &[Jar], layout: &Layout, frame: &Frame, stage: &mut Stage) {
        for (mirror, jar_pose) in jars.iter().zip(&self.jar_poses) {
            let index = mirror.index;
            let JarPose { offset, tilt, seal, wobble } = *jar_pose;
            let mut jar =
                JarFigure { tilt, seal, ..JarFigure::holding(layout.glass, mirror.fruits()) };
            let mut z = if offset == Vec2::ZERO { 10.0 } else { 20.0 };
            for animation in &self.animations {
                let Poured { from, to, fruit, count, .. } = animation.layers;
                if from == index {
                    jar.layers.extend(std::iter::repeat_n(fruit, count.into()));
                    (jar.fill, z) = (jar.fill + animation.waiting(), 30.0);
                } else if to == index {
                    jar.fill -= animation.waiting();
                }
            }
            let sway = if frame.calm { 0.0 } else { (wobble * 42.0).sin() * wobble * 11.0 };
            let at = layout.mouth(index) + (offset + Vec2::X * sway) * layout.scale;
            let place = Place::world(at, z + f32::from(index) * 0.1).turned(tilt);
            stage.show(index, jar, place.scaled(layout.scale));
        }
        for animation in self.animations.iter().filter(|animation| animation.age > TRAVEL_SECONDS) {
            let ([lip, pool], flowed) = (animation.stream(layout), animation.flowed());
            let stream = JamStream {
                reach: (pool - lip) / layout.scale,
                fallen: ease::progress(flowed, 0.0, 0.12),
                width: 5.0 * ease::out(ease::progress(flowed, 1.0, 0.75)),
                jam: Flavour::of(animation.layers.fruit).jam,
            };
            stage.show(animation.layers.to, stream, Place::world(lip, 40.0).scaled(layout.scale));
        }
    }

    /// Throws drops from where each stream lands.
    pub(super) fn splash(&self, layout: &Layout, frame: &Frame, effects: &mut Effects) {
        for animation in self.animations.iter().filter(|animation| animation.flowed() > 0.1) {
            let (jam, scale) = (Flavour::of(animation.layers.fruit).jam, layout.scale);
            let inks = [jam, jam.mix(PAPER, 0.4)];
            let drops = Burst {
                velocity: Vec2::NEG_Y * 75.0 * scale,
                scatter: 45.0 * scale,
                gravity: Vec2::Y * 500.0 * scale,
                life: 0.25,
                ..Burst::of(Bit::Drop, animation.stream(layout)[1], 1.8 * scale, &inks)
            };
            effects.stream(45.0, frame, drops);
        }
    }

    pub(super) fn is_pouring(&self) -> bool {
        !self.animations.is_empty()
    }
}

/// Jam falling from a lip at the origin.
#[derive(Component, Clone, PartialEq)]
struct JamStream {
    reach: Vec2,
    fallen: f32,
    width: f32,
    jam: Ink,
}

impl Figure for JamStream {
    fn draw(&self, pen: &mut Pen) {
        let Self { reach, fallen, width, jam } = *self;
        pen.with(Affine2::from_scale(vec2(reach.x.signum(), 1.0)), |pen| {
            // Widths are rounded, so that the curve is tessellated only a few times.
            let width = width.round();
            if width > 0.0 {
                pen.stroke("M-2-.5Q5-1 5 9", width, jam);
                let length = (reach.y - 9.0) * fallen;
                pen.rect(5.0 - width / 2.0, 9.0, width, length, 0.0, jam);
                pen.rect(5.0 - width / 4.0, 7.0, width / 5.0, length, 0.0, jam.lit(0.4));
                pen.oval(5.0, 9.0 + length, width * (0.5 + fallen), width * 0.45, jam);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fairstep_sim::jam_jars::Pour;

    #[test]
    fn pours_that_share_a_jar_settle_within_a_second_and_not_before() {
        let mut shelf: Shelf = "3 AAB BB A".parse().unwrap();
        let clear = Rect::new(0.0, 0.0, 800.0, 400.0);
        let frame = Frame { size: clear.size(), safe: clear, clear, ..Frame::default() };
        let (layout, mut motion) = (Layout::of(3, 3, &frame), Motion::default());
        motion.advance(&shelf, None, &layout, 0.0);
        assert!(motion.is_still());
        for (from, to) in [(0, 1), (2, 0)] {
            motion.pour(shelf.pour(Pour { from, to }).unwrap());
            motion.advance(&shelf, None, &layout, 0.01);
        }
        assert!(motion.is_filling(0) && !motion.is_filling(1));
        let moving = (0..200).take_while(|_| {
            motion.advance(&shelf, None, &layout, 0.01);
            !motion.is_still()
        });
        assert!((50..100).contains(&moving.count()));
        assert_eq!(motion.jar_poses.iter().map(|jar_pose| jar_pose.seal).sum::<f32>(), 2.0);
    }
}
