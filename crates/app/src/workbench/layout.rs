//! Where the workbench's parts go: at the side and the bottom, or on a small screen in one panel.

use crate::editing::egui::{self, Panel, Rect, Ui};
use crate::editing::style::{FAULT, GROUND};
use crate::editing::widgets::{self, banner, button, note, primary, switch};
use crate::session::{Arrival, Catalog, Navigation};

const SIDE_WIDTH: f32 = 372.0;
const DRAWER_HEIGHT: f32 = 250.0;
/// A smaller window has no room for play-tests under the game.
const ROOMY: egui::Vec2 = egui::vec2(900.0, 560.0);

/// Something that a game's workbench shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Part {
    #[default]
    Tuning,
    Playtest,
    State,
    Editor,
    Time,
}

pub(super) struct Layout {
    pub(super) tab: Part,
    /// Whether play-tests show under the game.
    drawer: bool,
    pub(super) overlay: bool,
    /// Whether the window is waiting to close on unsaved edits, and whether it may.
    pub(super) quitting: bool,
    /// What has unsaved edits, in any game.
    pub(super) unsaved: Vec<String>,
    pub(super) quit: bool,
    /// What is left to the game.
    pub(super) stage: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        let (tab, drawer, overlay, quitting, quit) = Default::default();
        Self { tab, drawer, overlay, quitting, quit, unsaved: Vec::new(), stage: Rect::ZERO }
    }
}

/// A game's workbench, as the layout sees it.
pub(super) trait Parts {
    fn navigation(&mut self) -> &mut Navigation;
    /// The editor's title and its share of the window.
    fn editor(&self) -> Option<(&'static str, f32)>;
    fn show(&mut self, part: Part, ui: &mut Ui);
}

fn root(context: &egui::Context) -> Ui {
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    Ui::new(context.clone(), "workbench".into(), whole.max_rect(context.viewport_rect()))
}

fn padded(panel: Panel) -> Panel {
    panel.frame(egui::Frame::new().fill(GROUND).inner_margin(egui::Margin::symmetric(10, 8)))
}

/// The panel with the tabs. An editor's has a size of its own.
fn main_panel(window: egui::Vec2, share: Option<f32>) -> Panel {
    let id = egui::Id::new((window.y > window.x, share.is_some()));
    padded(if window.y > window.x {
        let size = window.y * if share.is_some() { 0.72 } else { 0.62 };
        Panel::bottom(id).resizable(true).default_size(size).size_range(160.0..=window.y * 0.8)
    } else {
        let size = share.map_or(SIDE_WIDTH, |share| (window.x * share).max(SIDE_WIDTH));
        let widest = window.x * 0.75;
        Panel::right(id).default_size(size.min(widest)).size_range(widest.min(320.0)..=widest)
    })
}

impl Layout {
    /// The workbench while no game is open.
    pub(super) fn lobby(
        &mut self,
        context: &egui::Context,
        navigation: &mut Navigation,
        catalog: &Catalog,
    ) {
        let mut root = root(context);
        main_panel(root.max_rect().size(), None).show_inside(&mut root, |ui| {
            ui.take_available_space();
            self.header(ui, navigation, |ui| drop(ui.heading("Workbench")));
            ui.label("Choose a game to tune, play-test and take apart.");
            for (index, game) in catalog.games.iter().enumerate() {
                ui.horizontal(|ui| {
                    if button(ui, game.title).clicked() {
                        navigation.enter(index, Arrival::Play);
                    }
                    ui.add(egui::Label::new(note(game.tagline)).truncate());
                });
            }
        });
        self.stage = root.available_rect_before_wrap();
    }

    pub(super) fn show(&mut self, context: &egui::Context, parts: &mut dyn Parts) {
        let mut root = root(context);
        let (window, editor) = (root.max_rect().size(), parts.editor());
        let roomy = window.x >= ROOMY.x.max(window.y) && window.y >= ROOMY.y;
        let mut tabs = vec![(Part::Tuning, "Tuning"), (Part::State, "State")];
        tabs.extend(editor.map(|(title, _)| (Part::Editor, title)));
        tabs.extend((!roomy).then_some((Part::Playtest, "Play-test")));
        if !tabs.iter().any(|(part, _)| *part == self.tab) {
            self.drawer |= self.tab == Part::Playtest;
            self.tab = Part::Tuning;
        }
        let (tab, upright) = (self.tab, window.y > window.x);
        let share = editor.filter(|_| tab == Part::Editor).map(|(_, share)| share);
        main_panel(window, share).show_inside(&mut root, |ui| {
            ui.take_available_space();
            if upright {
                parts.show(Part::Time, ui);
                ui.separator();
            }
            let (mut chosen, mut drawer, mut overlay) = (tab, self.drawer, self.overlay);
            self.header(ui, parts.navigation(), |ui| {
                widgets::choice(ui, &mut chosen, tabs);
                ui.separator();
                if roomy {
                    let hint = "Bots play many games on your tuning and on the default";
                    drawer ^= switch(ui, drawer, "Play-test").on_hover_text(hint).clicked();
                }
                let hint = "Draw what the rules see: reaches, paths and contact points";
                overlay ^= switch(ui, overlay, "Overlay").on_hover_text(hint).clicked();
            });
            (self.tab, self.drawer, self.overlay) = (chosen, drawer, overlay);
            ui.push_id(tab as u8, |ui| parts.show(tab, ui));
        });
        if roomy && self.drawer && tab != Part::Editor {
            let drawer = Panel::bottom("drawer").resizable(true).default_size(DRAWER_HEIGHT);
            padded(drawer.size_range(150.0..=window.y * 0.65)).show_inside(&mut root, |ui| {
                ui.take_available_space();
                parts.show(Part::Playtest, ui);
            });
        }
        if !upright {
            padded(Panel::bottom("time")).show_inside(&mut root, |ui| parts.show(Part::Time, ui));
        }
        self.stage = root.available_rect_before_wrap();
    }

    pub(super) fn reveal(&mut self, part: Part) {
        self.tab = part;
    }

    fn header(&mut self, ui: &mut Ui, navigation: &mut Navigation, tabs: impl FnOnce(&mut Ui)) {
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                let close = widgets::add(ui, "Close", egui::Button::new("×"));
                navigation.has_workbench &=
                    !close.on_hover_text("Close the workbench (F1)").clicked();
                let wrapped = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
                ui.with_layout(wrapped, |ui| {
                    ui.spacing_mut().item_spacing.x = 1.0;
                    ui.spacing_mut().button_padding.x = 5.0;
                    tabs(ui);
                });
            });
        });
        ui.separator();
        self.quitting &= !self.unsaved.is_empty();
        if self.quitting {
            let text = format!("There are unsaved edits to {}.", self.unsaved.join(" and "));
            banner(ui, FAULT, &text, |ui| {
                self.quitting = !primary(ui, "Keep working").clicked();
                self.quit |= button(ui, "Discard and quit").clicked();
            });
        }
    }
}
