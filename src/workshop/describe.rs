//! The values that the editor's own screen binds to.

use bevy::prelude::*;

use super::buttons::{path_of, path_row};
use super::edits;
use super::stage::{Lens, Stage, WINDOWS};
use super::workbench::{Mode, News, Workbench};
use crate::files::{AssetFiles, FileError};
use crate::layout::{Anchor, Elements, Focus, Kind, NodePath, NodeSpec, Record, Values, Words, template_names};
use crate::locale::Locale;
use crate::states::Frame;

/// Of a larger tree, only this many rows round the selected one are listed.
const MOST_ROWS: usize = 240;
const FIELDS: [&str; 25] = [
    "name", "kind", "offset", "size", "style", "padding", "gap", "align", "pack", "grow", "min_size", "max_size",
    "fit", "motion", "hidden", "when", "enabled", "styles", "repeat", "with", "params", "focus", "anchor", "follow",
    "sized_by",
];
const NEW_NODES: [(&str, &str); 10] = [
    ("Panel", r#"(anchor: Center, size: (Px(240), Px(160)), style: "panel")"#),
    ("Menu", r#"(kind: Menu, anchor: Center, min_size: (Px(120), Px(60)), gap: 8, style: "panel")"#),
    ("Row", "(kind: Row, anchor: Center, min_size: (Px(120), Px(40)), gap: 8)"),
    ("Grid", "(kind: Grid(2), anchor: Center, min_size: (Px(120), Px(60)), gap: 8)"),
    ("List", r#"(kind: List, anchor: Center, size: (Px(240), Px(160)), gap: 8, style: "panel")"#),
    ("Text", r#"(kind: Text("Text"), anchor: Center)"#),
    ("Image", r#"(kind: Image("art/tally.svg"), anchor: Center, size: (Px(96), Px(96)))"#),
    ("Button", r#"(kind: Button(text: "Button", on_click: []), anchor: Center)"#),
    ("Bar", r#"(kind: Bar("loading.progress"), size: (Auto, Px(10)), style: "progress")"#),
    ("Toggle", r#"(kind: Toggle(text: Tr("setting-fullscreen"), value: "fullscreen"), anchor: Center)"#),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, publish_palette);
    let of_bench = (publish_tree, publish_fields, publish_status).run_if(resource_changed::<Workbench>);
    app.add_systems(
        Update,
        (of_bench, publish_windows.run_if(resource_changed::<Lens>), publish_selection, reveal_row)
            .in_set(Frame::Describe),
    );
}

fn publish_palette(files: Res<AssetFiles>, mut values: ResMut<Values>) {
    let row = |name: &str, source: &str| Record::default().with("name", name).with("source", source);
    values.set("editor.kinds", NEW_NODES.map(|(name, source)| row(name, source)).to_vec());
    let template = |name: String| row(&name, &format!("(kind: Template({name:?}))"));
    values.set(
        "editor.templates",
        template_names(&files)
            .into_iter()
            .filter(|name| !name.starts_with("editor/"))
            .map(template)
            .collect::<Vec<_>>(),
    );
}

fn flatten<'a>(node: &'a NodeSpec, path: NodePath, nodes: &mut Vec<(NodePath, &'a NodeSpec)>) {
    nodes.push((path.clone(), node));
    node.children.iter().enumerate().for_each(|(index, child)| flatten(child, [&path[..], &[index]].concat(), nodes));
}

/// Its kind, and whatever best tells it from the others of that kind.
fn label(node: &NodeSpec) -> (String, String) {
    let kind: String = format!("{:?}", node.kind).chars().take_while(char::is_ascii_alphabetic).collect();
    let detail = match (&node.kind, node.kind.words()) {
        (Kind::Template(name), _) | (_, Some(Words::Literal(name) | Words::Tr(name) | Words::Value(name))) => {
            Some(name)
        }
        _ => node.repeat.as_ref().or(node.style.as_ref()),
    };
    let unnamed = || detail.map(|text| format!("({})", shortened(text, 16)));
    (kind, node.name.as_ref().map(|name| shortened(name, 18)).or_else(unnamed).unwrap_or_default())
}

fn shortened(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > most { line.chars().take(most - 1).chain(['…']).collect() } else { line }
}

fn publish_tree(bench: Res<Workbench>, mut values: ResMut<Values>) {
    const INDENT: f32 = 9.0;
    const DEEPEST_INDENT: usize = 9;
    let mut nodes = Vec::new();
    flatten(&bench.tree, Vec::new(), &mut nodes);
    let selected = nodes.iter().position(|(path, _)| path == bench.selected()).unwrap_or(0);
    let first = selected.saturating_sub(MOST_ROWS / 2).min(nodes.len().saturating_sub(MOST_ROWS));
    let row = |(path, node): &(NodePath, &NodeSpec)| {
        let (kind, detail) = label(node);
        let row = path_row(path).with("kind", kind).with("name", detail).with("selected", path == bench.selected());
        row.with("hidden", node.hidden == Some(true))
            .with("indent", Vec2::new(INDENT * path.len().min(DEEPEST_INDENT) as f32, 1.0))
    };
    values.set("editor.tree", nodes.iter().skip(first).take(MOST_ROWS).map(row).collect::<Vec<_>>());
    values.set("editor.is-inner", !bench.selected().is_empty());
    values.set("editor.is-hidden", nodes[selected].1.hidden == Some(true));
}

fn publish_fields(bench: Res<Workbench>, mut values: ResMut<Values>) {
    let written = edits::fields(bench.draft.text(), bench.selected());
    let row =
        |field| Record::default().with("field", field).with("text", shortened(written.get(field).unwrap_or(&""), 24));
    values.set("editor.fields", FIELDS.map(row).to_vec());
}

fn publish_status(bench: Res<Workbench>, locale: Res<Locale>, mut values: ResMut<Values>) {
    let news = match &bench.news {
        _ if bench.mode == Mode::Adopting => locale.text("editor-adopting"),
        News::None => String::new(),
        News::Message(key) => locale.text(key),
        News::Fault(FileError::Invalid { file, cause, .. }) if file == bench.draft.path() => cause.replace('`', "\""),
        News::Fault(fault) => fault.headline(),
    };
    let (can_undo, can_redo) = bench.draft.can_undo_and_redo();
    values.set("editor.file", shortened(&bench.draft.path().file_name().unwrap_or_default().to_string_lossy(), 24));
    values.set("editor.news", news);
    values.set("editor.is-refusal", matches!(bench.news, News::Fault(_)));
    values.set("editor.is-unsaved", bench.draft.is_unsaved());
    values.set("editor.can-undo", can_undo);
    values.set("editor.can-redo", can_redo);
    values.set("editor.is-adopting", bench.mode == Mode::Adopting);
    values.set("editor.asks-to-quit", bench.mode == Mode::AskingToQuit);
    values.set("editor.asks-to-overwrite", matches!(bench.mode, Mode::AskingToOverwrite { .. }));
    let entry = if let Mode::Typing(entry) = &bench.mode { Some(entry) } else { None };
    values.set("editor.field", entry.map_or("", |entry| &entry.field));
    values.set(
        "editor.field-help",
        entry.map(|entry| locale.text(&format!("field-{}", entry.field))).unwrap_or_default(),
    );
    values.set("editor.typed", entry.map(|entry| entry.value.spans()).unwrap_or_default());
}

fn publish_windows(lens: Res<Lens>, mut values: ResMut<Values>) {
    let row = |(index, (size, scale)): (usize, (Vec2, f32))| {
        let name = if scale > 1.0 { format!("{}%", 100.0 * scale) } else { format!("{}×{}", size.x, size.y) };
        Record::default().with("index", index as f32).with("name", name).with("selected", index == lens.window)
    };
    values.set("editor.windows", WINDOWS.into_iter().enumerate().map(row).collect::<Vec<_>>());
}

fn publish_selection(bench: Res<Workbench>, stage: Stage, mut values: ResMut<Values>) {
    let entity = stage.entity(bench.selected());
    let rect = entity.and_then(|entity| stage.rect(entity)).map(|rect| rect.intersect(stage.window()));
    values.set("editor.is-shown", rect.is_some());
    values.set("editor.corner", rect.unwrap_or_default().min * stage.zoom());
    values.set("editor.extent", rect.unwrap_or_default().size() * stage.zoom());
    let is_anchored =
        entity.and_then(|entity| stage.parent(entity)).is_some_and(|parent| !stage.places_children(parent));
    let own =
        entity.and_then(|entity| stage.elements.get(entity)).map(|element| element.spec().anchor.unwrap_or_default());
    let row = |anchor: Anchor| {
        Record::default().with("index", anchor as u8).with("selected", is_anchored && own == Some(anchor))
    };
    values.set("editor.anchors", Anchor::ALL.map(row).to_vec());
}

/// A node that is clicked on the stage has its row scrolled into sight, by being given the focus.
fn reveal_row(
    bench: Res<Workbench>,
    elements: Elements,
    pointed: Res<crate::layout::Pointed>,
    mut focus: ResMut<Focus>,
    mut revealed: Local<NodePath>,
) {
    if *revealed != *bench.selected() && pointed.control.is_none() {
        let is_its_row = |&control: &Entity| {
            elements.rows(control).any(|row| row.get("path").is_some() && path_of(row) == *bench.selected())
        };
        focus.control = elements.controls().into_iter().find(is_its_row).or(focus.control);
    }
    revealed.clone_from(bench.selected());
}
