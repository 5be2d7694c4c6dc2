//! Gathering the triangles of one tile.

use crate::mesh::Vertex;
use crate::raster::triangles_in;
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

/// Adds to `list` the triangles of `shapes` in the pixels `rect` of their raster, if it needs any.
pub(super) fn gather<'a>(
    shapes: impl Iterator<Item = &'a Shape>,
    rect: IRect,
    list: &mut Vec<Vertex>,
) -> Content {
    let (area, first) = (rect.inflate(1).as_rect(), list.len());
    let (mut solid_end, mut drawn, mut is_opaque) = (first, Rect::EMPTY, false);
    let mut last = Cover::Part;
    for shape in shapes {
        let placement = shape.footprint.placement();
        triangles_in(area, (&shape.mesh, &shape.chunks), placement, |mut triangle, bounds| {
            let is_large = bounds.contains(area.min) && bounds.contains(area.max);
            let mut cover = if is_large { cover(&triangle, area) } else { Cover::Part };
            // Among solids, what comes later may still be hidden, so nothing is left out or joined.
            let is_flat = solid_end == first && !placement.is_solid;
            match (cover, last) {
                (Cover::Nothing, _) => return,
                // The two halves of a rectangle.
                (Cover::UpTo([from, to], ink), _) if last == Cover::UpTo([to, from], ink) => {
                    if is_flat {
                        list.truncate(list.len() - 3);
                        triangle = triangle_over(area, ink);
                    }
                    cover = Cover::Whole(ink);
                }
                _ => {}
            }
            match cover {
                Cover::Whole(Ink([.., u8::MAX])) if is_flat => {
                    list.truncate(first);
                    is_opaque = true;
                }
                Cover::Whole(_) => is_opaque |= placement.is_solid,
                _ => {}
            }
            list.extend_from_slice(&triangle);
            (drawn, last) = (drawn.union(bounds), cover);
        });
        solid_end = if placement.is_solid { list.len() } else { solid_end };
        last = if placement.is_solid { Cover::Part } else { last };
    }
    let drawn = drawn.inflate(1.0).intersect(rect.as_rect());
    let content = match last {
        Cover::Whole(ink) if list.len() == first + 3 => Content::Plain(ink),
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

/// How much of a tile a triangle covers in one ink.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Nothing,
    Part,
    /// All that is to one side of this edge, which runs clockwise round the triangle.
    UpTo([Vec2; 2], Ink),
    Whole(Ink),
}

fn cover(triangle: &[Vertex; 3], area: Rect) -> Cover {
    let [a, mut b, mut c] = triangle.map(|vertex| Vec3::from(vertex.position).xy() - area.center());
    if (b - a).perp_dot(c - a) < 0.0 {
        std::mem::swap(&mut b, &mut c);
    }
    let is_plain = triangle.iter().all(|vertex| vertex.ink == triangle[0].ink);
    let mut cover = if is_plain { Cover::Whole(Ink(triangle[0].ink)) } else { Cover::Part };
    for (from, to) in [(a, b), (b, c), (c, a)] {
        // How far inside this edge the middle is, and how much that varies over the area.
        let (inside, spread) = (from.perp_dot(to), (to - from).perp().abs().dot(area.half_size()));
        cover = match cover {
            _ if inside <= -spread => return Cover::Nothing,
            _ if inside >= spread => cover,
            Cover::Whole(ink) => Cover::UpTo([from, to], ink),
            _ => Cover::Part,
        };
    }
    cover
}
