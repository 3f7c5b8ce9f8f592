//! The tree of nodes beside the stage. It folds, takes drags, and scrolls to the selection.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use strum::VariantNames;

use super::LayoutWork;
use super::commands::{NodeCommand, is_holder};
use crate::layout::host::Pointer;
use crate::layout::{Elements, Focus, Kind, LayoutApp, NodePath, NodeSpec, Pointed, Source, Words};
use crate::locale::Locale;
use crate::states::{Desk, Frame};
use crate::workshop::frame::shortened;
use crate::workshop::{EDITOR, Workbench};

/// Of a larger tree, only this many rows round the selected one are listed.
const MOST_ROWS: usize = 160;
const INDENT: f32 = 9.0;
const DEEPEST_INDENT: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Landing>().for_layout(EDITOR).add_view::<OutlineView>("editor").add_actions::<OutlineAction>();
    app.add_observer(act.run_if(in_state(Desk::Layout)));
    app.add_systems(Update, drag_row.run_if(in_state(Desk::Layout)).in_set(Frame::Decide));
    let is_outdated = resource_changed::<Workbench>.or_eager(resource_changed::<Landing>);
    app.add_systems(
        Update,
        (reveal_row, fill.run_if(in_state(Desk::Layout).and_then(is_outdated)))
            .chain()
            .run_if(in_state(Desk::Layout))
            .in_set(Frame::Describe),
    );
}

/// Where a node is in the file.
#[derive(Reflect)]
struct RowPath(NodePath);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum OutlineAction {
    Select(RowPath),
    Fold(RowPath),
}

/// Where the row that is being dragged would go.
#[derive(Resource, Default, PartialEq)]
struct Landing(Option<(NodePath, Side)>);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    Inside,
    After,
}

#[derive(Component, Reflect, Default)]
pub(in crate::workshop) struct OutlineView {
    tree: Vec<NodeRow>,
    /// The rest are about the selected node.
    is_inner: bool,
    is_hidden: bool,
    is_adopting: bool,
}

#[derive(Reflect)]
struct NodeRow {
    node: RowPath,
    kind: String,
    name: String,
    indent: Vec2,
    /// Empty for a node with no children.
    fold: String,
    selected: bool,
    hidden: bool,
    lands_before: bool,
    lands_inside: bool,
    lands_after: bool,
}

fn act(action: On<OutlineAction>, mut commands: Commands, mut bench: ResMut<Workbench>) {
    match &*action {
        OutlineAction::Select(RowPath(path)) => commands.trigger(NodeCommand::Pick(path.clone())),
        OutlineAction::Fold(RowPath(path)) => {
            let holds_selection = bench.selected().starts_with(path) && bench.selected() != path;
            let Some(work) = bench.layout_mut() else { return };
            let Some(id) = work.node(path).and_then(|node| node.origin) else { return };
            if holds_selection || !work.folded.remove(&id) {
                work.folded.insert(id);
            }
            if holds_selection {
                bench.select(path.clone());
            }
        }
    }
}

/// A press on a row has selected its node, so that is the one that is moved.
fn drag_row(
    mut commands: Commands,
    elements: Elements,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    window: Single<&Window, With<PrimaryWindow>>,
    bench: Res<Workbench>,
    mut landing: ResMut<Landing>,
    mut held: Local<Option<NodePath>>,
) {
    let row = pointed.control.and_then(|control| Some((&elements.id::<RowPath>(control)?.0, elements.rect(control)?)));
    if pointer.click.is_some() {
        *held = row.map(|(path, _)| path.clone());
    }
    let Some(own) = held.clone().filter(|own| own == bench.selected()) else { return };
    let over = row.zip(pointer.position).filter(|((path, _), _)| !path.starts_with(&own)).map(|((path, rect), at)| {
        let can_hold = bench.layout().and_then(|work| work.node(path)).is_some_and(is_holder);
        let side = match (at.y * window.scale_factor() - rect.min.y) / rect.height() {
            _ if path.is_empty() => Side::Inside,
            0.25..0.75 if can_hold => Side::Inside,
            ..0.5 => Side::Before,
            _ => Side::After,
        };
        (path.clone(), side)
    });
    landing.set_if_neq(Landing(over.clone().filter(|_| pointer.is_down)));
    if !pointer.is_down {
        *held = None;
        if let Some((target, side)) = over {
            commands.trigger(move_to(&own, target, side));
        }
    }
}

