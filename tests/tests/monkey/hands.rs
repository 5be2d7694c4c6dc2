//! What the monkey does.

use crate::sights::Sights;
use bevy::input::touch::TouchPhase;
use bevy::prelude::{KeyCode::*, *};
use fairstep_sim::Dice;
use fairstep_tests::Rig;
use std::collections::BTreeMap;
use std::io::Write;
use std::time::{Duration, SystemTime};

const KEYS: [KeyCode; 24] = [
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Escape, Tab, KeyW, KeyA, KeyS, KeyD,
    KeyZ, KeyY, KeyH, KeyR, F1, F2, F8, F9, Backspace, Delete, Home, End,
];
/// None has a path's separator, so a file that is named by them is in the data folder.
const TEXTS: [&str; 16] = [
    "0",
    "1",
    "2",
    "7",
    "0.5",
    "-3",
    "40",
    "1e308",
    "NaN",
    "..",
    "a",
    "active",
    " ",
    "{\"",
    "é∑\u{0}",
    "4 ABAB BABA - -",
];
const PHASES: [TouchPhase; 4] =
    [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
const SIZES: [(f32, f32); 4] = [(1280.0, 720.0), (1600.0, 1000.0), (390.0, 844.0), (844.0, 390.0)];
/// How often it reaches for the control that it has used least.
const CURIOSITY: f64 = 0.7;
/// How often it first looks for a control that leads to something that it has not seen.
const PURPOSE: f64 = 0.5;

/// A control's id, less what tells it from others of its kind: `slider` for `slider-gravity`.
pub fn kind_of(id: &str) -> &str {
    match id {
        _ if id.starts_with("sweep-value") => "sweep-value",
        "Play-test" => id,
        _ if id.ends_with(" changed") => "changed",
        _ if id.starts_with(|first: char| first.is_ascii_digit()) => "number",
        _ => id.split(['-', ':']).next().unwrap_or(id),
    }
}

pub struct Monkey {
    pub rig: Rig,
    pub sights: Sights,
    dice: Dice,
    pad: Entity,
    /// How often it has aimed at each kind of control in each game.
    tried: BTreeMap<(String, String), u32>,
}

impl Monkey {
    pub fn new(mut rig: Rig, seed: u64) -> Self {
        let (pad, dice) = (rig.new_pad(), Dice::new(seed, "monkey"));
        Self { rig, sights: Sights::all(), dice, pad, tried: default() }
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.dice.below(options.len() as u32) as usize].clone()
    }

    fn within(&mut self, rect: Rect) -> Vec2 {
        rect.min + rect.size() * vec2(self.dice.unit() as f32, self.dice.unit() as f32)
    }

    /// Does one thing, and gives the kind of control that it used, or else the gesture's name.
    /// A designer mostly keeps the workbench open, and a player closed.
    pub fn misbehave(&mut self, designing: bool) -> String {
        let open = self.rig.trace.last("workbench")["open"] == true;
        let mut used = "";
        match self.dice.below(100) {
            _ if open != designing && self.dice.chance(0.5) => self.rig.press(F1),
            0..60 if open => return self.use_control(true),
            0..25 | 60..66 => return self.use_control(false),
            25..60 | 66..74 => {
                let key = self.pick(&KEYS);
                self.rig.key(key, self.dice.chance(0.6));
            }
            74..78 => {
                let (modifier, key) = (self.pick(&[ControlLeft, ShiftLeft]), self.pick(&KEYS));
                self.rig.key(modifier, true);
                self.rig.press(key);
                self.rig.key(modifier, false);
            }
            78..82 => {
                let (at, _) = self.aim(open);
                self.rig.point_at(at);
                self.rig.wait(0.1);
                self.rig.wheel(self.dice.between(-20.0, 12.0) as f32);
                self.rig.wait(0.2);
                used = "wheel";
            }
            82..94 => self.fumble(open),
            94 => self.rig.focus(self.dice.chance(0.7)),
            95 | 96 => {
                let any = self.within(Rect::new(0.0, 0.0, 1600.0, 1000.0)).floor().into();
                let (width, height) = if self.dice.chance(0.4) { any } else { self.pick(&SIZES) };
                self.rig.resize(width, height);
            }
            97 => self.edit_a_file(),
            98 => self.type_text(),
            _ => self.rig.wait(self.dice.between(0.0, if designing { 3.0 } else { 40.0 })),
        }
        self.rig.wait(0.1);
        used.to_owned()
    }

    /// A point on a control of the workbench or of the game, and that control's kind.
    fn aim(&mut self, at_tools: bool) -> (Vec2, String) {
        let trace = &mut self.rig.trace;
        let game = trace.last("screen")["game"].as_str().unwrap_or_default().to_owned();
        let mut controls = if at_tools { trace.tools() } else { trace.controls() };
        if controls.is_empty() || self.dice.chance(0.08) {
            return (self.within(Rect::new(-50.0, -50.0, 1350.0, 850.0)), String::new());
        }
        self.dice.shuffle(&mut controls);
        let key = |id: &str| (game.clone(), kind_of(id).to_owned());
        let leads =
            if at_tools { self.sights.leads(&game) } else { self.sights.leads_to_screens() };
        if !leads.is_empty() && self.dice.chance(PURPOSE) {
            let lead = self.pick(&leads);
            controls.sort_by_key(|(id, _)| (kind_of(id) != lead, !leads.contains(&kind_of(id))));
        } else if self.dice.chance(CURIOSITY) {
            controls.sort_by_cached_key(|(id, _)| self.tried.get(&key(id)).copied());
        }
        let (id, rect) = &controls[0];
        *self.tried.entry(key(id)).or_default() += 1;
        (self.within(*rect), kind_of(id).to_owned())
    }

    /// Clicks, taps or drags a control, and types if that asks for it.
    fn use_control(&mut self, at_tools: bool) -> String {
        let (at, kind) = self.aim(at_tools);
        let button = if self.dice.chance(0.93) { MouseButton::Left } else { MouseButton::Right };
        let (by_finger, moves) = (self.dice.chance(0.2), self.pick(&[0, 0, 0, 0, 0, 1, 3]));
        let stroke = |rig: &mut Rig, phase, at| match phase {
            _ if by_finger => rig.finger(0, phase, at),
            TouchPhase::Moved => rig.point_at(at),
            _ => rig.mouse(button, phase == TouchPhase::Started),
        };
        self.rig.point_at(at);
        stroke(&mut self.rig, TouchPhase::Started, at);
        let mut to = at;
        for _ in 0..moves {
            self.rig.wait(0.1);
            to = self.within(Rect::from_center_size(to, Vec2::splat(300.0)));
            stroke(&mut self.rig, TouchPhase::Moved, to);
        }
        stroke(&mut self.rig, TouchPhase::Ended, to);
        self.rig.wait(0.3);
        let is_box = ["value", "text", "name", "filter", "sweep"].contains(&kind.as_str());
        let trace = &mut self.rig.trace;
        if trace.screen() == "ask" || is_box && trace.last("workbench")["typing"] == true {
            // A filter that is left full hides every slider.
            let erasing = self.dice.chance(if kind == "filter" { 0.9 } else { 0.3 });
            self.type_text();
            if erasing {
                self.rig.key(ControlLeft, true);
                [KeyA, Backspace].into_iter().for_each(|key| self.rig.press(key));
                self.rig.key(ControlLeft, false);
            }
            if self.dice.chance(0.8) {
                self.rig.press(Enter);
            }
        }
        kind
    }

    fn type_text(&mut self) {
        let text = self.pick(&TEXTS);
        self.rig.type_text(text);
    }

    /// Half a gesture, or something done to the gamepad.
    fn fumble(&mut self, at_tools: bool) {
        let (at, _) = self.aim(at_tools);
        let (phase, button) = (self.pick(&PHASES), self.pick(&GamepadButton::all()));
        let (axis, dice) = (self.pick(&GamepadAxis::all()[..2]), &mut self.dice);
        match dice.below(24) {
            0..6 => self.rig.finger(dice.below(3).into(), phase, at),
            6..9 => self.rig.point_at(at),
            9..12 => self.rig.mouse(MouseButton::Left, dice.chance(0.4)),
            12..20 => self.rig.pad_button(self.pad, button, dice.below(3) as f32 / 2.0),
            20..23 => self.rig.pad_axis(self.pad, axis, dice.between(-1.0, 1.0) as f32),
            _ => self.rig.plug(self.pad, dice.chance(0.7)),
        }
    }

    /// Cuts short one of the open game's saved files, as if in an editor.
    fn edit_a_file(&mut self) {
        let game = self.rig.trace.last("screen")["game"].take();
        let folder = self.rig.data_dir.join("designs").join(game.as_str().unwrap_or_default());
        let files = std::fs::read_dir(folder.join(self.pick(&["tuning", "levels"])));
        let mut paths: Vec<_> = files.into_iter().flatten().map(|it| it.unwrap().path()).collect();
        paths.sort();
        if !paths.is_empty() {
            let path = self.pick(&paths);
            let (old, mut file) =
                (std::fs::read(&path).unwrap(), std::fs::File::create(&path).unwrap());
            file.write_all(&old[..self.dice.below(old.len() as u32 + 1) as usize]).unwrap();
            // By the real clock, two saves might or might not have the same time.
            let since = Duration::from_secs(self.dice.below(1 << 30).into());
            file.set_modified(SystemTime::UNIX_EPOCH + since).unwrap();
        }
    }
}
