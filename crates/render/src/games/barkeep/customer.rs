//! The four kinds of customer, each with a silhouette of its own.

use super::MugFigure;
use super::body::{self, Mood, SKINS};
use super::inks::{AMBER, CREAM, LEATHER, RED, SOOT, TEAL};
use crate::prelude::*;
use fairstep_sim::barkeep::{CustomerKind, Venue};

const COATS: [Ink; 3] = [TEAL, Ink::hex(0x5b8fd0), Ink::hex(0x8fae56)];
const HAIRS: [Ink; 3] = [Ink::hex(0x4a2a1c), Ink::hex(0xc8622c), Ink::hex(0xded8cc)];

/// A customer who faces the taps. The origin is level with the bar's top.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct CustomerFigure {
    /// Gives the silhouette.
    pub kind: CustomerKind,
    /// Gives a plain customer's hat.
    pub venue: Venue,
    /// Picks skin, hair and coat.
    pub looks: u32,
    /// The face.
    pub mood: Mood,
    /// The pose of the walk or the dance.
    pub pose: u8,
    /// With a mug in hand: how far it is tipped, from 0 to 3.
    pub sip: Option<u8>,
}

impl CustomerFigure {
    /// A calm customer, standing with empty hands.
    pub const fn new(kind: CustomerKind, venue: Venue, looks: u32) -> Self {
        Self { kind, venue, looks, mood: Mood::Calm, pose: 0, sip: None }
    }

    fn pick(&self, inks: &[Ink], salt: u32) -> Ink {
        inks[(self.looks.wrapping_mul(salt) >> 13) as usize % inks.len()]
    }

    fn coat(&self) -> Ink {
        match self.kind {
            CustomerKind::Plain => self.pick(&COATS, 0x9e37_79b1),
            CustomerKind::Hurried => Ink::hex(0xb08ae0),
            CustomerKind::Thirsty => Ink::hex(0xee8fa6),
            CustomerKind::Burly => Ink::hex(0xd6503c),
        }
    }

    fn torso(&self, pen: &mut Pen) {
        let coat = self.coat();
        match self.kind {
            CustomerKind::Plain => {
                pen.path("M-14 16V-14Q-14-26-2-26H3Q15-26 15-14V16z", coat);
                pen.path("M-10-24L-4-8L4-25z", CREAM);
                pen.path("M-10-25H6L-4-17z", RED);
                pen.disc(-4.0, -5.0, 1.3, coat.shade(0.5));
            }
            CustomerKind::Hurried => {
                pen.path("M-8 16V-18Q-8-27 0-27Q8-27 8-18V-12L22-6L9-2V16z", coat);
                pen.path("M-7-24L-4-11L1-25z", CREAM);
                let scarf = [
                    "M-8-27H6Q16-34 22-30Q28-27 35-32L32-24Q26-21 20-24Q14-26 6-22H-8z",
                    "M-8-27H6Q14-26 20-31Q27-35 35-28L30-23Q26-28 20-24Q14-20 6-22H-8z",
                ];
                pen.path(scarf[usize::from(self.pose / 2 % 2)], AMBER);
                if self.mood != Mood::Merry {
                    pen.stroke("M21-43H36M26-16H42M19-51H27", 1.8, CREAM.faded(0.7));
                }
            }
            CustomerKind::Thirsty => {
                pen.path("M-15 16Q-30-20-4-24H4Q28-20 16 16z", coat);
                for (x, y) in
                    [(-15.0, -7.0), (-10.0, -14.0), (-5.0, -6.0), (14.0, -8.0), (4.0, -6.0)]
                {
                    pen.disc(x, y, 2.2, CREAM);
                }
            }
            CustomerKind::Burly => {
                pen.path("M-21 16L-28-18Q-30-42-4-43H6Q32-42 30-18L23 16z", coat);
                let plaid = "M-25-29H27M-26-17H28M-23-5H25M-16-37V10M-2-40V10M12-39V10";
                pen.stroke(plaid, 3.2, coat.shade(0.28));
            }
        }
    }

