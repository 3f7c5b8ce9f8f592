//! Typing a field's value, as it would be written in the file.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use strum::VariantNames;

use super::edits;
use super::text_field::TextField;
use super::workbench::{Mode, News, Step, Workbench};
use crate::assets::layouts::LayoutCompiler;
use crate::files::Syntax;
use crate::input::{Capture, Input, Modifier, PacedInput};
use crate::layout::LayoutApp;
use crate::states::Frame;

/// Those whose value is a name, which may be typed without its quotes.
const NAMES: [&str; 8] = ["name", "style", "when", "enabled", "focus", "repeat", "follow", "sized_by"];

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::EDITOR).add_actions::<TypingAction>();
    app.add_observer(act);
    app.add_systems(Update, (type_in, capture_while_typing).chain().in_set(Frame::Execute));
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum TypingAction {
    Field(FieldName),
    Enter,
}

/// Of a node's field, as a layout spells it.
#[derive(Reflect)]
pub(super) struct FieldName(pub String);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub field: String,
    pub value: TextField,
}

fn act(action: On<TypingAction>, mut bench: ResMut<Workbench>, compiler: Res<LayoutCompiler>) {
    match &*action {
        TypingAction::Field(FieldName(field)) => {
            let written =
                edits::fields(bench.draft.text(), bench.selected()).get(&**field).copied().unwrap_or_default();
            bench.mode = Mode::Typing(Entry { field: field.clone(), value: TextField::new(written) });
            bench.news = News::None;
        }
        TypingAction::Enter => enter(&mut bench, &compiler),
    }
}

fn type_in(
    _capture: If<Res<Capture>>,
    input: Res<PacedInput>,
    compiler: Res<LayoutCompiler>,
    mut bench: ResMut<Workbench>,
) {
    let is_shortcut = input.held().is_some_and(|press| matches!(press.modifiers(), [Modifier::Ctrl | Modifier::Super]));
    let is_from_a_pad =
        input.just_pressed().is_some_and(|press| matches!(press.input, Input::Pad(_) | Input::Stick(..)));
    match input.typed() {
        Some(Key::Enter) => enter(&mut bench, &compiler),
        Some(Key::Escape) => bench.mode = Mode::Selecting,
        Some(key) => {
            if let Mode::Typing(entry) = &mut bench.mode {
                entry.value.press(key, is_shortcut);
            }
        }
        None if is_from_a_pad => bench.mode = Mode::Selecting,
        None => {}
    }
}

fn capture_while_typing(mut commands: Commands, bench: Res<Workbench>, capture: Option<Res<Capture>>) {
    match (&bench.mode, capture) {
        (Mode::Typing(_), None) => commands.insert_resource(Capture),
        (Mode::Typing(_), Some(_)) | (_, None) => {}
        (_, Some(_)) => commands.remove_resource::<Capture>(),
    }
}

/// A refused value stays in its box, to be mended.
fn enter(bench: &mut Workbench, compiler: &LayoutCompiler) {
    let Mode::Typing(Entry { field, value }) = bench.mode.clone() else { return };
    let typed = value.text().trim();
    let is_bare_name = NAMES.contains(&&*field) && !typed.contains(['"', '(']);
    let value = if is_bare_name { ron::to_string(typed).unwrap_or_default() } else { typed.to_owned() };
    // Anything after one value would spill into the node's other fields.
    if !typed.is_empty() && Syntax::of(&value).is_none_or(|syntax| syntax.value != (0..value.len())) {
        bench.news = News::Message("editor-one-value");
        return;
    }
    let written = (!typed.is_empty()).then_some(value.as_str());
    let is_accepted = bench.edit(compiler, Step::New, |text, path| edits::set(text, path, &field, written));
    if is_accepted {
        bench.mode = Mode::Selecting;
    }
}
