//! Makes battles until one is fit to offer. Each is written as a mission file and read back, like any other.

mod army;
mod challenges;
mod land;

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Depth, Route};
use crate::campaign::{BattleId, ExpeditionBattleId, Mission};
use crate::files::{Document, FileError};
use crate::rules::{Challenge, Command, Definitions, Goal, Outfit, Setup};
use crate::solver::{Bot, Effort, Finding, Wanted, Watch, search};
use land::Land;

/// For one board. A board that takes more is passed over, which is quicker than proving it.
const BUDGET: Effort = Effort(90_000);
const MAX_BOARDS: u8 = 250;
const NO_CHEAP_WINS_FROM: Depth = Depth(3);
const COMMANDER: char = 'K';

#[derive(Clone, Debug)]
pub struct Offer {
    /// A mission file. The squad's kit is in `setup` only.
    pub text: String,
    pub setup: Arc<Setup>,
    /// It earns all three seals.
    pub line: Vec<Command>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unmade {
    #[error("a mod's rules do not have all that an expedition needs: {0}")]
    Rules(#[from] FileError),
    #[error("a mod's rules do not have the {0}, or one of that hero's weapons")]
    Hero(String),
    #[error("no battle was found that is winnable and not trivial")]
    NoneFit,
    #[error("it was called off")]
    CalledOff,
}

enum Verdict {
    Fit(Vec<Command>),
    TooEasy,
    TooHard,
    /// Through no fault of the army's size.
    Dull,
}

pub fn generate(route: Route, squad: &[Outfit], definitions: &Definitions, watch: Watch) -> Result<Offer, Unmade> {
    let mut definitions = definitions.clone();
    for outfit in squad {
        definitions.equip(outfit).ok_or_else(|| Unmade::Hero(outfit.kind.clone()))?;
    }
    // In thirds of a soldier. It follows the verdicts, so the army comes to suit any squad.
    let mut pressure = 11 + 3 * route.depth.0 as i8 / 2;
    for board in 0..MAX_BOARDS {
        let Some(draft) = Draft::new(route, squad, board, pressure / 3) else { continue };
        let read = |challenges: &[Challenge]| {
            let text = draft.to_ron(challenges);
            Mission::parse(
                BattleId::Expedition(ExpeditionBattleId::default()),
                &Document::new("expedition", &text),
                &definitions,
            )
            .map(|mission| (text, mission.setup))
        };
        let (_, setup) = read(&[])?;
        match judge(&setup, route.depth, least_effort(route.depth, board), watch) {
            _ if watch(Effort(0)) == ControlFlow::Break(()) => return Err(Unmade::CalledOff),
            Verdict::Fit(line) => {
                let Some(challenges) = challenges::earned_by(
                    &setup,
                    &line,
                    &mut route.seed.lots([b'c', route.depth.0, route.fork as u8, board]),
                ) else {
                    continue;
                };
                let (text, setup) = read(&challenges)?;
                return Ok(Offer { text, setup, line });
            }
            Verdict::TooEasy => pressure = (pressure + 1).min(33),
            Verdict::TooHard => pressure = (pressure - 1).max(6),
            Verdict::Dull => {}
        }
    }
    Err(Unmade::NoneFit)
}

/// A deeper battle must take the solver longer. The demand eases as boards are passed over, which bounds the wait.
fn least_effort(depth: Depth, board: u8) -> Effort {
    Effort((300 * u64::from(depth.0).pow(2)) >> (board / 20))
}

/// The cheap tests come first.
fn judge(setup: &Setup, depth: Depth, least: Effort, watch: Watch) -> Verdict {
    let start = setup.view(&setup.start);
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
        (Finding::Won(line), _) if line.iter().filter(|&&command| command == Command::EndTurn).count() < shortest => {
            Verdict::Dull
        }
        (Finding::Won(_), effort) if effort < least => Verdict::TooEasy,
        (Finding::Won(line), _) => Verdict::Fit(line),
        (Finding::NotFound | Finding::Impossible, _) => Verdict::TooHard,
    }
}

struct Draft {
    route: Route,
    land: Land,
    units: Vec<String>,
    turns: i8,
    houses_to_spare: u8,
}

impl Draft {
    /// `None` if the land has no room for it.
    fn new(route: Route, squad: &[Outfit], board: u8, soldiers: i8) -> Option<Self> {
        let (lots, goal) =
            (&mut route.seed.lots([b'b', route.depth.0, route.fork as u8, board]), route.goal(COMMANDER));
        let mut land = Land::new(route.landscape(), goal == Goal::Escape, lots)?;
        let turns = match goal {
            _ if route.depth == Depth::LAST => 5,
            Goal::Hold if route.depth < NO_CHEAP_WINS_FROM => 3,
            Goal::Escape => 3,
            _ => 4,
        };
        let mut units = Vec::new();
        for (outfit, mark) in squad.iter().zip(['X', 'Y', 'Z']) {
            land.put_hero(mark, lots)?;
            units.push(format!("(mark: {mark:?}, kind: {:?})", outfit.kind));
        }
        units.extend(army::raise(route, goal, (soldiers, turns), &mut land, lots)?);
        land.turn_about(lots);
        let houses_to_spare =
            u8::from(goal != Goal::Escape && (goal != Goal::Hold || route.depth < NO_CHEAP_WINS_FROM));
        Some(Self { route, land, units, turns, houses_to_spare })
    }

    fn to_ron(&self, challenges: &[Challenge]) -> String {
        let Self { route: route @ Route { seed, depth, fork }, turns, houses_to_spare, .. } = self;
        let lines = |items: &[String]| items.iter().map(|item| format!("            {item},\n")).collect::<String>();
        let (map, units) =
            (lines(&self.land.rows().iter().map(|row| format!("{row:?}")).collect::<Vec<_>>()), lines(&self.units));
        let (landscape, goal, challenges) = (
            route.landscape(),
            route.goal(COMMANDER),
            challenges.iter().filter_map(|it| ron::to_string(it).ok()).collect::<Vec<_>>().join(", "),
        );
        format!(
            "// Expedition {}, battle {}, the route to the {fork:?}.
(
    name: Tr(\"route-{landscape:?}\"),
    battle: (
        landscape: {landscape:?},
        map: [\n{map}        ],
        units: [\n{units}        ],
        goal: {goal:?},
        turns: {turns},
        houses_to_spare: {houses_to_spare},
        challenges: [{challenges}],
    ),
)\n",
            seed.0, depth.0
        )
    }
}