    fn head(&self, pen: &mut Pen, skin: Ink) {
        let hair = self.pick(&HAIRS, 0x85eb_ca6b);
        let plaits = self.kind == CustomerKind::Plain && self.looks % 3 == 1;
        pen.path("M2-12Q17-12 15 4L8 6z", hair);
        if plaits {
            for (x, y, radius) in [(13.0, 6.0, 5.5), (15.0, 13.0, 4.2), (16.0, 19.0, 3.2)] {
                pen.disc(x, y, radius, hair);
            }
        }
        body::head(pen, skin, self.mood);
        match self.kind {
            CustomerKind::Plain => {
                if self.looks.is_multiple_of(3) {
                    body::moustache(pen, hair);
                }
                self.local_hat(pen, plaits);
            }
            CustomerKind::Hurried => {
                pen.path("M-7-9L-9-27H11L9-9z", self.coat().shade(0.15));
                pen.rect(-7.4, -15.0, 16.8, 4.0, 0.0, AMBER);
                pen.stroke("M-13-10H15", 3.2, self.coat().shade(0.15));
            }
            CustomerKind::Thirsty => {
                if self.mood != Mood::Merry {
                    pen.path("M-7 8H-1V14Q-4 19-7 14z", RED);
                }
                let straw = Ink::hex(0xf3d277);
                pen.path("M6-17Q14-36 31-28Q22-27 24-21Q16-22 12-14z", TEAL.lit(0.25));
                pen.path("M-12-11Q-12-25 0-25Q12-25 12-11z", straw.shade(0.1));
                pen.path("M-32-3Q-26-16 0-16Q26-16 32-3Q28 1 22-4Q0-13-22-4Q-28 1-32-3z", straw);
                pen.stroke("M-11-16Q0-18 11-16", 3.2, RED);
            }
            CustomerKind::Burly => {
                let beard = "M-13 2Q-17 20-3 25Q14 22 13 0Q8 8 3 7Q2 14-3 14Q-9 14-10 6z";
                pen.path(beard, HAIRS[0]);
                body::moustache(pen, HAIRS[0]);
                pen.path("M-11-9Q-10-21 0-21Q10-21 11-9z", COATS[1]);
                pen.stroke("M-11-9.5H11", 4.5, COATS[1].shade(0.2));
            }
        }
    }

    fn local_hat(&self, pen: &mut Pen, flower: bool) {
        match self.venue {
            Venue::Saloon => {
                let felt = self.pick(&[LEATHER.lit(0.15), CREAM.shade(0.08)], 0xc2b2_ae35);
                pen.path("M-10-10L-8-24Q-4-26 0-22Q4-26 8-24L10-10z", felt);
                pen.rect(-9.6, -15.0, 19.2, 4.0, 0.0, SOOT.mix(felt, 0.3));
                pen.path("M-20-16Q0-7 20-16Q19-7 0-7Q-19-7-20-16z", felt.shade(0.12));
            }
            Venue::Harbour => {
                pen.disc(0.0, -21.0, 3.2, RED);
                pen.path("M-11-10L-16-16Q0-24 16-16L11-10z", CREAM);
                pen.stroke("M-11-9.5H11L19-3", 3.4, Ink::hex(0x3f6fb5));
            }
            Venue::Lodge => {
                let fur = LEATHER.lit(0.1);
                pen.path("M-12-9Q-13-23 0-23Q14-23 14-8V6Q10 10 7 5V-9z", fur);
                pen.stroke("M-11-11H5", 7.0, CREAM);
            }
            Venue::Station => {
                let felt = Ink::hex(0x9a8f94);
                pen.path("M-11-9Q-12-24 0-24Q12-24 11-9z", felt);
                pen.rect(-11.0, -14.0, 22.0, 4.0, 0.0, SOOT);
                pen.stroke("M-16-11Q0-6 16-11", 3.2, felt);
            }
        }
        if flower {
            pen.disc(8.0, -15.0, 4.2, RED);
            pen.disc(8.0, -15.0, 1.7, AMBER);
        }
    }

