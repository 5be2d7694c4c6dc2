//! The 26 fruits: each has a name, a colour and an emblem.

use crate::prelude::*;
use fairstep_sim::jam_jars::{Fruit, MAX_FRUITS};

/// How one fruit looks. Its emblem is SVG path data within 8 units of the origin.
#[derive(Clone, Copy)]
pub struct Flavour {
    /// What it is called.
    pub name: &'static str,
    /// The colour of its jam.
    pub jam: Ink,
    body: &'static str,
    /// Round berries, as the dots of a line of this width.
    berries: (&'static str, f32),
    stems: &'static str,
    /// Seeds and creases, cut out of the rest.
    cuts: &'static str,
}

const fn flavour(name: &'static str, jam: u32) -> Flavour {
    Flavour { name, jam: Ink::hex(jam), body: "", berries: ("", 1.0), stems: "", cuts: "" }
}

impl Flavour {
    /// The look of `fruit`.
    pub fn of(fruit: Fruit) -> &'static Self {
        &FLAVOURS[usize::from(fruit.0) % MAX_FRUITS]
    }

    const fn body(self, body: &'static str) -> Self {
        Self { body, ..self }
    }

    const fn berries(self, width: f32, dots: &'static str) -> Self {
        Self { berries: (dots, width), ..self }
    }

    const fn stems(self, stems: &'static str) -> Self {
        Self { stems, ..self }
    }

    const fn cuts(self, cuts: &'static str) -> Self {
        Self { cuts, ..self }
    }

    /// The ink that stands out on its jam.
    pub(super) fn on_jam(&self) -> Ink {
        let (light, dark) = (self.jam.lit(0.93), self.jam.shade(0.62));
        if light.contrast(self.jam) >= 2.7 { light } else { dark }
    }

    /// Draws its emblem on its own jam, `size` wide around `at`.
    pub fn emblem(&self, pen: &mut Pen, at: Vec2, size: f32) {
        self.print(pen, at, size, self.on_jam(), self.jam);
    }

    /// Draws the fruit itself, in its own colour.
    pub(super) fn whole(&self, pen: &mut Pen, at: Vec2, size: f32) {
        self.print(pen, at, size, self.jam, self.on_jam());
    }

    fn print(&self, pen: &mut Pen, at: Vec2, size: f32, ink: Ink, cut: Ink) {
        pen.with(pose(at.x, at.y, 0.0, size / 16.0), |pen| {
            pen.stroke(self.stems, 1.3, ink);
            pen.path(self.body, ink);
            pen.stroke(self.berries.0, self.berries.1, ink);
            pen.stroke(self.cuts, 1.1, cut);
        });
    }
}

