//! A layout's nodes as entities, joined by `ChildOf` and `Children`.

use std::sync::Arc;

use bevy::prelude::*;

use super::format::{Kind, NodeSpec};
use super::motion::Moving;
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
pub(super) fn spawn(world: &mut World, spec: &Arc<NodeSpec>, parent: Entity) {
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
    let editor = spec.kind.typed_value().map(|value| world.spawn((typing::editor(value), ChildOf(entity))).id());
    world.entity_mut(entity).insert(Element {
        spec: spec.clone(),
        hidden: spec.hidden == Some(true),
        is_enabled: true,
        prefers_focus: false,
        label,
        picture,
        bar,
        frame: None,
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
}
