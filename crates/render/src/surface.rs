//! A rectangle of the window, and the figures that are on it.

use crate::mirror::Mirrors;
use crate::outline::Detail;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use std::any::{Any, TypeId};

/// Where in the window a surface is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Port {
    /// The rectangle, in the window's logical pixels. Nothing is drawn outside it.
    pub rect: Rect,
    /// The radius of its corners, in the same pixels.
    pub corner: f32,
    /// Logical pixels to one stage unit.
    pub scale: f32,
    /// Screen pixels to one logical pixel.
    pub pixel_ratio: f32,
    /// The surface takes the depths from here to [`crate::theme::FRONT_Z`] further on. Surfaces
    /// of one depth share them if their rectangles begin at one corner, and must otherwise lie apart.
    pub z: f32,
}

impl Port {
    /// The size of the stage, in its own units.
    pub fn size(&self) -> Vec2 {
        self.rect.size() / self.scale
    }
}

/// An entity whose children are the mirrors and the figures last shown on it.
#[derive(Component, Default)]
#[require(Transform, Mirrors)]
pub struct Surface {
    pub(crate) figures: HashMap<(TypeId, u64), FigureEntry>,
    pub(crate) port: Port,
    /// Whether figures are left out.
    #[cfg(feature = "reflect")]
    pub(crate) mirrors_only: bool,
}

/// What a surface keeps of a figure from one frame to the next.
pub(crate) struct FigureEntry {
    pub(crate) entity: Entity,
    pub(crate) value: Box<dyn Any + Send + Sync>,
    pub(crate) detail: Detail,
    pub(crate) still_wanted: bool,
}
