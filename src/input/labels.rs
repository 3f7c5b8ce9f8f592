//! What the player's keyboard prints on its keys, as far as key events have told.

use std::collections::BTreeMap;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The keys that are known to differ from a US keyboard's.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyLabels(BTreeMap<KeyCode, char>);

impl KeyLabels {
    /// `None` for a key that has a name rather than a character.
    pub fn character(&self, key: KeyCode) -> Option<char> {
        if let Some(&known) = self.0.get(&key) {
            return Some(known);
        }
        // If another key has this one's usual letter, the two have most likely changed places.
        let usual = us_character(key)?;
        let swapped = self.0.iter().find(|&(_, &label)| label == usual && label.is_alphabetic());
        swapped.and_then(|(&other, _)| us_character(other)).or(Some(usual))
    }

    /// The key that prints a character, if it is not the one that does on a US keyboard.
    pub(super) fn key_of(&self, character: char) -> Option<KeyCode> {
        if let Some((&key, _)) = self.0.iter().find(|&(_, &label)| label == character) {
            return Some(key);
        }
        // As above, the other way round.
        let (_, &label) = self.0.iter().find(|&(&key, _)| us_character(key) == Some(character))?;
        ron::from_str(&format!("Key{label}")).ok()
    }

    fn learnt(&self, key: KeyCode, label: char) -> Self {
        // A known key that now says something else means another layout, of which the rest are no guide.
        let is_same_layout = self.0.get(&key).is_none_or(|&known| known == label);
        let mut labels = if is_same_layout { self.clone() } else { Self::default() };
        if labels.character(key) != Some(label) || us_character(key) != Some(label) {
            labels.0.insert(key, label);
        }
        labels
    }
}

pub(super) fn learn_labels(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut labels: ResMut<KeyLabels>,
) {
    const SHIFTING: [KeyCode; 4] = [KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltLeft, KeyCode::AltRight];
    let is_shifted = held.any_pressed(SHIFTING) || held.any_just_released(SHIFTING);
    for key in keys.read().filter(|key| key.state.is_pressed() && !is_shifted && prints(key.key_code)) {
        let typed = match &key.logical_key {
            Key::Character(text) => text.parse::<char>().ok(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        if let Some(typed) = typed.filter(|typed| !typed.is_control() && !typed.is_whitespace()) {
            let capital = typed.to_uppercase().to_string().parse().unwrap_or(typed);
            let learnt = labels.learnt(key.key_code, capital);
            labels.set_if_neq(learnt);
        }
    }
}

pub(super) fn prints(key: KeyCode) -> bool {
    us_character(key).is_some() || matches!(key, KeyCode::IntlBackslash | KeyCode::IntlRo | KeyCode::IntlYen)
}

pub(super) fn us_character(key: KeyCode) -> Option<char> {
    match key {
        KeyCode::Backquote => Some('`'),
        KeyCode::Backslash => Some('\\'),
        KeyCode::BracketLeft => Some('['),
        KeyCode::BracketRight => Some(']'),
        KeyCode::Comma => Some(','),
        KeyCode::Equal => Some('='),
        KeyCode::Minus => Some('-'),
        KeyCode::Period => Some('.'),
        KeyCode::Quote => Some('\''),
        KeyCode::Semicolon => Some(';'),
        KeyCode::Slash => Some('/'),
        _ => format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").parse().ok(),
    }
}
