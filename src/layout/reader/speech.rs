//! What a reader says without being asked.

use accesskit::{Live, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::wording::Wording;
use crate::layout::Layer;
use crate::layout::host::Speak;

/// The node that holds what was last said.
#[derive(Component)]
pub(super) struct Speech;

/// A menu's or a dialog's texts, as each comes or changes. A HUD's change all the time, so its host speaks for it.
pub(super) fn read_what_is_new(
    wording: Wording,
    mut speech: MessageWriter<Speak>,
    mut read: Local<Vec<(Entity, String)>>,
) {
    let active = wording.elements.active().filter(|active| active.is_dialog || active.layer != Layer::Hud);
    let mut shown = active.map(|active| wording.texts_under(active.root)).unwrap_or_default();
    shown.retain(|&(text, _)| !wording.describes_a_control(text));

    // A countdown is not read again each second.
    let gist = |&(text, words): &(Entity, &str)| (text, words.replace(char::is_numeric, ""));
    let is_new = |text: &(Entity, &str)| !read.contains(&gist(text));
    // A panel about the focus is read whole, even what it also said of the last thing.
    let has_new_subject = shown.iter().any(|it| is_new(it) && wording.is_about_the_focus(it.0));
    let news = shown.iter().filter(|it| is_new(it) || (has_new_subject && wording.is_about_the_focus(it.0)));
    let news: Vec<&str> = news.map(|&(_, words)| words).collect();
    if !news.is_empty() {
        speech.write(Speak(news.join("\n")));
    }
    *read = shown.iter().map(gist).collect();
}

/// A live node is announced as it is added, so a new one says even the same words again.
pub(super) fn speak(mut commands: Commands, mut speech: MessageReader<Speak>, said: Query<Entity, With<Speech>>) {
    let words: Vec<&str> = speech.read().map(|it| it.0.as_str()).collect();
    if words.is_empty() {
        return;
    }
    for earlier in &said {
        commands.entity(earlier).despawn();
    }
    let mut node = accesskit::Node::new(Role::Status);
    node.set_label(words.join("\n"));
    node.set_live(Live::Polite);
    commands.spawn((Name::new("speech"), Speech, AccessibilityNode(node)));
}
