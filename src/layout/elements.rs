//! Questions about the trees on show.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::format::{Kind, NodeId};
use super::opening::OpenedBy;
use super::screen::Built;
use super::tree::Row;
use super::{Element, Layer, Record, Screen};

/// The part of the interface that takes input: the top screen, or the dialog that is open on it.
#[derive(Clone, Copy)]
pub(super) struct Active {
    pub root: Entity,
    pub layer: Layer,
    pub is_dialog: bool,
}

/// Finds and measures the nodes of every screen, and changes none.
#[derive(SystemParam)]
pub struct Elements<'w, 's> {
    screens: Query<'w, 's, (Entity, &'static Screen), With<Built>>,
    elements: Query<'w, 's, (&'static Element, &'static Node)>,
    boxes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    clips: Query<'w, 's, &'static CalculatedClip>,
    rows: Query<'w, 's, &'static Row>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    openers: Query<'w, 's, &'static OpenedBy>,
}

impl Elements<'_, '_> {
    /// The visible node of this name, looking first where input goes.
    pub fn named(&self, name: &str) -> Option<Entity> {
        let active = self.active().and_then(|active| self.named_under(active.root, name));
        // A preview may be very large, and is looked in last.
        let mut screens: Vec<_> = self.screens.iter().collect();
        screens.sort_by_key(|(_, screen)| screen.layer == Layer::Preview);
        active.or_else(|| screens.iter().find_map(|&(screen, _)| self.named_under(screen, name)))
    }

    pub(super) fn named_under(&self, root: Entity, name: &str) -> Option<Entity> {
        let is_named =
            |&entity: &Entity| self.get(entity).is_some_and(|element| element.spec.name.as_deref() == Some(name));
        self.visible_under(root).into_iter().find(is_named)
    }

    /// Where a node was last laid out, in physical window pixels.
    pub fn rect(&self, entity: Entity) -> Option<Rect> {
        self.boxes.get(entity).ok().map(|(node, transform)| Rect::from_center_size(transform.translation, node.size))
    }

    /// As much of it as no list has scrolled out of sight.
    pub fn seen(&self, entity: Entity) -> Option<Rect> {
        let rect = self.rect(entity)?;
        Some(self.clips.get(entity).map_or(rect, |it| it.clip.intersect(rect))).filter(|seen| !seen.is_empty())
    }

    /// The controls that can be used now, in the order of their file.
    pub fn controls(&self) -> Vec<Entity> {
        let visible = self.active().map(|active| self.visible_under(active.root)).unwrap_or_default();
        visible.into_iter().filter(|&entity| self.is_control(entity)).collect()
    }

    /// Whether a press with these names is the screen's alone: a button has it as a shortcut, or a dialog is open.
    pub fn claims(&self, controls: &[&str]) -> bool {
        self.active().is_some_and(|active| active.is_dialog) || self.with_shortcut(controls).is_some()
    }

    /// Whether the screen that takes input is a HUD, with no dialog open on it.
    pub fn is_on_hud(&self) -> bool {
        self.active().is_some_and(|active| active.layer == Layer::Hud && !active.is_dialog)
    }

    pub(super) fn with_shortcut(&self, controls: &[&str]) -> Option<Entity> {
        if controls.is_empty() {
            return None;
        }
        let answers = |element: &Element| element.spec.kind.shortcuts().iter().any(|name| controls.contains(&&**name));
        self.controls().into_iter().find(|&button| self.get(button).is_some_and(answers))
    }

    /// The id of this type in the innermost row round a node that has one.
    pub fn id<T: Reflect>(&self, entity: Entity) -> Option<&T> {
        self.rows(entity).find_map(Record::id)
    }

    /// The rows that a node is inside, innermost first.
    pub fn rows(&self, entity: Entity) -> impl Iterator<Item = &Record> {
        self.lineage(entity).filter_map(|entity| self.rows.get(entity).ok()).map(|row| &row.0)
    }

    /// `None` for an entity that is no node of a layout, such as a button's label.
    pub fn get(&self, entity: Entity) -> Option<&Element> {
        self.elements.get(entity).ok().map(|(element, _)| element)
    }

    pub(super) fn is_control(&self, entity: Entity) -> bool {
        self.get(entity).is_some_and(|element| element.spec.kind.is_control())
    }

