//! Arranging the guild: picking a member or a thing up from one place, and putting it down on another.

use bevy::reflect::Reflect;

use super::{Guild, MemberId, Roster};

/// Somewhere that a thing can be picked up from, or put down on.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A member himself.
    Member(MemberId),
    /// One of his two hands.
    Weapon(MemberId, usize),
    /// One of his two charms.
    Charm(MemberId, usize),
    /// His post.
    Banner(MemberId),
    /// A weapon in the baggage, by its place there.
    SpareWeapon(usize),
    /// A charm or a banner in the baggage, by its place there. One past the last is an empty place.
    SpareCharm(usize),
}

impl Place {
    /// Whose it is, unless it is in the baggage.
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Member(id) | Self::Weapon(id, _) | Self::Charm(id, _) | Self::Banner(id) => Some(id),
            Self::SpareWeapon(_) | Self::SpareCharm(_) => None,
        }
    }
}

impl Guild {
    /// The name of the thing at a place.
    pub fn at(&self, place: Place) -> Option<&String> {
        match place {
            Place::Member(id) => Some(&self[id].kind),
            Place::Weapon(id, hand) => self[id].weapons.get(hand),
            Place::Charm(id, slot) => self[id].charms.get(slot)?.as_ref(),
            Place::Banner(id) => self[id].banner.as_ref(),
            Place::SpareWeapon(index) => self.spare_weapons.get(index),
            Place::SpareCharm(index) => self.spare_charms.get(index),
        }
    }

    pub(super) fn put(&mut self, place: Place, thing: Option<String>) {
        match (place, thing) {
            (Place::Charm(id, slot), thing) => self[id].charms[slot % 2] = thing,
            (Place::Banner(id), thing) => self[id].banner = thing,
            (Place::Weapon(id, hand), Some(weapon)) => self[id].weapons[hand % 2] = weapon,
            (Place::SpareWeapon(index), Some(weapon)) => self.spare_weapons[index] = weapon,
            (Place::SpareCharm(index), thing) => {
                let end = self.spare_charms.len();
                self.spare_charms.splice(index.min(end)..index.saturating_add(1).min(end), thing);
            }
            (Place::Member(_), _) | (Place::Weapon(..) | Place::SpareWeapon(_), None) => {}
        }
    }

    /// Where the thing at `from` would go if it were put down on `on`. Given to a member, it finds its own place.
    pub fn destination(&self, from: Place, on: Place, roster: &Roster) -> Option<Place> {
        let is_banner = |place| self.at(place).and_then(|name| roster.charm(name)).is_some_and(|charm| charm.banner);
        let is_weapon = matches!(from, Place::Weapon(..) | Place::SpareWeapon(_));
        self.at(from)?;
        let to = match (from, on) {
            (Place::Member(id), _) => Place::Member(on.member().filter(|&other| self[id].superior != Some(other))?),
            (_, Place::Weapon(..) | Place::SpareWeapon(_)) if is_weapon => on,
            (_, _) if is_weapon => Place::Weapon(on.member()?, 1),
            (Place::SpareCharm(_), Place::SpareCharm(_) | Place::SpareWeapon(_)) => return None,
            (_, Place::SpareCharm(_) | Place::SpareWeapon(_)) => Place::SpareCharm(self.spare_charms.len()),
            (_, _) if is_banner(from) => Place::Banner(on.member()?),
            (_, Place::Charm(..)) => on,
            (_, _) => Place::Charm(on.member()?, usize::from(self[on.member()?].charms[0].is_some())),
        };
        (to != from && (!is_weapon || self.at(to).is_some())).then_some(to)
    }

    /// Two things change places. A member goes under another with all who are under him, or changes posts with one of those.
    pub fn carry(&mut self, from: Place, on: Place, roster: &Roster) {
        match (from, self.destination(from, on, roster)) {
            (Place::Member(id), Some(Place::Member(other))) if self.superiors(other).any(|above| above == id) => {
                self.exchange_posts(id, other);
            }
            (Place::Member(id), Some(Place::Member(other))) => self[id].superior = Some(other),
            (_, Some(to)) => {
                let carried = self.at(from).cloned();
                let displaced = self.at(to).cloned();
                self.put(to, carried);
                self.put(from, displaced);
            }
            (_, None) => {}
        }
    }

    /// The banners stay on the posts.
    fn exchange_posts(&mut self, one: MemberId, other: MemberId) {
        let exchanged = |id| {
            if id == one {
                other
            } else if id == other {
                one
            } else {
                id
            }
        };
        let before = self.clone();
        for id in self.ids() {
            let post = &before[exchanged(id)];
            self[id].superior = post.superior.map(exchanged);
            self[id].banner.clone_from(&post.banner);
        }
    }

    /// Who would come, and who would leave, if this member's duty changed. One who was resting relieves the one who
    /// has gone longest; one who was going is relieved by the next who rests.
    pub fn relief(&self, id: MemberId) -> Option<(MemberId, MemberId)> {
        let resting = self.ids().skip(id.index()).chain(self.ids()).find(|&it| !self.goes(it))?;
        Some((resting, if self.goes(id) { id } else { self.squad[0] }))
    }

    /// Makes the exchange that [`relief`](Self::relief) describes, if anyone is resting.
    pub fn change_duty(&mut self, id: MemberId) {
        let Some((relief, relieved)) = self.relief(id) else { return };
        if let Some(place) = self.squad.iter().position(|&it| it == relieved) {
            self.squad[place] = relief;
            self.squad[place..].rotate_left(1);
        }
    }

    /// Changes a weapon or a banner for the spare that has waited longest, so that repeating it goes through them all.
    pub fn take_next_spare(&mut self, place: Place, roster: &Roster) {
        if let Place::Weapon(..) = place {
            self.spare_weapons.extend(self.at(place).cloned());
            let next = self.spare_weapons.remove(0);
            self.put(place, Some(next));
            return;
        }
        let next = self.spare_charms.iter().position(|name| roster.charm(name).is_some_and(|charm| charm.banner));
        let next = next.map(|index| self.spare_charms.remove(index));
        self.spare_charms.extend(self.at(place).cloned());
        self.put(place, next);
    }
}
