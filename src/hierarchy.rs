//! A tree of who is under whom, as `ChildOf` and `Children`. The enemy's chain of command and the guild both use it.

use std::collections::BTreeMap;

use bevy::prelude::*;

/// Makes the entities match `members`: each with its superior, if it has one, and otherwise the root that it hangs from.
pub fn mirror<Id: Copy + Ord, C: Component>(
    commands: &mut Commands,
    mut existing: BTreeMap<Id, Entity>,
    members: &[(Id, Option<Id>, Entity)],
    component: impl Fn(Id) -> C,
    children: &Query<&Children>,
) -> BTreeMap<Id, Entity> {
    let mut entity_of = |id| existing.remove(&id).unwrap_or_else(|| commands.spawn(component(id)).id());
    let entities: BTreeMap<Id, Entity> = members.iter().map(|&(id, ..)| (id, entity_of(id))).collect();
    let mut families: BTreeMap<Entity, Vec<Entity>> = BTreeMap::new();
    for &(id, superior, root) in members {
        let parent = superior.and_then(|it| entities.get(&it).copied()).unwrap_or(root);
        families.entry(parent).or_default().push(entities[&id]);
    }
    // Re-parenting one node brings its whole subtree along.
    for (parent, family) in families {
        if children.get(parent).ok().is_none_or(|current| current[..] != family[..]) {
            commands.entity(parent).add_children(&family);
        }
    }
    // Those who have left go last, when their children have moved up and so are not despawned with them.
    for gone in existing.into_values() {
        commands.entity(gone).try_despawn();
    }
    entities
}

/// One level of the lines that draw a row's branch.
#[derive(Reflect, Clone, Copy)]
pub struct Guide {
    /// The row hangs from this level.
    joins: bool,
    /// A later row does too.
    goes_on: bool,
}

/// A subtree, depth first. Each comes with the `guides` that draw its branch: one for each level above it.
/// What is not shown takes its subtree with it.
pub fn outline(
    root: Entity,
    children: &Query<&Children>,
    is_shown: impl Fn(Entity) -> bool,
) -> Vec<(Entity, Vec<Guide>)> {
    let mut rows = Vec::new();
    let mut waiting = vec![(root, Vec::<bool>::new())];
    while let Some((entity, trunk)) = waiting.pop() {
        if let Ok(below) = children.get(entity) {
            for (from_last, child) in below.iter().rev().filter(|&child| is_shown(child)).enumerate() {
                let mut branch = trunk.clone();
                branch.push(from_last > 0);
                waiting.push((child, branch));
            }
        }
        let guide = |(level, &goes_on): (usize, &bool)| Guide { joins: level + 1 == trunk.len(), goes_on };
        rows.push((entity, trunk.iter().enumerate().map(guide).collect()));
    }
    rows
}
