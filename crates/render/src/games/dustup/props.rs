//! Trees, rocks and buildings. Each stands on the origin, in tenths of the world's unit.

use super::PALETTE;
use crate::prelude::*;
use theme::CREAM;

#[derive(Clone, Copy)]
pub struct Prop {
    /// The cells that it takes on each side.
    pub reach: f32,
    /// In the world's units.
    pub height: f32,
    /// Draws it, with the colour of its leaves.
    pub draw: fn(&mut Pen, Ink),
}

const fn prop(reach: f32, height: f32, draw: fn(&mut Pen, Ink)) -> Prop {
    Prop { reach, height, draw }
}

const BARK: Ink = Ink::hex(0x5f3d33);
const RED: Ink = Ink::hex(0xc8483a);
const CLAY: Ink = Ink::hex(0xb9623f);
const SNOW: Ink = Ink::hex(0xf7fafc);
const SNOW_SHADE: Ink = Ink::hex(0xb9c8e2);

pub const OAK: Prop = prop(1.4, 5.2, |pen, leaf| {
    pen.path("M-3.5 1L-2-18H2L3.5 1z", BARK);
    pen.path(
        "M-12-12C-25-13-26-30-16-34C-17-54 13-57 15-37C27-34 25-13 12-12Q0-8-12-12z",
        leaf.shade(0.24),
    );
    pen.path("M-15-17C-25-21-23-31-16-34C-17-52 9-56 13-41C15-25 0-15-15-17z", leaf);
    pen.path("M-12-36C-12-45-4-49 2-46C-4-44-8-41-12-36z", leaf.lit(0.35));
});

pub const POPLAR: Prop = prop(0.9, 6.0, |pen, leaf| {
    pen.path("M-2 1V-12H2V1z", BARK);
    pen.path("M0-62C12-46 17-8 0-7C-17-8-12-46 0-62z", leaf.shade(0.24));
    pen.path("M0-62C4-44 4-20-2-7C-16-10-12-46 0-62z", leaf);
});

pub const BUSH: Prop = prop(0.8, 1.5, |pen, leaf| {
    pen.path("M-11 1C-17-4-12-11-7-10C-5-18 6-17 7-9C14-10 16-2 11 1Q0 4-11 1z", leaf.shade(0.2));
    pen.path("M-12-2C-14-7-11-11-7-10C-5-17 4-17 6-11C4-4-5-1-12-2z", leaf.lit(0.08));
});

pub const FLOWERS: Prop = prop(0.6, 0.6, |pen, _| {
    for (x, y, ink) in [(-7.0, -1.0, CREAM), (1.0, -5.0, Ink::hex(0xf2a0b0)), (6.0, 1.0, CREAM)] {
        pen.disc(x, y, 2.6, ink);
        pen.disc(x, y, 1.1, theme::GOLD);
    }
});

pub const SHEEP: Prop = prop(0.9, 1.5, |pen, _| {
    pen.path("M-6 1V-5H-4V1zM3 1V-5H5V1z", PALETTE.ground);
    pen.path("M-7-4C-13-6-11-13-6-13C-4-17 3-17 4-14C11-14 11-5 6-4Q0-1-7-4z", SNOW);
    pen.oval(-10.0, -11.0, 3.8, 3.0, PALETTE.ground);
});

pub const HAY: Prop = prop(0.9, 1.6, |pen, _| {
    pen.path("M-5 2L8-2C15-5 13-18 5-17L-6-14z", Ink::hex(0xc9963c));
    pen.oval(-5.0, -6.0, 7.0, 8.0, Ink::hex(0xf3d070));
    pen.stroke("M-5-6C-2-7-2-2-5-2C-11-3-10-11-4-11", 1.1, Ink::hex(0xc9963c));
});

fn pine(pen: &mut Pen, leaf: Ink) {
    pen.path("M-2.5 1V-9H2.5V1z", BARK);
    pen.path("M0-58L10-38H6L14-22H9L18-7Q0-2-18-7L-9-22H-14L-6-38H-10z", leaf);
    pen.path("M0-58L10-38H6L14-22H9L18-7Q10-5 2-4.5z", leaf.shade(0.28));
}

pub const PINE: Prop = prop(1.1, 5.6, pine);

pub const SNOWY_PINE: Prop = prop(1.1, 5.6, |pen, leaf| {
    pine(pen, leaf);
    pen.path("M0-59L7-44L2-46L-2-42L-8-43zM-6-36L6-36L10-28L3-30L-3-26L-11-27zM-9-20H9L13-14L5-15L-3-11L-15-12z", SNOW);
});

fn stone(pen: &mut Pen, ink: Ink) {
    pen.path("M-13 0L-10-11L-1-17L9-12L14-1L3 3z", ink.shade(0.26));
    pen.path("M-13 0L-10-11L-1-17L3-8L0 2.5z", ink);
    pen.path("M-10-11L-1-17L9-12L3-8z", ink.lit(0.25));
}

pub const ROCK: Prop = prop(0.9, 1.6, |pen, _| stone(pen, CLAY));
pub const BOULDER: Prop = prop(0.9, 1.6, |pen, _| stone(pen, Ink::hex(0x9a97a8)));
pub const DRIFT: Prop = prop(0.9, 1.6, |pen, _| stone(pen, SNOW_SHADE));

pub const CACTUS: Prop = prop(0.9, 3.9, |pen, leaf| {
    pen.stroke("M-11-26V-19Q-11-13-3-13M11-31V-24Q11-19 3-19", 5.5, leaf.shade(0.16));
    pen.stroke("M0-2V-35", 8.0, leaf);
    pen.stroke("M-1.5-4V-34", 1.4, leaf.lit(0.3));
});

