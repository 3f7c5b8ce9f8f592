//! The pointer on the stage: a click selects, a drag moves, resizes or pans, and the wheel zooms.

use std::sync::Arc;

use bevy::prelude::*;

use super::LayoutWork;
use super::commands::NodeCommand;
use super::placing::Placing;
use super::snapping::{Guides, Magnets};
use super::stage::Stage;
use super::viewport::Viewport;
use crate::layout::host::Pointer;
use crate::layout::{NodePath, Pointed};
use crate::states::{Desk, Frame};
use crate::workshop::Workbench;
use crate::workshop::workbench::{News, Subject, UndoStep};

/// In the editor's pixels: how near an edge takes hold or snaps, and how far a click may slip before it is a drag.
const REACH: f32 = 6.0;
const SLIP: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drag.run_if(in_state(Desk::Layout)).in_set(Frame::Decide));
}

struct Drag {
    /// In the editor's pixels.
    from: Vec2,
    has_begun: bool,
    /// What is selected if it turns out to be only a click.
    clicked: NodePath,
    held: Held,
}

enum Held {
    /// With its pan when the drag began.
    Picture(Vec2),
    Node(Box<HeldNode>),
}

struct HeldNode {
    path: NodePath,
    grip: Vec2,
    placing: Placing,
    magnets: Magnets,
    /// The text before the drag. Each step of it starts again from there.
    original: Arc<str>,
    step: UndoStep,
}

fn change_viewport(commands: &mut Commands, change: impl FnOnce(&mut Viewport) + Send + 'static) {
    commands.queue(|world: &mut World| change(&mut world.resource_mut()));
}

fn drag(
    mut commands: Commands,
    stage: Stage,
    viewport: Res<Viewport>,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    mut bench: ResMut<Workbench>,
    mut held: Local<Option<Drag>>,
) {
    let is_click = pointer.click.is_some();
    if let Some((drag, at)) = held.as_mut().zip(pointer.position).filter(|_| pointer.moved && !is_click) {
        let by = stage.in_editor(at) - drag.from;
        drag.has_begun |= by.length() >= SLIP;
        match &mut drag.held {
            _ if !drag.has_begun => {}
            Held::Picture(pan) => {
                let most = stage.picture_size() / 2.0;
                let pan = (*pan + by).min(most).max(-most);
                change_viewport(&mut commands, move |viewport| viewport.pan = pan);
            }
            Held::Node(node) => {
                let guides = node.pull(by / stage.zoom(), REACH / stage.zoom(), &drag.clicked, &mut bench);
                change_viewport(&mut commands, move |viewport| viewport.guides = guides);
            }
        }
    }
    if let Some(drag) = held.take_if(|_| !pointer.is_down || is_click) {
        change_viewport(&mut commands, |viewport| viewport.guides = default());
        if !drag.has_begun {
            commands.trigger(NodeCommand::Pick(drag.clicked));
        }
    }
    let is_on_stage = |node| stage.elements.lineage(node).any(|it| Some(it) == stage.elements.named("editor-stage"));
    let Some(position) =
        pointer.position.filter(|_| (is_click || pointer.wheel != 0.0) && pointed.node.is_some_and(is_on_stage))
    else {
        return;
    };
    let (Some(at), Subject::Layout(work)) = (stage.point_under(position), &bench.subject) else { return };
    if !is_click {
        let (notches, about) = (-pointer.wheel, (at - stage.window().center()) * stage.zoom() + viewport.pan);
        return change_viewport(&mut commands, move |viewport| viewport.enlarge(notches, about));
    }
    let clicked = node_at(at, work, &stage).unwrap_or_default();
    let node = take_hold(at, &clicked, &bench, work, &stage, viewport.snaps)
        .filter(|_| !viewport.is_panning && !work.is_adopting);
    let taken = node.map_or(Held::Picture(viewport.pan), |node| Held::Node(Box::new(node)));
    *held = Some(Drag { from: stage.in_editor(position), has_begun: false, clicked, held: taken });
}

/// Never of the root, so a drag on the background pans.
fn take_hold(
    at: Vec2,
    clicked: &[usize],
    bench: &Workbench,
    work: &LayoutWork,
    stage: &Stage,
    snaps: bool,
) -> Option<HeldNode> {
    let reach = REACH / stage.zoom();
    let placing = |path: &[usize]| Placing::of(stage.entity(work, path).filter(|_| !path.is_empty())?, stage);
    // The selected node is dragged from anywhere in it, even over its children.
    let selected = placing(bench.selected()).filter(|it| it.rect.inflate(reach).contains(at));
    let grip = selected.map_or(Vec2::ZERO, |it| grip_on(it.rect, at, reach));
    let start = if selected.is_some() { bench.selected() } else { clicked };
    // A menu places its children, so to move one of them is to move the menu.
    let mut lineage = (0..=start.len()).rev().filter_map(|depth| Some((&start[..depth], placing(&start[..depth])?)));
    let (path, placing) = lineage.find(|(_, placing)| placing.is_anchored || grip != Vec2::ZERO)?;
    let own = stage.entity(work, path)?;
    let parent = stage.parent(own)?;
    let siblings = stage.shown().map(|(entity, _)| entity).filter(|&it| it != own && stage.parent(it) == Some(parent));
    let rects: Vec<Rect> =
        siblings.filter_map(|it| stage.rect(it)).chain(stage.inside(parent)).filter(|_| snaps).collect();
    Some(HeldNode {
        path: path.to_vec(),
        grip,
        placing,
        magnets: Magnets::of(&rects),
        original: bench.draft.ron().text().clone(),
        step: UndoStep::New,
    })
}

impl HeldNode {
    fn pull(&mut self, by: Vec2, reach: f32, clicked: &NodePath, bench: &mut Workbench) -> Guides {
        let (by, guides) = self.magnets.snap(self.placing.rect, self.grip, by, reach);
        let is_own = *bench.selected() == self.path || *clicked == self.path;
        let is_made = bench.edit_node(self.step, |ron, _| {
            ron.replace(self.original.clone())?;
            match self.grip {
                Vec2::ZERO => self.placing.moved(by, ron, &self.path),
                grip => self.placing.resized(grip, by, ron, &self.path),
            }
        });
        if is_made && bench.draft.text() != &*self.original {
            self.step = UndoStep::Same;
            bench.news = if is_own { News::None } else { News::Message("editor-moved-holder") };
        }
        guides
    }
}

/// The smallest node there, or of equals the one in front.
fn node_at(at: Vec2, work: &LayoutWork, stage: &Stage) -> Option<NodePath> {
    let area = |(entity, id)| {
        Some((stage.rect(entity).filter(|rect| rect.contains(at))?.size().element_product().round(), id))
    };
    let (_, id) = stage.shown().filter_map(area).reduce(|best, next| if next.0 <= best.0 { next } else { best })?;
    work.tree.path_to(id)
}

fn grip_on(rect: Rect, at: Vec2, reach: f32) -> Vec2 {
    // A small node must keep a middle to be moved by.
    let edge = rect.half_size() - (rect.size() / 4.0).min(Vec2::splat(reach));
    let from_centre = at - rect.center();
    Vec2::select(from_centre.abs().cmpge(edge), from_centre.signum(), Vec2::ZERO)
}
