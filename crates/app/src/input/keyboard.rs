//! What is printed on the player's keys. Bindings name keys by their places on a US keyboard.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The keys whose characters differ between layouts. Digits are printed on all of them.
const PLACES: &str = "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight \
    KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote \
    KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash \
    Minus Equal Backquote Backslash IntlBackslash";
const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./-=`\\<";
/// The common layouts. Most systems only tell of a key as it is pressed, and then the one of these
/// that fits best stands in for the other keys.
const LAYOUTS: [&str; 5] = [
    QWERTY,
    "qwertzuiopü+asdfghjklöäyxcvbnm,.-ß'^#<",
    "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=²*<",
    "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]`\\<",
    "qwfpgjluy;[]arstdhneio'zxcvbkm,./-=`\\<",
];

fn keys_of(layout: &'static str) -> impl Iterator<Item = (&'static str, char)> {
    PLACES.split_whitespace().zip(layout.chars())
}

fn us_character(place: &str) -> Option<char> {
    keys_of(QWERTY).find(|(own, _)| *own == place).map(|(_, character)| character)
}

/// The character on each key that the system or a press has told of, by its place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownKeys(BTreeMap<String, char>);

#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    known: KnownKeys,
    /// Every key that is not as on a US keyboard, known or inferred.
    unlike_us: BTreeMap<&'static str, char>,
    /// Whether the letters have moved since this was last cleared.
    pub(super) has_changed: bool,
    /// Whether five taps of Shift bring up a dialog, as they do on Windows.
    pub(super) has_sticky_keys: bool,
}

impl Keyboard {
    pub(super) fn known(&self) -> &KnownKeys {
        &self.known
    }

    pub(super) fn remember(&mut self, known: KnownKeys) {
        self.known = known;
        self.infer();
        self.has_changed = false;
    }

    /// Notes that the key at each place types its text.
    pub(super) fn learn<'a>(&mut self, keys: impl IntoIterator<Item = (&'a str, &'a str)>) {
        let mut is_news = false;
        for (place, text) in keys {
            let (Some(usual), Ok(typed)) = (us_character(place), text.to_lowercase().parse())
            else {
                continue;
            };
            // The keyboards of other scripts have the US letters printed on them too.
            let character = if ('!'..='ÿ').contains(&typed) { typed } else { usual };
            let known = &mut self.known.0;
            let contradicts = |(own, printed): (&String, &char)| {
                let has_moved = *printed == character && character.is_alphabetic();
                if own == place { *printed != character } else { has_moved }
            };
            if known.iter().any(contradicts) {
                // The player has switched layouts.
                known.clear();
            }
            is_news |= known.insert(place.to_owned(), character).is_none();
        }
        if is_news {
            self.infer();
        }
    }

    fn infer(&mut self) {
        let known = &self.known.0;
        let misfits = |layout: &&'static str| {
            let differs = |(place, own): &(&str, char)| known.get(*place).is_some_and(|c| c != own);
            keys_of(layout).filter(differs).count()
        };
        let likeliest = LAYOUTS.into_iter().min_by_key(misfits).unwrap_or(QWERTY);
        let unlike_us = keys_of(likeliest)
            .map(|(place, inferred)| (place, known.get(place).copied().unwrap_or(inferred)))
            .filter(|(place, character)| us_character(place) != Some(*character))
            .collect();
        self.has_changed |= self.unlike_us != unlike_us;
        self.unlike_us = unlike_us;
    }

    /// What is printed on the key at `place`, if that is one character.
    pub(super) fn printed(&self, place: &str) -> Option<char> {
        let character = self.unlike_us.get(place).copied().or_else(|| us_character(place))?;
        let mut capitals = character.to_uppercase();
        // The font stops at ÿ, and ß has two capitals.
        Some(capitals.next().filter(|it| *it < 'ÿ' && capitals.len() == 0).unwrap_or(character))
    }

    /// Where the character that a US keyboard has at `place` has gone, if it is elsewhere.
    pub(super) fn moved(&self, place: &str) -> Option<&'static str> {
        let holds = |(_, character): &(&&str, &char)| us_character(place) == Some(**character);
        self.unlike_us.iter().find(holds).map(|(place, _)| *place)
    }

    pub(super) fn is_us(&self) -> bool {
        self.unlike_us.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wasd(keyboard: &Keyboard) -> String {
        ["KeyW", "KeyA", "KeyS", "KeyD"].iter().filter_map(|key| keyboard.printed(key)).collect()
    }

    #[test]
    fn every_layout_has_a_character_for_each_place_and_every_letter_once() {
        for layout in LAYOUTS {
            assert_eq!(layout.chars().count(), PLACES.split_whitespace().count());
            assert!(('a'..='z').all(|letter| layout.matches(letter).count() == 1), "{layout}");
        }
    }

    #[test]
    fn one_telling_press_names_the_other_keys_until_the_layout_is_switched() {
        let mut keyboard = Keyboard::default();
        for (place, text, printed, z) in [
            ("KeyW", "z", "ZQSD", Some("KeyW")),
            ("KeyY", "Z", "WASD", Some("KeyY")),
            ("KeyY", "f", ",AOE", Some("Slash")),
            ("KeyY", "н", "WASD", None),
        ] {
            keyboard.learn([(place, text)]);
            assert_eq!((wasd(&keyboard).as_str(), keyboard.moved("KeyZ")), (printed, z), "{text}");
        }
    }

    #[test]
    fn a_layout_of_no_common_kind_is_taken_as_it_is_told() {
        let mut keyboard = Keyboard::default();
        keyboard.learn([("KeyW", "é"), ("KeyS", "u"), ("KeyD", "ß"), ("Digit1", "&")]);
        assert_eq!((wasd(&keyboard).as_str(), keyboard.printed("Digit1")), ("ÉAUß", None));
    }
}
