//! What hangs on each venue's walls. Ornaments lie within about 30 by 26 of the origin.

use super::inks::{AMBER, BRASS, CREAM, LAMPLIGHT, RED, SOOT, Scheme, TEAL};
use crate::prelude::*;
use fairstep_sim::barkeep::Venue;
use std::f32::consts::PI;

/// Draws the venue's ornament `which`, toned toward the wall so that people stand out from it.
pub(super) fn ornament(pen: &mut Pen, venue: Venue, which: u32) {
    let Scheme { wall, wood, sky, .. } = Scheme::of(venue);
    let tone = |ink: Ink| ink.mix(wall, 0.42);
    let (wood, cream) = (tone(wood), tone(CREAM));
    match (which % 5, venue) {
        (0 | 3, _) => bottles(pen, which, wood, wall),
        (1, Venue::Harbour) => {
            pen.disc(0.0, 0.0, 23.0, tone(BRASS));
            pen.disc(0.0, 0.0, 18.0, tone(sky));
            pen.path("M-17.3 5Q-8 2 0 5Q8 8 17.3 5C13 22-13 22-17.3 5z", tone(TEAL).shade(0.3));
            pen.path("M0-13V0H-9zM2-9L9 0H2zM-10 2H10L6 6H-7z", cream.lit(0.4));
            spokes(pen, 8, |pen| pen.disc(0.0, 20.5, 1.2, wall));
        }
        (1, _) => {
            pen.path("M-25 23V-8Q-25-25 0-25Q25-25 25-8V23z", wood.shade(0.2));
            pen.path("M-21 19V-8Q-21-21 0-21Q21-21 21-8V19z", tone(sky));
            pen.at(0.0, 19.0, |pen| view(pen, venue, tone(sky)));
            pen.rect(-28.0, 19.0, 56.0, 4.5, 2.0, wood);
        }
        (2, Venue::Saloon) => {
            pen.path("M-7-9Q-22-6-30-20Q-31 0-8-1zM7-9Q22-6 30-20Q31 0 8-1z", cream.shade(0.2));
            pen.path("M-10-9Q0-14 10-9L11 2L6 8L5 20Q0 24-5 20L-6 8L-11 2z", cream);
            pen.stroke("M-6 0L-4 2M6 0L4 2", 4.0, wall);
            pen.stroke("M-1.5 15V17M1.5 15V17", 1.4, wall);
        }
        (2, Venue::Harbour) => {
            pen.ring(0.0, 0.0, 15.5, 4.5, wood);
            spokes(pen, 8, |pen| pen.stroke("M0 0V23", 3.0, wood));
            pen.disc(0.0, 0.0, 5.0, tone(BRASS));
        }
        (2, Venue::Lodge) => {
            pen.path("M-12-3H12V12Q10 21 0 25Q-10 21-12 12z", wood.shade(0.2));
            for side in [-1.0, 1.0] {
                pen.with(Affine2::from_scale(vec2(side, 1.0)), |pen| {
                    pen.stroke("M3 0Q22-4 26-20M10-2L8-14M17-6L16-20M22-12L31-11", 2.8, cream);
                    pen.path("M0-1H6L16 1L7 6L4 19H0z", wood.lit(0.15));
                    pen.disc(3.5, 7.0, 1.2, SOOT);
                });
            }
            pen.oval(0.0, 18.0, 3.5, 2.5, SOOT);
        }
        (2, Venue::Station) => {
            pen.disc(0.0, 0.0, 22.0, tone(BRASS));
            pen.disc(0.0, 0.0, 18.5, cream);
            spokes(pen, 12, |pen| pen.stroke("M0 14V16", 1.4, wall));
            pen.stroke("M-7-5L0 0L9-9", 2.2, wall);
        }
        (_, Venue::Saloon) => {
            pen.path("M-17-22H17V17L11 23H-17z", cream.mix(wood, 0.3));
            pen.stroke("M-11-16H11M-11 15H9M-7 19H5", 2.2, wall);
            pen.path("M-12-3H-6L-5-11H5L6-3H12V-1H6V4L0 11L-6 4V-1H-12z", wall);
        }
        (_, Venue::Harbour) => {
            pen.ring(0.0, 0.0, 15.0, 10.0, cream);
            spokes(pen, 4, |pen| pen.path("M-3 9.5H3L6 19Q0 21-6 19z", tone(RED)));
        }
        (_, Venue::Lodge) => {
            for side in [-1.0, 1.0] {
                pen.with(Affine2::from_scale(vec2(side, 1.0)), |pen| {
                    pen.stroke("M-16 21L14-19", 3.5, wood);
                    pen.path("M8-19L12-22L28-13Q27-4 19-2z", cream.shade(0.15));
                });
            }
        }
        (_, Venue::Station) => {
            pen.rect(-28.0, -19.0, 56.0, 38.0, 3.0, wood.shade(0.2));
            pen.rect(-25.0, -16.0, 50.0, 32.0, 2.0, SOOT);
            pen.stroke("M-20-10H2M-20-3H-4M-20 4H5M-20 11H-1", 2.4, cream);
            pen.stroke("M12-10H20M12-3H20M12 4H20M12 11H20", 2.4, tone(AMBER));
        }
    }
}

