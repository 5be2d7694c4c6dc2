//! Where a figure stands. Changing that never draws the figure again.

use crate::theme::HUD_Z;
use bevy::math::Affine2;
use bevy::prelude::*;

/// The transform that scales, turns clockwise by `angle`, and then moves to `(x, y)`.
pub fn pose(x: f32, y: f32, angle: f32, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, vec2(x, y))
}

/// A figure's position, turn, size, depth and opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    at: Vec2,
    z: f32,
    angle: f32,
    scale: Vec2,
    pub(crate) opacity: f32,
    through_lens: bool,
}

impl Place {
    /// At a point of the game's world, seen through the stage's lens, and shaken with it.
    /// A figure with a greater `z` is in front; figures that overlap need different ones.
    pub fn world(at: Vec2, z: f32) -> Self {
        Self { at, z, angle: 0.0, scale: Vec2::ONE, opacity: 1.0, through_lens: true }
    }

    /// At a point of the stage itself, whatever the lens does.
    pub fn fixed(at: Vec2, z: f32) -> Self {
        Self { through_lens: false, ..Self::world(at, z) }
    }

    /// Fixed, at the depth of the HUD.
    pub fn hud(at: Vec2) -> Self {
        Self::fixed(at, HUD_Z)
    }

    /// Turned by `angle` radians, from x toward y.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Made `scale` times as large.
    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    /// Scaled along each of the figure's own axes; a negative factor mirrors it.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    /// With its opacity multiplied by `opacity`. A solid figure cannot fade.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub(crate) fn transform(self, lens: Affine2) -> Transform {
        let lens = if self.through_lens { lens } else { Affine2::IDENTITY };
        let (x_axis, y_axis) = (lens.matrix2.x_axis, lens.matrix2.y_axis);
        // A lens that mirrors also reverses the sense of a turn.
        let sense = x_axis.perp_dot(y_axis).signum();
        Transform {
            translation: lens.transform_point2(self.at).extend(self.z),
            rotation: Quat::from_rotation_z(x_axis.to_angle() + sense * self.angle),
            scale: (self.scale * vec2(x_axis.length(), sense * y_axis.length())).extend(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_through_any_lens_is_the_product_of_their_matrices() {
        let place = Place::world(vec2(3.0, 4.0), 0.0).turned(0.7).stretched(2.0, -0.5);
        let own = Affine2::from_scale_angle_translation(vec2(2.0, -0.5), 0.7, vec2(3.0, 4.0));
        for flip in [Vec2::ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
            let lens = Affine2::from_scale_angle_translation(flip * 5.0, 0.2, vec2(10.0, 20.0));
            let placed = place.transform(lens).transform_point(vec3(1.0, 2.0, 0.0)).xy();
            assert!(placed.distance((lens * own).transform_point2(vec2(1.0, 2.0))) < 1e-4);
        }
    }
}
