//! The teaching prompt, with the player's real keys in it.

use bevy::prelude::*;

use crate::battle::Session;
use crate::campaign::Prompt;
use crate::input::KeyCaps;
use crate::layout::Span;
use crate::locale::{Argument, Locale, Phrase};

/// Put round each key on its way through Fluent, to find it again. No text uses this character.
const STRESS: char = '\u{E000}';

#[derive(Component, Reflect, Default)]
pub struct PromptView {
    pub value: Vec<Span>,
}

pub(super) fn fill(session: Res<Session>, locale: Res<Locale>, caps: KeyCaps, mut view: Single<&mut PromptView>) {
    view.value = match Prompt::current(&session.mission.prompts, session.battle.situation()).map(|prompt| &prompt.text)
    {
        None => Vec::new(),
        Some(Phrase::Literal(text)) => vec![Span { text: text.clone(), stressed: false }],
        Some(Phrase::Tr(key)) => with_keys(key, [], &locale, &caps),
    };
}

pub(super) fn clear(mut view: Single<&mut PromptView>) {
    view.value.clear();
}

/// A message that is given every action's key cap, with those stressed.
pub fn with_keys<'a>(
    key: &str,
    facts: impl IntoIterator<Item = (&'a str, Argument<'a>)>,
    locale: &Locale,
    caps: &KeyCaps,
) -> Vec<Span> {
    let keys = caps.in_prompts().map(|(name, cap)| (name, format!("{STRESS}{}{STRESS}", unbreakable(&cap)).into()));
    let text = locale.format(key, keys.chain(facts));
    let runs = text.split(STRESS).zip([false, true].into_iter().cycle());
    runs.map(|(text, stressed)| Span { text: text.to_owned(), stressed }).collect()
}

/// A line may otherwise end at a space, or after any Chinese character.
fn unbreakable(cap: &str) -> String {
    let joined = |it: char| [Some(if it == ' ' { '\u{A0}' } else { it }), (!it.is_ascii()).then_some('\u{2060}')];
    cap.chars().flat_map(joined).flatten().collect()
}
