//! The inspector that every editor shares: a row for each value of what is selected, and what its controls do.

mod rows;
mod view;

use bevy::prelude::*;
use strum::VariantNames;
pub(super) use view::{InspectorView, label};

use self::rows::Row;
pub(super) use self::rows::Rows;
use super::EDITOR;
use super::frame::is_editing;
use super::picker::Ask;
use super::shape::{Scale, Shape};
use super::workbench::{News, Page, Subject, UndoStep, Workbench};
use crate::files::{Address, Syntax, quoted};
use crate::layout::{LayoutApp, Values};
use crate::locale::{Locale, Phrase};
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>().for_layout(EDITOR).add_view::<InspectorView>("editor").add_actions::<RowAction>();
    app.for_layout(EDITOR).add_actions::<PageAction>();
    app.add_observer(act.run_if(is_editing)).add_observer(turn_page.run_if(is_editing));
    let is_outdated = is_editing.and_then(resource_changed::<Workbench>);
    app.add_systems(Update, (list_rows, view::fill).chain().run_if(is_outdated).in_set(Frame::Describe));
}

/// The rows on show.
#[derive(Resource, Default)]
struct Inspected(Vec<Row>);

#[derive(Reflect, Clone, Copy)]
struct RowIndex(usize);

#[derive(Event, Reflect, VariantNames, Clone, Copy)]
#[strum(serialize_all = "kebab-case", prefix = "editor-row-")]
enum RowAction {
    Fold(RowIndex),
    Form(RowIndex),
    Choose(RowIndex),
    Flip(RowIndex),
    Less(RowIndex),
    More(RowIndex),
    Enter(RowIndex),
    Add(RowIndex),
    Up(RowIndex),
    Down(RowIndex),
    Clear(RowIndex),
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum PageAction {
    Page(Page),
}

fn turn_page(action: On<PageAction>, mut bench: ResMut<Workbench>) {
    let PageAction::Page(page) = *action;
    bench.page = page;
}

fn list_rows(bench: Res<Workbench>, mut inspected: ResMut<Inspected>) {
    let mut rows =
        Rows { ron: &bench.draft.files[bench.inspected_file()].ron, unfolded: &bench.unfolded, rows: Vec::new() };
    match &bench.subject {
        Subject::Mission(work) => work.inspect(bench.page, bench.selected(), &mut rows),
        Subject::Campaign(_) => super::campaign::inspect(&mut rows),
        Subject::Layout(work) => work.inspect(bench.page, bench.selected(), &mut rows),
    }
    inspected.0 = rows.rows;
}

fn act(
    action: On<RowAction>,
    mut commands: Commands,
    inspected: Res<Inspected>,
    values: Res<Values>,
    locale: Res<Locale>,
    mut bench: ResMut<Workbench>,
) {
    use RowAction::*;

    let (Fold(index) | Form(index) | Choose(index) | Flip(index) | Less(index) | More(index) | Enter(index)
    | Add(index) | Up(index) | Down(index) | Clear(index)) = *action;
    let Some(row) = inspected.0.get(index.0).cloned() else { return };
    let (address, shape) = row.leaf.clone().unwrap_or((row.address.clone(), Shape::Flag));
    let written = bench.draft.files[bench.inspected_file()].ron.effective(&address);
    let put = |bench: &mut Workbench, value: &str| {
        bench.put(UndoStep::New, &address, value);
    };
    match (*action, &shape) {
        (Fold(_), _) => {
            bench.unfolded.insert(row.address, row.is_open == Some(false));
        }
        (Form(_), _) => commands.trigger(Ask::Form(row.address, row.forms.map(|(forms, _)| forms).unwrap_or_default())),
        (Choose(_), Shape::Colour) => commands.trigger(Ask::Colour(address)),
        (Choose(_), _) => commands.trigger(Ask::Fill(address, super::shape::GAP, shape)),
        (Add(_), _) => {
            if let Some((address, element, blank)) = row.next {
                commands.trigger(Ask::element(address, element, blank));
            }
        }
        (Flip(_), _) => put(&mut bench, if written == "true" { "false" } else { "true" }),
        (Less(_), Shape::Number(scale)) => put(&mut bench, &scale.write(written.parse().unwrap_or(0.0) - scale.step)),
        (More(_), Shape::Number(scale)) => put(&mut bench, &scale.write(written.parse().unwrap_or(0.0) + scale.step)),
        (Less(_) | More(_), _) => {}
        (Enter(_), _) => {
            let typed = values.text("typed.editor-value").unwrap_or_default();
            if typed != text_of(&written, &shape, &locale, &values) {
                enter(&mut bench, typed, &address, &shape, row.can_clear && row.forms.is_none() && row.siblings == 0);
            }
        }
        (Up(_), _) => reorder(&mut bench, &row.address, -1),
        (Down(_), _) => reorder(&mut bench, &row.address, 1),
        (Clear(_), _) => {
            bench.edit_inspected(UndoStep::New, |ron| ron.remove(&row.address));
        }
    }
}

fn enter(bench: &mut Workbench, typed: &str, address: &Address, shape: &Shape, can_clear: bool) {
    match (shape, typed.trim().replace(',', ".").parse::<f32>()) {
        _ if typed.is_empty() && can_clear => bench.edit_inspected(UndoStep::New, |ron| ron.remove(address)),
        (Shape::Number(scale), Ok(number)) if number.is_finite() => {
            bench.put(UndoStep::New, address, &scale.write(number))
        }
        (Shape::Number(_), _) => {
            bench.news = News::Refusal("editor-not-a-number");
            false
        }
        _ => bench.put(UndoStep::New, address, &quoted(typed)),
    };
}

fn reorder(bench: &mut Workbench, element: &Address, by: isize) {
    bench.edit_inspected(UndoStep::New, |ron| {
        ron.reorder(element, element.split_item()?.1.saturating_add_signed(by)).map(drop)
    });
}

/// A value as the player reads and types it. A prompt may name keys.
fn text_of(written: &str, shape: &Shape, locale: &Locale, values: &Values) -> String {
    let cap = |name| Some((str::strip_prefix(name, "key.")?, values.text(name)?.into()));
    match (shape, ron::from_str::<Phrase>(written)) {
        (Shape::Phrase, Ok(Phrase::Tr(key))) => locale.format(&key, values.iter().filter_map(|(name, _)| cap(name))),
        _ => Syntax::word(written),
    }
}

impl Scale {
    /// Within its bounds, to a hundredth, with no needless digits.
    fn write(self, number: f32) -> String {
        ((number.clamp(self.least, self.most) * 100.0).round() / 100.0 + 0.0).to_string()
    }
}
