//! The guild: who is under whom, what they carry, and which three go to battle.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Reward, Roster};
use crate::rules::{Damage, Outfit, tree};

const MAX_MEMBERS: usize = 5;

/// A member's place in the order of joining, which never changes.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(u8);

impl MemberId {
    /// The first member, whom all the others are under.
    pub const MASTER: Self = Self(0);

    /// From 0, which is the master.
    pub fn index(self) -> u8 {
        self.0
    }
}

/// Hung on a member's post, it helps him and everyone under him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Banner {
    /// More health.
    Iron,
    /// A longer Walk.
    Wind,
    /// More damage, from weapons that wound.
    Tiger,
    /// Longer Jumps, as well as the usual ones.
    Crane,
}

impl Banner {
    /// In the order in which spares are kept.
    pub const ALL: [Self; 4] = [Self::Iron, Self::Wind, Self::Tiger, Self::Crane];

    /// As the message files spell it.
    pub fn name(self) -> &'static str {
        ["iron", "wind", "tiger", "crane"][self as usize]
    }
}

/// A hero of the guild, whether he goes to battle or rests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// The name of his kind in the rules.
    pub kind: String,
    /// By name. He begins a battle with the first in hand.
    pub weapons: [String; 2],
    /// The one on his own post. Those on the posts above help him too.
    pub banner: Option<Banner>,
    superior: Option<MemberId>,
}

/// Three to five heroes in one tree, and the things that none of them carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guild {
    members: Vec<Member>,
    /// The one who has gone longest is first.
    squad: [MemberId; 3],
    /// By name. The one that has waited longest is first.
    pub spare_weapons: Vec<String>,
    /// Those on no post, kept sorted.
    pub spare_banners: Vec<Banner>,
}

impl Guild {
    /// The first three of the roster's heroes, each under the one before.
    pub fn founded(roster: &Roster) -> Self {
        let mut guild = Self {
            members: Vec::new(),
            squad: [0, 1, 2].map(MemberId),
            spare_weapons: Vec::new(),
            spare_banners: Vec::new(),
        };
        for (kind, _) in roster.heroes.iter().take(3) {
            guild.receive(&Reward::Recruit(kind.clone()), roster);
        }
        if let Some(third) = guild.members.get_mut(2) {
            third.superior = Some(MemberId(1));
        }
        guild
    }
}

impl std::ops::Index<MemberId> for Guild {
    type Output = Member;

    fn index(&self, id: MemberId) -> &Member {
        &self.members[usize::from(id.0)]
    }
}

impl Guild {
    /// In the order of joining. It does not borrow the guild.
    pub fn ids(&self) -> impl Iterator<Item = MemberId> + use<> {
        (0..self.members.len() as u8).map(MemberId)
    }

    /// `None` only for the master.
    pub fn superior(&self, id: MemberId) -> Option<MemberId> {
        self[id].superior
    }

    /// Those above a member, nearest first.
    pub fn superiors(&self, id: MemberId) -> impl Iterator<Item = MemberId> {
        tree::superiors(id, |id| self.superior(id))
    }

    /// A member and everyone under him: those whom a banner on his post helps.
    pub fn following(&self, id: MemberId) -> impl Iterator<Item = MemberId> {
        std::iter::once(id).chain(tree::troop(id, self.ids(), |id| self.superior(id)))
    }

    /// What a banner on this post gives to each: 3 to one alone, 2 each to two, and 1 each to more.
    pub fn strength(&self, post: MemberId) -> u8 {
        4 - self.following(post).count().min(3) as u8
    }

    /// What a member gains from that banner, on his own post or any above it.
    pub fn bonus(&self, id: MemberId, banner: Banner) -> u8 {
        let posts = std::iter::once(id).chain(self.superiors(id));
        posts.filter(|&post| self[post].banner == Some(banner)).map(|post| self.strength(post)).sum()
    }

    /// Whether he is one of the three who go to battle.
    pub fn goes(&self, id: MemberId) -> bool {
        self.squad.contains(&id)
    }