fn spokes(pen: &mut Pen, count: u8, draw: impl Fn(&mut Pen)) {
    for spoke in 0..count {
        pen.with(pose(0.0, 0.0, 2.0 * PI * f32::from(spoke) / f32::from(count), 1.0), &draw);
    }
}

fn bottles(pen: &mut Pen, which: u32, wood: Ink, wall: Ink) {
    const SHAPES: [&str; 3] = [
        "M-5 0V-18Q-5-22-2-24V-33H2V-24Q5-22 5-18V0z",
        "M-6 0V-17L-2-20V-25H2V-20L6-17V0z",
        "M-4 0Q-11-10-2-17V-28H2V-17Q11-10 4 0z",
    ];
    for place in 0..4 {
        let turn = (place + which) as usize;
        let glass = [TEAL, AMBER, Ink::hex(0x7fae56), RED, CREAM][turn * 2 % 5].mix(wall, 0.36);
        pen.at(place as f32 * 14.5 - 21.7, 16.0, |pen| {
            pen.path(SHAPES[turn % 3], glass);
            pen.rect(-3.5, -12.0, 7.0, 7.0, 0.0, CREAM.mix(wall, 0.3));
        });
    }
    pen.path("M-24 19H-17L-24 26zM24 19H17L24 26z", wood.shade(0.3));
    pen.rect(-31.0, 16.0, 62.0, 3.5, 1.5, wood);
}

/// The country outside, 38 wide, standing on the origin.
fn view(pen: &mut Pen, venue: Venue, sky: Ink) {
    pen.disc(7.0, -26.0, 6.0, sky.mix(LAMPLIGHT, 0.7).lit(0.3));
    let (far, near) = match venue {
        Venue::Saloon => (
            "M-21 0V-9H-4L0-18H11L14-9H21V0z",
            "M-21 0V-3H-12V-11H-18V-20H-15V-14H-12V-26Q-10-29-8-26V-17H-5V-22H-2V-14H-8V-3H21V0z",
        ),
        Venue::Harbour => {
            ("M-21 0V-12H21V0z", "M-15-8L-12-28H-14L-10-34L-6-28H-8L-5-8L4 0H-21V-6z")
        }
        Venue::Lodge => (
            "M-21 0V-12L-6-28L6-13L12-18L21-9V0z",
            "M-20 0L-14-9H-17L-11-22L-5-9H-8L-2 0zM5 0L10-7H8L13-17L18-7H16L21 0z",
        ),
        Venue::Station => (
            "M-21 0V-14H-14V-20H-7V-12H21V0z",
            "M-17 0L-14-5V-13H-11L-12-20H-6L-7-13H5V-19H18V-16H16V0z",
        ),
    };
    pen.path(far, sky.shade(0.25));
    pen.path(near, sky.shade(0.62));
}

/// The opening behind a pair of doors. The origin is level with the bar's top.
pub(super) fn doorway(pen: &mut Pen, venue: Venue) {
    let Scheme { wood, sky, .. } = Scheme::of(venue);
    pen.path("M-24 33V-44Q-24-63 0-63Q24-63 24-44V33z", wood);
    pen.path("M-19 33V-44Q-19-58 0-58Q19-58 19-44V33z", sky);
    pen.with(pose(0.0, -20.0, 0.0, 0.9), |pen| view(pen, venue, sky));
    pen.rect(-19.0, -20.0, 38.0, 53.0, 0.0, sky.shade(0.62));
}

/// A hanging lamp, whose flame is 6 below the origin.
pub(super) fn lamp(pen: &mut Pen, venue: Venue, shade: Ink) {
    pen.disc(0.0, 7.0, 5.0, LAMPLIGHT.shade(0.15));
    match venue {
        Venue::Saloon => pen.path("M-3-7H3V-4Q14-2 15 7H-15Q-14-2-3-4z", shade),
        Venue::Harbour => {
            pen.path("M-9 0L0-8L9 0zM-7 13H7V16H-7z", shade);
            pen.stroke("M-7 0L-6 13M7 0L6 13", 1.6, shade);
        }
        Venue::Lodge => pen.path("M-5-7H5L14 7H-14z", shade),
        Venue::Station => {
            pen.disc(0.0, 5.0, 9.5, CREAM.shade(0.15));
            pen.path("M-7-2Q0-12 7-2z", BRASS);
        }
    }
}

/// A barrel seen end on, 26 in radius.
pub(super) fn keg(pen: &mut Pen, wood: Ink) {
    pen.disc(0.0, 0.0, 26.0, wood.shade(0.45));
    pen.disc(0.0, 0.0, 23.5, wood.lit(0.08));
    pen.disc(0.0, 0.0, 20.0, wood.shade(0.15));
    pen.stroke("M-12-15V15M-4-19V19M4-19V19M12-15V15", 1.0, wood.shade(0.4));
    pen.disc(0.0, 9.0, 3.5, wood.mix(BRASS, 0.5));
}
