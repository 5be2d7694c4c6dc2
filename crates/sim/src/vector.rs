//! A vector in the plane, with the same result on every platform.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A point or a direction. Angles are in radians, and turn from `x` toward `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct V2 {
    /// The first coordinate.
    pub x: f64,
    /// The second coordinate.
    pub y: f64,
}

impl V2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector `(x, y)`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at `angle`.
    pub fn from_angle(angle: f64) -> Self {
        let (y, x) = libm::sincos(angle);
        Self { x, y }
    }

    /// The angle of this direction, from -π to π.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive when `other` lies on the side of [`V2::perp`].
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// This vector, turned by a quarter of a circle.
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// This vector, turned by `angle`.
    pub fn rotate(self, angle: f64) -> Self {
        self.times(Self::from_angle(angle))
    }

    /// The product as complex numbers: turned by `other`'s angle and scaled by its length.
    pub fn times(self, other: Self) -> Self {
        self * other.x + self.perp() * other.y
    }

    /// The point that lies `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for V2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for V2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for V2 {
    type Output = Self;
    fn mul(self, scale: f64) -> Self {
        Self::new(self.x * scale, self.y * scale)
    }
}

impl Div<f64> for V2 {
    type Output = Self;
    fn div(self, scale: f64) -> Self {
        Self::new(self.x / scale, self.y / scale)
    }
}

impl Neg for V2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for V2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for V2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_and_blends_match_hand_arithmetic() {
        let (a, b) = (V2::new(3.0, 4.0), V2::new(-1.0, 2.0));
        assert_eq!((a.length(), a.dot(b), a.cross(b)), (5.0, 5.0, 10.0));
        assert_eq!(a.times(b), V2::new(-11.0, 2.0));
        assert_eq!((a.dot(a * 2.0), a.cross(V2::new(5.0, 7.0))), (50.0, 1.0));
        assert_eq!(a.lerp(b, 0.25), V2::new(2.0, 3.5));
        assert_eq!(-a / 2.0, V2::new(-1.5, -2.0));
    }

    #[test]
    fn angles_turn_from_x_toward_y() {
        let a = V2::new(3.0, 4.0);
        assert_eq!(a.perp(), V2::new(-4.0, 3.0));
        assert!((a.rotate(std::f64::consts::FRAC_PI_2) - a.perp()).length() < 1e-15);
        assert!((V2::from_angle(2.5).angle() - 2.5).abs() < 1e-15);
    }

    #[test]
    fn sums_in_place_match_hand_arithmetic() {
        let mut a = V2::new(3.0, 4.0);
        a += V2::new(-1.0, 2.0);
        a -= V2::new(5.0, 0.5);
        assert_eq!(a, V2::new(-3.0, 5.5));
    }
}