    /// His weapons and all his bonuses, as the rules take them.
    pub fn outfit(&self, id: MemberId) -> Outfit {
        let [health, walk, damage, jump] = Banner::ALL.map(|banner| self.bonus(id, banner));
        Outfit {
            kind: self[id].kind.clone(),
            weapons: self[id].weapons.to_vec(),
            health,
            walk,
            jump,
            damage: Damage(damage),
        }
    }

    /// All that a battle depends on.
    pub fn squad(&self) -> Vec<Outfit> {
        self.ids().filter(|&id| self.goes(id)).map(|id| self.outfit(id)).collect()
    }

    /// Not the master, not to where he already is, and not under himself or his own troop.
    pub fn can_move(&self, id: MemberId, under: MemberId) -> bool {
        self.superior(id).is_some_and(|now| now != under) && self.following(id).all(|it| it != under)
    }

    /// Everyone under him goes with him.
    pub fn move_under(&mut self, id: MemberId, under: MemberId) {
        if self.can_move(id, under) {
            self.members[usize::from(id.0)].superior = Some(under);
        }
    }

    /// Who would come, and who would leave, if this member's duty changed. One who was resting relieves the one who
    /// has gone longest; one who was going is relieved by the next who rests.
    pub fn relief(&self, id: MemberId) -> Option<(MemberId, MemberId)> {
        let resting = self.ids().skip(id.0.into()).chain(self.ids()).find(|&it| !self.goes(it))?;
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

    /// For the spare that has waited longest, so that repeating it goes through them all.
    pub fn change_weapon(&mut self, id: MemberId, hand: usize) {
        let held = &mut self.members[usize::from(id.0)].weapons[hand % 2];
        self.spare_weapons.push(std::mem::take(held));
        *held = self.spare_weapons.remove(0);
    }

    /// For the next spare, or after the last for none.
    pub fn change_banner(&mut self, id: MemberId) {
        let held = self[id].banner;
        let place = self.spare_banners.iter().position(|&spare| Some(spare) > held);
        let next = place.map(|index| self.spare_banners.remove(index));
        self.members[usize::from(id.0)].banner = next;
        self.spare_banners.extend(held);
        self.spare_banners.sort_unstable();
    }

    /// Nothing that is received changes the squad, so the next battles can be made before it comes.
    pub fn receive(&mut self, reward: &Reward, roster: &Roster) {
        match reward {
            Reward::Recruit(kind) => {
                // A saved reward can outlast the mod that its hero came from.
                let Some((_, weapons)) = roster.heroes.iter().find(|(name, _)| name == kind).cloned() else { return };
                let superior = self.members.first().map(|_| MemberId::MASTER);
                self.members.push(Member { kind: kind.clone(), weapons, banner: None, superior });
            }
            Reward::Weapon(name) => self.spare_weapons.push(name.clone()),
            Reward::Banner(banner) => {
                self.spare_banners.push(*banner);
                self.spare_banners.sort_unstable();
            }
        }
    }

    pub(super) fn has(&self, reward: &Reward) -> bool {
        match reward {
            Reward::Recruit(kind) => {
                self.members.len() == MAX_MEMBERS || self.members.iter().any(|member| member.kind == *kind)
            }
            Reward::Weapon(name) => {
                self.members.iter().flat_map(|member| &member.weapons).chain(&self.spare_weapons).any(|it| it == name)
            }
            Reward::Banner(banner) => {
                self.spare_banners.contains(banner) || self.members.iter().any(|member| member.banner == Some(*banner))
            }
        }
    }

    /// Whether a stored guild is one that the methods above can trust.
    pub(super) fn is_sound(&self) -> bool {
        let count = self.members.len();
        let [first, second, third] = self.squad;
        let exists = |id: MemberId| usize::from(id.0) < count;
        let is_placed = |id| self.superiors(id).take(count).last().unwrap_or(id) == MemberId::MASTER;
        (3..=MAX_MEMBERS).contains(&count)
            && self.squad.into_iter().chain(self.members.iter().filter_map(|member| member.superior)).all(exists)
            && self.superior(MemberId::MASTER).is_none()
            && self.ids().all(is_placed)
            && (first != second && second != third && first != third)
    }
}