fn move_to(own: &[usize], target: NodePath, side: Side) -> NodeCommand {
    let Some((&index, parent)) = target.split_last().filter(|_| side != Side::Inside) else {
        return NodeCommand::Move(target, usize::MAX);
    };
    let leaves_a_gap =
        own.split_last().is_some_and(|(&own_index, own_parent)| own_parent == parent && own_index < index);
    NodeCommand::Move(parent.to_vec(), index + usize::from(side == Side::After) - usize::from(leaves_a_gap))
}

impl LayoutWork {
    /// Whatever holds the selection is open.
    fn is_folded(&self, node: &NodeSpec, path: &[usize], selected: &[usize]) -> bool {
        node.origin.is_some_and(|id| self.folded.contains(&id)) && (selected == path || !selected.starts_with(path))
    }

    fn flatten<'a>(
        &self,
        node: &'a NodeSpec,
        path: NodePath,
        selected: &[usize],
        nodes: &mut Vec<(NodePath, &'a NodeSpec)>,
    ) {
        nodes.push((path.clone(), node));
        if !self.is_folded(node, &path, selected) {
            for (index, child) in node.children.iter().enumerate() {
                self.flatten(child, [&path[..], &[index]].concat(), selected, nodes);
            }
        }
    }
}

/// Its kind, and whatever best tells it from the others of that kind.
fn label(node: &NodeSpec, locale: &Locale) -> (String, Option<String>) {
    let kind: String = format!("{:?}", node.kind).chars().take_while(char::is_ascii_alphabetic).collect();
    let detail = match (&node.kind, node.kind.words(), node.kind.source()) {
        (Kind::Template(name), ..) | (_, Some(Words::Literal(name) | Words::Value(name)), _) => Some(name.clone()),
        (_, Some(Words::Tr(key)), _) => Some(locale.text(key)),
        (_, _, Some(Source::Path(path) | Source::Value(path))) => path.rsplit('/').next().map(str::to_owned),
        _ => node.repeat.clone().or_else(|| node.style.clone()),
    };
    (kind, node.name.clone().or(detail))
}

fn fill(bench: Res<Workbench>, landing: Res<Landing>, locale: Res<Locale>, mut view: Single<&mut OutlineView>) {
    let Some(work) = bench.layout() else { return };
    let mut nodes = Vec::new();
    work.flatten(&work.tree.spec, Vec::new(), bench.selected(), &mut nodes);
    let selected = nodes.iter().position(|(path, _)| path == bench.selected()).unwrap_or(0);
    // By whole stretches, so that the rows do not shift under each click.
    let first = (selected.saturating_sub(MOST_ROWS / 4) / (MOST_ROWS / 2) * (MOST_ROWS / 2))
        .min(nodes.len().saturating_sub(MOST_ROWS));
    let row = |(path, node): &(NodePath, &NodeSpec)| {
        let (kind, name) = label(node, &locale);
        let depth = path.len().min(DEEPEST_INDENT);
        let lands = |side| landing.0.as_ref().is_some_and(|(target, own)| target == path && *own == side);
        let fold = match work.is_folded(node, path, bench.selected()) {
            _ if node.children.is_empty() => "",
            true => "▸",
            false => "▾",
        };
        NodeRow {
            node: RowPath(path.clone()),
            name: shortened(&name.unwrap_or_default(), 28 - depth * 4 / 3 - kind.len()),
            kind,
            indent: Vec2::new(INDENT * depth as f32, 1.0),
            fold: fold.to_owned(),
            selected: path == bench.selected(),
            hidden: node.hidden == Some(true),
            lands_before: lands(Side::Before),
            lands_inside: lands(Side::Inside),
            lands_after: lands(Side::After),
        }
    };
    **view = OutlineView {
        tree: nodes.iter().skip(first).take(MOST_ROWS).map(row).collect(),
        is_inner: !bench.selected().is_empty(),
        is_hidden: nodes[selected].1.hidden == Some(true),
        is_adopting: work.is_adopting,
    };
}

/// A node that is selected elsewhere has its row scrolled into sight, by being given the focus once it has one.
fn reveal_row(bench: Res<Workbench>, elements: Elements, mut focus: ResMut<Focus>, mut revealed: Local<NodePath>) {
    if *revealed == *bench.selected() {
        return;
    }
    let is_its_row =
        |&control: &Entity| elements.id::<RowPath>(control).is_some_and(|node| node.0 == *bench.selected());
    if let Some(row) = elements.controls().into_iter().rfind(is_its_row) {
        focus.control = Some(row);
        revealed.clone_from(bench.selected());
    }
}
