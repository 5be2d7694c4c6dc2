//! A track as its author writes it: small, plain and editable.

use crate::V2;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What the ground is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", remote = "Self")]
pub enum Surface {
    /// The measure of the others.
    #[default]
    Dirt,
    /// Quick, with the most grip.
    Tarmac,
    /// A little slow and loose.
    Sand,
    /// Very slow.
    Mud,
    /// Slow and loose.
    Grass,
    /// Loose.
    Snow,
    /// Quick, with the least grip.
    Ice,
}

impl Serialize for Surface {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

/// By its name, in any case.
impl<'de> Deserialize<'de> for Surface {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if !from.is_human_readable() {
            return Self::deserialize(from);
        }
        Self::deserialize(String::deserialize(from)?.trim().to_lowercase().into_deserializer())
    }
}

#[test]
fn a_surface_is_read_in_any_case() {
    let read = |name: &str| toml::Value::from(name).try_into::<Surface>().ok();
    assert_eq!(["Ice", " ICE", "icy"].map(read), [Some(Surface::Ice), Some(Surface::Ice), None]);
}

/// The definition of a track. [`Track::bake`](super::Track::bake) checks it and builds on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackPlan {
    /// The name shown to players.
    pub name: String,
    /// What sets it apart, in one line.
    #[serde(default)]
    pub idea: String,
    /// The laps of a usual race.
    #[serde(default = "usual_laps")]
    pub laps: u32,
    /// The width of the road, where a point gives none.
    #[serde(default = "usual_width")]
    pub width: f64,
    /// The height of the barriers, where a point gives none. At 0 there are none.
    #[serde(default = "usual_barrier")]
    pub barrier: f64,
    /// The surface of the road, where a point gives none.
    #[serde(default)]
    pub surface: Surface,
    /// The surface beside the road.
    #[serde(default = "usual_land")]
    pub land: Surface,
    /// The centre line. It begins at the start line, and its last point repeats the first.
    pub road: Vec<Point>,
    /// Round hills and hollows, which lift road and land alike.
    #[serde(default)]
    pub hills: Vec<Hill>,
    /// Ramps and whoops across the road.
    #[serde(default)]
    pub bumps: Vec<Bump>,
    /// Round patches of another surface. A later one covers an earlier.
    #[serde(default)]
    pub patches: Vec<Patch>,
    /// All 4,096 heights, in place of those that the road, hills and bumps would give.
    #[serde(default)]
    pub heights: Option<Vec<f64>>,
}

fn usual_laps() -> u32 {
    4
}

fn usual_width() -> f64 {
    8.0
}

fn usual_barrier() -> f64 {
    1.0
}

fn usual_land() -> Surface {
    Surface::Grass
}

/// A corner of the centre line. Height, bank and width blend from each point to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// Where the two straights would meet.
    pub x: f64,
    /// Where the two straights would meet.
    pub y: f64,
    /// The radius of the bend, or else the largest that fits. One too large is shrunk to fit.
    pub radius: Option<f64>,
    /// The height of the road's lower edge.
    #[serde(default)]
    pub z: f64,
    /// The rise for each cell across. Positive lifts the right edge, for a left turn.
    #[serde(default)]
    pub bank: f64,
    /// The width here.
    pub width: Option<f64>,
    /// The height of the barriers from here to the next point.
    pub barrier: Option<f64>,
    /// The surface from here to the next point.
    pub surface: Option<Surface>,
}

/// A round hill, or with a negative height a hollow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hill {
    /// Its middle.
    pub x: f64,
    /// Its middle.
    pub y: f64,
    /// How far it reaches.
    pub radius: f64,
    /// Its height in the middle.
    pub height: f64,
}

/// A ridge across the road, or a row of them: a ramp, a table top or whoops.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bump {
    /// It begins at the place on the centre line nearest to this.
    pub x: f64,
    /// It begins at the place on the centre line nearest to this.
    pub y: f64,
    /// Its height above the road.
    pub height: f64,
    /// The length of the way up.
    pub rise: f64,
    /// The length of the level top.
    #[serde(default)]
    pub top: f64,
    /// The length of the way down.
    pub fall: f64,
    /// How many follow each other.
    #[serde(default = "one")]
    pub count: u32,
}

fn one() -> u32 {
    1
}

/// A round patch, such as a puddle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    /// Its middle.
    pub x: f64,
    /// Its middle.
    pub y: f64,
    /// How far it reaches.
    pub radius: f64,
    /// What it is made of.
    pub surface: Surface,
}

impl Point {
    pub(super) fn at(&self) -> V2 {
        V2::new(self.x, self.y)
    }
}
