//! One expedition from start to finish.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Choice, Count, Depth, Fork, Guild, Hardship, Help, Map, Offer, Party, Region, Reward, Roster, Route, Seed, Site,
    Stop, StopId, Tally,
};
use crate::campaign::ExpeditionBattleId;
use crate::files::{ValueError, ValuePath};
use crate::locale::Phrase;
use crate::rules::{Act, Battle, Damage, Definitions, Role, Seals, Setup};

/// What is settled before setting out. With the same choices, the same terms give the same expedition.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// Decides the map and every board.
    pub seed: Seed,
    /// Whether the Oath was sworn: no hints, undo only within a turn, and a defeat ends it.
    pub oath: bool,
    /// The name of the founding squad.
    pub squad: String,
    /// How many of the roster's hardships hold.
    pub rank: u8,
    /// How many of the campaign's chapters its regions and enemies come from.
    pub chapters: u8,
}

/// An expedition that has begun and is not yet over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// What it was begun on.
    pub terms: Terms,
    /// As it stands.
    pub guild: Guild,
    /// As it came to this fork. The next boards are made for that, so arranging it does not change them.
    pub scouted_for: Guild,
    /// The stops that have been chosen, first to last.
    pub path: Vec<StopId>,
    /// The seals that each battle won has scored.
    pub scores: Vec<u8>,
    /// What a pedlar takes. Each seal scored pays one.
    pub coins: u8,
    /// How many more may be lost on the whole way.
    pub houses: u8,
    /// The heroes, weapons and charms that have come since the guild was last looked at.
    pub unseen: Vec<Reward>,
    /// What has been offered and left. It comes again only when there is nothing else.
    pub declined: Vec<Reward>,
    /// Of those in the battles that have been won.
    pub best_turn: Option<BestTurn>,
    /// What must be answered before going on.
    pub choice: Option<Choice>,
    /// `None` between battles.
    pub underway: Option<Underway>,
}

/// The battle that has been chosen. It is kept whole, so it does not depend on the generator staying as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    /// Tells its journal from that of any other.
    pub id: ExpeditionBattleId,
    /// What it is called.
    pub name: Phrase,
    /// What winning it offers; `None` for the last battle.
    pub spoils: Option<Choice>,
    /// What the solver needed to win it, if anything.
    pub help: Option<Help>,
    /// Whether a hint has been used, after which no more seals score.
    pub is_hinted: bool,
    /// Once it has been won: the seals earned before any hint.
    pub scored: Option<Seals>,
    /// What the latest win of it cost.
    pub toll: Toll,
    /// The solver's own win, for hints to start from.
    pub line: Vec<Act>,
    /// With the squad's outfits already applied.
    pub setup: Arc<Setup>,
}

/// What a win leaves behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toll {
    /// What each hero lacks at its end, by the name of his kind.
    pub wounds: Vec<(String, Damage)>,
    /// How many fell.
    pub houses: u8,
    /// The one in which most befell the enemy, unless a hint was used.
    pub best_turn: Option<BestTurn>,
}

/// A turn to remember. The fields are in the order in which two are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestTurn {
    /// How many enemies fell in it.
    pub felled: u8,
    /// How many of those fell to their own side.
    pub crossfire: u8,
    /// How many of them drowned.
    pub drowned: u8,
    /// Which battle it was in, from 1.
    pub battle: u8,
    /// Which turn of it, from 1.
    pub turn: u8,
}

impl Terms {
    /// Those that its roads can lead to.
    pub fn regions<'a>(&self, roster: &'a Roster) -> &'a [Region] {
        &roster.regions[..usize::from(self.chapters.max(1)).min(roster.regions.len())]
    }

    /// Those of its rank and all below.
    pub fn hardships<'a>(&self, roster: &'a Roster) -> &'a [Hardship] {
        &roster.ranks[..usize::from(self.rank).min(roster.ranks.len())]
    }
}

impl Run {
    /// How many may be lost on the whole way, at the lowest rank.
    pub const HOUSES: u8 = 3;

    /// With a newly founded guild, before the first fork. `None` if the roster has no such squad.
    pub fn new(terms: Terms, roster: &Roster, definitions: &Definitions) -> Option<Self> {
        let guild = Guild::founded(roster.squads.iter().find(|squad| squad.name == terms.squad)?, roster, definitions);
        let fewer = |houses: u8, hardship: &Hardship| match *hardship {
            Hardship::FewerHouses(count) => houses.saturating_sub(count),
            Hardship::Every(..) | Hardship::FewerSpoils => houses,
        };
        Some(Self { houses: terms.hardships(roster).iter().fold(Self::HOUSES, fewer), ..Self::of(terms, guild) })
    }

    /// With this guild, before the first fork.
    pub fn of(terms: Terms, guild: Guild) -> Self {
        Self {
            terms,
            scouted_for: guild.clone(),
            guild,
            path: Vec::new(),
            scores: Vec::new(),
            coins: 0,
            houses: Self::HOUSES,
            unseen: Vec::new(),
            declined: Vec::new(),
            best_turn: None,
            choice: None,
            underway: None,
        }
    }

    /// The seals scored so far, not counting the battle that is underway.
    pub fn score(&self) -> u8 {
        self.scores.iter().sum()
    }

    /// Whether its last battle is behind it.
    pub fn is_won(&self) -> bool {
        self.scores.len() == usize::from(Depth::LAST.0)
    }

