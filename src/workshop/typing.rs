//! Typing a field's value, as it would be written in the file.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::edits;
use super::workbench::{Mode, News, Step, Workbench};
use crate::files::{AssetFiles, Syntax};
use crate::input::{Device, Listening, Modifier, Pressed};
use crate::layout::{AddLayoutAction, Record, TextField};
use crate::states::Frame;

/// Those whose value is a name, which may be typed without its quotes.
const NAMES: [&str; 8] = ["name", "style", "when", "enabled", "focus", "repeat", "follow", "sized_by"];

pub(super) fn plugin(app: &mut App) {
    app.add_layout_action("editor-field", begin);
    app.add_layout_action("editor-enter", |_: In<Record>, mut bench: ResMut<Workbench>, files: Res<AssetFiles>| {
        enter(&mut bench, &files)
    });
    app.add_systems(Update, type_in.in_set(Frame::Execute));
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub field: String,
    pub value: TextField,
}

fn begin(In(row): In<Record>, mut bench: ResMut<Workbench>) {
    let field = row.text("field").unwrap_or_default().to_owned();
    let value =
        TextField::new(edits::fields(bench.draft.text(), bench.selected()).get(&*field).copied().unwrap_or_default());
    (bench.mode, bench.news) = (Mode::Typing(Entry { field, value }), News::None);
}

fn type_in(
    mut commands: Commands,
    pressed: Res<Pressed>,
    files: Res<AssetFiles>,
    mut bench: ResMut<Workbench>,
    listening: Option<Res<Listening>>,
) {
    if pressed.typed.is_some() || pressed.heard.is_some() {
        match (&pressed.typed, &mut bench.mode) {
            (Some(Key::Enter), _) => enter(&mut bench, &files),
            (Some(Key::Escape), mode) => *mode = Mode::Selecting,
            (None, mode) if pressed.device == Device::Gamepad => *mode = Mode::Selecting,
            (Some(key), Mode::Typing(entry)) => {
                entry.value.press(key, pressed.chord.as_ref().is_some_and(|it| it.modifiers() == [Modifier::Ctrl]))
            }
            _ => {}
        }
    }
    match (matches!(bench.mode, Mode::Typing(_)), listening.is_some()) {
        (true, false) => commands.insert_resource(Listening),
        (false, true) => commands.remove_resource::<Listening>(),
        _ => {}
    }
}

/// A refused value stays in its box, to be mended.
fn enter(bench: &mut Workbench, files: &AssetFiles) {
    let Mode::Typing(Entry { field, value }) = bench.mode.clone() else { return };
    let typed = value.text().trim();
    let is_bare_name = NAMES.contains(&&*field) && !typed.contains(['"', '(']);
    let value = if is_bare_name { ron::to_string(typed).unwrap_or_default() } else { typed.to_owned() };
    // Anything after one value would spill into the node's other fields.
    if !typed.is_empty() && Syntax::of(&value).is_none_or(|syntax| syntax.value != (0..value.len())) {
        bench.news = News::Message("editor-one-value");
    } else if bench
        .edit(files, Step::New, |text, path| edits::set(text, path, &field, (!typed.is_empty()).then_some(&value)))
    {
        bench.mode = Mode::Selecting;
    }
}
