//! Which controls do what: a game's defaults, under the player's changes.

use super::{Action, Device, Hardware, Keyboard};
use std::collections::BTreeMap;

/// One of the three sets of controls that every action has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    FirstKeys,
    SecondKeys,
    Pad,
}

impl Set {
    pub(crate) const ALL: [Self; 3] = [Self::FirstKeys, Self::SecondKeys, Self::Pad];

    pub(crate) fn name(self) -> &'static str {
        ["keys", "keys-2", "pad"][self as usize]
    }

    fn shares_hardware_with(self, other: Self) -> bool {
        (self == Self::Pad) == (other == Self::Pad)
    }
}

const KEY_SETS: [Set; 2] = [Set::FirstKeys, Set::SecondKeys];

type Changes = BTreeMap<String, Vec<String>>;

#[derive(Clone, Copy)]
pub(crate) struct Bindings<'a> {
    game: &'static str,
    pub(crate) actions: &'static [Action],
    changes: &'a Changes,
    keyboard: &'a Keyboard,
}

impl<'a> Bindings<'a> {
    pub(crate) fn new(
        game: &'static str,
        actions: &'static [Action],
        changes: &'a Changes,
        keyboard: &'a Keyboard,
    ) -> Self {
        Self { game, actions, changes, keyboard }
    }

    fn key(&self, action: &Action, set: Set) -> String {
        format!("{}.{}.{}", self.game, action.id, set.name())
    }

    /// The names of the controls of `action` in `set`.
    pub(crate) fn controls(&self, action: &Action, set: Set) -> Vec<String> {
        self.changes.get(&self.key(action, set)).cloned().unwrap_or_else(|| match set {
            Set::Pad => action.pad.iter().map(|control| control.name()).collect(),
            keys => self.default_keys(action, keys),
        })
    }

    /// The game's keys for `action`, as they suit this keyboard.
    fn default_keys(&self, action: &Action, set: Set) -> Vec<String> {
        let mut keys: Vec<_> = places(action, set).collect();
        if self.keyboard.has_sticky_keys && !keys.iter().all(|key| key.starts_with("Shift")) {
            keys.retain(|key| !key.starts_with("Shift"));
        }
        if action.follows_letters {
            keys = keys.into_iter().map(|key| self.moved(&key).map_or(key, Into::into)).collect();
        } else if !self.keyboard.is_us() {
            keys.retain(|key| !self.is_taken_by_letter(key));
        }
        keys
    }

    /// Where the letter at `place` has gone, unless the player has another use for that key.
    fn moved(&self, place: &str) -> Option<&'static str> {
        let chosen = self.changes.iter().filter(|(key, _)| self.is_own(key));
        let mut chosen = chosen.flat_map(|(_, controls)| controls);
        self.keyboard.moved(place).filter(|moved| !chosen.any(|control| control == moved))
    }

    fn is_taken_by_letter(&self, place: &str) -> bool {
        let mut by_letter = self.actions.iter().filter(|action| action.follows_letters);
        by_letter.any(|action| {
            KEY_SETS.iter().any(|set| self.controls(action, *set).iter().any(|key| key == place))
        })
    }

    fn is_own(&self, key: &str) -> bool {
        key.split('.').next() == Some(self.game)
    }

    /// The modifier keys that any action has.
    pub(crate) fn modifiers(&self) -> Vec<String> {
        let keys = self.actions.iter().flat_map(|it| KEY_SETS.map(|set| self.controls(it, set)));
        keys.flatten().filter(|name| super::devices::is_modifier(name)).collect()
    }

    /// The changes with `control` alone doing `action` in `set`. An action that had that control
    /// loses it, and if it then has none, takes the old ones in exchange.
    pub(crate) fn rebound(&self, action: &Action, set: Set, control: &str) -> Changes {
        let mut changes = self.changes.clone();
        let mut freed = self.controls(action, set);
        freed.retain(|name| name != control);
        for other in self.actions {
            for other_set in Set::ALL.into_iter().filter(|other| other.shares_hardware_with(set)) {
                let mut controls = self.controls(other, other_set);
                if controls.extract_if(.., |name| name == control).count() > 0 {
                    let kept = if controls.is_empty() { freed.clone() } else { controls };
                    changes.insert(self.key(other, other_set), kept);
                }
            }
        }
        changes.insert(self.key(action, set), vec![control.to_owned()]);
        changes
    }

    /// The changes with this game back at its defaults.
    pub(crate) fn reset(&self) -> Changes {
        let mut changes = self.changes.clone();
        changes.retain(|key, _| !self.is_own(key));
        changes
    }

    /// The controls of `action` in `set`, as a player knows them.
    pub(crate) fn labels(&self, action: &Action, set: Set) -> Vec<String> {
        let shown =
            |name: &String| self.keyboard.printed(name).map_or_else(|| label(name), Into::into);
        self.controls(action, set).iter().map(shown).collect()
    }

    /// Every control for `action` on `hardware`; on a touch screen, its button.
    pub(crate) fn labels_on(&self, action: &Action, hardware: Hardware) -> Vec<String> {
        match hardware {
            Hardware::Touch => action.button.iter().map(|_| action.label.to_uppercase()).collect(),
            Hardware::Pad => self.labels(action, Set::Pad),
            Hardware::Keys | Hardware::Mouse => {
                KEY_SETS.map(|set| self.labels(action, set)).concat()
            }
        }
    }

    /// The first control for `action` on `device`, if it has one.
    pub(crate) fn first_label(&self, action: &Action, device: Device) -> String {
        let labels = match device.set() {
            Some(set) => self.labels(action, set),
            None => self.labels_on(action, Hardware::Touch),
        };
        labels.into_iter().next().unwrap_or_default()
    }

    /// `text` with each `{id}` replaced by that action's first control on `hardware`.
    pub(crate) fn spell(&self, text: &str, hardware: Hardware) -> String {
        self.actions.iter().fold(text.to_owned(), |text, action| {
            let mark = format!("{{{}}}", action.id);
            if !text.contains(&mark) {
                return text;
            }
            let labels = self.labels_on(action, hardware);
            text.replace(&mark, labels.first().map_or(action.label, String::as_str))
        })
    }
}

