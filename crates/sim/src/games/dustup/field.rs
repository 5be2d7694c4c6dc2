//! The ground: a square of heights, blended bilinearly.

use crate::V2;

/// 64 × 64 heights, one cell apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Field(Box<[f64; Field::SAMPLES]>);

impl Field {
    /// Samples along each side.
    pub const SIDE: usize = 64;
    /// Samples in all.
    pub const SAMPLES: usize = Self::SIDE * Self::SIDE;
    /// Each coordinate runs from 0 up to, but not including, this.
    pub const EXTENT: f64 = (Self::SIDE - 1) as f64;

    /// The field with the height that `height_of` gives for each sample's index and position.
    pub fn from_fn(mut height_of: impl FnMut(usize, V2) -> f64) -> Self {
        Self(Box::new(std::array::from_fn(|index| height_of(index, Self::position(index)))))
    }

    /// Every sample: that of `(i, j)` is at `i + 64·j`.
    pub fn samples(&self) -> &[f64; Self::SAMPLES] {
        &self.0
    }

    /// The height at a point, and 0 outside the field.
    pub fn height(&self, at: V2) -> f64 {
        self.height_and_slope(at).0
    }

    /// The rise for each cell along `x` and along `y`, and 0 outside the field.
    pub fn slope(&self, at: V2) -> V2 {
        self.height_and_slope(at).1
    }

    /// Both, from the same four samples.
    #[inline]
    pub fn height_and_slope(&self, at: V2) -> (f64, V2) {
        let Some(cell) = Self::cell(at) else { return (0.0, V2::ZERO) };
        let V2 { x: u, y: v } = at - Self::position(cell);
        let [a, b, c, d] = [0, 1, Self::SIDE, Self::SIDE + 1].map(|step| self.0[cell + step]);
        let twist = (d - c) - (b - a);
        let slope = V2::new(b - a + twist * v, c - a + twist * u);
        (a + (b - a) * u + slope.y * v, slope)
    }

    /// The index of the first sample of the cell that holds `at`.
    #[inline]
    pub(super) fn cell(at: V2) -> Option<usize> {
        let inside = (0.0..Self::EXTENT).contains(&at.x) && (0.0..Self::EXTENT).contains(&at.y);
        inside.then(|| at.x as u8 as usize + Self::SIDE * at.y as u8 as usize)
    }

    /// Where the sample at `index` lies.
    #[inline]
    pub(super) fn position(index: usize) -> V2 {
        V2::new(f64::from((index % Self::SIDE) as u8), f64::from((index / Self::SIDE) as u8))
    }

    /// The index of every sample within `reach` of `at` along both axes.
    pub(super) fn around(at: V2, reach: f64) -> impl Iterator<Item = usize> {
        let span = |middle: f64| {
            (middle - reach).ceil() as usize..((middle + reach + 1.0) as usize).min(Self::SIDE)
        };
        let columns = span(at.x);
        span(at.y).flat_map(move |j| columns.clone().map(move |i| i + Self::SIDE * j))
    }
}