    /// The near arm: it drinks, shakes a fist, waves to the band or swings.
    fn arm(&self, pen: &mut Pen, skin: Ink, neck: Vec2) {
        let swing = body::swing(self.pose);
        let (shoulder, width) = match self.kind {
            CustomerKind::Burly => (vec2(14.0, -27.0), 12.0),
            CustomerKind::Hurried => (vec2(2.0, -18.0), 5.5),
            _ => (vec2(6.0, -17.0), 7.0),
        };
        let (elbow, hand) = match (self.sip, self.mood) {
            (Some(sip), _) => {
                let tipped = f32::from(sip) / 3.0;
                let hand = vec2(-17.0, -12.0).lerp(neck + vec2(-21.0, 8.0), tipped.sqrt());
                pen.with(pose(hand.x - 2.0, hand.y - 3.0, tipped * 1.5, 0.9), |pen| {
                    pen.at(0.0, 10.0, |pen| {
                        [MugFigure::Full, MugFigure::Empty][usize::from(sip == 3)].draw(pen)
                    });
                });
                (vec2(-5.0, -9.0), hand + vec2(3.0, 4.0))
            }
            (_, Mood::Cross) => {
                let shake = body::swing(self.pose * 2);
                (vec2(-15.0, -14.0), vec2(-24.0, -29.0) + shake * vec2(2.0, 4.0))
            }
            (_, Mood::Merry) => {
                (shoulder + vec2(13.0, -6.0), shoulder + vec2(17.0 + swing.x * 5.0, -21.0))
            }
            _ => (shoulder + vec2(2.0 - swing.x * 3.0, 10.0), vec2(-9.0 - swing.x * 6.0, -7.0)),
        };
        body::arm(pen, [shoulder, elbow, hand], width, self.coat().shade(0.2), skin);
    }
}

/// How many more drinks a thirsty customer wants. It is apart from them so that no crowd hides it.
#[derive(Component, Clone, PartialEq)]
pub(super) struct DrinksWanted(pub u32);

impl Figure for DrinksWanted {
    fn draw(&self, pen: &mut Pen) {
        pen.rect(-19.5, -12.0, 39.0, 24.0, 10.0, CREAM);
        pen.path("M4 11H14L15 17z", CREAM);
        pen.rect(-18.0, -10.5, 36.0, 21.0, 8.5, SOOT);
        pen.text(&self.0.to_string(), -9.0, 0.0, Type::new(19.0, CREAM).centered());
        pen.with(pose(7.5, 8.0, 0.0, 0.62), |pen| MugFigure::Full.draw(pen));
    }
}

impl Figure for CustomerFigure {
    fn draw(&self, pen: &mut Pen) {
        let skin = self.pick(&SKINS, 0x27d4_eb2f);
        let swing = body::swing(self.pose);
        let (neck, lean, stride) = match self.kind {
            CustomerKind::Plain => (vec2(-1.0, -37.0), 0.0, 7.0),
            CustomerKind::Hurried => (vec2(-2.0, -39.0), -0.24, 12.0),
            CustomerKind::Thirsty => (vec2(-1.0, -33.0), 0.0, 6.0),
            CustomerKind::Burly => (vec2(-7.0, -43.0), 0.0, 9.0),
        };
        let lean = match (self.sip, self.mood) {
            (Some(_), _) => 0.12,
            (_, Mood::Merry) => swing.x * 0.16,
            (_, Mood::Cross) => lean - 0.08,
            _ => lean + swing.x * 0.03,
        };
        body::legs(pen, self.pose, stride, self.coat().shade(0.35), LEATHER.lit(0.15));
        pen.with(pose(0.0, -2.0 * swing.y.abs(), lean, 1.0), |pen| {
            self.torso(pen);
            let tilt = f32::from(self.sip.unwrap_or(0)) * 0.12;
            pen.with(pose(neck.x, neck.y, tilt, 1.0), |pen| self.head(pen, skin));
            self.arm(pen, skin, neck);
            if self.mood == Mood::Cross {
                let rise = f32::from(self.pose % 4) * 2.0;
                pen.disc(neck.x + 19.0 + rise, neck.y - rise, 2.5 + rise * 0.35, CREAM.faded(0.85));
            }
        });
    }
}
