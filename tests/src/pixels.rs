//! What a screen shows, pixel by pixel.

use bevy::math::{Rect, Vec2, vec2};

/// How far a channel may be from the one asked for, since drivers round differently.
const TOLERANCE: u8 = 3;

/// A picture of the whole screen. Colours are written `0xrrggbb`.
pub struct Pixels {
    width: usize,
    colours: Vec<u32>,
}

impl Pixels {
    /// Reads the X Window Dump in which Xvfb keeps a screen of depth 24.
    pub(crate) fn from_dump(dump: &[u8]) -> Self {
        let (words, _) = dump.as_chunks();
        let [header, width, height, byte_order, pixel_bits, row_bytes, map_entries] =
            [0, 4, 5, 7, 11, 12, 19].map(|field| u32::from_be_bytes(words[field]) as usize);
        assert_eq!((pixel_bits, row_bytes), (32, 4 * width), "rows of whole words");
        let read = if byte_order == 0 { u32::from_le_bytes } else { u32::from_be_bytes };
        let (pixels, _) = dump[header + 12 * map_entries..][..row_bytes * height].as_chunks();
        Self { width, colours: pixels.iter().map(|pixel| read(*pixel) & 0xff_ffff).collect() }
    }

    /// The middle of each pixel of `colour` within `area`, in reading order.
    pub fn find(&self, colour: u32, area: Rect) -> Vec<Vec2> {
        let matches = |own: u32| {
            let mut channels = own.to_be_bytes().into_iter().zip(colour.to_be_bytes());
            channels.all(|(own, wanted)| own.abs_diff(wanted) <= TOLERANCE)
        };
        let place = |index| vec2((index % self.width) as f32, (index / self.width) as f32) + 0.5;
        let found = self.colours.iter().enumerate().filter(|(_, own)| matches(**own));
        found.map(|(index, _)| place(index)).filter(|at| area.contains(*at)).collect()
    }

    /// How many pixels of `colour` lie within `area`.
    pub fn count(&self, colour: u32, area: Rect) -> usize {
        self.find(colour, area).len()
    }

    /// The least rectangle round those pixels, if there are any.
    pub fn bounds(&self, colour: u32, area: Rect) -> Option<Rect> {
        let pixels = self.find(colour, area).into_iter();
        pixels.map(|at| Rect::from_center_size(at, Vec2::ONE)).reduce(|all, one| all.union(one))
    }

    /// The longest unbroken row of those pixels, if there are any.
    pub fn longest_row(&self, colour: u32, area: Rect) -> Option<Rect> {
        let found = self.find(colour, area);
        let row =
            found.chunk_by(|one, next| *next == *one + Vec2::X).max_by_key(|row| row.len())?;
        Some(Rect::from_corners(row[0], row[row.len() - 1]).inflate(0.5))
    }
}
