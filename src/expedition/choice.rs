//! What is offered after a win, at a rest, by a pedlar or in an event: a few deals, of which the player takes one.

use std::collections::BTreeSet;

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Dice, Hardship, Roster, Run, Site};
use crate::rules::{Damage, Definitions};

/// One thing that the guild gains, or pays. Heroes, weapons and charms go by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    /// A hero joins under the master, and rests.
    Recruit(String),
    /// A spare weapon.
    Weapon(String),
    /// A charm or a banner.
    Charm(String),
    /// So many more coins, or fewer.
    Coins(i8),
    /// So many more houses to spare, or fewer.
    Houses(i8),
    /// Everyone's wounds are healed.
    Heal,
    /// Everyone who goes to battle is wounded, though no one falls of it.
    Wound,
    /// In an event: a hero who is not a member, drawn as the event is met.
    AnyRecruit,
    /// Likewise a weapon that the guild lacks.
    AnyWeapon,
    /// Likewise a charm.
    AnyCharm,
    /// Likewise a banner.
    AnyBanner,
}

/// One of the things to choose between.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The message that names it. With none, it is named after the first of its rewards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What it gives, and what it costs.
    pub gives: Vec<Reward>,
}

/// A deal's place in its choice.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealId(pub usize);

/// Where a choice comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// A battle that has been won.
    Spoils,
    /// A night's rest.
    Rest,
    /// A pedlar, who sells as much as can be paid for.
    Trade,
    /// The event of this name.
    Event(String),
}

/// A few deals, waiting for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Where it comes from.
    pub topic: Topic,
    /// In the order in which they are shown.
    pub deals: Vec<Deal>,
}

/// A short scene by the wayside. The messages `event-NAME` and `event-NAME-text` tell it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Event {
    pub name: String,
    pub deals: Vec<Deal>,
}

impl Deal {
    /// In coins, and in houses.
    fn price(&self) -> (i32, i32) {
        self.gives.iter().fold((0, 0), |(coins, houses), reward| match *reward {
            Reward::Coins(change) => (coins - i32::from(change.min(0)), houses),
            Reward::Houses(change) => (coins, houses - i32::from(change.min(0))),
            _ => (coins, houses),
        })
    }
}

fn deal(gives: &[Reward]) -> Deal {
    Deal { label: None, gives: gives.to_vec() }
}

fn labelled(label: &str, gives: &[Reward]) -> Deal {
    Deal { label: Some(label.to_owned()), gives: gives.to_vec() }
}

impl Run {
    /// What a stop offers, or for a battle, what winning it does. `feats` decide which charms can turn up.
    pub(super) fn choice_at(&self, site: Site, roster: &Roster, feats: &BTreeSet<String>, dice: &mut Dice) -> Choice {
        use Reward::*;
        let (topic, mut deals) = match site {
            Site::Battle { is_hard: true, .. } => (Topic::Spoils, vec![deal(&[AnyBanner, Coins(2)]); 3]),
            Site::Battle { .. } => {
                let other = dice.pick([AnyWeapon, AnyRecruit, AnyCharm]).unwrap_or(AnyCharm);
                (Topic::Spoils, vec![deal(&[AnyCharm]), deal(&[AnyCharm]), deal(&[other])])
            }
            Site::Rest => {
                let deals = [("rest-sleep", Heal), ("rest-build", Houses(2)), ("rest-work", Coins(3))];
                (Topic::Rest, deals.map(|(label, reward)| labelled(label, &[reward])).into())
            }
            Site::Trade => {
                let wares = [(AnyBanner, 6), (AnyCharm, 3), (AnyCharm, 3), (AnyWeapon, 1), (Heal, 2)];
                (Topic::Trade, wares.map(|(ware, price)| deal(&[ware, Coins(-price)])).into())
            }
            Site::Event(index) => (Topic::Event(roster.events[index].name.clone()), roster.events[index].deals.clone()),
        };
        if topic == Topic::Spoils && self.terms.hardships(roster).contains(&Hardship::FewerSpoils) {
            deals.remove(0);
        }
        let mut drawn = Vec::new();
        deals.retain_mut(|deal| {
            let is_free = deal.price() == (0, 0);
            deal.gives.iter_mut().all(|reward| {
                let Some(mut sort) = self.sort_of(reward, roster, feats) else { return true };
                sort.retain(|it| !drawn.contains(it));
                if sort.iter().any(|it| !self.declined.contains(it)) {
                    sort.retain(|it| !self.declined.contains(it));
                }
                // A guild that has all that there is of a sort is paid instead, or else not asked to pay.
                let instead = is_free.then_some(Coins(3));
                let Some(found) = dice.pick(sort).or(instead) else {
                    return false;
                };
                drawn.push(found.clone());
                *reward = found;
                true
            })
        });
        Choice { topic, deals }
    }

