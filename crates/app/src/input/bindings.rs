//! Which controls do what: a game's defaults, under the player's changes.

use super::{Action, Device, Hardware};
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

type Changes = BTreeMap<String, Vec<String>>;

#[derive(Clone, Copy)]
pub(crate) struct Bindings<'a> {
    game: &'static str,
    pub(crate) actions: &'static [Action],
    changes: &'a Changes,
}

impl<'a> Bindings<'a> {
    pub(crate) fn new(
        game: &'static str,
        actions: &'static [Action],
        changes: &'a Changes,
    ) -> Self {
        Self { game, actions, changes }
    }

    fn key(&self, action: &Action, set: Set) -> String {
        format!("{}.{}.{}", self.game, action.id, set.name())
    }

    /// The names of the controls of `action` in `set`.
    pub(crate) fn controls(&self, action: &Action, set: Set) -> Vec<String> {
        self.changes.get(&self.key(action, set)).cloned().unwrap_or_else(|| match set {
            Set::Pad => action.pad.iter().map(|control| control.name()).collect(),
            keys => action.keys[keys as usize].iter().map(|key| format!("{key:?}")).collect(),
        })
    }

    /// The modifier keys that any action has.
    pub(crate) fn modifiers(&self) -> Vec<String> {
        let keys = self
            .actions
            .iter()
            .flat_map(|it| [Set::FirstKeys, Set::SecondKeys].map(|set| self.controls(it, set)));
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
        changes.retain(|key, _| key.split('.').next() != Some(self.game));
        changes
    }

    /// The controls of `action` in `set`, as a player knows them.
    pub(crate) fn labels(&self, action: &Action, set: Set) -> Vec<String> {
        self.controls(action, set).iter().map(|name| label(name)).collect()
    }

    /// Every control for `action` on `hardware`; on a touch screen, its button.
    pub(crate) fn labels_on(&self, action: &Action, hardware: Hardware) -> Vec<String> {
        match hardware {
            Hardware::Touch => action.button.iter().map(|_| action.label.to_uppercase()).collect(),
            Hardware::Pad => self.labels(action, Set::Pad),
            Hardware::Keys | Hardware::Mouse => {
                [Set::FirstKeys, Set::SecondKeys].map(|set| self.labels(action, set)).concat()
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
    const PREFIXES: [(&str, &str); 6] = [
        ("Key", ""),
        ("Digit", ""),
        ("Arrow", ""),
        ("Numpad", "Num "),
        ("DPad", "D-pad "),
        ("Stick", "Stick "),
    ];
    let special =
        SPECIAL.iter().find(|(stored, _)| *stored == name).map(|(_, shown)| shown.to_string());
    let prefixed =
        || PREFIXES.iter().find_map(|(old, new)| Some(format!("{new}{}", name.strip_prefix(old)?)));
    special.or_else(prefixed).unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::input::keyboard::KeyCode::{ArrowUp, KeyW, Space};

    const UP: Action = Action::new("up", "Up").keys(&[ArrowUp], &[KeyW]);
    const POUR: Action = Action::new("pour", "Pour").keys(&[Space], &[]);

    fn bindings(changes: &Changes) -> Bindings<'_> {
        Bindings { game: "test", actions: &[UP, POUR], changes }
    }

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let changes = bindings(&Changes::new()).rebound(&POUR, Set::FirstKeys, "ArrowUp");
        assert_eq!(bindings(&changes).spell("{up} then {pour}", Hardware::Keys), "Space then Up");
        assert_eq!(bindings(&changes).labels(&UP, Set::SecondKeys), ["W"]);
        assert_eq!(bindings(&changes).reset(), Changes::new());
    }
}
