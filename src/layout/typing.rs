//! Text fields. Bevy's `EditableText` holds and draws the text; this says when it is typed in, and publishes it.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit, TextLayoutInfo};
use bevy::ui::ContentSize;
use bevy::ui::widget::TextScroll;

use super::action::Trigger;
use super::format::TYPED;
use super::host::{Click, Keys, Keystroke, Navigation, Pointer};
use super::pointer::Clicked;
use super::{Elements, Focus, Pointed, Value, Values, buttons};

const MAX_CHARACTERS: usize = 10_000;

/// The text field that is being typed in. Letters move the focus too, so having that is not enough.
///
/// While there is one, the host gives presses as [`Keys::keystrokes`].
#[derive(Resource, Default, PartialEq, Eq)]
pub struct Typing(pub Option<Entity>);

/// On the entity that holds a field's text.
#[derive(Component)]
pub(super) struct Publishes {
    value: String,
    /// It is given its text, and so has something to say only while it is typed in.
    is_held: bool,
}

pub(super) fn editor(value: String, is_held: bool) -> impl Bundle {
    (
        Publishes { value, is_held },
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
    if let Some(field) = typing.0 {
        let is_in_reach = elements.controls().contains(&field);
        let is_held = elements.get(field).is_some_and(|element| element.spec.kind.held_text().is_some());
        let clicked_away = (pointer.click.is_some() && clicked.0 != Some(field)).then_some(Keystroke::Leave);
        let mut editor = editor_of(field).filter(|_| is_in_reach).and_then(|editor| editors.get_mut(editor).ok());
        typing.set_if_neq(Typing(editor.as_ref().map(|_| field)));
        for keystroke in keys.keystrokes.iter().chain(&clicked_away) {
            match (&mut editor, keystroke) {
                (Some(editor), Keystroke::Edit(edit)) => editor.queue_edit(edit.clone()),
                (None, _) => {}
                (Some(_), ending) => {
                    typing.0 = None;
                    if matches!(ending, Keystroke::Submit) || (is_held && matches!(ending, Keystroke::Leave)) {
                        buttons::run(&mut commands, &elements, field, Trigger::Submit);
                    }
                }
            }
        }
    }
    let activated = focus.control.filter(|_| keys.navigation == Some(Navigation::Activate));
    if let Some(field) = clicked.0.or(activated).filter(|&field| typing.0 != Some(field))
        && let Some(mut editor) = editor_of(field).and_then(|editor| editors.get_mut(editor).ok())
    {
        typing.0 = Some(field);
        editor.queue_edit(TextEdit::SelectAll);
    }
}

/// The click that begins the typing selects all. A later one places the caret, and a drag from it selects.
pub(super) fn place_caret(
    typing: Res<Typing>,
    elements: Elements,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    mut editors: Query<(&mut EditableText, &TextScroll)>,
    mut is_dragging: Local<bool>,
) {
    let Some(editor) = typing.0.filter(|_| !typing.is_changed()).and_then(|field| elements.get(field)?.editor) else {
        return;
    };
    let Some((at, rect)) = pointed.position.zip(elements.rect(editor)) else { return };
    let Ok((mut text, scroll)) = editors.get_mut(editor) else { return };
    let point = at - rect.min + scroll.0;
    match pointer.click {
        Some(Click::First | Click::Drag | Click::Swipe) => text.queue_edit(TextEdit::MoveToPoint(point)),
        Some(Click::Second) => text.queue_edit(TextEdit::SelectWordAtPoint(point)),
        None if *is_dragging && pointer.moved => text.queue_edit(TextEdit::ExtendSelectionToPoint(point)),
        None => {}
    }
    *is_dragging = pointer.is_down && (*is_dragging || pointer.click.is_some_and(|click| click != Click::Second));
}

/// Bevy draws the caret of whatever has its own focus.
pub(super) fn show_caret(typing: Res<Typing>, elements: Elements, mut input_focus: ResMut<InputFocus>) {
    match typing.0.and_then(|field| elements.get(field)?.editor) {
        Some(editor) => input_focus.set(editor, FocusCause::Pressed),
        None => input_focus.clear(),
    }
}

pub(super) fn publish(
    editors: Query<(Ref<EditableText>, &Publishes, &ChildOf)>,
    typing: Res<Typing>,
    mut values: ResMut<Values>,
) {
    for (editor, publishes, field) in &editors {
        if typing.0 == Some(field.parent()) || (editor.is_changed() && !publishes.is_held) {
            values.set(&publishes.value, Value::Text(editor.value().to_string()));
        }
    }
}

/// A field that has gone takes its value with it.
pub(super) fn withdraw(editors: Query<&Publishes>, mut values: ResMut<Values>) {
    let is_orphaned = |name: &&str| name.starts_with(TYPED) && editors.iter().all(|editor| editor.value != *name);
    let orphans: Vec<String> = values.iter().map(|(name, _)| name).filter(is_orphaned).map(str::to_owned).collect();
    for name in orphans {
        values.remove(&name);
    }
}
