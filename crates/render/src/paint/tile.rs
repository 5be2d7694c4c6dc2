//! Gathering the triangles of one tile.

use super::cover::{Cover, Patch};
use crate::mesh::Vertex;
use crate::{Ink, Shape};
use bevy::prelude::*;

/// What a tile's triangles come to.
pub(super) enum Content {
    Empty,
    Plain(Ink),
    Triangles {
        /// The part of the tile that they can change.
        rect: IRect,
        /// Where their solid ones start in the list, and where the rest do.
        starts: [u32; 2],
        /// Whether they are known to hide the whole tile.
        is_opaque: bool,
    },
}

/// Adds to `list` the triangles of `shapes` in a `tile`, the pixels `rect` of their raster, if it
/// needs any.
pub(super) fn gather<'a>(
    shapes: impl Iterator<Item = &'a Shape>,
    (tile, rect): (IVec2, IRect),
    list: &mut Vec<Vertex>,
) -> Content {
    let (area, first) = (rect.inflate(1).as_rect(), list.len());
    let (mut solid_end, mut drawn, mut is_opaque) = (first, Rect::EMPTY, false);
    let (mut last, mut patch) = (Cover::Part, Patch::default());
    for Shape { footprint, mesh, solid, .. } in shapes {
        footprint.triangles_in((tile, area), mesh, |mut triangle, bounds| {
            // Among solids, what comes later may still be hidden, so nothing is left out or joined.
            let is_flat = solid_end == first && !solid;
            let cover = patch.add(&triangle, bounds, area);
            match cover {
                Cover::Nothing => return,
                Cover::Whole(ink @ Ink([.., u8::MAX]), _) if is_flat => {
                    list.truncate(first);
                    (triangle, is_opaque) = (triangle_over(area, ink), true);
                }
                // The two halves of a clear rectangle. More could lie on one another.
                Cover::Whole(ink, 2) if is_flat => {
                    list.truncate(list.len() - 3);
                    triangle = triangle_over(area, ink);
                }
                Cover::Whole(..) => is_opaque |= solid,
                Cover::Part => {}
            }
            list.extend_from_slice(&triangle);
            drawn = drawn.union(if cover == Cover::Part { bounds } else { area });
            last = cover;
        });
        patch.clear();
        if *solid {
            (solid_end, last) = (list.len(), Cover::Part);
        }
    }
    let drawn = drawn.inflate(1.0).intersect(rect.as_rect());
    let content = match last {
        Cover::Whole(ink, _) if list.len() == first + 3 => Content::Plain(ink),
        _ if list.len() == first || drawn.is_empty() => Content::Empty,
        _ => {
            let rect =
                IRect { min: drawn.min.floor().as_ivec2(), max: drawn.max.ceil().as_ivec2() };
            return Content::Triangles {
                rect,
                starts: [first as u32, solid_end as u32],
                is_opaque,
            };
        }
    };
    list.truncate(first);
    content
}

fn triangle_over(area: Rect, ink: Ink) -> [Vertex; 3] {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|way| area.min + area.size() * 2.0 * way);
    corners.map(|corner| Vertex { position: corner.extend(0.0).into(), ink: ink.0 })
}
