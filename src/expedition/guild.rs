//! The guild: who is under whom, what they carry, and which three go to battle.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Place, Roster, Squad};
use crate::rules::{Damage, Definitions, Outfit, tree};

const MAX_MEMBERS: usize = 5;

/// A member's place in the order of joining, which never changes.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(u8);

impl MemberId {
    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A hero of the guild, whether he goes to battle or rests. Things go by their names in `rules/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// His kind.
    pub kind: String,
    /// He begins a battle with the first in hand.
    pub weapons: [String; 2],
    /// Those that he wears.
    pub charms: [Option<String>; 2],
    /// The one on his own post. Those on the posts above reach him too.
    pub banner: Option<String>,
    /// What he has lost, and not yet slept off.
    pub wounds: Damage,
    /// `None` only for the master.
    pub superior: Option<MemberId>,
}

/// Three to five heroes in one tree, and the things that none of them carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guild {
    /// In the order of joining.
    pub members: Vec<Member>,
    /// Who goes to battle. The one who has gone longest is first.
    pub squad: [MemberId; 3],
    /// The one that has waited longest is first.
    pub spare_weapons: Vec<String>,
    /// Banners too.
    pub spare_charms: Vec<String>,
}

impl std::ops::Index<MemberId> for Guild {
    type Output = Member;

    fn index(&self, id: MemberId) -> &Member {
        &self.members[usize::from(id.0)]
    }
}

impl std::ops::IndexMut<MemberId> for Guild {
    fn index_mut(&mut self, id: MemberId) -> &mut Member {
        &mut self.members[usize::from(id.0)]
    }
}

impl Guild {
    /// A squad's three, each under the one before.
    pub fn founded(squad: &Squad, roster: &Roster, definitions: &Definitions) -> Self {
        let member = |(kind, index): (&String, u8)| Member::new(kind, index.checked_sub(1).map(MemberId), definitions);
        let members = squad.heroes.iter().zip(0..).map(member).collect();
        let mut guild =
            Self { members, squad: [0, 1, 2].map(MemberId), spare_weapons: Vec::new(), spare_charms: Vec::new() };
        for charm in &squad.charms {
            guild.receive_charm(charm, roster);
        }
        guild
    }

    /// In the order of joining. It does not borrow the guild.
    pub fn ids(&self) -> impl Iterator<Item = MemberId> + use<> {
        (0..self.members.len() as u8).map(MemberId)
    }

    /// Those above a member, nearest first.
    pub fn superiors(&self, id: MemberId) -> impl Iterator<Item = MemberId> {
        tree::superiors(id, |id| self[id].superior)
    }

    /// A member and everyone under him: those whom a banner on his post reaches.
    pub fn following(&self, id: MemberId) -> impl Iterator<Item = MemberId> {
        std::iter::once(id).chain(tree::troop(id, self.ids(), |id| self[id].superior))
    }

    /// Those on his own post and on each above it.
    pub fn banners_over(&self, id: MemberId) -> impl Iterator<Item = &String> {
        std::iter::once(id).chain(self.superiors(id)).filter_map(|post| self[post].banner.as_ref())
    }

    /// Whether he is one of the three who go to battle.
    pub fn goes(&self, id: MemberId) -> bool {
        self.squad.contains(&id)
    }

    /// A member as the rules take him.
    pub fn outfit(&self, id: MemberId, roster: &Roster) -> Outfit {
        let Member { kind, weapons, charms, wounds, .. } = &self[id];
        let charms = charms.iter().flatten().chain(self.banners_over(id));
        Outfit {
            kind: kind.clone(),
            weapons: weapons.iter().filter(|name| !name.is_empty()).cloned().collect(),
            charms: charms.filter_map(|name| roster.charm(name).cloned()).collect(),
            wounds: *wounds,
        }
    }

    /// Every charm and banner that it has, in use or not.
    pub fn charms(&self) -> impl Iterator<Item = &String> {
        let in_use = self.members.iter().flat_map(|member| member.charms.iter().chain([&member.banner])).flatten();
        in_use.chain(&self.spare_charms)
    }

    /// Every weapon that it has, in use or not.
    pub fn weapons(&self) -> impl Iterator<Item = &String> {
        self.members.iter().flat_map(|member| &member.weapons).chain(&self.spare_weapons)
    }

    /// Whether there is room for a hero, who is not a member already.
    pub(super) fn can_recruit(&self, kind: &str) -> bool {
        self.members.len() < MAX_MEMBERS && self.members.iter().all(|member| member.kind != kind)
    }

    /// He joins under the master, and rests.
    pub(super) fn recruit(&mut self, kind: &str, definitions: &Definitions) {
        let master = self.ids().find(|&id| self[id].superior.is_none());
        if self.can_recruit(kind) {
            self.members.push(Member::new(kind, master, definitions));
        }
    }

    /// A banner goes on the highest free post, and a charm to whoever of the squad has the fewest. Failing that it is spare.
    pub(super) fn receive_charm(&mut self, name: &str, roster: &Roster) {
        let free = if roster.charm(name).is_some_and(|charm| charm.banner) {
            let bare = self.ids().filter(|&id| self[id].banner.is_none());
            bare.min_by_key(|&id| self.superiors(id).count()).map(Place::Banner)
        } else {
            let places = (0..2).flat_map(|slot| self.squad.map(|id| Place::Charm(id, slot)));
            places.into_iter().find(|&place| self.at(place).is_none())
        };
        self.put(free.unwrap_or(Place::SpareCharm(usize::MAX)), Some(name.to_owned()));
    }

    /// Whether a stored guild is one that the methods above can trust.
    pub(super) fn is_sound(&self) -> bool {
        let count = self.members.len();
        let [first, second, third] = self.squad;
        let exists = |id: MemberId| usize::from(id.0) < count;
        (3..=MAX_MEMBERS).contains(&count)
            && self.squad.into_iter().chain(self.members.iter().filter_map(|member| member.superior)).all(exists)
            && self.members.iter().filter(|member| member.superior.is_none()).count() == 1
            && self.ids().all(|id| self.superiors(id).nth(count).is_none())
            && (first != second && second != third && first != third)
    }
}

impl Member {
    fn new(kind: &str, superior: Option<MemberId>, definitions: &Definitions) -> Self {
        let form = definitions.kinds().find(|(_, it)| it.name == kind).and_then(|(_, it)| it.forms.first());
        let weapon = |hand: usize| form.and_then(|form| form.weapons.get(hand)).map(|&id| definitions[id].name.clone());
        let weapons = [0, 1].map(|hand| weapon(hand).unwrap_or_default());
        Self { kind: kind.to_owned(), weapons, charms: [None, None], banner: None, wounds: Damage(0), superior }
    }
}
