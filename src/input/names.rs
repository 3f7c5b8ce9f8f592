//! A binding as the settings file spells it: `Ctrl+Z`, `MouseRight`, `WheelUp`, `South`, `LeftStickUp`.

use std::fmt;
use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::reflect::{TypeInfo, Typed};
use serde::de::DeserializeOwned;

use super::{Binding, Family, Input, Lean, Modifier, Stick};
use crate::files::unknown_name;

const LEANS: [Lean; 4] = [Lean::Up, Lean::Down, Lean::Left, Lean::Right];

/// For each family.
static NAMED: LazyLock<[Vec<(String, Input)>; 2]> = LazyLock::new(|| {
    Family::ALL.map(|family| Input::named(family).into_iter().map(|it| (it.to_string(), it)).collect())
});

/// Says what is wrong with a name, and suggests another.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct InputNameError(String);

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(code) => out.write_str(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Digit")),
            Self::Mouse(button) => write!(out, "Mouse{button:?}"),
            Self::Wheel(lean) => write!(out, "Wheel{lean:?}"),
            Self::Pad(button) => write!(out, "{button:?}"),
            Self::Stick(stick, lean) => write!(out, "{stick:?}Stick{lean:?}"),
        }
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for modifier in self.modifiers() {
            write!(out, "{modifier:?}+")?;
        }
        self.input.fmt(out)
    }
}

impl Binding {
    /// Case and spaces do not matter.
    pub fn parse(text: &str, family: Family) -> Result<Self, InputNameError> {
        let text = text.replace(' ', "");
        let (modifiers, input) = match text.rsplit_once('+') {
            Some((modifiers, input)) => (modifiers.split('+').collect(), input),
            None => (Vec::new(), &*text),
        };
        let of_family = Modifier::ALL.into_iter().filter(|modifier| modifier.family() == family);
        let known_modifiers: Vec<_> = of_family.map(|modifier| (format!("{modifier:?}"), modifier)).collect();
        let modifiers = modifiers.into_iter().map(|name| pick("modifier", name, &known_modifiers));
        let what = if family == Family::Keys { "key" } else { "pad button" };
        let input = pick(what, input, &NAMED[family as usize]).or_else(|error| numbered(input, family).ok_or(error))?;
        Ok(Self::chord(modifiers.collect::<Result<Vec<_>, _>>()?, input))
    }
}

impl Input {
    /// Every input that has a name rather than a number.
    pub fn named(family: Family) -> Vec<Self> {
        match family {
            Family::Keys => {
                variants().map(Self::Key).chain(variants().map(Self::Mouse)).chain(LEANS.map(Self::Wheel)).collect()
            }
            Family::Pad => {
                let sticks = [Stick::Left, Stick::Right].map(|stick| LEANS.map(|lean| Self::Stick(stick, lean)));
                variants().map(Self::Pad).chain(sticks.into_iter().flatten()).collect()
            }
        }
    }
}

fn variants<T: Typed + DeserializeOwned>() -> impl Iterator<Item = T> {
    let names = if let TypeInfo::Enum(info) = T::type_info() { info.variant_names() } else { &[] };
    names.iter().filter_map(|name| ron::from_str(name).ok())
}

/// What Bevy can only number, such as `MouseOther(9)`.
fn numbered(name: &str, family: Family) -> Option<Input> {
    match (family, name.strip_prefix("Mouse")) {
        (Family::Keys, Some(button)) => ron::from_str(button).map(Input::Mouse).ok(),
        (Family::Keys, None) => ron::from_str(name).map(Input::Key).ok(),
        (Family::Pad, _) => ron::from_str(name).map(Input::Pad).ok(),
    }
}

fn pick<T: Copy>(what: &str, name: &str, known: &[(String, T)]) -> Result<T, InputNameError> {
    let found = known.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let names = known.iter().map(|(it, _)| it.as_str());
    found.map(|&(_, it)| it).ok_or_else(|| InputNameError(unknown_name(what, name, names)))
}
