//! From paced presses to a text field's edits. Bevy's own widget reads the keyboard directly, and so would get ahead.

use bevy::clipboard::Clipboard;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::{PreeditCursor, TextEdit};
use bevy::window::PrimaryWindow;

use crate::input::{Capture, Input, Modifier, PacedInput};
use crate::layout::host::{Keys, Keystroke};
use crate::layout::{Elements, LayoutSystems, Typing};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pass_on_keys.run_if(is_typing).before(LayoutSystems::Interact).in_set(Frame::Interact));
    let has_changed = resource_changed::<Typing>.and_eager(not(resource_added::<Typing>));
    app.add_systems(Update, capture_keys.run_if(has_changed).in_set(Frame::Execute));
}

fn is_typing(typing: Res<Typing>) -> bool {
    typing.0.is_some()
}

fn capture_keys(
    mut commands: Commands,
    typing: Res<Typing>,
    elements: Elements,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.ime_enabled = typing.0.is_some();
    match typing.0.and_then(|field| elements.rect(field)) {
        Some(field) => {
            window.ime_position = Vec2::new(field.min.x, field.max.y) / window.scale_factor();
            commands.insert_resource(Capture);
        }
        None => commands.remove_resource::<Capture>(),
    }
}

fn pass_on_keys(
    input: Res<PacedInput>,
    mut composing: MessageReader<Ime>,
    clipboard: Option<ResMut<Clipboard>>,
    mut keys: ResMut<Keys>,
) {
    // What an input method is still composing is only shown, so it need not wait its turn.
    for event in composing.read() {
        if let Ime::Preedit { value, cursor, .. } = event {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            keys.keystrokes.push(Keystroke::Edit(TextEdit::ImeSetCompose { value: value.into(), cursor }));
        }
    }
    let is_from_a_pad =
        input.just_pressed().is_some_and(|press| matches!(press.input, Input::Pad(_) | Input::Stick(..)));
    let modifiers = input.held().map_or(&[][..], |press| press.modifiers());
    let keystroke =
        if is_from_a_pad { Some(Keystroke::Leave) } else { input.typed().and_then(|key| keystroke(key, modifiers)) };
    match keystroke {
        Some(Keystroke::Edit(TextEdit::Paste)) => {
            keys.keystrokes.extend(clipboard.and_then(|mut it| paste_as_one_line(&mut it)))
        }
        other => keys.keystrokes.extend(other),
    }
}

fn keystroke(key: &Key, modifiers: &[Modifier]) -> Option<Keystroke> {
    let selects = modifiers.contains(&Modifier::Shift);
    // Ctrl with Alt is how Windows reports AltGr, which types.
    let is_shortcut = modifiers.iter().any(|it| matches!(it, Modifier::Ctrl | Modifier::Super))
        && !modifiers.contains(&Modifier::Alt);
    let edit = match key {
        Key::Enter => return Some(Keystroke::Submit),
        Key::Escape => return Some(Keystroke::Cancel),
        Key::Tab | Key::ArrowUp | Key::ArrowDown => return Some(Keystroke::Leave),
        Key::Character(letter) if is_shortcut => match letter.to_lowercase().as_str() {
            "a" => TextEdit::SelectAll,
            "c" => TextEdit::Copy,
            "v" => TextEdit::Paste,
            "x" => TextEdit::Cut,
            _ => return None,
        },
        Key::Character(letters) => TextEdit::Insert(letters.clone()),
        Key::Space => TextEdit::Insert(" ".into()),
        Key::Backspace if is_shortcut => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if is_shortcut => TextEdit::DeleteWord,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft if is_shortcut => TextEdit::WordLeft(selects),
        Key::ArrowLeft => TextEdit::Left(selects),
        Key::ArrowRight if is_shortcut => TextEdit::WordRight(selects),
        Key::ArrowRight => TextEdit::Right(selects),
        Key::Home => TextEdit::TextStart(selects),
        Key::End => TextEdit::TextEnd(selects),
        _ => return None,
    };
    Some(Keystroke::Edit(edit))
}

/// A field shows only one.
fn paste_as_one_line(clipboard: &mut Clipboard) -> Option<Keystroke> {
    let text = clipboard.fetch_text().poll_result()?.ok()?;
    Some(Keystroke::Edit(TextEdit::Insert(text.lines().collect::<Vec<_>>().join(" ").into())))
}
