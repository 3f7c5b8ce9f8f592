//! The promise: no battle begins until the solver has won it with the party as it stands, or with help that is in plain view.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, GenerateError, HERO_MARKS, Party};
use crate::campaign::MissionFile;
use crate::locale::Phrase;
use crate::rules::{Act, Blueprint, Damage, Outfit, Setup, Unit};
use crate::solver::{Effort, Finding, Wanted, Watch, search};

/// For each amount of help.
const BUDGET: Effort = Effort(80_000);

/// What a party is given when it cannot win by itself. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    /// Its wounds are healed.
    Breather,
    /// A fourth hero joins it for this battle.
    Volunteer,
    /// So many soldiers stay away.
    Deserters(u8),
}

/// A battle, and the proof that it can be won.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The party's kit is in `setup` only.
    pub mission: MissionFile,
    /// Ready to play, with the party's outfits applied.
    pub setup: Arc<Setup>,
    /// It wins, and for the party that the board was made for, it earns every seal.
    pub line: Vec<Act>,
    /// The least that was enough.
    pub help: Option<Help>,
}

/// Has a party win a board, with as little help as will do.
pub fn prove(board: &Board, party: &Party, watch: Watch) -> Result<Offer, GenerateError> {
    let is_wounded = party.heroes.iter().any(|hero| hero.wounds > Damage(0));
    let helps = is_wounded.then_some(Help::Breather).into_iter().chain([Help::Volunteer]);
    let deserters = (1..board.battle.units.len() as u8).map(Help::Deserters);
    for help in std::iter::once(None).chain(helps.chain(deserters).map(Some)) {
        let (battle, setup) = board.set_up(party, help)?;
        let start = setup.situation(&setup.start);
        let line = match Wanted::WIN.reached_by(start, board.line.iter().copied()) {
            Some(line) => line,
            None => match search(start, Wanted::WIN, BUDGET, watch).0 {
                Finding::Won(line) => line,
                _ if watch(Effort(0)).is_break() => return Err(GenerateError::CalledOff),
                Finding::NotFound | Finding::Impossible => continue,
            },
        };
        let name = Phrase::Tr(format!("piece-{}", board.name));
        let mission = MissionFile { name, summary: None, teaches: None, battle, prompts: Vec::new(), story: None };
        return Ok(Offer { mission, setup: Arc::new(setup), line, help });
    }
    Err(GenerateError::NoneFit)
}

impl Board {
    /// The battle as a party would fight it.
    pub(super) fn set_up(&self, party: &Party, help: Option<Help>) -> Result<(Blueprint, Setup), GenerateError> {
        let mut definitions = self.definitions.clone();
        let mut battle = Blueprint { houses_to_spare: party.houses_to_spare, ..self.battle.clone() };
        let mut land = self.land.clone();
        if let Some(Help::Deserters(count)) = help {
            for _ in 0..count {
                if let Some(soldier) = battle.units.pop_if(|unit| unit.mark.is_lowercase()) {
                    land.remove(soldier.mark);
                }
            }
        }
        for (outfit, mark) in party.heroes.iter().zip(HERO_MARKS) {
            let missing = || GenerateError::Hero(outfit.kind.clone());
            // A weapon can go with its mod. He then does without it, and the expedition goes on.
            let weapons =
                outfit.weapons.iter().filter(|name| definitions.weapon_named(name).is_some()).cloned().collect();
            definitions.equip(&Outfit { weapons, ..outfit.clone() }).ok_or_else(missing)?;
            let (_, kind) = definitions.kinds().find(|(_, kind)| kind.name == outfit.kind).ok_or_else(missing)?;
            let wounds = Damage(outfit.wounds.0.min(kind.health.0 - 1));
            let health = (wounds > Damage(0) && help.is_none()).then(|| kind.health.after(wounds));
            battle.units.push(Unit { health, ..Unit::new(mark, &outfit.kind) });
        }
        let [.., mark] = HERO_MARKS;
        let volunteer = self.volunteers.iter().find(|&kind| party.heroes.iter().all(|hero| hero.kind != *kind));
        match volunteer.filter(|_| help >= Some(Help::Volunteer)) {
            Some(kind) => battle.units.push(Unit::new(mark, kind)),
            None => land.remove(mark),
        }
        battle.map = land.rows();
        let setup = battle.build(&definitions)?;
        Ok((battle, setup))
    }
}
