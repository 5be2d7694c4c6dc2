//! Drawing flat shapes into a mesh.

use crate::mesh::Mesh;
use crate::outline::{Detail, Outline, Svg, TessellationCache, Triangles};
use crate::{Ink, pose};
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy_prototype_lyon::prelude::tess::path::Path;

/// Draws one figure. As in SVG, y points down and later shapes cover earlier ones.
///
/// Everything but polygons, lines and paths made at run time reuses a stored tessellation, so prefer SVG
/// data placed by [`Pen::with`] for a shape that is drawn often.
pub struct Pen<'a> {
    cache: &'a mut TessellationCache,
    mesh: &'a mut Mesh,
    transform: Affine2,
    depth: f32,
    density: f32,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(
        cache: &'a mut TessellationCache,
        mesh: &'a mut Mesh,
        detail: Detail,
    ) -> Self {
        let density = detail.density();
        Self { cache, mesh, transform: Affine2::IDENTITY, depth: 0.0, density }
    }

    /// Draws with `transform` applied; [`pose`] makes the usual one.
    pub fn with(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer * transform;
        draw(self);
        self.transform = outer;
    }

    /// Draws with the origin moved to `(x, y)`.
    pub fn at(&mut self, x: f32, y: f32, draw: impl FnOnce(&mut Self)) {
        self.with(Affine2::from_translation(vec2(x, y)), draw);
    }

    /// Sets how far in front of the figure's own z the next shapes lie. Only solid figures hide
    /// what is behind them, so this matters in those and in what must be hidden by them.
    pub fn set_depth(&mut self, depth: f32) {
        self.depth = depth;
    }

    /// Fills a rectangle from its top left corner, with corners of `radius`.
    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, radius: f32, ink: Ink) {
        self.plate(Rect::new(x, y, x + width, y + height), radius, ink);
    }

    /// Fills `rect`, with corners of `radius`.
    pub fn plate(&mut self, rect: Rect, radius: f32, ink: Ink) {
        if radius > 0.0 { self.rounded(rect, radius, None, ink) } else { self.fade(rect, ink, ink) }
    }

    /// Traces the edge of `rect` with a line of `width`.
    pub fn border(&mut self, rect: Rect, radius: f32, width: f32, ink: Ink) {
        self.rounded(rect, radius, Some(width), ink);
    }

    fn rounded(&mut self, rect: Rect, radius: f32, stroke: Option<f32>, ink: Ink) {
        if rect.size().min_element() > 0.0 && rect.size().is_finite() {
            // Sizes that differ only by rounding share one tessellation.
            let [width, height] =
                ((rect.size() * 256.0).round() / 256.0).to_array().map(Into::into);
            let outline = Outline::Rounded { width, height, radius: radius.into() };
            self.add_outline(outline, stroke, Affine2::from_translation(rect.min), ink);
        }
    }

    /// Fills `rect`, shading from `top` to `bottom`.
    pub fn fade(&mut self, rect: Rect, top: Ink, bottom: Ink) {
        let Rect { min, max } = rect;
        self.facet(&[
            (vec3(min.x, min.y, 0.0), top),
            (vec3(max.x, min.y, 0.0), top),
            (vec3(max.x, max.y, 0.0), bottom),
            (vec3(min.x, max.y, 0.0), bottom),
        ]);
    }

    /// Fills a circle.
    pub fn disc(&mut self, x: f32, y: f32, radius: f32, ink: Ink) {
        self.oval(x, y, radius, radius, ink);
    }

    /// Fills an ellipse.
    pub fn oval(&mut self, x: f32, y: f32, radius_x: f32, radius_y: f32, ink: Ink) {
        let size = vec2(radius_x, radius_y);
        let place = Affine2::from_scale_angle_translation(size, 0.0, vec2(x, y));
        self.add_outline(Outline::UnitCircle, None, place, ink);
    }

    /// Traces a circle with a line of `width`.
    pub fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, ink: Ink) {
        if radius > 0.0 {
            self.add_outline(
                Outline::UnitCircle,
                Some(width / radius),
                pose(x, y, 0.0, radius),
                ink,
            );
        }
    }

    /// Fills SVG path data, by the non-zero rule.
    pub fn path(&mut self, svg: &'static str, ink: Ink) {
        self.add_outline(Outline::Svg(Svg(svg)), None, Affine2::IDENTITY, ink);
    }

    /// Traces SVG path data with a round-ended line of `width`.
    pub fn stroke(&mut self, svg: &'static str, width: f32, ink: Ink) {
        self.add_outline(Outline::Svg(Svg(svg)), Some(width), Affine2::IDENTITY, ink);
    }

    /// Fills a path that was made at run time, by the non-zero rule.
    pub fn fill(&mut self, path: &Path, ink: Ink) {
        self.add_path(path, None, ink);
    }

    /// Traces such a path with a round-ended line of `width`.
    pub fn outline(&mut self, path: &Path, width: f32, ink: Ink) {
        self.add_path(path, Some(width), ink);
    }

    /// Fills any polygon.
    pub fn polygon(&mut self, corners: &[Vec2], ink: Ink) {
        self.add_points(corners, None, ink);
    }

    /// Joins `points` with a round-ended line of `width`; it is a loop if the last is the first.
    pub fn line(&mut self, points: &[Vec2], width: f32, ink: Ink) {
        self.add_points(points, Some(width), ink);
    }

    /// Fills a convex polygon whose corners each have their own depth and ink, with no
    /// tessellation.
    pub fn facet(&mut self, corners: &[(Vec3, Ink)]) {
        self.triangles(corners, (2..corners.len() as u32).flat_map(|last| [0, last - 1, last]));
    }

    /// Adds ready triangles, three `indices` each, as [`Pen::facet`] does a polygon.
    pub fn triangles(&mut self, corners: &[(Vec3, Ink)], indices: impl IntoIterator<Item = u32>) {
        let placed = corners.iter().map(|&(corner, ink)| {
            (self.transform.transform_point2(corner.xy()).extend(corner.z + self.depth), ink)
        });
        self.mesh.add(placed, indices.into_iter());
    }

    fn detail(&self, transform: Affine2) -> Detail {
        let axes = transform.matrix2;
        Detail::for_density(self.density * axes.x_axis.length().max(axes.y_axis.length()))
    }

    fn add_points(&mut self, points: &[Vec2], stroke: Option<f32>, ink: Ink) {
        let triangles = self.cache.tessellate_points(points, stroke, self.detail(self.transform));
        copy(&triangles, self.transform, self.depth, ink, self.mesh);
    }

    fn add_path(&mut self, path: &Path, stroke: Option<f32>, ink: Ink) {
        let triangles = self.cache.tessellate_path(path, stroke, self.detail(self.transform));
        copy(&triangles, self.transform, self.depth, ink, self.mesh);
    }

    pub(crate) fn add_outline(
        &mut self,
        outline: Outline,
        stroke: Option<f32>,
        place: Affine2,
        ink: Ink,
    ) {
        let transform = self.transform * place;
        let detail = self.detail(transform);
        copy(self.cache.get(outline, stroke, detail), transform, self.depth, ink, self.mesh);
    }
}

fn copy(from: &Triangles, transform: Affine2, depth: f32, ink: Ink, to: &mut Mesh) {
    let place = |corner: &Vec2| (transform.transform_point2(*corner).extend(depth), ink);
    to.add(from.vertices.iter().map(place), from.indices.iter().copied());
}
