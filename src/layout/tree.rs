//! A layout's nodes as entities, joined by `ChildOf` and `Children`.

use std::sync::Arc;

use bevy::prelude::*;

use super::format::{Kind, NodeSpec};
use super::motion::Moving;
use super::refresh::Settled;
use super::{Record, typing};

/// One node, leaf or branch alike.
#[derive(Component, Clone)]
#[require(Node, BoxShadow)]
pub struct Element {
    pub(super) spec: Arc<NodeSpec>,
    /// Hidden in its own right, as opposed to being inside something that is.
    pub(super) hidden: bool,
    pub(super) is_enabled: bool,
    pub(super) prefers_focus: bool,
    /// The entities that draw its words, its picture, its scrollbar, its frame and what is typed in it.
    pub(super) label: Option<Entity>,
    pub(super) picture: Option<Entity>,
    pub(super) bar: Option<Entity>,
    pub(super) frame: Option<Entity>,
    pub(super) editor: Option<Entity>,
    /// On a screen of samples: what it was last refreshed with.
    pub(super) settled: Option<Box<Settled>>,
}

impl Element {
    /// The node as it was compiled, with any template expanded.
    pub fn spec(&self) -> &NodeSpec {
        &self.spec
    }
}

/// On each copy of a repeated node: the row that it shows.
#[derive(Component, PartialEq)]
pub(super) struct Row(pub Record);

/// Makes the entities only. How they look is for [`refresh`](super::refresh) to say.
pub(super) fn spawn(world: &mut World, spec: &Arc<NodeSpec>, parent: Entity) -> Entity {
    let entity = world.spawn((Node::default(), ChildOf(parent))).id();
    let stretched = || ImageNode::default().with_mode(NodeImageMode::Stretch);
    let (label, picture) = match &spec.kind {
        Kind::Text(_) => (Some(world.spawn((Text::default(), ChildOf(entity))).id()), None),
        Kind::Image(_) => (None, Some(world.entity_mut(entity).insert(stretched()).id())),
        Kind::Button { text, image, .. } => {
            let centred = Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                column_gap: px(8),
                ..default()
            };
            let face = world.spawn((centred, ChildOf(entity))).id();
            let picture = image.as_ref().map(|_| world.spawn((stretched(), ChildOf(face))).id());
            let label = text.as_ref().map(|_| world.spawn((Text::default(), ChildOf(face))).id());
            (label, picture)
        }
        Kind::TextField { .. } => (Some(world.spawn((typing::Hint, ChildOf(entity))).id()), None),
        _ => (None, None),
    };
    let bar = matches!(spec.kind, Kind::List).then(|| {
        let hidden = Node { display: Display::None, ..default() };
        world.spawn((hidden, IgnoreScroll(BVec2::TRUE), ZIndex(1), ChildOf(entity))).id()
    });
    let editor = spec
        .kind
        .typed_value()
        .map(|value| world.spawn((typing::editor(value, spec.kind.held_text().is_some()), ChildOf(entity))).id());
    world.entity_mut(entity).insert(Element {
        spec: spec.clone(),
        hidden: spec.hidden == Some(true),
        is_enabled: true,
        prefers_focus: false,
        label,
        picture,
        bar,
        frame: None,
        settled: None,
        editor,
    });
    if let Some(motion) = spec.motion {
        world.entity_mut(entity).insert(Moving::new(motion));
    }
    if let Some(name) = &spec.name {
        world.entity_mut(entity).insert(Name::new(name.clone()));
    }
    if spec.repeat.is_none() {
        for child in &spec.children {
            spawn(world, child, entity);
        }
    }
    entity
}

/// Makes a node's entities those of a later version of it, and keeps all that the two versions share.
pub(super) fn graft(world: &mut World, entity: Entity, spec: &Arc<NodeSpec>) {
    let Some(old) = world.get::<Element>(entity).map(|element| element.spec.clone()) else { return };
    if Arc::ptr_eq(&old, spec) {
        return;
    } else if !has_same_parts(&old, spec) {
        let Some(parent) = world.get::<ChildOf>(entity).map(ChildOf::parent) else { return };
        spawn_before(world, spec, parent, Some(entity));
        world.despawn(entity);
        return;
    }
    if let Some(mut element) = world.get_mut::<Element>(entity) {
        element.spec = spec.clone();
        element.hidden = spec.hidden == Some(true);
        element.settled = None;
    }
    let children: Vec<Entity> = world.get::<Children>(entity).into_iter().flatten().copied().collect();
    let children: Vec<Entity> = children.into_iter().filter(|&child| world.get::<Element>(child).is_some()).collect();
    let is_same = |(old, new): &(&Arc<NodeSpec>, &Arc<NodeSpec>)| {
        Arc::ptr_eq(old, new) || (old.origin.is_some() && old.origin == new.origin)
    };
    let front = old.children.iter().zip(&spec.children).take_while(is_same).count();
    let back = old.children[front..].iter().rev().zip(spec.children[front..].iter().rev()).take_while(is_same).count();
    let Some(gone) = children.get(front..old.children.len() - back) else { return };
    for &child in gone {
        world.despawn(child);
    }
    for added in &spec.children[front..spec.children.len() - back] {
        spawn_before(world, added, entity, children.get(old.children.len() - back).copied());
    }
    let kept = (0..front).map(|index| (index, index));
    for (was, is) in kept.chain((1..=back).map(|last| (old.children.len() - last, spec.children.len() - last))) {
        if let Some(&child) = children.get(was).filter(|_| !Arc::ptr_eq(&old.children[was], &spec.children[is])) {
            graft(world, child, &spec.children[is]);
        }
    }
}

fn has_same_parts(old: &NodeSpec, new: &NodeSpec) -> bool {
    let parts = |it: &NodeSpec| {
        let kind = &it.kind;
        (
            std::mem::discriminant(kind),
            kind.words().is_some(),
            kind.source().is_some(),
            kind.typed_value(),
            it.motion,
            it.name.clone(),
        )
    };
    parts(old) == parts(new) && old.repeat.is_none() && new.repeat.is_none()
}

fn spawn_before(world: &mut World, spec: &Arc<NodeSpec>, parent: Entity, next: Option<Entity>) {
    let added = spawn(world, spec, parent);
    if let Some(index) = world.get::<Children>(parent).and_then(|all| all.iter().position(|child| Some(child) == next))
    {
        world.entity_mut(parent).insert_children(index, &[added]);
    }
}
