//! The teaching prompt, with the player's real keys in it.

use bevy::prelude::*;

use super::Hud;
use crate::campaign::Prompt;
use crate::controls::{Bindings, Pressed};
use crate::layout::Span;
use crate::locale::Phrase;

/// Put round each key on its way through Fluent, to find it again. No text uses this character.
const STRESS: char = '\u{E000}';

pub(super) fn publish(Hud { session, locale, mut values }: Hud, bindings: Res<Bindings>, pressed: Res<Pressed>) {
    let spans = match Prompt::current(&session.mission.prompts, session.battle.view()).map(|prompt| &prompt.text) {
        None => Vec::new(),
        Some(Phrase::Literal(text)) => vec![Span { text: text.clone(), stressed: false }],
        Some(Phrase::Tr(key)) => {
            let caps = locale.key_caps(&bindings, pressed.device);
            let keys = caps.map(|(name, cap)| (name, format!("{STRESS}{}{STRESS}", cap.replace(' ', "\u{A0}")).into()));
            let text = locale.format(key, keys);
            text.split(STRESS)
                .zip([false, true].into_iter().cycle())
                .map(|(text, stressed)| Span { text: text.to_owned(), stressed })
                .collect()
        }
    };
    values.set("prompt", spans);
}

pub(super) fn withdraw(Hud { mut values, .. }: Hud) {
    values.set("prompt", Vec::<Span>::new());
}
