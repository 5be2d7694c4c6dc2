//! The tiles that have been baked, each known by a hash of what it shows.

use super::plan::{Bake, BakedTile, PaintPlan, Round, SCRATCH_SIDE};
use crate::Ink;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use etagere::{AllocId, AllocatorOptions, AtlasAllocator, size2};

/// The atlas has this many pixels, and this many more for each of the window's.
const BASE_PIXELS: u32 = 4 << 20;
const PIXELS_FOR_EACH: u32 = 4;
/// Its sides are multiples of this, so that few changes of the window's size change it.
const SIZE_STEP: u32 = 1024;
const LONGEST_SIDE: u32 = 8192;
/// Tiles that take no room in it are bounded by this count.
const MOST_TILES: usize = 1 << 15;

/// Baking this many triangles, or this many windows' pixels, is about a usual frame's work.
const USUAL_TRIANGLES: f32 = 15_000.0;
const USUAL_WINDOWS: f32 = 0.25;

/// What a tile shows.
#[derive(Clone, Copy)]
pub(super) enum Tile {
    Empty,
    Plain(Ink),
    /// The part `rect` of its raster, whose top left pixel is `at` in the atlas.
    Baked {
        rect: IRect,
        at: IVec2,
        is_opaque: bool,
    },
}

struct Entry {
    tile: Tile,
    room: Option<AllocId>,
    /// The round that last showed it.
    used: u64,
}

/// Which tile is where in the atlas. The longest unused make way for new ones.
#[derive(Resource)]
pub struct TileAtlas {
    /// The longest side that the graphics card allows a texture.
    pub texture_limit: u32,
    /// If set, a frame bakes only so many times a usual frame's work, and leaves out the tiles that
    /// are still to come. Set it only while something hides them.
    pub allowance: Option<f32>,
    /// How much of that this frame has spent.
    spent: f32,
    entries: HashMap<u64, Entry>,
    rooms: AtlasAllocator,
    /// The count of rounds so far.
    round: u64,
    /// For tiles without depth and with it: the round's bake that has room, and that room.
    open_bakes: [Option<(usize, AtlasAllocator)>; 2],
}

impl Default for TileAtlas {
    fn default() -> Self {
        let (rooms, texture_limit) = (AtlasAllocator::new(size2(1, 1)), LONGEST_SIDE);
        Self {
            texture_limit,
            allowance: None,
            spent: 0.0,
            entries: default(),
            rooms,
            round: 0,
            open_bakes: default(),
        }
    }
}

fn size_for(window: UVec2, texture_limit: u32) -> UVec2 {
    let pixels =
        window.element_product().saturating_mul(PIXELS_FOR_EACH).saturating_add(BASE_PIXELS);
    let width = if pixels > 1 << 24 { LONGEST_SIDE } else { LONGEST_SIDE / 2 };
    let size = uvec2(width, (pixels / width).next_multiple_of(SIZE_STEP));
    size.min(UVec2::splat(texture_limit.clamp(SIZE_STEP, LONGEST_SIDE)))
}

impl TileAtlas {
    pub(super) fn begin_frame(&mut self, window: UVec2, plan: &mut PaintPlan) {
        let size = size_for(window, self.texture_limit);
        if std::mem::replace(&mut plan.atlas_size, size) != size {
            let num_columns = size.x.div_ceil(SIZE_STEP) as i32;
            let options = AllocatorOptions { alignment: size2(4, 8), num_columns, ..default() };
            self.rooms =
                AtlasAllocator::with_options(size2(size.x as i32, size.y as i32), &options);
            self.entries.clear();
        }
        if self.entries.len() > MOST_TILES {
            self.evict();
        }
        (plan.window, plan.is_whole, self.spent) = (window, true, 0.0);
        plan.clear();
        self.begin_round(false, plan);
    }

    /// From here on, the tiles that have been shown so far may be baked over.
    pub(super) fn begin_round(&mut self, is_over: bool, plan: &mut PaintPlan) {
        plan.rounds.push(Round { is_over, ..default() });
        (self.round, self.open_bakes) = (self.round + 1, default());
    }