    /// What a reward that is still to be drawn could be. `None` for any other.
    fn sort_of(&self, reward: &Reward, roster: &Roster, feats: &BTreeSet<String>) -> Option<Vec<Reward>> {
        let guild = &self.guild;
        Some(match reward {
            Reward::AnyRecruit => {
                let met = roster
                    .heroes
                    .iter()
                    .filter(|(kind, chapter)| *chapter <= self.terms.chapters && guild.can_recruit(kind));
                met.map(|(kind, _)| Reward::Recruit(kind.clone())).collect()
            }
            Reward::AnyWeapon => {
                let lacking = roster.weapons.iter().filter(|&name| guild.weapons().all(|own| own != name));
                lacking.cloned().map(Reward::Weapon).collect()
            }
            Reward::AnyCharm | Reward::AnyBanner => {
                let open = roster.open_charms(feats).filter(|charm| charm.banner == (*reward == Reward::AnyBanner));
                let lacking = open.filter(|charm| guild.charms().all(|own| *own != charm.name));
                lacking.map(|charm| Reward::Charm(charm.name.clone())).collect()
            }
            _ => return None,
        })
    }

    /// Whether the guild has the coins and the houses that a deal asks for.
    pub fn can_afford(&self, deal: &Deal) -> bool {
        let (coins, houses) = deal.price();
        coins <= self.coins.into() && houses <= self.houses.into()
    }

    /// Takes one of the waiting deals, or with `None` goes on without.
    pub fn choose(&mut self, chosen: Option<DealId>, roster: &Roster, definitions: &Definitions) {
        let Some(mut choice) = self.choice.clone() else { return };
        self.choice = None;
        if let Some(DealId(index)) = chosen {
            if !choice.deals.get(index).is_some_and(|deal| self.can_afford(deal)) {
                self.choice = Some(choice);
                return;
            }
            for reward in choice.deals.remove(index).gives {
                self.receive(reward, roster, definitions);
            }
            if choice.topic == Topic::Trade && !choice.deals.is_empty() {
                self.choice = Some(choice);
                return;
            }
        }
        let left = choice.deals.into_iter().flat_map(|deal| deal.gives);
        self.declined.extend(left.filter(|it| matches!(it, Reward::Recruit(_) | Reward::Weapon(_) | Reward::Charm(_))));
        self.send_scouts();
    }

    fn receive(&mut self, reward: Reward, roster: &Roster, definitions: &Definitions) {
        match &reward {
            Reward::Recruit(kind) => self.guild.recruit(kind, definitions),
            Reward::Weapon(name) => self.guild.spare_weapons.push(name.clone()),
            Reward::Charm(name) => self.guild.receive_charm(name, roster),
            &Reward::Coins(change) => self.coins = self.coins.saturating_add_signed(change),
            &Reward::Houses(change) => self.houses = self.houses.saturating_add_signed(change),
            Reward::Heal => {
                for member in &mut self.guild.members {
                    member.wounds = Damage(0);
                }
            }
            Reward::Wound => {
                for id in self.guild.squad {
                    let health = definitions
                        .kinds()
                        .find(|(_, it)| it.name == self.guild[id].kind)
                        .map_or(1, |(_, it)| it.health.0);
                    self.guild[id].wounds.0 = self.guild[id].wounds.0.saturating_add(1).min(health - 1);
                }
            }
            Reward::AnyRecruit | Reward::AnyWeapon | Reward::AnyCharm | Reward::AnyBanner => {}
        }
        if let Reward::Recruit(_) | Reward::Weapon(_) | Reward::Charm(_) = reward {
            self.unseen.push(reward);
        }
    }
}
