//! The pointer on the stage: a click selects, and a drag moves or resizes.

use bevy::prelude::*;

use super::buttons::pick;
use super::placing::Placing;
use super::stage::Stage;
use super::workbench::{Mode, News, Step, Workbench};
use crate::assets::layouts::LayoutCompiler;
use crate::layout::host::Pointer;
use crate::layout::{NodePath, Pointed};
use crate::states::Frame;

/// In the editor's pixels: how near an edge takes hold of it, and how far a click may slip before it is a drag.
const REACH: f32 = 6.0;
const SLIP: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drag.in_set(Frame::Decide));
}

struct Drag {
    from: Vec2,
    grip: Vec2,
    node: NodePath,
    placing: Placing,
    /// The text before the drag, once it has begun. Each step of it starts again from there.
    original: Option<String>,
    /// What is selected if it turns out to be only a click.
    clicked: NodePath,
}

fn drag(
    stage: Stage,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    compiler: Res<LayoutCompiler>,
    mut bench: ResMut<Workbench>,
    mut held: Local<Option<Drag>>,
) {
    let at = pointer.position.and_then(|position| stage.point_under(position));
    let is_click = pointer.click.is_some();
    if let Some((drag, at)) = held.as_mut().zip(at).filter(|_| pointer.moved && !is_click) {
        continue_drag(drag, (at - drag.from).round(), stage.zoom(), &mut bench, &compiler);
    }
    if let Some(drag) = held.take_if(|_| !pointer.is_down || is_click).filter(|drag| drag.original.is_none()) {
        bench.select(drag.clicked);
    }
    let is_on_stage = pointed
        .node
        .is_some_and(|node| stage.elements.lineage(node).any(|it| Some(it) == stage.elements.named("editor-stage")));
    let Some(at) = at.filter(|_| is_click && is_on_stage) else { return };
    let clicked = node_at(at, &stage).unwrap_or_default();
    if bench.mode == Mode::Adopting {
        pick(clicked, &mut bench, &stage, &compiler);
        return;
    }
    // The selected node is dragged from anywhere in it, even over its children, unless it is the whole screen.
    let selected = Placing::of(bench.selected(), &stage)
        .filter(|it| !bench.selected().is_empty() && it.rect.inflate(REACH / stage.zoom()).contains(at));
    let grip = selected.map_or(Vec2::ZERO, |it| grip_on(it.rect, at, REACH / stage.zoom()));
    let start = if selected.is_some() { bench.selected().clone() } else { clicked.clone() };
    // A menu places its children, so to move one of them is to move the menu.
    let mut lineage = (0..=start.len())
        .rev()
        .filter_map(|depth| Some((start[..depth].to_vec(), Placing::of(&start[..depth], &stage)?)));
    let found = lineage.find(|(_, placing)| placing.is_anchored || grip != Vec2::ZERO);
    *held = found.map(|(node, placing)| Drag { from: at, grip, node, placing, original: None, clicked });
}

fn continue_drag(drag: &mut Drag, by: Vec2, zoom: f32, bench: &mut Workbench, compiler: &LayoutCompiler) {
    if drag.original.is_none() && (by.length() * zoom < SLIP) {
        return;
    }
    let is_own = *bench.selected() == drag.node || drag.clicked == drag.node;
    let step = if drag.original.is_some() { Step::Same } else { Step::New };
    let original = drag.original.clone().unwrap_or_else(|| bench.draft.text().to_owned());
    let edited = match drag.grip {
        Vec2::ZERO => drag.placing.moved(by, &original, &drag.node),
        grip => drag.placing.resized(grip, by, &original, &drag.node),
    };
    let is_change = edited.as_ref().is_some_and(|(text, _)| text != bench.draft.text());
    if is_change && bench.edit(compiler, step, |_, _| edited) {
        drag.original = Some(original);
        bench.news = if is_own { News::None } else { News::Message("editor-moved-holder") };
    }
}

/// The smallest node there, or of equals the one in front.
fn node_at(at: Vec2, stage: &Stage) -> Option<NodePath> {
    let area = |(entity, path): (Entity, &NodePath)| {
        let rect = stage.rect(entity).filter(|rect| rect.contains(at))?;
        Some((rect.size().element_product().round(), path.clone()))
    };
    stage.shown().filter_map(area).reduce(|best, next| if next.0 <= best.0 { next } else { best }).map(|(_, path)| path)
}

fn grip_on(rect: Rect, at: Vec2, reach: f32) -> Vec2 {
    // A small node must keep a middle to be moved by.
    let edge = rect.half_size() - (rect.size() / 4.0).min(Vec2::splat(reach));
    let from_centre = at - rect.center();
    Vec2::select(from_centre.abs().cmpge(edge), from_centre.signum(), Vec2::ZERO)
}
