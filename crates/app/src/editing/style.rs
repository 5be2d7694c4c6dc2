//! The arcade's colours and type, for egui.

use super::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use super::egui::{self, Color32, FontId, Stroke, TextStyle, vec2};
use fairstep_render::Ink;
use fairstep_render::theme::{ALARM, MENU};

/// One of the arcade's colours, as egui takes it.
pub const fn color(ink: Ink) -> Color32 {
    let [red, green, blue, alpha] = ink.0;
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

const fn lifted(share: f32) -> Color32 {
    color(MENU.ground.mix(MENU.ink, share))
}

pub(crate) const GROUND: Color32 = lifted(0.0);
/// The colour behind a canvas.
pub const WELL: Color32 = color(MENU.ground.shade(0.45));
pub(crate) const PLATE: Color32 = lifted(0.08);
pub(crate) const RULE: Color32 = lifted(0.2);
/// The colour of quiet text and lines.
pub const QUIET: Color32 = lifted(0.62);
pub(crate) const INK: Color32 = lifted(1.0);
/// The colour of what is wrong.
pub const FAULT: Color32 = color(ALARM);
/// The colour of what is chosen, and of whatever comes of the designer's tuning.
pub const YOURS: Color32 = color(MENU.accent);
/// The colour of what that is compared with.
pub(crate) const BEFORE: Color32 = color(Ink::hex(0x7fb2e5));

/// A colour that tells the `index`th of a few things from the others.
pub(crate) fn series(index: usize) -> Color32 {
    const INKS: [u32; 8] =
        [0xf2b83b, 0x5fc9c0, 0xe8604c, 0xa99bf5, 0x9bd36a, 0xf08fc0, 0x7fb2e5, 0xd9c7a0];
    color(Ink::hex(INKS[index % INKS.len()]))
}

pub(crate) fn apply(context: &egui::Context) {
    let first = InsertFontFamily {
        family: egui::FontFamily::Proportional,
        priority: FontPriority::Highest,
    };
    let font = egui::FontData::from_static(fairstep_render::text::FONT_FILE);
    context.add_font(FontInsert::new("arcade", font, vec![first]));
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Presses;
    });
    context.global_style_mut(|style| {
        use TextStyle::{Body, Button, Heading, Small};
        for (text, size) in [(Small, 12.5), (Body, 14.0), (Button, 14.0), (Heading, 17.0)] {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 2.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        paint(&mut style.visuals);
    });
}

fn paint(visuals: &mut egui::Visuals) {
    (visuals.panel_fill, visuals.window_fill) = (GROUND, PLATE);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (WELL, PLATE);
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(QUIET), FAULT);
    visuals.window_stroke = Stroke::new(1.0, RULE);
    visuals.selection.bg_fill = color(MENU.ground.mix(MENU.accent, 0.3));
    visuals.selection.stroke = Stroke::new(1.0, YOURS);
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.text_options.alpha_from_coverage = egui::epaint::AlphaFromCoverage::Linear;
    // A blinking cursor would ask for frames for ever.
    visuals.text_cursor.blink = false;
    let egui::style::Widgets { noninteractive, inactive, hovered, active, open } =
        &mut visuals.widgets;
    noninteractive.bg_stroke = Stroke::new(1.0, RULE);
    let lifts =
        [(noninteractive, 0.08), (inactive, 0.14), (hovered, 0.24), (active, 0.3), (open, 0.24)];
    for (widget, lift) in lifts {
        (widget.weak_bg_fill, widget.bg_fill) = (lifted(lift), lifted(lift + 0.1));
        (widget.fg_stroke.color, widget.corner_radius) = (INK, 6.into());
    }
}
