//! Makes battles until one is fit to offer. Each is a mission like any other.

mod army;
mod challenges;
mod land;

use std::sync::Arc;

use super::{Depth, Region, Roster, Route};
use crate::campaign::MissionFile;
use crate::files::ValueError;
use crate::locale::Phrase;
use crate::rules::{Act, Blueprint, Definitions, Goal, Outfit, Setup, Turn, Unit, Verbs};
use crate::solver::{Bot, Effort, Finding, Wanted, Watch, search};
use land::Land;

/// For one board. A board that takes more is passed over, which is quicker than proving it.
const BUDGET: Effort = Effort(90_000);
const MAX_BOARDS: u8 = 250;
const NO_CHEAP_WINS_FROM: Depth = Depth(3);
const COMMANDER: char = 'K';

/// A generated battle, and the proof that it can be won.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The squad's kit is in `setup` only.
    pub mission: MissionFile,
    /// Ready to play, with the squad's outfits applied.
    pub setup: Arc<Setup>,
    /// It earns all three seals.
    pub line: Vec<Act>,
}

/// Why a route has no battle.
#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    /// A drafted battle could not be built from these definitions, for this reason.
    #[error("a mod's rules do not have all that an expedition needs: {0}")]
    Rules(String),
    /// The hero of this kind could not be equipped.
    #[error("a mod's rules do not have the {0}, or one of that hero's weapons")]
    Hero(String),
    /// Every board that was tried was passed over, or the roster has no region.
    #[error("no battle was found that is winnable and not trivial")]
    NoneFit,
    /// The watch asked for it to stop.
    #[error("it was called off")]
    CalledOff,
}

impl From<ValueError> for GenerateError {
    fn from(error: ValueError) -> Self {
        Self::Rules(error.cause)
    }
}

enum Verdict {
    Fit(Vec<Act>),
    TooEasy,
    TooHard,
    /// Through no fault of the army's size.
    Dull,
}

/// Makes a route's battle for this squad. The same arguments give the same battle on every machine.
pub fn generate(
    route: Route,
    squad: &[Outfit],
    roster: &Roster,
    definitions: &Definitions,
    watch: Watch,
) -> Result<Offer, GenerateError> {
    let region = route.region(roster).ok_or(GenerateError::NoneFit)?;
    let brief = Brief { route, squad, roster, region };
    let mut definitions = definitions.clone();
    for outfit in squad {
        definitions.equip(outfit).ok_or_else(|| GenerateError::Hero(outfit.kind.clone()))?;
    }
    // In thirds of a soldier. It follows the verdicts, so the army comes to suit any squad.
    let mut pressure = 11 + 3 * route.depth.0 as i8 / 2;
    for board in 0..MAX_BOARDS {
        let Some(mut battle) = brief.draft(board, pressure / 3) else { continue };
        let setup = battle.build(&definitions)?;
        let verdict = judge(&setup, route.depth, least_effort(route.depth, board), watch);
        if watch(Effort(0)).is_break() {
            return Err(GenerateError::CalledOff);
        }
        match verdict {
            Verdict::Fit(line) => {
                let mut dice = route.seed.dice([b'c', route.depth.0, route.fork as u8, board]);
                let Some(challenges) = challenges::earned_by(&setup, &line, &mut dice) else { continue };
                battle.challenges = challenges.into();
                let setup = Arc::new(battle.build(&definitions)?);
                let name = Phrase::Tr(format!("route-{}", battle.landscape));
                let mission =
                    MissionFile { name, summary: None, teaches: None, battle, prompts: Vec::new(), story: None };
                return Ok(Offer { mission, setup, line });
            }
            Verdict::TooEasy => pressure = (pressure + 1).min(33),
            Verdict::TooHard => pressure = (pressure - 1).max(6),
            Verdict::Dull => {}
        }
    }
    Err(GenerateError::NoneFit)
}

/// A deeper battle must take the solver longer. The demand eases as boards are passed over, which bounds the wait.
fn least_effort(depth: Depth, board: u8) -> Effort {
    Effort((300 * u64::from(depth.0).pow(2)) >> (board / 20))
}

/// The cheap tests come first.
fn judge(setup: &Setup, depth: Depth, least: Effort, watch: Watch) -> Verdict {
    let start = setup.situation(&setup.start);
    let orders = setup.start.standing().filter(|(_, piece)| piece.order.is_some()).count();
    if orders < 2 || setup.start.outcome().is_some() {
        return Verdict::Dull;
    }
    let cheap: &[Bot] = if depth >= NO_CHEAP_WINS_FROM { &[Bot::Idle, Bot::Greedy, Bot::Seize] } else { &[Bot::Idle] };
    if cheap.iter().any(|bot| bot.play(start, 0).1) {
        return Verdict::TooEasy;
    }
    let shortest = if depth >= NO_CHEAP_WINS_FROM { 2 } else { 1 };
    match search(start, Wanted::WIN, BUDGET, watch) {
        (Finding::Won(line), _) if line.iter().filter(|&&act| act == Act::END_TURN).count() < shortest => Verdict::Dull,
        (Finding::Won(_), effort) if effort < least => Verdict::TooEasy,
        (Finding::Won(line), _) => Verdict::Fit(line),
        (Finding::NotFound | Finding::Impossible, _) => Verdict::TooHard,
    }
}

/// What every board that is tried for one route has in common.
#[derive(Clone, Copy)]
struct Brief<'a> {
    route: Route,
    squad: &'a [Outfit],
    roster: &'a Roster,
    region: &'a Region,
}

impl Brief<'_> {
    fn goal(&self) -> Goal<char> {
        self.route.goal(COMMANDER)
    }

    fn turns(&self) -> Turn {
        Turn(match self.goal() {
            _ if self.route.depth == Depth::LAST => 5,
            Goal::Hold if self.route.depth < NO_CHEAP_WINS_FROM => 3,
            Goal::Escape => 3,
            _ => 4,
        })
    }

    /// `None` if the land has no room for it.
    fn draft(&self, board: u8, soldiers: i8) -> Option<Blueprint> {
        let Route { seed, depth, fork } = self.route;
        let dice = &mut seed.dice([b'b', depth.0, fork as u8, board]);
        let goal = self.goal();
        let mut land = Land::new(self.region.river, goal == Goal::Escape, dice)?;
        let mut units = Vec::new();
        for (outfit, mark) in self.squad.iter().zip(['X', 'Y', 'Z']) {
            land.put_hero(mark, dice)?;
            units.push(Unit::new(mark, &outfit.kind));
        }
        units.extend(army::raise(self, soldiers, &mut land, dice)?);
        land.reorient(dice);

        let may_lose_house = goal != Goal::Escape && (goal != Goal::Hold || depth < NO_CHEAP_WINS_FROM);
        Some(Blueprint {
            landscape: self.region.landscape.clone(),
            map: land.rows(),
            units,
            goal,
            turns: self.turns(),
            houses_to_spare: may_lose_house.into(),
            challenges: Vec::new(),
            withheld: Verbs::default(),
        })
    }
}
