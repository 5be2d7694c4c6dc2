//! Each track's own colours and scenery.

use super::props::{self, Prop};
use crate::Ink;
use fairstep_sim::dustup::{Surface, Track};

pub struct Scheme {
    /// The top of the sky, and the horizon.
    pub sky: [Ink; 2],
    /// One repeat of the far hills, 400 wide, standing on y = 0.
    pub skyline: &'static str,
    pub grass: Ink,
    pub sand: Ink,
    pub dirt: Ink,
    /// The cut side of the land.
    pub rock: Ink,
    /// The colour that alternates with cream on kerbs and awnings.
    pub trim: Ink,
    /// The colour of most tyres.
    pub wall: Ink,
    /// What plants are tinted with.
    pub leaves: [Ink; 3],
    /// What is scattered about, the commonest repeated.
    pub props: &'static [Prop],
    /// What stands in the widest open space.
    pub landmark: Prop,
    /// How many places are tried for a prop.
    pub thickness: u32,
}

const DOWNS: &str = "M0 0V-30C40-30 60-72 115-72S180-36 220-36S270-58 310-58S365-30 400-30V0z";
const MESAS: &str = "M0 0V-14H22L40-40L44-76H104L110-44L134-18H176L188-36L191-62H204L208-34L226-16H262L280-34L285-54H346L352-32L376-14H400V0z";
const PEAKS: &str =
    "M0 0V-24L46-70L68-52L120-112L170-54L192-68L232-28L292-92L322-60L340-72L400-24V0z";

const MEADOW: Scheme = Scheme {
    sky: [Ink::hex(0x4f8f9c), Ink::hex(0xf8d79a)],
    skyline: DOWNS,
    grass: Ink::hex(0x74a650),
    sand: Ink::hex(0xe3c285),
    dirt: Ink::hex(0xd08c45),
    rock: Ink::hex(0x8f5a3c),
    trim: Ink::hex(0xd9503f),
    wall: Ink::hex(0x5a5070),
    leaves: [Ink::hex(0x3f7f4a), Ink::hex(0x559a48), Ink::hex(0x2f6f50)],
    props: &[
        props::OAK,
        props::OAK,
        props::POPLAR,
        props::BUSH,
        props::BUSH,
        props::FLOWERS,
        props::FLOWERS,
        props::SHEEP,
    ],
    landmark: props::WINDMILL,
    thickness: 700,
};

const STADIUM: Scheme = Scheme {
    sky: [Ink::hex(0x35285a), Ink::hex(0xe8806a)],
    skyline: MESAS,
    sand: Ink::hex(0xdcb680),
    dirt: Ink::hex(0xb9713f),
    rock: Ink::hex(0x8a5550),
    trim: Ink::hex(0x2f8fa3),
    wall: Ink::hex(0x2f7f98),
    leaves: [Ink::hex(0x3d8468), Ink::hex(0x55935c), Ink::hex(0x2f7466)],
    props: &[props::PALM, props::PALM, props::TENT, props::BUSH, props::ROCK],
    landmark: props::WATER_TOWER,
    thickness: 420,
    ..MEADOW
};

const AUTUMN: Scheme = Scheme {
    sky: [Ink::hex(0x8a4a68), Ink::hex(0xf7bd6e)],
    grass: Ink::hex(0x939c44),
    dirt: Ink::hex(0xcf9560),
    rock: Ink::hex(0x7d4c3a),
    wall: Ink::hex(0x6a4262),
    leaves: [Ink::hex(0xdc6f32), Ink::hex(0xeaa93a), Ink::hex(0xb8452f)],
    props: &[props::OAK, props::OAK, props::POPLAR, props::BUSH, props::HAY],
    landmark: props::BARN,
    ..MEADOW
};

const DESERT: Scheme = Scheme {
    sky: [Ink::hex(0xc2553f), Ink::hex(0xfbd488)],
    sand: Ink::hex(0xecc582),
    dirt: Ink::hex(0xc8743f),
    rock: Ink::hex(0xa8503a),
    trim: Ink::hex(0x2b8a80),
    wall: Ink::hex(0x357a72),
    props: &[props::CACTUS, props::CACTUS, props::ROCK, props::AGAVE],
    landmark: props::BUTTE,
    ..STADIUM
};

const WINTER: Scheme = Scheme {
    sky: [Ink::hex(0x2f3d78), Ink::hex(0xe9b3bd)],
    skyline: PEAKS,
    rock: Ink::hex(0x6478a8),
    wall: Ink::hex(0xc04a4c),
    leaves: [Ink::hex(0x2c6468), Ink::hex(0x377a72), Ink::hex(0x27546a)],
    props: &[props::SNOWY_PINE, props::SNOWY_PINE, props::SNOWY_PINE, props::DRIFT],
    landmark: props::SNOWMAN,
    ..MEADOW
};

const ALPINE: Scheme = Scheme {
    sky: [Ink::hex(0x3c6a9c), Ink::hex(0xd9e6cf)],
    skyline: PEAKS,
    grass: Ink::hex(0x56966a),
    dirt: Ink::hex(0xc99c68),
    rock: Ink::hex(0x70687e),
    trim: Ink::hex(0xe07a2c),
    wall: Ink::hex(0xb8573a),
    leaves: [Ink::hex(0x235c4c), Ink::hex(0x2f7252), Ink::hex(0x1f5450)],
    props: &[props::PINE, props::PINE, props::PINE, props::BOULDER, props::FLOWERS],
    landmark: props::BARN,
    ..MEADOW
};

impl Scheme {
    /// A track from a file takes the scheme that suits its land.
    pub fn of(track: &Track) -> &'static Self {
        match (track.plan().name.as_str(), track.plan().land) {
            ("Thunder Bowl", _) => &STADIUM,
            ("Crossfire", _) => &AUTUMN,
            ("Switchback", _) => &ALPINE,
            (_, Surface::Sand) => &DESERT,
            (_, Surface::Snow | Surface::Ice) => &WINTER,
            _ => &MEADOW,
        }
    }

    /// The colour of open ground.
    pub fn land(&self, surface: Surface) -> Ink {
        match surface {
            Surface::Dirt => self.dirt,
            Surface::Tarmac => Ink::hex(0x686277),
            Surface::Sand => self.sand,
            Surface::Mud => Ink::hex(0x6b4630),
            Surface::Grass => self.grass,
            Surface::Snow => Ink::hex(0xe6edf5),
            Surface::Ice => Ink::hex(0x7cc6de),
        }
    }

    /// The colour of road, which is trodden darker where it is made of the land itself.
    pub fn road(&self, track: &Track, surface: Surface) -> Ink {
        let trodden = if surface == track.plan().land { 0.42 } else { 0.0 };
        self.land(surface).mix(self.rock, trodden)
    }
}
