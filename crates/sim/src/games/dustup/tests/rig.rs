//! One body alone on a field, with no track or race.

use super::*;

pub const MIDDLE: V2 = V2::new(31.0, 31.0);

/// A buggy, until `handling` is changed.
pub struct Rig {
    pub field: Field,
    pub body: Body,
    pub tuning: DustupTuning,
    pub handling: Handling,
    pub brake: bool,
}

impl Rig {
    pub fn on(height: impl Fn(V2) -> f64, at: V2, speed: f64) -> Self {
        let (field, tuning) = (Field::from_fn(|_, at| height(at)), DustupTuning::default());
        let body = Body { velocity: EAST * speed, ..Body::at_rest(&field, at, EAST) };
        Self { field, body, tuning, handling: tuning.handling(Model::Buggy), brake: false }
    }

    /// Facing east on level ground at a height of 2, with nothing to slow it off the throttle.
    pub fn rolling_freely(forward: f64, sideways: f64) -> Self {
        let mut rig = Self::on(|_| 2.0, MIDDLE, forward);
        (rig.body.velocity.y, rig.tuning.drag, rig.tuning.rolling) = (sideways, 0.0, 0.0);
        rig
    }

    /// On a plane with this slope, with no gravity to tell it from level ground.
    pub fn weightless(slope: V2) -> Self {
        let mut rig = Self::on(|at| 2.0 + slope.dot(at - MIDDLE), MIDDLE, 0.0);
        rig.tuning.gravity = 0.0;
        rig
    }

    pub fn tick(&mut self, steer: f64, throttle: f64) -> Option<f64> {
        let controls = Controls { steer, throttle, brake: self.brake };
        self.body.advance(&self.field, controls, &self.handling, &self.tuning)
    }

    pub fn hold(&mut self, seconds: f64, steer: f64, throttle: f64) -> Body {
        for _ in 0..(seconds * 120.0).round() as u32 {
            self.tick(steer, throttle);
        }
        self.body
    }

    pub fn energy(&self) -> f64 {
        self.body.speed_squared() / 2.0 + self.tuning.gravity * self.body.z
    }
}

/// The car's own directions in space as it stands on a plane: ahead, to the left and up.
pub struct Axes([[f64; 3]; 3]);

impl Axes {
    pub fn of(facing: V2, slope: V2) -> Self {
        let unit = |v: [f64; 3]| v.map(|part| part / dot(v, v).sqrt());
        let (ahead, up) =
            (unit([facing.x, facing.y, slope.dot(facing)]), unit([-slope.x, -slope.y, 1.0]));
        let left = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| up[i] * ahead[j] - up[j] * ahead[i]);
        Self([ahead, left, up])
    }

    pub fn set_speeds(&self, body: &mut Body, speeds: [f64; 3]) {
        let [x, y, z] = [0, 1, 2].map(|part| dot(self.0.map(|axis| axis[part]), speeds));
        (body.velocity, body.climb) = (V2::new(x, y), z);
    }

    pub fn speeds(&self, body: &Body) -> [f64; 3] {
        self.along(body.velocity, body.climb)
    }

    pub fn along(&self, level: V2, up: f64) -> [f64; 3] {
        self.0.map(|axis| dot(axis, [level.x, level.y, up]))
    }
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
