//! Showing one layer: finding its tiles, having those that are new baked, and placing their quads.

use super::atlas::{Tile, TileAtlas};
use super::plan::{Brush, PaintPlan, SCRATCH_SIDE};
use super::screen::{Quad, Screen};
use super::tile::{Content, gather};
use crate::chunks::mix;
use crate::footprint::Placement;
use crate::raster::{Grid, REACH, bounds_of, rounded};
use crate::{Ink, Shape};
use bevy::math::{Affine2, U8Vec4};
use bevy::prelude::*;

/// The side of a tile, which with its border divides the scratch texture.
const TILE: i32 = SCRATCH_SIDE / 2 - 2;
/// A shape no larger than this is one tile.
const LONE_TILE: i32 = SCRATCH_SIDE - 2;
/// Whatever moves among solid shapes has the scenery of its tiles baked again with it. So those
/// are small, and smaller still on a surface with fewer pixels than this.
const SOLID_TILES: [i32; 2] = [SCRATCH_SIDE / 4 - 2, SCRATCH_SIDE / 8 - 2];
const FEW_PIXELS: f32 = 1.1e6;

/// A shape that is in view.
pub(super) struct Shown<'a> {
    pub(super) shape: &'a mut Shape,
    /// To the screen's pixels.
    pub(super) to_screen: Affine2,
    pub(super) depth: f32,
}

/// The part of the screen that a surface has, in its pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Clip {
    pub(super) rect: Rect,
    pub(super) radius: f32,
}

/// How a raster is put on the screen.
#[derive(Clone, Copy)]
struct Showing {
    to_screen: Affine2,
    /// Whether that only moves it by whole pixels.
    is_exact: bool,
    opacity: f32,
}

/// Adds layers to a plan, from the back to the front.
pub(super) struct Layers<'a> {
    pub(super) plan: &'a mut PaintPlan,
    pub(super) atlas: &'a mut TileAtlas,
    pub(super) screen: &'a mut Screen,
    pub(super) clip: Clip,
    /// How many there are so far.
    pub(super) count: u32,
    /// For each tile of the layer, kept only to save allocating it.
    pub(super) keys: Vec<u64>,
}

