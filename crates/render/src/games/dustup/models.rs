//! The three cars, as blocks. In a car's own space x is forward, y to the left and z up.

use crate::prelude::*;
use fairstep_sim::dustup::Model;

#[derive(Clone, Copy)]
pub enum Paint {
    Livery,
    Cream,
    Glass,
    Iron,
    Flame,
}

/// A level rectangle: its back, its front, its half width and its height.
pub type CrossSection = [f32; 4];

/// What lies between a lower cross-section and an upper.
pub struct Block(pub Paint, pub CrossSection, pub CrossSection);

pub struct ModelGeometry {
    /// From the bottom up. The first is the chassis, and the last the roof with the number.
    pub blocks: &'static [Block],
    /// For each axle, rear first: how far forward it is, and the radius and width of its wheels.
    pub axles: [Vec3; 2],
}

use Paint::{Cream, Flame, Glass, Iron, Livery};

pub const NITRO_FLAME: Block = Block(Flame, [-2.7, -1.15, 0.12, 0.45], [-1.9, -1.15, 0.34, 0.8]);

const BUGGY: ModelGeometry = ModelGeometry {
    blocks: &[
        Block(Livery, [-1.05, 1.25, 0.46, 0.26], [-1.1, 0.95, 0.5, 0.66]),
        Block(Cream, [0.4, 0.96, 0.13, 0.66], [0.4, 0.94, 0.13, 0.69]),
        Block(Iron, [-1.05, -0.7, 0.26, 0.66], [-1.2, -0.95, 0.2, 1.02]),
        Block(Glass, [-0.66, 0.48, 0.46, 0.66], [-0.56, 0.2, 0.42, 1.04]),
        Block(Cream, [-1.36, -0.96, 0.66, 1.02], [-1.4, -1.05, 0.66, 1.1]),
        Block(Livery, [-0.66, 0.3, 0.48, 1.04], [-0.62, 0.24, 0.44, 1.13]),
    ],
    axles: [vec3(-0.74, 0.44, 0.36), vec3(0.8, 0.35, 0.28)],
};

const TRUCK: ModelGeometry = ModelGeometry {
    blocks: &[
        Block(Livery, [-1.2, 1.2, 0.56, 0.42], [-1.2, 1.16, 0.6, 0.92]),
        Block(Cream, [1.16, 1.3, 0.58, 0.42], [1.16, 1.28, 0.58, 0.62]),
        Block(Iron, [-1.1, -0.42, 0.47, 0.92], [-1.1, -0.42, 0.47, 0.94]),
        Block(Cream, [0.66, 1.16, 0.2, 0.92], [0.66, 1.12, 0.18, 0.97]),
        Block(Glass, [-0.32, 0.66, 0.55, 0.92], [-0.3, 0.48, 0.5, 1.28]),
        Block(Livery, [-0.38, 0.56, 0.55, 1.28], [-0.34, 0.5, 0.5, 1.38]),
    ],
    axles: [vec3(-0.72, 0.45, 0.34), vec3(0.72, 0.45, 0.34)],
};

const HOT_ROD: ModelGeometry = ModelGeometry {
    blocks: &[
        Block(Livery, [-1.25, 1.2, 0.42, 0.22], [-1.05, 1.22, 0.42, 0.64]),
        Block(Cream, [1.2, 1.32, 0.3, 0.22], [1.2, 1.3, 0.26, 0.72]),
        Block(Cream, [0.3, 0.95, 0.27, 0.64], [0.36, 0.9, 0.22, 0.84]),
        Block(Iron, [0.48, 0.8, 0.14, 0.84], [0.52, 0.88, 0.16, 1.0]),
        Block(Glass, [-0.92, 0.1, 0.42, 0.64], [-0.82, 0.02, 0.4, 0.96]),
        Block(Livery, [-0.92, 0.1, 0.46, 0.96], [-0.84, 0.02, 0.42, 1.08]),
    ],
    axles: [vec3(-0.7, 0.5, 0.42), vec3(0.92, 0.3, 0.22)],
};

pub fn shape(model: Model) -> &'static ModelGeometry {
    match model {
        Model::Buggy => &BUGGY,
        Model::Truck => &TRUCK,
        Model::HotRod => &HOT_ROD,
    }
}
