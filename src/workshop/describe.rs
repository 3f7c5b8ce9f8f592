//! The views of the editor's own screen.

use bevy::prelude::*;

use super::buttons::{NewNode, NodeId, WindowIndex};
use super::edits;
use super::stage::{CanvasView, Stage, Viewport, WINDOWS};
use super::typing::FieldName;
use super::workbench::{Mode, News, Workbench};
use crate::assets::layouts::LayoutCompiler;
use crate::files::FileError;
use crate::layout::{Anchor, Elements, Focus, Kind, LayoutApp, NodePath, NodeSpec, Pointed, Span, Words};
use crate::locale::Locale;
use crate::states::Frame;

/// Of a larger tree, only this many rows round the selected one are listed.
const MOST_ROWS: usize = 240;
const FIELDS: [&str; 27] = [
    "name", "kind", "offset", "size", "style", "padding", "gap", "align", "pack", "grow", "min_size", "max_size",
    "fit", "motion", "hidden", "when", "enabled", "styles", "repeat", "with", "params", "focus", "anchor", "follow",
    "sized_by", "look", "tooltip",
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

pub(super) type Views = (PaletteView, TreeView, StatusView, WindowsView, SelectionView, CanvasView);

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::EDITOR)
        .add_view::<PaletteView>("editor")
        .add_view::<TreeView>("editor")
        .add_view::<StatusView>("editor");
    app.for_layout(super::EDITOR)
        .add_view::<WindowsView>("editor")
        .add_view::<SelectionView>("editor")
        .add_view::<CanvasView>("editor");
    let of_bench = (fill_tree, fill_status).run_if(resource_changed::<Workbench>);
    app.add_systems(
        Update,
        (
            fill_palette.run_if(run_once),
            of_bench,
            fill_windows.run_if(resource_changed::<Viewport>),
            fill_selection,
            reveal_row,
        )
            .in_set(Frame::Describe),
    );
}

#[derive(Component, Reflect, Default)]
pub(super) struct PaletteView {
    kinds: Vec<NewNodeRow>,
    templates: Vec<NewNodeRow>,
}

#[derive(Reflect)]
struct NewNodeRow {
    node: NewNode,
    name: String,
}

#[derive(Component, Reflect, Default)]
pub(super) struct TreeView {
    tree: Vec<NodeRow>,
    /// The rest are about the selected node.
    fields: Vec<FieldRow>,
    is_inner: bool,
    is_hidden: bool,
}

#[derive(Reflect)]
struct NodeRow {
    node: NodeId,
    kind: String,
    name: String,
    indent: Vec2,
    selected: bool,
    hidden: bool,
}

#[derive(Reflect)]
struct FieldRow {
    id: FieldName,
    field: String,
    text: String,
}

#[derive(Component, Reflect, Default)]
pub(super) struct StatusView {
    file: String,
    news: String,
    is_refusal: bool,
    is_unsaved: bool,
    can_undo: bool,
    can_redo: bool,
    is_adopting: bool,
    asks_to_quit: bool,
    asks_to_overwrite: bool,
    /// The one that is being typed, if any is.
    field: String,
    field_help: String,
    typed: Vec<Span>,
}

#[derive(Component, Reflect, Default)]
pub(super) struct WindowsView {
    windows: Vec<WindowRow>,
}

#[derive(Reflect)]
struct WindowRow {
    index: WindowIndex,
    name: String,
    selected: bool,
}

#[derive(Component, Reflect, Default, PartialEq)]
pub(super) struct SelectionView {
    is_shown: bool,
    corner: Vec2,
    extent: Vec2,
    anchors: Vec<AnchorRow>,
}

#[derive(Reflect, PartialEq)]
struct AnchorRow {
    anchor: Anchor,
    selected: bool,
}

fn fill_palette(compiler: Res<LayoutCompiler>, mut view: Single<&mut PaletteView>) {
    let kind = |(name, source): (&str, &str)| NewNodeRow { node: NewNode(source.to_owned()), name: name.to_owned() };
    let template = |name: String| NewNodeRow { node: NewNode(format!("(kind: Template({name:?}))")), name };
    view.kinds = NEW_NODES.map(kind).into();
    view.templates =
        compiler.template_names().into_iter().filter(|name| !name.starts_with("editor/")).map(template).collect();
}

fn flatten<'a>(node: &'a NodeSpec, path: NodePath, nodes: &mut Vec<(NodePath, &'a NodeSpec)>) {
    nodes.push((path.clone(), node));
    for (index, child) in node.children.iter().enumerate() {
        flatten(child, [&path[..], &[index]].concat(), nodes);
    }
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
    let name = node.name.as_ref().map(|name| shortened(name, 18)).or_else(unnamed);
    (kind, name.unwrap_or_default())
}

fn shortened(text: &str, most: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() > most { line.chars().take(most - 1).chain(['…']).collect() } else { line }
}

