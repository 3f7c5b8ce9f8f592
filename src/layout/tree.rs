//! A layout's nodes as entities, joined by `ChildOf` and `Children`.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::format::{Kind, NodeSpec};
use super::screen::Built;
use super::{Layer, Record, Screen};

/// One node, leaf or branch alike.
#[derive(Component, Clone)]
#[require(Node, BoxShadow)]
pub struct Element {
    pub(super) spec: Arc<NodeSpec>,
    /// Hidden in its own right, as opposed to being inside something that is.
    pub(super) hidden: bool,
    pub(super) prefers_focus: bool,
    /// The entities that draw its words and its picture.
    pub(super) label: Option<Entity>,
    pub(super) picture: Option<Entity>,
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
            (text.as_ref().map(|_| world.spawn((Text::default(), ChildOf(face))).id()), picture)
        }
        Kind::Panel | Kind::Menu | Kind::Row | Kind::Bar(_) => (None, None),
    };
    world.entity_mut(entity).insert(Element {
        spec: spec.clone(),
        hidden: spec.hidden,
        prefers_focus: false,
        label,
        picture,
    });
    if let Some(name) = &spec.name {
        world.entity_mut(entity).insert(Name::new(name.clone()));
    }
    if spec.repeat.is_none() {
        spec.children.iter().for_each(|child| spawn(world, child, entity));
    }
}

/// Questions about the trees on show.
#[derive(SystemParam)]
pub struct Elements<'w, 's> {
    screens: Query<'w, 's, (Entity, &'static Screen), With<Built>>,
    elements: Query<'w, 's, (&'static Element, &'static Node)>,
    boxes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    rows: Query<'w, 's, &'static Row>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Elements<'_, '_> {
    /// The visible node of this name, on any screen.
    pub fn named(&self, name: &str) -> Option<Entity> {
        let is_named =
            |&entity: &Entity| self.get(entity).is_some_and(|element| element.spec.name.as_deref() == Some(name));
        self.screens.iter().flat_map(|(screen, _)| self.visible_under(screen)).find(is_named)
    }

    /// Where a node was last laid out, in physical window pixels.
    pub fn rect(&self, entity: Entity) -> Option<Rect> {
        self.boxes.get(entity).ok().map(|(node, transform)| Rect::from_center_size(transform.translation, node.size))
    }

    /// The buttons that can be used now, in the order of their file.
    pub fn buttons(&self) -> Vec<Entity> {
        let visible = self.top_screen().map(|(screen, _)| self.visible_under(screen)).unwrap_or_default();
        visible.into_iter().filter(|&entity| self.is_button(entity)).collect()
    }

    /// The rows that a node is inside, innermost first.
    pub fn rows(&self, entity: Entity) -> impl Iterator<Item = &Record> {
        self.lineage(entity).filter_map(|entity| self.rows.get(entity).ok()).map(|row| &row.0)
    }

    pub(super) fn get(&self, entity: Entity) -> Option<&Element> {
        self.elements.get(entity).ok().map(|(element, _)| element)
    }

    pub(super) fn is_button(&self, entity: Entity) -> bool {
        self.get(entity).is_some_and(|element| element.spec.kind.is_button())
    }

    pub(super) fn top_screen(&self) -> Option<(Entity, Layer)> {
        self.screens.iter().map(|(entity, screen)| (entity, screen.layer)).max_by_key(|&(_, layer)| layer)
    }

    /// A node, and then each that it is inside.
    pub(super) fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// Every node of the same screen that has this name.
    pub(super) fn namesakes(&self, entity: Entity, name: &str) -> impl Iterator<Item = Entity> {
        let everything = self.children.iter_descendants(self.parents.root_ancestor(entity));
        everything
            .filter(move |&other| self.get(other).is_some_and(|element| element.spec.name.as_deref() == Some(name)))
    }

    /// Back to front. A hidden node takes its whole subtree with it.
    pub(super) fn visible_under(&self, parent: Entity) -> Vec<Entity> {
        let mut visible = Vec::new();
        let mut waiting = vec![parent];
        while let Some(entity) = waiting.pop() {
            visible.extend((entity != parent).then_some(entity));
            let is_shown =
                |&child: &Entity| self.elements.get(child).is_ok_and(|(_, node)| node.display != Display::None);
            waiting.extend(
                self.children.get(entity).into_iter().flat_map(|children| children.iter().rev()).filter(is_shown),
            );
        }
        visible
    }
}
