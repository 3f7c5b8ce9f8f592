//! The inspector's rows, as its layout sees them.

use bevy::prelude::*;

use super::rows::Row;
use super::{Inspected, RowIndex, text_of};
use crate::layout::Values;
use crate::locale::Locale;
use crate::workshop::frame::shortened;
use crate::workshop::shape::{Shape, Source};
use crate::workshop::workbench::{Page, Subject, Workbench};

const INDENT: f32 = 9.0;
const DEEPEST_INDENT: usize = 6;

#[derive(Component, Reflect, Default)]
pub(in crate::workshop) struct InspectorView {
    pages: Vec<PageRow>,
    rows: Vec<ValueRow>,
}

#[derive(Reflect)]
struct PageRow {
    page: Page,
    name: String,
    selected: bool,
}

#[derive(Reflect)]
struct ValueRow {
    index: RowIndex,
    label: String,
    help: String,
    indent: Vec2,
    is_heading: bool,
    /// Each of these is empty or false in a row that has no such control.
    fold: String,
    form: String,
    chosen: String,
    tick: String,
    swatch: String,
    is_on: bool,
    is_number: bool,
    is_text: bool,
    text: String,
    /// The same, if it is too long for its field.
    long_text: String,
    can_add: bool,
    can_raise: bool,
    can_lower: bool,
    can_clear: bool,
}

/// A layout's fields and variants keep the names that its file and its docs have.
pub(in crate::workshop) fn label(name: &str, subject: &Subject, locale: &Locale) -> String {
    let key = format!("inspect-{name}");
    let is_own_name = matches!(subject, Subject::Layout(_)) && !name.starts_with("group-");
    if is_own_name || !locale.has(&key) { name.to_owned() } else { locale.text(&key) }
}

pub(super) fn fill(
    bench: Res<Workbench>,
    inspected: Res<Inspected>,
    locale: Res<Locale>,
    values: Res<Values>,
    mut view: Single<&mut InspectorView>,
) {
    let page = |&page: &Page| PageRow {
        page,
        name: locale.text(&format!("editor-page-{page:?}")),
        selected: page == bench.page,
    };
    view.pages = bench.subject.pages().iter().map(page).collect();
    view.rows = inspected
        .0
        .iter()
        .enumerate()
        .map(|(index, row)| describe(RowIndex(index), row, &bench, &locale, &values))
        .collect();
}

fn describe(index: RowIndex, row: &Row, bench: &Workbench, locale: &Locale, values: &Values) -> ValueRow {
    let ron = &bench.draft.files[bench.inspected_file()].ron;
    let shape = row.leaf.as_ref().map(|(_, shape)| shape);
    let written = row.leaf.as_ref().map(|(address, _)| ron.effective(address)).unwrap_or_default();
    let text = shape.map(|shape| text_of(&written, shape, locale, values)).unwrap_or_default();
    let or_none = |name: String| if name.is_empty() { locale.text("editor-none") } else { name };
    let room = 30
        - if row.forms.is_some() { 9 } else { 0 }
        - if row.siblings > 1 { 3 } else { 0 }
        - row.depth.min(DEEPEST_INDENT);
    let chosen = match (shape, &bench.subject) {
        (Some(&Shape::Chosen(source)), Subject::Mission(work)) => Some(
            work.names(source, locale).into_iter().find(|it| it.ron == written).map_or(text.clone(), |it| it.label),
        ),
        (Some(Shape::Chosen(Source::OwnMissions)), Subject::Campaign(work)) => Some(work.title_of(&text, locale)),
        (Some(Shape::Chosen(_)), _) => text.rsplit('/').next().map(str::to_owned),
        _ => None,
    };
    let swatch = match (shape, &bench.subject) {
        (Some(Shape::Colour), Subject::Layout(work)) => work.colour(&text).to_hex(),
        _ => String::new(),
    };
    let place = row.address.split_item().filter(|_| row.siblings > 0).map(|(_, place)| place);
    let help =
        format!("{}-{}", if matches!(bench.subject, Subject::Layout(_)) { "field" } else { "inspect-help" }, row.label);
    let is_on = written == "true";
    ValueRow {
        index,
        label: label(&row.label, &bench.subject, locale),
        help: if locale.has(&help) { locale.text(&help) } else { String::new() },
        indent: Vec2::new(INDENT * row.depth.min(DEEPEST_INDENT) as f32, 22.0),
        is_heading: row.is_heading,
        fold: row.is_open.map_or("", |is_open| if is_open { "▾" } else { "▸" }).to_owned(),
        form: row.forms.as_ref().map(|(_, name)| or_none(label(name, &bench.subject, locale))).unwrap_or_default(),
        chosen: chosen.map(|name| shortened(&or_none(name), room)).unwrap_or_default(),
        tick: if matches!(shape, Some(Shape::Flag)) {
            locale.text(if is_on { "editor-yes" } else { "editor-no" })
        } else {
            String::new()
        },
        swatch,
        is_on,
        is_number: matches!(shape, Some(Shape::Number(_))),
        is_text: matches!(shape, Some(Shape::Text | Shape::Phrase)),
        long_text: if shortened(&text, 40) == text { String::new() } else { shortened(&text, 400) },
        text,
        can_add: row.next.is_some(),
        can_raise: place.is_some_and(|place| place > 0),
        can_lower: place.is_some_and(|place| place + 1 < row.siblings),
        can_clear: row.can_clear,
    }
}