pub const AGAVE: Prop = prop(0.7, 1.3, |pen, leaf| {
    pen.path("M-3 1L-13-6L-4-4L-8-13L-1-6L1-16L3-6L9-12L5-3L13-5L3 1z", leaf);
});

pub const PALM: Prop = prop(1.2, 5.2, |pen, leaf| {
    pen.stroke("M0 0Q-1-22 4-40", 3.8, BARK.lit(0.15));
    pen.path(
        "M4-41Q-14-46-19-27Q-9-38 4-39zM4-41Q22-46 26-27Q16-38 4-39zM4-41Q14-36 12-23Q8-33 3-39z",
        leaf.shade(0.22),
    );
    pen.path(
        "M4-40Q-5-56-18-47Q-6-46 4-38zM4-40Q12-57 24-48Q13-46 4-38zM4-41Q-9-38-7-24Q-3-34 5-39z",
        leaf,
    );
});

pub const TENT: Prop = prop(1.6, 3.4, |pen, _| {
    pen.path("M-17-1V-14H17V-1Q0 7-17-1z", CREAM.shade(0.14));
    pen.path("M-5 3L0-11L5 3z", PALETTE.ground);
    pen.path("M-20-14Q-6-21 0-32Q6-21 20-14Q0-6-20-14z", CREAM);
    pen.path("M-20-14Q-6-21 0-32Q-4-20-12-11.4zM-4-10L0-32L4-10zM20-14Q6-21 0-32Q4-20 12-11.4zM0-31V-40L8-37L1-35z", RED);
});

pub const WINDMILL: Prop = prop(3.0, 10.0, |pen, _| {
    pen.path("M-19 0L-11-60H11L19 0Q0 9-19 0z", CREAM);
    pen.path("M7 4L4-60H11L19 0z", CREAM.mix(PALETTE.ground, 0.25));
    pen.path("M-14-58Q-12-76 0-79Q12-76 14-58Q0-54-14-58z", RED);
    pen.path("M-8 4V-9Q-3-18 2-9V4.5zM-5-27V-34Q-2-39 1-34V-27z", BARK);
    for sail in 0..4u8 {
        let angle = 0.5 + f32::from(sail) * std::f32::consts::FRAC_PI_2;
        pen.with(pose(-3.0, -62.0, angle, 1.0), |pen| {
            pen.path("M10 0H44V12L10 9z", SNOW);
            pen.stroke("M0 0H44V12L10 9V0M21 0V10M32 0V11", 1.5, BARK);
        });
    }
    pen.disc(-3.0, -62.0, 3.5, BARK);
});

pub const BARN: Prop = prop(3.0, 6.4, |pen, _| {
    pen.path("M0 10L38-9V-32L0-14z", RED.shade(0.3));
    pen.path("M-34-7V-30L-28-43L-17-47L-6-32L0-14V10z", RED);
    pen.path("M-17-48L20-66L33-50L41-31L1-11L-6-31z", Ink::hex(0x54485f));
    pen.path("M-17-48L20-66L33-50L-6-31z", Ink::hex(0x6d6078));
    pen.stroke(
        "M-35-29L-28-43L-17-48L-6-31L1-12M-25-3V-21L-9-13V5zM-25-21L-9 5M-25-3L-9-13",
        1.8,
        CREAM,
    );
    pen.path("M10-3V-10L16-13V-6zM23-9.5V-16.5L29-19.5V-12.5z", theme::GOLD);
});

pub const WATER_TOWER: Prop = prop(2.2, 7.6, |pen, _| {
    pen.stroke("M-15 0L-10-38M15 0L10-38M0 6V-36M-14-4L12-22L-10-36M14-4L-12-22L10-36", 2.0, BARK);
    pen.path("M-17-38V-62H17V-38Q0-30-17-38z", CREAM);
    pen.path("M8-35V-62H17V-38z", CREAM.shade(0.2));
    pen.path("M-21-61L0-77L21-61Q0-54-21-61z", RED);
    pen.path("M-1-55L-9-44H-4L-6-36L4-48H-1L3-55z", RED);
});

pub const BUTTE: Prop = prop(3.0, 6.4, |pen, _| {
    pen.path("M-38 0L-22-20L-19-56L-4-63L14-58L17-36L24-40L28-18L40-2Q4 16-38 0z", CLAY);
    pen.path("M2-52L14-58L17-36L24-40L28-18L40-2Q24 5 10 7L4-18z", CLAY.shade(0.28));
    pen.path(
        "M-19-56L-4-63L14-58L2-52zM-21-32L3-28V-24L-21.5-27zM-26-15L5-11L6-7L-29-11z",
        CLAY.lit(0.28),
    );
});

pub const SNOWMAN: Prop = prop(2.2, 6.4, |pen, _| {
    pen.stroke("M-10-29L-27-40M-22-37L-23-44M10-29L26-36", 2.0, BARK);
    for (y, radius) in [(-11.0, 16.0), (-30.0, 12.0), (-46.0, 9.0)] {
        pen.disc(0.0, y, radius, SNOW_SHADE.shade(0.08));
        pen.disc(-1.8, y - 1.2, radius - 2.4, SNOW);
    }
    pen.stroke("M-8-39Q0-35 8-39M5-37L8-27", 3.8, RED);
    pen.path("M-11-52V-55H-6V-65H7V-55H11V-52z", PALETTE.ground);
    pen.stroke("M-5-48v.1M2-48v.1M-3-30v.1M-3-24v.1M-3-13v.1", 2.4, PALETTE.ground);
    pen.path("M-1-46.5L-12-43L-1-42.5z", Ink::hex(0xf08a30));
});
