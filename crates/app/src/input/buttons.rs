//! A game's buttons on the screen: where they go, and what they look like.

use super::{Action, Bindings, Hand, Hardware};
use fairstep_render::prelude::*;
use theme::{GAP, HUD_HEIGHT, MARGIN, SMALL};

/// The largest side of a button for a thumb, and of a tool.
const THUMB: f32 = 80.0;
const TOOL: f32 = 60.0;
/// How far outside a button a finger still lands on it.
const REACH: f32 = 14.0;

#[derive(Default)]
pub(crate) struct Buttons {
    pub(crate) placed: Vec<(Action, Rect)>,
    /// What they leave of the safe area.
    pub(crate) clear: Rect,
}

impl Buttons {
    /// Lays out the buttons of `actions`; those for thumbs only when `pointing`.
    pub(crate) fn lay_out(
        actions: &[Action],
        safe: Rect,
        pointing: bool,
        left_handed: bool,
    ) -> Self {
        let of = |hand| -> Vec<Action> {
            let wanted = |action: &&Action| action.button.is_some_and(|(own, _)| own == hand);
            actions
                .iter()
                .filter(wanted)
                .filter(|_| pointing || hand == Hand::Tool)
                .copied()
                .collect()
        };
        let (mut steering, mut acting, tools) =
            (of(Hand::Steering), of(Hand::Acting), of(Hand::Tool));
        let largest = if steering.is_empty() && acting.is_empty() { TOOL } else { THUMB };
        acting.extend(tools.iter().rev());
        if left_handed {
            // Mirrored, left must still be left of right.
            steering.reverse();
        }

        let inner = safe.inflate(-MARGIN);
        let portrait = safe.height() > safe.width();
        let fit = |room: f32, count: usize| ((room + GAP) / count.max(1) as f32 - GAP).min(largest);
        let side = match portrait {
            true => fit(inner.width() - GAP, steering.len() + acting.len()),
            false => fit(inner.max.y - safe.min.y - HUD_HEIGHT, acting.len()),
        };
        let pitch = side + GAP;
        let corner = inner.max - side;
        let (start, onward) = match (portrait, largest == TOOL) {
            (true, true) => (
                corner.with_x(inner.center().x + (pitch * acting.len() as f32 - GAP) / 2.0 - side),
                Vec2::NEG_X,
            ),
            (true, false) => (corner, Vec2::NEG_X),
            (false, _) => (corner, Vec2::NEG_Y),
        };
        let row = |actions: &[Action], start: Vec2, onward: Vec2| -> Vec<(Action, Rect)> {
            let corners = (0..).map(|index| start + onward * pitch * index as f32);
            actions
                .iter()
                .zip(corners)
                .map(|(action, at)| (*action, Rect::from_corners(at, at + side)))
                .collect()
        };
        let mut placed =
            [row(&steering, corner.with_x(inner.min.x), Vec2::X), row(&acting, start, onward)]
                .concat();

        let mut clear = safe;
        if portrait && !placed.is_empty() {
            clear.max.y = corner.y - GAP;
        } else if !portrait {
            clear.min.x +=
                if steering.is_empty() { 0.0 } else { MARGIN + pitch * steering.len() as f32 };
            clear.max.x -= if acting.is_empty() { 0.0 } else { MARGIN + pitch };
        }
        if left_handed && !(portrait && largest == TOOL) {
            let axis = safe.min.x + safe.max.x;
            for rect in placed.iter_mut().map(|(_, rect)| rect).chain([&mut clear]) {
                *rect = Rect::new(axis - rect.min.x, rect.min.y, axis - rect.max.x, rect.max.y);
            }
        }
        Self { placed, clear }
    }

    /// The action whose button is at or near `point`.
    pub(crate) fn at(&self, point: Vec2) -> Option<Action> {
        let near = self.placed.iter().filter(|(_, rect)| rect.inflate(REACH).contains(point));
        let distance = |rect: &Rect| rect.center().distance_squared(point);
        near.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1))).map(|(action, _)| *action)
    }

    pub(crate) fn show(
        &self,
        bindings: Bindings,
        hardware: Hardware,
        palette: Palette,
        is_down: impl Fn(&Action) -> bool,
        stage: &mut Stage,
    ) {
        for (index, (action, rect)) in self.placed.iter().enumerate() {
            let Some((_, icon)) = action.button else { continue };
            let control = bindings.labels_on(action, hardware).into_iter().next();
            let control = control.filter(|_| hardware != Hardware::Touch);
            let (side, down) = (rect.width(), is_down(action));
            let button = ScreenButton { side, icon, label: action.label, control, down, palette };
            stage.show(index as u64, button, Place::fixed(rect.center(), 1.0));
        }
    }
}

#[derive(Component, Clone, PartialEq)]
struct ScreenButton {
    side: f32,
    icon: Icon,
    label: &'static str,
    control: Option<String>,
    down: bool,
    palette: Palette,
}

impl Figure for ScreenButton {
    fn draw(&self, pen: &mut Pen) {
        let Palette { ground, ink, accent, .. } = self.palette;
        let (fill, on_fill) =
            if self.down { (accent, ground) } else { (self.palette.raised().faded(0.88), ink) };
        let face = Rect::from_center_size(
            Vec2::ZERO,
            Vec2::splat(self.side - if self.down { 5.0 } else { 2.0 }),
        );
        pen.plate(face, self.side * 0.26, fill);
        pen.border(face, self.side * 0.26, 2.0, accent);
        pen.icon(self.icon, 0.0, -self.side * 0.13, self.side * 0.44, on_fill);
        let label = Type::new(SMALL, on_fill).centered().within(self.side - 10.0);
        pen.text(&self.label.to_uppercase(), 0.0, self.side * 0.27, label);
        if let Some(control) = &self.control {
            let width = (text::width(control, SMALL) + 12.0).min(self.side);
            let tag = Rect::from_center_size(
                vec2((self.side - width) / 2.0 + 3.0, 3.0 - self.side / 2.0),
                vec2(width, 18.0),
            );
            pen.plate(tag, 6.0, ink);
            pen.text(
                control,
                tag.center().x,
                tag.center().y,
                Type::new(SMALL, ground).centered().within(width - 6.0),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_are_large_enough_apart_and_out_of_play_on_any_phone() {
        let action = |id, hand| Action::new(id, id).button(hand, Icon::PLAY);
        let steering = ["left", "right"].map(|id| action(id, Hand::Steering));
        let actions = [&steering[..], &["a", "b", "c"].map(|id| action(id, Hand::Acting))].concat();
        for (width, height) in [(360.0, 640.0), (640.0, 360.0), (390.0, 844.0), (844.0, 390.0)] {
            for left_handed in [false, true] {
                let safe = Rect::new(0.0, 0.0, width, height);
                let Buttons { placed, clear } = Buttons::lay_out(&actions, safe, true, left_handed);
                assert!(placed[0..2].iter().any(|(a, rect)| a.id == "left"
                    && rect.min.x <= placed[0].1.min.x.min(placed[1].1.min.x)));
                for (index, (_, rect)) in placed.iter().enumerate() {
                    assert!(rect.width() >= theme::TARGET && safe.union(*rect) == safe);
                    let mut others = placed[..index].iter().map(|(_, other)| *other).chain([clear]);
                    assert!(others.all(|other| other.intersect(*rect).is_empty()));
                }
            }
        }
    }
}