fn fill_tree(bench: Res<Workbench>, mut view: Single<&mut TreeView>) {
    const INDENT: f32 = 9.0;
    const DEEPEST_INDENT: usize = 9;
    let mut nodes = Vec::new();
    flatten(&bench.tree, Vec::new(), &mut nodes);
    let selected = nodes.iter().position(|(path, _)| path == bench.selected()).unwrap_or(0);
    let first = selected.saturating_sub(MOST_ROWS / 2).min(nodes.len().saturating_sub(MOST_ROWS));
    let row = |(path, node): &(NodePath, &NodeSpec)| {
        let (kind, name) = label(node);
        let indent = Vec2::new(INDENT * path.len().min(DEEPEST_INDENT) as f32, 1.0);
        NodeRow {
            node: NodeId(path.clone()),
            kind,
            name,
            indent,
            selected: path == bench.selected(),
            hidden: node.hidden == Some(true),
        }
    };
    let written = edits::fields(bench.draft.text(), bench.selected());
    let field = |field: &str| FieldRow {
        id: FieldName(field.to_owned()),
        field: field.to_owned(),
        text: shortened(written.get(field).unwrap_or(&""), 24),
    };
    **view = TreeView {
        tree: nodes.iter().skip(first).take(MOST_ROWS).map(row).collect(),
        fields: FIELDS.map(field).into(),
        is_inner: !bench.selected().is_empty(),
        is_hidden: nodes[selected].1.hidden == Some(true),
    };
}

fn fill_status(bench: Res<Workbench>, locale: Res<Locale>, mut view: Single<&mut StatusView>) {
    let news = match &bench.news {
        _ if bench.mode == Mode::Adopting => locale.text("editor-adopting"),
        News::None => String::new(),
        News::Message(key) => locale.text(key),
        News::Fault(FileError::Invalid { file, cause, .. }) if file == bench.draft.path() => cause.replace('`', "\""),
        News::Fault(fault) => fault.headline(),
    };
    let (can_undo, can_redo) = bench.draft.can_undo_and_redo();
    let entry = if let Mode::Typing(entry) = &bench.mode { Some(entry) } else { None };
    **view = StatusView {
        file: shortened(&bench.draft.path().file_name().unwrap_or_default().to_string_lossy(), 24),
        news,
        is_refusal: matches!(bench.news, News::Fault(_)),
        is_unsaved: bench.draft.is_unsaved(),
        can_undo,
        can_redo,
        is_adopting: bench.mode == Mode::Adopting,
        asks_to_quit: bench.mode == Mode::AskingToQuit,
        asks_to_overwrite: matches!(bench.mode, Mode::AskingToOverwrite { .. }),
        field: entry.map(|entry| entry.field.clone()).unwrap_or_default(),
        field_help: entry.map(|entry| locale.text(&format!("field-{}", entry.field))).unwrap_or_default(),
        typed: entry.map(|entry| entry.value.spans()).unwrap_or_default(),
    };
}

fn fill_windows(viewport: Res<Viewport>, mut view: Single<&mut WindowsView>) {
    let row = |(index, (size, scale)): (usize, (Vec2, f32))| {
        let name = if scale > 1.0 { format!("{}%", 100.0 * scale) } else { format!("{}×{}", size.x, size.y) };
        WindowRow { index: WindowIndex(index), name, selected: index == viewport.window }
    };
    view.windows = WINDOWS.into_iter().enumerate().map(row).collect();
}

fn fill_selection(bench: Res<Workbench>, stage: Stage, mut view: Single<&mut SelectionView>) {
    let entity = stage.entity(bench.selected());
    let rect = entity.and_then(|entity| stage.rect(entity)).map(|rect| rect.intersect(stage.window()));
    let is_anchored =
        entity.and_then(|entity| stage.parent(entity)).is_some_and(|parent| !stage.places_children(parent));
    let own =
        entity.and_then(|entity| stage.elements.get(entity)).map(|element| element.spec().anchor.unwrap_or_default());
    view.set_if_neq(SelectionView {
        is_shown: rect.is_some(),
        corner: rect.unwrap_or_default().min * stage.zoom(),
        extent: rect.unwrap_or_default().size() * stage.zoom(),
        anchors: Anchor::ALL.map(|anchor| AnchorRow { anchor, selected: is_anchored && own == Some(anchor) }).into(),
    });
}

/// A node that is clicked on the stage has its row scrolled into sight, by being given the focus.
fn reveal_row(
    bench: Res<Workbench>,
    elements: Elements,
    pointed: Res<Pointed>,
    mut focus: ResMut<Focus>,
    mut revealed: Local<NodePath>,
) {
    if *revealed != *bench.selected() && pointed.control.is_none() {
        let is_its_row =
            |&control: &Entity| elements.id::<NodeId>(control).is_some_and(|node| node.0 == *bench.selected());
        focus.control = elements.controls().into_iter().find(is_its_row).or(focus.control);
    }
    revealed.clone_from(bench.selected());
}
