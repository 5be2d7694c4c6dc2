//! Putting a frame's shapes in order, and into layers.

use super::PaintCamera;
use super::atlas::TileAtlas;
use super::layer::{Clip, Layers, Shown};
use super::plan::PaintPlan;
use super::screen::Screen;
use crate::chunks::overlap;
use crate::raster::bounds_of;
use crate::{Port, Shape, Surface, Workload, theme};
use bevy::math::{Affine2, FloatOrd};
use bevy::prelude::*;

/// A shape that is smaller than this many pixels both ways is left out.
const SMALLEST: f32 = 0.25;

pub(super) fn plan_frame(
    (mut plan, mut atlas, mut workload): (ResMut<PaintPlan>, ResMut<TileAtlas>, ResMut<Workload>),
    window: Query<&Window>,
    surfaces: Query<&Surface>,
    cameras: Query<(), With<PaintCamera>>,
    mut shapes: Query<(&mut Shape, &GlobalTransform, &ChildOf)>,
    mut screen: Local<Screen>,
) {
    let window = window.iter().next();
    let (size, ratio) =
        window.map_or((UVec2::ZERO, 1.0), |it| (it.physical_size(), it.scale_factor()));
    let clip_of = |port: &Port| {
        let rect = Rect { min: port.rect.min * ratio, max: port.rect.max * ratio };
        Clip { rect, radius: (port.corner * ratio).min(rect.half_size().min_element()) }
    };
    let (mut order, mut all) = (Vec::new(), Vec::new());
    for (shape, at, child) in &mut shapes {
        let (shape, at) = (shape.into_inner(), at.affine());
        let Ok(Surface { port, .. }) = surfaces.get(child.parent()) else { continue };
        let [x, y, origin] = [at.x_axis, at.y_axis, at.translation].map(|it| it.xy() * ratio);
        let to_screen = Affine2::from_cols(x, y, origin);
        let bounds = bounds_of(shape.chunks.bounds, to_screen);
        let shows = shape.opacity > 0.0 && !shape.chunks.all.is_empty() && size != UVec2::ZERO;
        let has_size = bounds.size().max_element() > SMALLEST && to_screen.inverse().is_finite();
        if shows && has_size && overlap(bounds, clip_of(port).rect) {
            // Surfaces of one depth that begin at different corners lie apart, as cards do.
            let place = [port.z, port.rect.min.x, port.rect.min.y, at.translation.z].map(FloatOrd);
            order.push((place, shape.order, all.len()));
            all.push(Some((port, Shown { shape, to_screen, depth: at.translation.z })));
        }
    }
    order.sort_unstable();

    atlas.begin_frame(size, &mut plan);
    let (plan, atlas, screen) = (&mut *plan, &mut *atlas, &mut *screen);
    let clip = Clip { rect: Rect::from_corners(Vec2::ZERO, size.as_vec2()), radius: 0.0 };
    let mut layers = Layers { plan, atlas, screen, clip, count: 0, keys: Vec::new() };
    if layers.plan.keeps_picture {
        layers.add_ground(theme::MENU.ground);
    }
    let mut sorted = order.iter().filter_map(|(.., index)| all[*index].take()).peekable();
    while let Some(&(port, _)) = sorted.peek() {
        let is_over = !cameras.is_empty() && port.z >= PaintCamera::OVERLAY_Z;
        if is_over != layers.plan.round().is_over {
            layers.atlas.begin_round(is_over, layers.plan);
        }
        layers.clip = clip_of(port);
        let of_port = std::iter::from_fn(|| sorted.next_if(|(own, _)| *own == port));
        add_surface(of_port.map(|(_, shown)| shown).collect(), &mut layers);
    }
    screen.finish(plan);
    let rounds = plan.rounds.iter();
    workload.draw_calls = rounds.clone().map(|round| round.calls.len()).sum();
    workload.tiles_baked +=
        rounds.flat_map(|it| &it.bakes).map(|it| it.tiles.len() as u64).sum::<u64>();
}

/// Each shape is a layer, except that the solid ones and all that lie among them are one.
fn add_surface(mut all: Vec<Shown>, layers: &mut Layers) {
    let depths = |shown: &Shown| {
        let (low, high) = shown.shape.chunks.depths;
        (low + shown.depth, high + shown.depth)
    };
    let solids = all.iter().filter(|shown| shown.shape.solid).map(depths);
    let Some((back, front)) = solids.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
        return all.iter_mut().for_each(|shown| layers.add_flat(shown));
    };
    let mut among: Vec<_> = all.extract_if(.., |shown| shown.shape.solid).collect();
    among.extend(all.extract_if(.., |shown| depths(shown).1 >= back && depths(shown).0 <= front));
    let behind = all.extract_if(.., |shown| depths(shown).1 < back);
    behind.for_each(|mut shown| layers.add_flat(&mut shown));
    layers.add_solid(&mut among);
    all.iter_mut().for_each(|shown| layers.add_flat(shown));
}