    /// A list with more in it than it has room for.
    pub(super) fn can_scroll(&self, entity: Entity) -> bool {
        let overflows = self.boxes.get(entity).is_ok_and(|(node, _)| node.content_size.y > node.size.y + 1.0);
        overflows && self.is_list(entity)
    }

    fn is_list(&self, entity: Entity) -> bool {
        self.get(entity).is_some_and(|element| matches!(element.spec.kind, Kind::List))
    }

    pub(super) fn any_list_around(&self, entity: Entity) -> Option<Entity> {
        self.parents.iter_ancestors(entity).find(|&outer| self.is_list(outer))
    }

    pub(super) fn scroller_around(&self, entity: Entity) -> Option<Entity> {
        self.parents.iter_ancestors(entity).find(|&outer| self.can_scroll(outer))
    }

    /// Whether it is a node, and neither it nor any that it is inside is hidden.
    pub fn is_shown(&self, entity: Entity) -> bool {
        let mut nodes = self.lineage(entity).filter_map(|it| self.elements.get(it).ok());
        self.get(entity).is_some() && nodes.all(|(_, node)| node.display != Display::None)
    }

    pub(super) fn active(&self) -> Option<Active> {
        let depth = |screen| self.openers.iter_ancestors(screen).count();
        let mut screens: Vec<_> = self.screens.iter().map(|(entity, it)| (it.layer, depth(entity), entity)).collect();
        screens.retain(|&(layer, ..)| !matches!(layer, Layer::Preview | Layer::Banner));
        screens.sort_unstable();
        screens.into_iter().rev().find_map(|(layer, depth, screen)| {
            let is_dialog =
                |&it: &Entity| self.get(it).is_some_and(|element| matches!(element.spec.kind, Kind::Dialog));
            let dialog = self.visible_under(screen).into_iter().rfind(is_dialog).or((depth > 0).then_some(screen));
            let root = dialog.or((layer != Layer::Overlay).then_some(screen))?;
            Some(Active { root, layer, is_dialog: dialog.is_some() })
        })
    }

    pub(super) fn screen_of(&self, entity: Entity) -> Entity {
        self.parents.root_ancestor(entity)
    }

    pub(super) fn opener_of(&self, screen: Entity) -> Option<Entity> {
        self.openers.related(screen)
    }

    /// A node, and then each that it is inside.
    pub fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// The nodes of this name that are nearest in the tree, so that each use of a template, and each row, finds its own.
    pub(super) fn nearest_named(&self, entity: Entity, name: &str) -> Vec<Entity> {
        let is_named = |&other: &Entity| {
            self.get(other)
                .is_some_and(|Element { spec, .. }| spec.name.iter().chain(&spec.former_names).any(|it| it == name))
        };
        let within = |outer| {
            std::iter::once(outer).chain(self.children.iter_descendants(outer)).filter(is_named).collect::<Vec<_>>()
        };
        self.lineage(entity).map(within).find(|found| !found.is_empty()).unwrap_or_default()
    }

    pub(super) fn count(&self) -> usize {
        self.elements.count()
    }

    /// The first node under one that an editor has marked so, looking into templates but not into other marked nodes.
    pub fn marked(&self, parent: Entity, id: NodeId) -> Option<Entity> {
        self.children.get(parent).ok()?.iter().find_map(|child| match self.get(child)?.spec.origin {
            Some(own) => (own == id).then_some(child),
            None => self.marked(child, id),
        })
    }

    /// Every node under one, hidden or not, in the order of its file.
    pub fn all_under(&self, parent: Entity) -> impl Iterator<Item = (Entity, &Element)> {
        self.children.iter_descendants_depth_first(parent).filter_map(|entity| Some((entity, self.get(entity)?)))
    }

    /// Back to front. A hidden node takes its whole subtree with it.
    pub fn visible_under(&self, parent: Entity) -> Vec<Entity> {
        let mut visible = Vec::new();
        let mut waiting = vec![parent];
        while let Some(entity) = waiting.pop() {
            if entity != parent {
                visible.push(entity);
            }
            let is_shown =
                |&child: &Entity| self.elements.get(child).is_ok_and(|(_, node)| node.display != Display::None);
            if let Ok(children) = self.children.get(entity) {
                waiting.extend(children.iter().rev().filter(is_shown));
            }
        }
        visible
    }
}
