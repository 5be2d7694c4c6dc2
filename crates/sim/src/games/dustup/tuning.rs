//! Dustup's numbers.

use super::{Model, Surface};

crate::tuning! {
    /// The tuning of Dustup. The buggy on dirt is the measure of the other cars and surfaces.
    pub struct DustupTuning {
        "Driving" {
            /// The speed at which the engine stops pulling.
            top_speed: f64 = 17.5, "cells/s", 5.0..=40.0;
            /// The engine's pull from rest.
            power: f64 = 17.0, "cells/s²", 2.0..=60.0;
            /// How hard the brake slows the car.
            brake: f64 = 24.0, "cells/s²", 2.0..=80.0;
            /// The top speed in reverse.
            reverse_speed: f64 = 7.0, "cells/s", 1.0..=20.0;
            /// The share of its speed that a car loses off the throttle.
            drag: f64 = 0.45, "1/s", 0.0..=3.0;
            /// The steady slowing off the throttle, which holds a car on a gentle slope.
            rolling: f64 = 2.0, "cells/s²", 0.0..=10.0;
            /// The most sideways pull that the tyres give; past it the car slides.
            grip: f64 = 21.0, "cells/s²", 2.0..=80.0;
            /// How quickly tyres within their grip cancel sideways motion.
            bite: f64 = 9.0, "1/s", 1.0..=60.0;
            /// The share of the speed scrubbed off sideways that is kept as forward speed.
            slide_carry: f64 = 0.35, "", 0.0..=1.0;
        }
        "Steering" {
            /// How fast the car turns at full lock.
            turn_rate: f64 = 3.3, "rad/s", 0.5..=8.0;
            /// The speed from which steering has its whole effect.
            turn_speed: f64 = 5.0, "cells/s", 0.5..=20.0;
            /// The share of that effect that a pedal gives at a standstill.
            pivot: f64 = 0.5, "", 0.0..=1.0;
            /// The time that the wheel takes from the centre to full lock; it returns in half.
            steer_time: f64 = 0.11, "s", 0.01..=1.0;
            /// How quickly the turning of the car follows the wheel.
            turn_response: f64 = 16.0, "1/s", 1.0..=60.0;
            /// How hard a slide turns the nose back to the way that the car is going.
            straightening: f64 = 2.3, "rad/s", 0.0..=8.0;
        }
        "Flying" {
            /// How hard the ground pulls.
            gravity: f64 = 20.0, "cells/s²", 2.0..=60.0;
            /// How far the wheels reach down; any higher, the car is in the air.
            wheel_reach: f64 = 0.22, "cells", 0.02..=0.5;
            /// How quickly a spin dies away in the air.
            air_damping: f64 = 4.0, "1/s", 0.0..=30.0;
            /// The hardest landing that costs nothing.
            soft_landing: f64 = 4.0, "cells/s", 0.5..=20.0;
            /// The share of the rest of a landing that comes back as a bounce.
            bounce: f64 = 0.4, "", 0.0..=0.9;
            /// The share of its speed that a car loses for each cell/s of that rest.
            landing_loss: f64 = 0.015, "s/cell", 0.0..=0.2;
            /// The share of its speed that a car loses by landing hard and fully sideways.
            crooked_loss: f64 = 0.8, "", 0.0..=1.0;
        }
        "Knocks" {
            /// The share of its closing speed with which a car leaves a barrier.
            barrier_bounce: f64 = 0.3, "", 0.0..=1.0;
            /// How much a barrier drags on a car that scrapes along it.
            barrier_friction: f64 = 0.4, "", 0.0..=1.5;
            /// The share of their closing speed with which two cars part.
            car_bounce: f64 = 0.45, "", 0.0..=1.0;
        }
        "Truck" {
            /// The truck's top speed.
            truck_speed: f64 = 0.94, "× buggy", 0.5..=1.5;
            /// The truck's pull.
            truck_power: f64 = 1.05, "× buggy", 0.5..=1.5;
            /// The truck's grip.
            truck_grip: f64 = 1.2, "× buggy", 0.5..=1.5;
            /// The truck's rate of turn.
            truck_turn: f64 = 0.92, "× buggy", 0.5..=1.5;
            /// The truck's weight in a knock.
            truck_mass: f64 = 1.7, "× buggy", 0.5..=3.0;
            /// The hardest landing that costs the truck nothing.
            truck_springs: f64 = 1.6, "× buggy", 0.5..=3.0;
        }
        "Hot rod" {
            /// The hot rod's top speed.
            rod_speed: f64 = 1.12, "× buggy", 0.5..=1.5;
            /// The hot rod's pull.
            rod_power: f64 = 0.95, "× buggy", 0.5..=1.5;
            /// The hot rod's grip.
            rod_grip: f64 = 0.82, "× buggy", 0.5..=1.5;
            /// The hot rod's rate of turn.
            rod_turn: f64 = 1.04, "× buggy", 0.5..=1.5;
            /// The hot rod's weight in a knock.
            rod_mass: f64 = 1.15, "× buggy", 0.5..=3.0;
            /// The hardest landing that costs the hot rod nothing.
            rod_springs: f64 = 0.75, "× buggy", 0.5..=3.0;
        }
        "Surfaces" {
            /// Grip on tarmac.
            tarmac_grip: f64 = 1.35, "× dirt", 0.1..=2.0;
            /// Top speed on tarmac.
            tarmac_speed: f64 = 1.08, "× dirt", 0.2..=1.5;
            /// Grip on sand.
            sand_grip: f64 = 0.85, "× dirt", 0.1..=2.0;
            /// Top speed on sand.
            sand_speed: f64 = 0.88, "× dirt", 0.2..=1.5;
            /// Grip in mud.
            mud_grip: f64 = 0.75, "× dirt", 0.1..=2.0;
            /// Top speed in mud.
            mud_speed: f64 = 0.55, "× dirt", 0.2..=1.5;
            /// Grip on grass.
            grass_grip: f64 = 0.7, "× dirt", 0.1..=2.0;
            /// Top speed on grass.
            grass_speed: f64 = 0.7, "× dirt", 0.2..=1.5;
            /// Grip on snow.
            snow_grip: f64 = 0.8, "× dirt", 0.1..=2.0;
            /// Top speed on snow.
            snow_speed: f64 = 0.96, "× dirt", 0.2..=1.5;
            /// Grip on ice.
            ice_grip: f64 = 0.4, "× dirt", 0.1..=2.0;
            /// Top speed on ice.
            ice_speed: f64 = 1.05, "× dirt", 0.2..=1.5;
        }
        "Pickups" {
            /// The nitros with which a car starts.
            start_nitros: u32 = 1, "nitros", 0..=9, at_start;
            /// The most nitros that a car can gather.
            most_nitros: u32 = 3, "nitros", 1..=9;
            /// How long a nitro burns.
            nitro_time: f64 = 1.1, "s", 0.1..=5.0;
            /// Top speed under nitro.
            nitro_speed: f64 = 1.4, "× usual", 1.0..=2.0;
            /// The engine's pull under nitro.
            nitro_power: f64 = 1.8, "× usual", 1.0..=4.0;
            /// How long a grip pickup lasts.
            grip_time: f64 = 7.0, "s", 0.5..=30.0;
            /// Grip while it lasts.
            grip_boost: f64 = 1.5, "× usual", 1.0..=3.0;
            /// The mean wait between nitro drops.
            nitro_gap: f64 = 8.0, "s", 0.5..=300.0;
            /// The most by which that wait differs from its mean.
            nitro_spread: f64 = 3.0, "s", 0.0..=120.0;
            /// The mean wait between grip drops.
            grip_gap: f64 = 18.0, "s", 0.5..=300.0;
            /// The most by which that wait differs from its mean.
            grip_spread: f64 = 6.0, "s", 0.0..=120.0;
            /// The mean wait between prize drops.
            prize_gap: f64 = 30.0, "s", 0.5..=300.0;
            /// The most by which that wait differs from its mean.
            prize_spread: f64 = 10.0, "s", 0.0..=120.0;
            /// How near the middle of a car must come to take a pickup.
            pickup_reach: f64 = 1.6, "cells", 0.5..=4.0;
            /// The most pickups on the track; one more replaces the oldest.
            most_pickups: u32 = 4, "pickups", 1..=8;
        }
        "Race" {
            /// The wait on the grid.
            countdown: u32 = 3, "s", 0..=9, at_start;
            /// How long a car may be off the track before it is put back.
            stray_time: f64 = 1.0, "s", 0.1..=10.0;
            /// How long a car may get nowhere under power before it is put back.
            stuck_time: f64 = 2.5, "s", 1.0..=10.0;
            /// A car that stays within this distance of one spot is getting nowhere.
            stuck_reach: f64 = 2.0, "cells", 0.5..=4.0;
            /// How long the race goes on after the winner finishes.
            finish_wait: f64 = 45.0, "s", 1.0..=120.0;
            /// The longest that a race lasts, for each of its laps.
            lap_limit: f64 = 60.0, "s", 10.0..=180.0;
        }
        "Score" {
            /// Championship points for first place.
            first_points: u32 = 10, "points", 0..=100;
            /// Championship points for second place.
            second_points: u32 = 6, "points", 0..=100;
            /// Championship points for third place.
            third_points: u32 = 3, "points", 0..=100;
            /// Championship points for fourth place.
            fourth_points: u32 = 1, "points", 0..=100;
            /// A race's score for each championship point.
            point_score: u32 = 1000, "", 0..=10000;
            /// A race's score for each prize.
            prize_score: u32 = 500, "", 0..=10000;
            /// A finisher's score for pace is this, divided by the mean lap in seconds.
            pace_score: u32 = 100_000, "", 0..=10000000;
        }
    }
}