impl Layers<'_> {
    /// Adds `ink` over the whole of the clip.
    pub(super) fn add_ground(&mut self, ink: Ink) {
        let showing = Showing { to_screen: Affine2::IDENTITY, is_exact: true, opacity: 1.0 };
        self.add_quad(0, self.clip.rect.as_irect(), Tile::Plain(ink), showing, true);
    }

    /// Adds a shape that no solid one can hide.
    pub(super) fn add_flat(&mut self, shown: &mut Shown) {
        let shape = &mut *shown.shape;
        let (is_redrawn, triangles) =
            (!shape.footprint.is_of(shape.mesh_id), self.plan.triangles.len());
        let (to_raster, is_exact) = shape.motion.follow(shown.to_screen);
        let to_screen = match is_exact {
            true => Affine2::from_translation(rounded(shown.to_screen.translation).floor()),
            false => shown.to_screen * to_raster.inverse(),
        };
        let bounds = bounds_of(shape.chunks.bounds, to_raster).inflate(REACH);
        let grid = if bounds.size().max_element() + 2.0 <= LONE_TILE as f32 {
            let [min, max] = [bounds.min, bounds.max + 1.0].map(|it| it.floor().as_ivec2());
            Grid::new(min, max - min, bounds)
        } else {
            let seen = bounds_of(self.clip.rect, to_screen.inverse()).intersect(bounds);
            Grid::new(IVec2::ZERO, IVec2::splat(TILE), seen)
        };
        let placement = Placement { to_raster, depth: 0.0, fade: 256, is_solid: false };
        shape.footprint.update(shape.mesh_id, &shape.chunks, placement, grid);
        let showing = Showing { to_screen, is_exact, opacity: shape.opacity };
        self.add(std::slice::from_ref(shown), grid, showing);
        shown.shape.motion.note_novelty(is_redrawn && self.plan.triangles.len() > triangles);
    }

    /// Adds shapes that may hide one another, with the solid ones first. They share one raster,
    /// which goes with the largest to the nearest pixel, so that a camera's move bakes only what
    /// comes into view.
    pub(super) fn add_solid(&mut self, all: &mut [Shown]) {
        let solids = all.iter().filter(|shown| shown.shape.solid);
        let largest = solids.max_by_key(|shown| shown.shape.mesh.indices.len());
        let Some(origin) = largest.map(|shown| shown.to_screen.translation) else { return };
        let to_screen = Affine2::from_translation(origin.round());
        let seen = bounds_of(self.clip.rect, to_screen.inverse());
        let side = SOLID_TILES[usize::from(self.clip.rect.size().element_product() < FEW_PIXELS)];
        let grid = Grid::new(IVec2::ZERO, IVec2::splat(side), seen);
        for Shown { shape, to_screen, depth } in &mut *all {
            let to_raster =
                Affine2 { translation: rounded(to_screen.translation - origin), ..*to_screen };
            let fade = (shape.opacity * 256.0) as u32;
            let placement = Placement { to_raster, depth: *depth, fade, is_solid: shape.solid };
            shape.footprint.update(shape.mesh_id, &shape.chunks, placement, grid);
        }
        self.add(all, grid, Showing { to_screen, is_exact: true, opacity: 1.0 });
    }

    fn add(&mut self, all: &[Shown], grid: Grid, showing: Showing) {
        let (mut keys, first) = (std::mem::take(&mut self.keys), self.screen.quads.len());
        self.count += 1;
        // A plain rectangle needs next to no baking, and may be what hides the rest.
        let is_curtain = matches!(all, [only] if only.shape.mesh.indices.len() <= 6);
        keys.clear();
        keys.resize(grid.count(), 0);
        all.iter().for_each(|shown| shown.shape.footprint.add_to(&mut keys, &grid));
        for (place, key) in grid.tiles().zip(&mut keys).filter(|(_, key)| **key != 0) {
            let rect = grid.pixels(place);
            *key = hash_of(*key, [rect.min.as_vec2(), rect.max.as_vec2()]);
        }
        // In a loop of its own, so that the waits for memory overlap.
        keys.iter().for_each(|key| self.atlas.touch(*key));
        for (place, &key) in grid.tiles().zip(&keys).filter(|(_, key)| **key != 0) {
            let rect = grid.pixels(place);
            let tile = self.atlas.get(key).unwrap_or_else(|| {
                if !self.atlas.may_bake() && !is_curtain {
                    self.plan.is_whole = false;
                    return Tile::Empty;
                }
                let shapes = all.iter().map(|shown| &*shown.shape);
                match gather(shapes, (place, rect), &mut self.plan.triangles) {
                    Content::Empty => self.atlas.keep(key, Tile::Empty),
                    Content::Plain(ink) => self.atlas.keep(key, Tile::Plain(ink)),
                    Content::Triangles { rect, starts, is_opaque } => {
                        self.atlas.bake(key, rect, starts, is_opaque, self.plan)
                    }
                }
            });
            self.add_quad(key, rect, tile, showing, grid.count() == 1);
        }
        self.keys = keys;
        // They do not overlap, so any order will do.
        self.screen.quads[first..].sort_by_key(|quad| (quad.round, quad.brush));
    }

    /// Adds `tile`, which is the pixels `rect` of its raster, and may be the only one in view.
    fn add_quad(&mut self, key: u64, rect: IRect, tile: Tile, showing: Showing, is_alone: bool) {
        let (rect, at, ink, is_opaque) = match tile {
            Tile::Empty => return,
            Tile::Plain(ink) => (rect.as_rect(), None, ink, ink.0[3] == u8::MAX),
            Tile::Baked { rect, at, is_opaque } => {
                (rect.as_rect(), Some(at.as_vec2()), Ink::WHITE, is_opaque)
            }
        };
        let (Clip { rect: clip, radius }, to_screen) = (self.clip, showing.to_screen);
        let is_turned = to_screen.x_axis.y.abs() + to_screen.y_axis.x.abs() > 1e-6;
        let on_screen = match is_turned {
            true => bounds_of(rect, to_screen).inflate(1.0),
            // By its corners, so that neighbours round a shared edge alike.
            false => Rect::from_corners(
                to_screen.transform_point2(rect.min),
                to_screen.transform_point2(rect.max),
            ),
        };
        let window = Rect::from_corners(Vec2::ZERO, self.plan.window.as_vec2());
        let Rect { min, max } = on_screen.intersect(clip).intersect(window);
        let pixels = IRect { min: (min + 0.5).as_ivec2(), max: (max + 0.5).as_ivec2() };
        if pixels.is_empty() {
            return;
        }
        let inner = clip.half_size() - radius;
        let reach = (on_screen.center() - clip.center()).abs() + on_screen.half_size();
        let is_rounded = radius > 0.0 && reach.cmpgt(inner).all();
        let brush = match (is_rounded || is_turned, at, showing.is_exact) {
            (true, ..) => Brush::Masked,
            (_, None, _) => Brush::Plain,
            (.., true) => Brush::Sharp,
            (.., false) => Brush::Smooth,
        };
        let rounding = if is_rounded { inner.extend(radius) } else { clip.size().extend(1.0) };
        let ink = U8Vec4::from(ink.0).as_vec4();
        let ink = (ink.with_w(255.0) * (ink.w / 255.0 * showing.opacity) + 0.5).as_u8vec4().into();
        let from_tile = to_screen
            * Affine2::from_cols(Vec2::X * rect.width(), Vec2::Y * rect.height(), rect.min);
        let atlas = self.plan.atlas_size.as_vec2();
        let places = [from_tile.x_axis, from_tile.y_axis, from_tile.translation];
        let key = hash_of(mix(key, u32::from_le_bytes(ink).into()), places);
        self.screen.quads.push(Quad {
            rect: pixels,
            from_tile,
            is_free: is_turned
                && is_alone
                && at.is_some()
                && !is_rounded
                && clip.contains(on_screen.min)
                && clip.contains(on_screen.max),
            in_atlas: at.map(|at| Rect { min: at / atlas, max: (at + rect.size()) / atlas }),
            ink,
            brush,
            rounding: (clip.center(), rounding),
            hash: hash_of(key, [clip.min, clip.max, Vec2::splat(radius)]),
            is_opaque: is_opaque && showing.opacity == 1.0 && brush != Brush::Masked,
            layer: self.count,
            round: self.plan.rounds.len() - 1,
        });
    }
}

fn hash_of<const N: usize>(hash: u64, pairs: [Vec2; N]) -> u64 {
    pairs.iter().fold(hash, |hash, pair| mix(hash, bytemuck::cast(pair.to_array())))
}