    /// The two stops to choose between. `None` while a battle or a choice is still to be settled.
    pub fn fork(&self, roster: &Roster) -> Option<[Stop; 2]> {
        let map = Map::new(&self.terms, roster);
        let stops =
            map.after(self.path.last().copied()).filter(|_| self.underway.is_none() && self.choice.is_none())?;
        Some(stops.map(Stop::clone))
    }

    /// All that the board of a stop is made from.
    pub fn route(&self, stop: &Stop, roster: &Roster) -> Route {
        Route { terms: self.terms.clone(), stop: stop.clone(), party: self.party_of(&self.scouted_for, roster) }
    }

    /// Who would go to battle now.
    pub fn party(&self, roster: &Roster) -> Party {
        self.party_of(&self.guild, roster)
    }

    fn party_of(&self, guild: &Guild, roster: &Roster) -> Party {
        let heroes = guild.ids().filter(|&id| guild.goes(id)).map(|id| guild.outfit(id, roster)).collect();
        Party { heroes, houses_to_spare: self.houses.min(1) }
    }

    pub(super) fn send_scouts(&mut self) {
        self.scouted_for = self.guild.clone();
    }

    /// Goes down one road. One to a battle is taken only with the offer that proves it.
    pub fn take(
        &mut self,
        fork: Fork,
        battle: Option<(ExpeditionBattleId, &Offer)>,
        roster: &Roster,
        feats: &BTreeSet<String>,
    ) {
        let Some(stop) = self.fork(roster).map(|stops| stops[fork as usize].clone()) else { return };
        let choice = self.choice_at(
            stop.site,
            roster,
            feats,
            &mut self.terms.seed.dice([b'd', stop.id.column, stop.id.lane, 0]),
        );
        match (stop.site, battle) {
            (Site::Battle { depth, .. }, Some((id, offer))) => {
                self.underway = Some(Underway {
                    id,
                    name: offer.mission.name.clone(),
                    spoils: (depth < Depth::LAST).then_some(choice),
                    help: offer.help,
                    is_hinted: false,
                    scored: None,
                    toll: Toll::default(),
                    line: offer.line.clone(),
                    setup: offer.setup.clone(),
                });
            }
            (Site::Battle { .. }, None) => return,
            (Site::Rest | Site::Trade | Site::Event(_), _) => self.choice = Some(choice),
        }
        self.path.push(stop.id);
    }

    /// Notes a win of the battle that is underway. Its seals add to those scored, unless a hint has been used.
    pub fn win(&mut self, battle: &Battle) {
        let Some(underway) = &mut self.underway else { return };
        let end = battle.situation();
        let earned = if underway.is_hinted { Seals::default() } else { end.seals() };
        let wounds = |id| (end.kind(id).name.clone(), end.kind(id).health.lost_by(end.position[id].health));
        let turn = |(tally, turn): (Tally, u8)| BestTurn {
            felled: tally[Count::Felled],
            crossfire: tally[Count::Crossfire],
            drowned: tally[Count::Drowned],
            battle: self.scores.len() as u8 + 1,
            turn,
        };
        underway.scored = Some(underway.scored.unwrap_or_default().union(earned));
        underway.toll = Toll {
            wounds: end.all(Role::Hero).map(wounds).collect(),
            houses: end.houses_lost() as u8,
            best_turn: Tally::of_turns(battle)
                .into_iter()
                .zip(1..)
                .map(turn)
                .filter(|it| it.felled > 0 && !underway.is_hinted)
                .max(),
        };
    }

    /// Leaves a battle that has been won, with its score, its toll and its spoils to choose from. Those who rested are healed.
    pub fn move_on(&mut self) {
        let won = self.underway.take_if(|underway| underway.scored.is_some());
        let Some(Underway { spoils, scored: Some(seals), toll, .. }) = won else { return };
        self.scores.push(seals.count() as u8);
        self.coins = self.coins.saturating_add(seals.count() as u8);
        self.houses = self.houses.saturating_sub(toll.houses);
        self.best_turn = self.best_turn.max(toll.best_turn);
        for id in self.guild.ids() {
            let wounds = toll.wounds.iter().find(|(kind, _)| *kind == self.guild[id].kind && self.guild.goes(id));
            self.guild[id].wounds = wounds.map_or(Damage(0), |&(_, wounds)| wounds);
        }
        self.choice = spoils;
        self.send_scouts();
    }

    /// Makes sure that a stored run's guild, path, scores and battle can be trusted.
    pub fn validate(&self) -> Result<(), ValueError> {
        let field = |name| ValuePath::default().field(name);
        if let Some((name, _)) =
            [("guild", &self.guild), ("scouted_for", &self.scouted_for)].into_iter().find(|(_, it)| !it.is_sound())
        {
            return Err(field(name).error("a guild is 3 to 5 members, all under one, with three of them in the squad"));
        }
        let battles = self.scores.len() + usize::from(self.underway.is_some());
        if battles > usize::from(Depth::LAST.0) || self.scores.iter().any(|&score| score > 3) {
            return Err(field("scores").error("an expedition has 8 battles, which score up to 3 each"));
        }
        if !Map::is_path(&self.path, battles) {
            return Err(field("path").error("a path has a stop in each column in turn, and one battle for each score"));
        }
        if let Some(underway) = &self.underway {
            underway.setup.validate().map_err(|error| error.within(&field("underway").field("setup")))?;
        }
        Ok(())
    }
}