/// In the order of their letters, so the ones that small shelves use differ most.
static FLAVOURS: [Flavour; MAX_FRUITS] = [
    flavour("Strawberry", 0xdf3a36)
        .body("M0 8C-4 6-7 1-6.4-2C-6-4.6-3-4.6 0-3.4C3-4.6 6-4.6 6.4-2C7 1 4 6 0 8zM0-4.2L-5-6.2L-1.6-6.6L0-8.6L1.6-6.6L5-6.2z")
        .cuts("M-3.2-1v.6M0-.6v.6M3.2-1v.6M-1.7 2.2v.6M1.7 2.2v.6M0 5v.4"),
    flavour("Blueberry", 0x3563c9)
        .berries(8.6, "M-3.6 3h.1M3.8 1.4h.1")
        .body("M-1-2.6C-5-3-6-6-6-7.4C-2-7.6-.4-5-1-2.6zM0-3.4C0-6.4 2.4-7.8 5-7.6C4.8-5 3-3.4 0-3.4z")
        .cuts("M-5.4 2.4h2.6M-4.1 1.1v2.6M3.2 .8h2.6M4.5-.5v2.6M-.2-.6Q1.6 2.4 .4 5.6"),
    flavour("Lemon", 0xf8d335)
        .body("M-7.8 4.2C-7.8 3-7 2.6-7 1.6C-6.6-4.6 0-7.4 5-5.2C6-4.8 7-5.4 7.8-4.2C7.8-3 7-2.6 7-1.6C6.6 4.6 0 7.4-5 5.2C-6 4.8-7 5.4-7.8 4.2z")
        .cuts("M-4.4 .6Q-3.4-3 .4-3.6M3 2h.1M1 3.2h.1"),
    flavour("Apple", 0x47992f)
        .body("M0-3C4-5.6 7.4-3 7 1.4C6.6 5.4 3.6 8.6 0 7.2C-3.6 8.6-6.6 5.4-7 1.4C-7.4-3-4-5.6 0-3zM.8-5C1-7.4 3-8.4 5.2-8.2C5-6 3-4.8 .8-5z")
        .stems("M0-3Q0-5.6-1.6-7")
        .cuts("M-4.6 1.4Q-4.8-1-3-1.6"),
    flavour("Grape", 0x8240ab)
        .berries(4.2, "M-4.6-2.4h.1M0-2.4h.1M4.6-2.4h.1M-2.3 1.7h.1M2.3 1.7h.1M0 5.8h.1")
        .stems("M0-4V-7.2M-3-7.2H3"),
    flavour("Orange", 0xf78c22)
        .berries(15.0, "M0 0h.1")
        .cuts("M-5.4 0H5.4M-2.7-4.7L2.7 4.7M2.7-4.7L-2.7 4.7M5.6 0C5.6 7.5-5.6 7.5-5.6 0C-5.6-7.5 5.6-7.5 5.6 0"),
    flavour("Watermelon", 0xf79abe)
        .body("M-8.6-4H8.6C8.6 9.4-8.6 9.4-8.6-4z")
        .cuts("M-6.6-4C-6.4 6.8 6.4 6.8 6.6-4M-3-1.8l-.3 .7M0-.4v.8M3-1.8l.3 .7"),
    flavour("Cherry", 0x7f1430)
        .berries(7.0, "M-4.2 3.8h.1M4 4.4h.1")
        .stems("M-4 1Q-3-4 1.4-7Q1.4-3 3.8 1.4")
        .body("M1.4-7.2C4-8.6 6.6-7.4 7.6-5C5-4 2.6-5 1.4-7.2z")
        .cuts("M-5.6 3h.1M2.6 3.6h.1"),
    flavour("Pear", 0xbfdf6a)
        .body("M0-5.6C3-5.6 2.6-2 4.4 .2C7.6 4.4 4.4 8 0 8C-4.4 8-7.6 4.4-4.4 .2C-2.6-2-3-5.6 0-5.6z")
        .stems("M0-5Q0-7.4 2-8")
        .cuts("M-3.2 2.4Q-3.8 4.4-2 5.4"),
    flavour("Blackcurrant", 0x2a2340)
        .berries(5.6, "M-5.2-.6h.1M-1 5h.1M5.2 3.4h.1")
        .stems("M-7.4-7Q4-8 5.2 1M-5-7V-3M0-6.2L-1 2")
        .cuts("M-5.6 .6h.1M-1.2 6.2h.1M5.4 4.6h.1"),
    flavour("Gooseberry", 0x10958f)
        .berries(12.6, "M0 1h.1")
        .stems("M0-5V-8M-2-7.8L0-6L2-7.8")
        .cuts("M0-3.6V5.8M-2-3.2Q-5.4 1-2 5.4M2-3.2Q5.4 1 2 5.4"),
    flavour("Chestnut", 0x96623a)
        .body("M0-7.6C2-4.4 7.4-3.4 7.4 2C7.4 8.6-7.4 8.6-7.4 2C-7.4-3.4-2-4.4 0-7.6z")
        .cuts("M-7 3.2Q0 .4 7 3.2M-2.6 4.6h.1M0 4.2h.1M2.6 4.6h.1"),
    flavour("Juniper", 0x8ccbf2)
        .berries(5.4, "M-4.2 4.6h.1M4.2 4.6h.1")
        .stems("M0 2V-8M-4 4L0 1L4 4M-5-4.4L0-1L5-4.4M-3.4-7.2L0-4.6L3.4-7.2"),
    flavour("Dragon fruit", 0xcf2b93)
        .body("M0 8C-5 8-6.4 4-7.6-1L-4.8 0L-5-6L-2-3.6L0-8.4L2-3.6L5-6L4.8 0L7.6-1C6.4 4 5 8 0 8z")
        .cuts("M-1.8 1L0-1.2L1.8 1M-3.4 5L-2 3.2M3.4 5L2 3.2"),
    flavour("Banana", 0xfbeeb0)
        .body("M4.4-8L6.6-7.6L6.2-5C10 3 1 10.4-7.8 4.4L-7.8 2.6C-1 3.4 4.2 1 4.2-5z")
        .cuts("M5.4-1.4Q3.4 5-3 4.8"),
    flavour("Fig", 0xb9a0ea)
        .body("M-1-8H1.6C1.4-3 7-2.6 7 2.6C7 9.6-7 9.6-7 2.6C-7-2.6-1-3-1-8z")
        .cuts("M0-1.6C6 2 4 5.8 0 5.8C-4 5.8-6 2 0-1.6M0 1.6h.1M-1.2 3.6h.1M1.2 3.6h.1"),
    flavour("Lime", 0x1c5c34)
        .body("M0-7.6L7.8 4C3 8.4-3 8.4-7.8 4z")
        .cuts("M-6.6 2.6C-2.4 6.2 2.4 6.2 6.6 2.6M-.5-3.6L-2.2 4.8M.5-3.6L2.2 4.8"),
    flavour("Peach", 0xffb893)
        .body("M0-4C6-6.4 11 3.6 0 8C-11 3.6-6-6.4 0-4zM0-5C-1-8-4.4-8.4-6.4-7.2C-5-5-2-4.6 0-5zM0-5C1-8 4.4-8.4 6.4-7.2C5-5 2-4.6 0-5z")
        .cuts("M0-3.8Q3.6 1 .8 6"),
    flavour("Pineapple", 0xb08a0c)
        .body("M0-2.8C6.6-2.8 6.6 8.2 0 8.2C-6.6 8.2-6.6-2.8 0-2.8zM-1.8-3L-5.4-7L-1.6-5.6L0-8.8L1.6-5.6L5.4-7L1.8-3z")
        .cuts("M-3.6-.6L3.6 6M3.6-.6L-3.6 6M-4.6 2.6L0 7.4L4.6 2.6L0-1.8z"),
    flavour("Damson", 0x62708f)
        .body("M-4.6-3.6C1-8 7.6 1.4 3 6.4C-2.4 11-9.6 1.4-4.6-3.6zM0-7C3-9 6.6-7.4 8-4.4C5-3.4 1.6-4.4 0-7z")
        .stems("M-3-4Q-3-6.6 0-7")
        .cuts("M-3-3.4Q-3 3 1.6 6"),
    flavour("Star fruit", 0x8ae6c2)
        .body("M0-8L2.5-2.9L8-2.1L4 1.8L5 7.4L0 4.7L-5 7.4L-4 1.8L-8-2.1L-2.5-2.9z")
        .cuts("M0-1.4v-1M1.7-.1l1-.3M-1.7-.1l-1-.3M1 1.9l.6 .8M-1 1.9l-.6 .8"),
    flavour("Pomegranate", 0xa83f12)
        .berries(12.6, "M0 1.8h.1")
        .body("M-2-4L-3.8-8L-1.3-6.6L0-8.6L1.3-6.6L3.8-8L2-4z")
        .cuts("M0-.8v.6M-2.6 .6v.6M2.6 .6v.6M0 2v.6M-2.4 3.4v.6M2.4 3.4v.6M0 4.8v.6"),
    flavour("Olive", 0x6d7522)
        .berries(5.4, "M-3.4 1.6L-4 4.6M3.2 1.6L3.8 4.6")
        .stems("M-7.6-3.4L3-5M-3.2-4V0M2-4.8L3 0")
        .body("M1-5C3-8 6-8.2 8.4-7.4C7-5 4-4 1-5z"),
    flavour("Rhubarb", 0xb0687a)
        .berries(2.4, "M-3-1L-1.6 7M3-1L1.6 7")
        .body("M0 0C-9 2-9.6-5.4-4.4-5.4C-4-9.4 4-9.4 4.4-5.4C9.6-5.4 9 2 0 0z")
        .cuts("M0-1V-5.4M-2.4-1.2L-4.4-3M2.4-1.2L4.4-3"),
    flavour("Elderberry", 0x114a68)
        .berries(3.4, "M-6.6-1.4h.1M-3.8-4.8h.1M0-6.2h.1M3.8-4.8h.1M6.6-1.4h.1")
        .stems("M0 8V-6M-6.6-1.4L0 4.4L6.6-1.4M-3.8-4.8L0 1.6L3.8-4.8"),
    flavour("Coconut", 0xbdb7b2)
        .body("M-7.8-3C-7.8-8 7.8-8 7.8-3C8.4 11-8.4 11-7.8-3z")
        .cuts("M-5.8-3C-5.8-5.8 5.8-5.8 5.8-3C5.8 0-5.8 0-5.8-3M-4 2.4l.8 1.8M0 3v2.2M4 2.4l-.8 1.8"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fruit_has_its_own_colour_and_an_emblem_that_shows() {
        let rgb = |flavour: &Flavour| Vec3::from_array([0, 1, 2].map(|i| flavour.jam.0[i].into()));
        for (index, one) in FLAVOURS.iter().enumerate() {
            assert!(one.on_jam().contrast(one.jam) >= 2.7, "{}", one.name);
            for other in &FLAVOURS[..index] {
                let least = if index < 12 { 70.0 } else { 40.0 };
                assert!(rgb(one).distance(rgb(other)) > least, "{} {}", one.name, other.name);
                assert_ne!(
                    (one.body, one.berries, one.cuts),
                    (other.body, other.berries, other.cuts)
                );
            }
        }
    }
}
