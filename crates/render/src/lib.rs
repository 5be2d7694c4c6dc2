//! Components that mirror a Fairstep game, and their vector shapes.
//!
//! A game's [`View`] gives each thing of the rules a [`Mirror`]: a named entity, with a component
//! that holds its present state. From those it shows [`Figure`]s on a [`Stage`]: components, each
//! drawn with a [`Pen`] into one mesh. A figure moves by its `Transform`, and is drawn again only
//! when its own value changes. Lyon tessellates each outline once, whoever uses it. Nothing here
//! writes to a game's state.

pub mod ease;
pub mod hud;
pub mod text;
pub mod theme;

mod chunks;
mod effects;
mod font;
mod footprint;
mod frame;
mod ghost_marker;
mod icon;
mod ink;
mod label;
mod mesh;
mod mirror;
mod outline;
mod overlap;
mod paint;
mod pen;
mod picture;
mod place;
#[cfg(feature = "reflect")]
mod probe;
mod raster;
mod shape;
mod stage;
mod surface;
mod view;
mod workload;

/// Lyon's paths, for [`Pen::fill`] and [`Pen::outline`].
pub use bevy_prototype_lyon::prelude::tess::path;
pub use effects::{Bit, Burst, Effects};
pub use frame::Frame;
pub use ghost_marker::GhostMarker;
pub use icon::Icon;
pub use ink::Ink;
pub use label::Label;
pub use mirror::{Mirror, PickArea, Unit};
pub use paint::{PaintCamera, PaintPass, PaintPlan, PaintPlugin, Painter, TileAtlas};
pub use pen::Pen;
pub use picture::{Picture, Sitting};
pub use place::{Place, pose};
#[cfg(feature = "reflect")]
pub use probe::MirrorProbe;
pub use shape::Shape;
pub use stage::{Figure, Stage, Studio, Wash};
pub use surface::{Port, Surface};
pub use view::View;
pub use workload::Workload;

/// All that a game's view usually needs.
pub mod prelude {
    pub use crate::text::{self, Type};
    pub use crate::theme::{self, Palette};
    pub use crate::{Bit, Burst, Effects, Figure, Frame, Icon, Ink, Pen, Place, Stage, View};
    pub use crate::{Wash, ease, hud, pose};
    pub use bevy::math::{Affine2, FloatExt, Rect, Vec2, Vec3, vec2, vec3};
    pub use bevy::prelude::Component;
}

// Each game's view.
mod games;
#[cfg(feature = "barkeep")]
pub use games::barkeep;
#[cfg(feature = "dustup")]
pub use games::dustup;
#[cfg(feature = "jam-jars")]
pub use games::jam_jars;
#[cfg(feature = "retroburn")]
pub use games::retroburn;
