//! Heroes, weapons, charms and deals, as the expedition's screens show them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::campaign::{Content, lore};
use crate::expedition::{Choice, Deal, DealId, Guild, MemberId, Reward, Roster, Run};
use crate::locale::Locale;

#[derive(Reflect, Default, Clone)]
pub struct RewardRow {
    pub name: String,
    pub icon: String,
    pub help: String,
}

#[derive(Reflect)]
pub struct DealRow {
    deal: DealId,
    name: String,
    icon: String,
    /// What it is called beyond its name: a charm, a banner, and so on.
    sort: String,
    /// The heroes, weapons and charms in it.
    gives: Vec<RewardRow>,
    /// It has a label, so the things in it need their own names.
    is_labelled: bool,
    gains: String,
    costs: String,
    affordable: bool,
}

#[derive(Reflect)]
pub struct Pip {
    full: bool,
}

/// All that it takes to put a thing into words and a picture.
#[derive(SystemParam)]
pub struct Catalogue<'w> {
    pub content: Res<'w, Content>,
    pub roster: Res<'w, Roster>,
    pub locale: Res<'w, Locale>,
}

impl Catalogue<'_> {
    pub fn hero(&self, kind: &str) -> RewardRow {
        let definitions = &self.content.definitions;
        let form = definitions.kinds().find(|(_, it)| it.name == kind).and_then(|(_, it)| it.forms.first());
        let weapons = form.iter().flat_map(|form| &form.weapons).map(|&id| self.weapon(&definitions[id].name).name);
        let weapons = self.locale.list(&weapons.collect::<Vec<_>>(), "list-and");
        RewardRow {
            name: self.locale.text(&format!("unit-{kind}")),
            icon: form.map(|form| form.figure.clone()).unwrap_or_default(),
            help: self.locale.format("reward-joins", [("weapons", weapons.into())]),
        }
    }

    pub fn weapon(&self, name: &str) -> RewardRow {
        let definitions = &self.content.definitions;
        let Some(weapon) = definitions.weapon_named(name).map(|id| &definitions[id]) else { return unknown(name) };
        RewardRow {
            name: self.locale.text(&format!("weapon-{name}")),
            icon: weapon.icon.clone(),
            help: lore::weapon_help(weapon, weapon.damage, &self.locale),
        }
    }

    pub fn charm(&self, name: &str) -> RewardRow {
        let Some(charm) = self.roster.charm(name) else { return unknown(name) };
        RewardRow {
            name: self.locale.text(&charm.key()),
            icon: charm.icon.clone(),
            help: self.locale.text(&format!("{}-help", charm.key())),
        }
    }

    pub fn health(&self, guild: &Guild, id: MemberId) -> Vec<Pip> {
        let kind = self.content.definitions.kinds().find(|(_, it)| it.name == guild[id].kind);
        let full = kind.map_or(0, |(_, kind)| kind.health.0);
        (0..full).map(|pip| Pip { full: pip < full.saturating_sub(guild[id].wounds.0) }).collect()
    }

    /// `None` for a reward that is no hero, weapon or charm.
    pub fn thing(&self, reward: &Reward) -> Option<RewardRow> {
        match reward {
            Reward::Recruit(kind) => Some(self.hero(kind)),
            Reward::Weapon(name) => Some(self.weapon(name)),
            Reward::Charm(name) => Some(self.charm(name)),
            _ => None,
        }
    }

    pub fn deals(&self, choice: &Choice, run: &Run) -> Vec<DealRow> {
        choice.deals.iter().enumerate().map(|(index, deal)| self.deal(DealId(index), deal, run)).collect()
    }

    fn deal(&self, id: DealId, deal: &Deal, run: &Run) -> DealRow {
        let gives: Vec<RewardRow> = deal.gives.iter().filter_map(|reward| self.thing(reward)).collect();
        let terms: Vec<Term> = deal.gives.iter().filter_map(|reward| self.term(reward)).collect();
        let listed = |is_cost| {
            let texts = terms.iter().filter(|term| term.is_cost == is_cost).map(|term| &*term.text);
            texts.collect::<Vec<_>>().join("\n")
        };
        let foremost = terms.iter().min_by_key(|term| term.is_cost);
        let sort = match deal.gives.first() {
            _ if deal.label.is_some() => None,
            Some(Reward::Recruit(_)) => Some("sort-recruit"),
            Some(Reward::Weapon(_)) => Some("sort-weapon"),
            Some(Reward::Charm(name)) if self.roster.charm(name).is_some_and(|it| it.banner) => Some("sort-banner"),
            Some(Reward::Charm(_)) => Some("sort-charm"),
            _ => None,
        };
        let own_name = gives.first().map(|it| it.name.clone()).or(foremost.map(|term| self.locale.text(term.name)));
        DealRow {
            deal: id,
            name: deal.label.as_ref().map(|key| self.locale.text(key)).or(own_name).unwrap_or_default(),
            icon: gives.first().map(|it| &*it.icon).or(foremost.map(|term| term.icon)).unwrap_or_default().to_owned(),
            sort: sort.map(|key| self.locale.text(key)).unwrap_or_default(),
            is_labelled: deal.label.is_some(),
            gains: listed(false),
            costs: listed(true),
            gives,
            affordable: run.can_afford(deal),
        }
    }

    fn term(&self, reward: &Reward) -> Option<Term> {
        let (name, icon, change) = match *reward {
            Reward::Coins(change) => ("term-coins", "art/icons/coin.svg", change),
            Reward::Houses(change) => ("term-houses", "art/house.svg", change),
            Reward::Heal => ("term-health", "art/icons/wound.svg", 1),
            Reward::Wound => ("term-health", "art/icons/wound.svg", -1),
            _ => return None,
        };
        let key = format!("{name}-{}", if change < 0 { "lost" } else { "gained" });
        Some(Term {
            name,
            icon,
            text: self.locale.format(&key, [("count", change.unsigned_abs().into())]),
            is_cost: change < 0,
        })
    }
}

/// Coins, houses or health, gained or paid.
struct Term {
    name: &'static str,
    icon: &'static str,
    text: String,
    is_cost: bool,
}

/// One that has gone with its mod.
fn unknown(name: &str) -> RewardRow {
    RewardRow { name: name.to_owned(), ..default() }
}
