//! A tree that is kept as each member's link to its superior: an army, or the guild.

/// Those above a member, nearest first.
pub fn superiors<Id: Copy>(id: Id, superior: impl Fn(Id) -> Option<Id>) -> impl Iterator<Item = Id> {
    std::iter::successors(superior(id), move |&above| superior(above))
}

/// Those of `members` that are under one, at any depth.
pub fn troop<Id: Copy + PartialEq>(
    id: Id,
    members: impl Iterator<Item = Id>,
    superior: impl Fn(Id) -> Option<Id> + Copy,
) -> impl Iterator<Item = Id> {
    members.filter(move |&other| superiors(other, superior).any(|above| above == id))
}
