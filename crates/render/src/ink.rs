//! Colours.

/// An sRGB colour with alpha. It compares exactly, so a figure can hold one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ink(pub [u8; 4]);

impl Ink {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);

    /// The opaque colour written `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// This colour with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity + 0.5) as u8])
    }

    /// The colour `share` of the way from this one to `other`.
    pub const fn mix(self, other: Self, share: f32) -> Self {
        const fn blend(from: u8, to: u8, share: f32) -> u8 {
            (from as f32 + (to as f32 - from as f32) * share.clamp(0.0, 1.0) + 0.5) as u8
        }
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([blend(a, e, share), blend(b, f, share), blend(c, g, share), blend(d, h, share)])
    }

    /// A darker tone of the same hue; `depth` runs from 0 to 1.
    pub const fn shade(self, depth: f32) -> Self {
        self.mix(Self([16, 6, 22, self.0[3]]), depth)
    }

    /// A lighter tone of the same hue; `height` runs from 0 to 1.
    pub const fn lit(self, height: f32) -> Self {
        self.mix(Self([255, 250, 236, self.0[3]]), height)
    }

    /// The WCAG contrast ratio with `other`, from 1 to 21. Text needs 4.5.
    pub fn contrast(self, other: Self) -> f32 {
        let [one, two] = [self, other].map(|ink| {
            let [red, green, blue, _] = ink.0;
            let color = bevy::color::Srgba::rgb_u8(red, green, blue);
            bevy::color::Luminance::luminance(&color) + 0.05
        });
        one.max(two) / one.min(two)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_values() {
        assert!((Ink::BLACK.contrast(Ink::WHITE) - 21.0).abs() < 0.01);
        assert!((Ink::hex(0x767676).contrast(Ink::WHITE) - 4.54).abs() < 0.01);
    }
}
