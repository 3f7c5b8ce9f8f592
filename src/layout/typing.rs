//! Text fields. Bevy's `EditableText` holds and draws the text; this says when it is typed in, and publishes it.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit, TextLayoutInfo};
use bevy::ui::ContentSize;
use bevy::ui::widget::TextScroll;

use super::action::Trigger;
use super::host::{Keys, Keystroke, Navigation, Pointer};
use super::pointer::Clicked;
use super::{Elements, Focus, Value, Values, buttons};

const MAX_CHARACTERS: usize = 10_000;

/// The text field that is being typed in. Letters move the focus too, so having that is not enough.
///
/// While there is one, the host gives presses as [`Keys::keystroke`].
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Typing(pub Option<Entity>);

/// On the entity that holds a field's text: the name of the value that it is.
#[derive(Component)]
pub(super) struct Publishes(String);

pub(super) fn editor(value: String) -> impl Bundle {
    (
        Publishes(value),
        EditableText { max_characters: Some(MAX_CHARACTERS), cursor_width: 0.1, ..default() },
        TextLayout::no_wrap(),
        (TextCursorStyle::default(), TextLayoutInfo::default(), TextScroll::default(), ContentSize::default()),
        in_the_only_cell(),
    )
}

/// On the label that an empty field shows. It is one line, as what is typed is.
#[derive(Component)]
#[require(Text, Node = in_the_only_cell())]
pub(super) struct Hint;

/// A field's text and its hint lie over each other.
fn in_the_only_cell() -> Node {
    let first = GridPlacement::start(1);
    Node { grid_row: first, grid_column: first, min_width: px(0), overflow: Overflow::clip_x(), ..default() }
}

pub(super) fn begin_or_end(
    mut commands: Commands,
    elements: Elements,
    clicked: Res<Clicked>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    keys: Res<Keys>,
    mut typing: ResMut<Typing>,
    mut editors: Query<&mut EditableText>,
) {
    let editor_of = |field| elements.get(field).filter(|element| element.is_enabled)?.editor;
    let activated = focus.control.filter(|_| keys.navigation == Some(Navigation::Activate));
    if let Some(field) = clicked.0.or(activated)
        && let Some(mut editor) = editor_of(field).and_then(|editor| editors.get_mut(editor).ok())
    {
        let was_typing = !typing.set_if_neq(Typing(Some(field)));
        editor.queue_edit(if was_typing { TextEdit::TextEnd(false) } else { TextEdit::SelectAll });
        return;
    }
    let Some(field) = typing.0 else { return };
    let is_in_reach = elements.controls().contains(&field) && pointer.click.is_none();
    match (editor_of(field).and_then(|editor| editors.get_mut(editor).ok()).filter(|_| is_in_reach), &keys.keystroke) {
        (Some(_), None) => {}
        (Some(mut editor), Some(Keystroke::Edit(edit))) => editor.queue_edit(edit.clone()),
        (Some(_), Some(Keystroke::Submit)) => {
            typing.0 = None;
            buttons::run(&mut commands, &elements, field, Trigger::Submit);
        }
        (Some(_), Some(Keystroke::Leave)) | (None, _) => typing.0 = None,
    }
}

/// Bevy draws the caret of whatever has its own focus.
pub(super) fn show_caret(typing: Res<Typing>, elements: Elements, mut input_focus: ResMut<InputFocus>) {
    match typing.0.and_then(|field| elements.get(field)?.editor) {
        Some(editor) => input_focus.set(editor, FocusCause::Pressed),
        None => input_focus.clear(),
    }
}

pub(super) fn publish(editors: Query<(&EditableText, &Publishes), Changed<EditableText>>, mut values: ResMut<Values>) {
    for (editor, Publishes(name)) in &editors {
        values.set(name, Value::Text(editor.value().to_string()));
    }
}

pub(super) fn withdraw(gone: On<Remove, Publishes>, editors: Query<&Publishes>, mut values: ResMut<Values>) {
    if let Ok(Publishes(name)) = editors.get(gone.entity) {
        values.remove(name);
    }
}