/// What sets one car apart, each as a multiple of the buggy's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handling {
    /// Top speed.
    pub speed: f64,
    /// The engine's pull.
    pub power: f64,
    /// Sideways grip.
    pub grip: f64,
    /// Rate of turn.
    pub turn: f64,
    /// Weight in a knock.
    pub mass: f64,
    /// The hardest landing that costs nothing.
    pub springs: f64,
}

impl DustupTuning {
    /// How `model` drives.
    pub fn handling(&self, model: Model) -> Handling {
        match model {
            Model::Buggy => {
                Handling { speed: 1.0, power: 1.0, grip: 1.0, turn: 1.0, mass: 1.0, springs: 1.0 }
            }
            Model::Truck => Handling {
                speed: self.truck_speed,
                power: self.truck_power,
                grip: self.truck_grip,
                turn: self.truck_turn,
                mass: self.truck_mass,
                springs: self.truck_springs,
            },
            Model::HotRod => Handling {
                speed: self.rod_speed,
                power: self.rod_power,
                grip: self.rod_grip,
                turn: self.rod_turn,
                mass: self.rod_mass,
                springs: self.rod_springs,
            },
        }
    }

    /// The grip and the top speed on `surface`, as multiples of those on dirt.
    pub(super) fn footing(&self, surface: Surface) -> (f64, f64) {
        match surface {
            Surface::Dirt => (1.0, 1.0),
            Surface::Tarmac => (self.tarmac_grip, self.tarmac_speed),
            Surface::Sand => (self.sand_grip, self.sand_speed),
            Surface::Mud => (self.mud_grip, self.mud_speed),
            Surface::Grass => (self.grass_grip, self.grass_speed),
            Surface::Snow => (self.snow_grip, self.snow_speed),
            Surface::Ice => (self.ice_grip, self.ice_speed),
        }
    }
}