fn places(action: &Action, set: Set) -> impl Iterator<Item = String> {
    action.keys[set as usize].iter().map(|key| format!("{key:?}"))
}

/// The name of a control that is the same in every layout.
fn label(name: &str) -> String {
    const SPECIAL: [(&str, &str); 14] = [
        ("South", "A"),
        ("East", "B"),
        ("West", "X"),
        ("North", "Y"),
        ("LeftTrigger", "LB"),
        ("RightTrigger", "RB"),
        ("LeftTrigger2", "LT"),
        ("RightTrigger2", "RT"),
        ("ShiftLeft", "Left Shift"),
        ("ShiftRight", "Right Shift"),
        ("ControlLeft", "Left Ctrl"),
        ("ControlRight", "Right Ctrl"),
        ("AltLeft", "Left Alt"),
        ("AltRight", "Right Alt"),
    ];
    const PREFIXES: [(&str, &str); 5] =
        [("Digit", ""), ("Arrow", ""), ("Numpad", "Num "), ("DPad", "D-pad "), ("Stick", "Stick ")];
    let special =
        SPECIAL.iter().find(|(stored, _)| *stored == name).map(|(_, shown)| shown.to_string());
    let prefixed =
        || PREFIXES.iter().find_map(|(old, new)| Some(format!("{new}{}", name.strip_prefix(old)?)));
    special.or_else(prefixed).unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::input::keyboard::KeyCode::{ArrowUp, KeyW, KeyZ, ShiftLeft, Space};

    const UP: Action = Action::new("up", "Up").keys(&[ArrowUp], &[KeyW]);
    const POUR: Action = Action::new("pour", "Pour").keys(&[Space, ShiftLeft], &[]);
    const UNDO: Action = Action::new("undo", "Undo").keys(&[KeyZ], &[]).by_letter();

    fn bindings<'a>(changes: &'a Changes, keyboard: &'a Keyboard) -> Bindings<'a> {
        Bindings::new("test", &[UP, POUR, UNDO], changes, keyboard)
    }

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let us = Keyboard::default();
        let changes = bindings(&Changes::new(), &us).rebound(&POUR, Set::FirstKeys, "ArrowUp");
        let bindings = bindings(&changes, &us);
        assert_eq!(bindings.spell("{up} then {pour}", Hardware::Keys), "Space then Up");
        assert_eq!(bindings.labels(&UP, Set::SecondKeys), ["W"]);
        assert_eq!(bindings.reset(), Changes::new());
    }

    #[test]
    fn a_letter_takes_its_key_from_a_default_but_not_from_the_players_choice() {
        let mut french = Keyboard::default();
        french.learn([("KeyW", "z")]);
        let labels = |changes: &Changes| {
            [UP, UNDO].map(|it| bindings(changes, &french).labels_on(&it, Hardware::Keys).join(" "))
        };
        assert_eq!(labels(&Changes::new()), ["Up", "Z"]);
        assert_eq!(labels(&[("test.up.keys-2".into(), vec!["KeyW".into()])].into()), ["Up Z", "W"]);
    }

    #[test]
    fn shift_is_no_default_where_tapping_it_brings_up_sticky_keys() {
        let (mut keyboard, changes) = (Keyboard::default(), Changes::new());
        for (has_sticky_keys, count) in [(false, 2), (true, 1)] {
            keyboard.has_sticky_keys = has_sticky_keys;
            assert_eq!(bindings(&changes, &keyboard).controls(&POUR, Set::FirstKeys).len(), count);
        }
    }
}