    pub(super) fn get(&mut self, key: u64) -> Option<Tile> {
        let entry = self.entries.get_mut(&key)?;
        entry.used = self.round;
        Some(entry.tile)
    }

    /// Keeps a tile, if it is there, for the rest of the round.
    pub(super) fn touch(&mut self, key: u64) {
        self.get(key);
    }

    pub(super) fn may_bake(&self) -> bool {
        self.allowance.is_none_or(|allowance| self.spent < allowance)
    }

    /// Keeps a tile that needs no baking.
    pub(super) fn keep(&mut self, key: u64, tile: Tile) -> Tile {
        self.entries.insert(key, Entry { tile, room: None, used: self.round });
        tile
    }

    /// Drops the older half of the tiles that this round has not shown, and says if it had any.
    fn evict(&mut self) -> bool {
        let ages = self.entries.values().map(|entry| entry.used);
        let mut ages: Vec<_> = ages.filter(|used| *used < self.round).collect();
        if ages.is_empty() {
            return false;
        }
        let middle = ages.len() / 2;
        let newest = *ages.select_nth_unstable(middle).1;
        let old = self.entries.extract_if(|_, entry| entry.used <= newest);
        old.filter_map(|(_, entry)| entry.room).for_each(|room| self.rooms.deallocate(room));
        true
    }

    /// Has the plan's triangles from `starts[0]` on baked as the part `rect` of their raster, in
    /// whose pixels they are. The solid ones end at `starts[1]`. If this round's own tiles fill the
    /// atlas, it begins another.
    pub(super) fn bake(
        &mut self,
        key: u64,
        rect: IRect,
        starts: [u32; 2],
        is_opaque: bool,
        plan: &mut PaintPlan,
    ) -> Tile {
        // Filtering reads one pixel past the edge.
        let whole = rect.inflate(1);
        let size = size2(whole.width(), whole.height());
        let triangles = (plan.triangles.len() as f32 - starts[0] as f32) / 3.0;
        self.spent += triangles / USUAL_TRIANGLES
            + size.area() as f32 / plan.window.as_vec2().element_product() / USUAL_WINDOWS;
        let room = loop {
            match self.rooms.allocate(size) {
                Some(room) => break room,
                None if self.evict() => {}
                None => self.begin_round(plan.round().is_over, plan),
            }
        };
        let (has_depth, bakes) = (starts[1] > starts[0], &mut plan.round().bakes);
        let open = &mut self.open_bakes[usize::from(has_depth)];
        let (bake, spot) = loop {
            match open.as_mut().and_then(|(bake, rooms)| Some((*bake, rooms.allocate(size)?))) {
                Some(found) => break found,
                None => {
                    *open =
                        Some((bakes.len(), AtlasAllocator::new(size2(SCRATCH_SIDE, SCRATCH_SIDE))));
                    bakes.push(Bake { has_depth, tiles: Vec::new() });
                }
            }
        };
        let [spot, at] = [spot, room].map(|it| IVec2::from(it.rectangle.min.to_array()));
        let [left, top] = (spot - whole.min).as_vec2().into();
        for vertex in &mut plan.triangles[starts[0] as usize..] {
            vertex.position[0] += left;
            vertex.position[1] += top;
        }
        let vertices = [starts[0]..starts[1], starts[1]..plan.triangles.len() as u32];
        let in_scratch = IRect { min: spot, max: spot + whole.size() }.as_urect();
        let baked = BakedTile { in_scratch, in_atlas: at.as_uvec2(), vertices };
        plan.round().bakes[bake].tiles.push(baked);
        let tile = Tile::Baked { rect, at: at + 1, is_opaque };
        self.entries.insert(key, Entry { tile, room: Some(room.id), used: self.round });
        tile
    }
}

#[test]
fn the_atlas_has_the_sizes_that_the_manual_gives() {
    let windows = [(1280, 720), (1170, 2532), (3840, 2160), (16_384, 16_384)];
    let mebibytes = windows.map(|window| size_for(window.into(), u32::MAX).element_product() >> 18);
    assert_eq!(mebibytes, [32, 64, 160, 256]);
}
