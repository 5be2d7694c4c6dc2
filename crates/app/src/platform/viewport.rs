//! The part of the window that the arcade fills, and the size of its units.

use super::Redraw;
use bevy::prelude::*;
use fairstep_render::{Frame, Port};

/// The depths at which each kind of surface begins, back to front.
pub(crate) const BACKDROP_Z: f32 = 0.0;
pub(crate) const GAME_Z: f32 = 100.0;
pub(crate) const PANEL_Z: f32 = fairstep_render::PaintCamera::OVERLAY_Z;
pub(crate) const CONTENT_Z: f32 = 300.0;
pub(crate) const CURTAIN_Z: f32 = 400.0;
pub(crate) const NOTICE_Z: f32 = 500.0;

/// The short and long sides below which everything shrinks, and above which it grows. Between
/// them a stage unit is one logical pixel, so that on a phone sizes are in CSS pixels.
const SMALLEST: Vec2 = vec2(360.0, 640.0);
const LARGEST: Vec2 = vec2(540.0, 960.0);

#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct Viewport {
    /// In the window's logical pixels.
    pub(crate) rect: Rect,
    pub(crate) scale: f32,
    pub(crate) pixel_ratio: f32,
    /// What a notch hides at the left, top, right and bottom, in logical pixels.
    pub(crate) insets: [f32; 4],
    /// The logical pixels that a tool takes at the right and the bottom.
    pub(crate) taken: Vec2,
    /// Whether motion is to be reduced.
    pub(crate) calm: bool,
}

impl Viewport {
    pub(crate) fn size(&self) -> Vec2 {
        self.rect.size() / self.scale
    }

    pub(crate) fn whole(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size())
    }

    pub(crate) fn safe(&self) -> Rect {
        let [left, top, right, bottom] = self.insets.map(|inset| inset / self.scale);
        Rect::from_corners(vec2(left, top), self.size() - vec2(right, bottom))
    }

    /// The layout of a game that fills it.
    pub(crate) fn frame(&self) -> Frame {
        let (size, safe) = (self.size(), self.safe());
        Frame { size, safe, clear: safe, hud: true, calm: self.calm, ..default() }
    }

    pub(crate) fn to_window(self, rect: Rect) -> Rect {
        Rect { min: rect.min * self.scale, max: rect.max * self.scale }
    }

    pub(crate) fn port(&self, z: f32) -> Port {
        Port { rect: self.rect, corner: 0.0, scale: self.scale, pixel_ratio: self.pixel_ratio, z }
    }
}

fn scale_for(size: Vec2) -> f32 {
    let sides = vec2(size.min_element(), size.max_element());
    (sides / SMALLEST).min_element().min((sides / LARGEST).min_element().max(1.0))
}

pub(super) fn measure(
    window: Query<&Window>,
    mut viewport: ResMut<Viewport>,
    mut redraw: ResMut<Redraw>,
) {
    let window = window.iter().next();
    // A minimised window has no size, and a closed one is gone a frame before the app is.
    let size = (window.map_or(Vec2::ZERO, Window::size) - viewport.taken).max(Vec2::splat(64.0));
    let pixel_ratio = window.map_or(1.0, Window::scale_factor);
    if (size, pixel_ratio) != (viewport.rect.size(), viewport.pixel_ratio) {
        redraw.request();
    }
    viewport.rect = Rect::from_corners(Vec2::ZERO, size);
    viewport.scale = scale_for(size);
    viewport.pixel_ratio = pixel_ratio;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_is_a_css_pixel_on_a_phone_and_grows_with_a_monitor() {
        let sizes = [(390.0, 844.0), (844.0, 390.0), (1920.0, 1080.0), (320.0, 180.0)];
        assert_eq!(sizes.map(|size| scale_for(size.into())), [1.0, 1.0, 2.0, 0.5]);
    }
}
