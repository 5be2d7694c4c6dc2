//! Noticing when neighbouring triangles come to cover a whole tile, which then hides what is behind.

use crate::Ink;
use crate::chunks::overlap;
use crate::mesh::Vertex;
use bevy::prelude::*;

/// How much of the tile is covered in one ink, with the latest triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cover {
    /// That triangle misses the tile.
    Nothing,
    Part,
    /// By this many triangles, the latest included.
    Whole(Ink, usize),
}

/// The latest triangles of one ink, each of which shares an edge with those before it.
#[derive(Default)]
pub(super) struct Patch {
    ink: [u8; 4],
    triangles: usize,
    /// Its edges that may cross the tile, clockwise. With none left, it covers the tile.
    edges: Vec<[Vec2; 2]>,
}

impl Patch {
    /// Forgets the triangles so far.
    pub(super) fn clear(&mut self) {
        self.edges.clear();
    }

    /// Adds a triangle whose `bounds` touch `area`, the tile.
    pub(super) fn add(&mut self, triangle: &[Vertex; 3], bounds: Rect, area: Rect) -> Cover {
        let ink = triangle[0].ink;
        // Most are small details, which are not worth the arithmetic.
        if bounds.size().cmplt(area.size()).all() || triangle.iter().any(|it| it.ink != ink) {
            self.clear();
            return Cover::Part;
        }
        let [a, b, c] = triangle.map(|vertex| Vec3::from(vertex.position).xy() - area.center());
        let turn = (b - a).perp_dot(c - a);
        let edges = if turn < 0.0 { [[a, c], [c, b], [b, a]] } else { [[a, b], [b, c], [c, a]] };
        let area = Rect::from_center_size(Vec2::ZERO, area.size());
        // How far inside an edge the middle is, and how much that varies over the area.
        let inside = |[from, to]: &[Vec2; 2]| from.perp_dot(*to);
        let spread = |[from, to]: &[Vec2; 2]| (to - from).perp().abs().dot(area.max);
        if turn == 0.0 || edges.iter().any(|edge| inside(edge) <= -spread(edge)) {
            return Cover::Nothing;
        }
        if ink != self.ink || !edges.iter().any(|&[from, to]| self.edges.contains(&[to, from])) {
            (self.ink, self.triangles) = (ink, 0);
            self.clear();
        }
        self.triangles += 1;
        for edge @ [from, to] in edges {
            if let Some(shared) = self.edges.iter().position(|own| *own == [to, from]) {
                self.edges.swap_remove(shared);
            } else if inside(&edge) < spread(&edge) && overlap(Rect::from_corners(from, to), area) {
                self.edges.push(edge);
            }
        }
        if self.edges.is_empty() { Cover::Whole(Ink(ink), self.triangles) } else { Cover::Part }
    }
}

#[test]
fn a_strip_covers_a_tile_with_its_last_triangle_unless_one_is_missing() {
    let (area, ink) = (Rect::new(0.0, 0.0, 30.0, 30.0), Ink::WHITE);
    let corner = |index: usize| {
        let (x, y) = ((index / 2) as f32 * 10.0 - 5.0, [-4.0, 50.0][index % 2]);
        Vertex { position: [x, y, 0.0], ink: ink.0 }
    };
    for missing in 0..=8 {
        let mut patch = Patch::default();
        let covers = (0..8).filter(|first| *first != missing).map(|first| {
            let triangle = [first, first + 1, first + 2].map(corner);
            patch.add(&triangle, crate::chunks::triangle_bounds(&triangle), area)
        });
        let wholes: Vec<_> = covers.filter(|it| matches!(it, Cover::Whole(..))).collect();
        assert_eq!(wholes, Vec::from_iter((missing == 8).then_some(Cover::Whole(ink, 8))));
    }
}
