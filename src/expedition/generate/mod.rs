//! Makes boards until one is fit to offer. Each is a mission like any other.

mod army;
mod challenges;
mod draft;
mod land;
mod posting;
mod proof;
mod set_piece;

use super::{Depth, Fork, Hardship, Map, Roster, Run, Seed, Site, Stop, Terms};
use crate::files::ValueError;
use crate::rules::{Act, Blueprint, Definitions, Outfit, Setup, Side, Trait};
use crate::solver::{Bot, Effort, Finding, Wanted, Watch, search};
use draft::Brief;
use land::Land;
pub use proof::{Help, Offer, prove};
pub(super) use set_piece::SetPiece;

/// For one board. A board that takes more is passed over, which is quicker than proving it.
const BUDGET: Effort = Effort(24_000);
const MAX_BOARDS: u8 = 250;
/// From this draft on, a dull board is better than a road that leads nowhere.
const LAST_RESORT: u8 = 200;
/// After so many boards that were too hard, the army loses a man.
const PATIENCE: usize = 3;
/// And after so many drafts of any kind, as some land has room for no more.
const DRAFTS_A_SIZE: u8 = 60;
const NO_CHEAP_WINS_FROM: Depth = Depth(3);
const RANDOM_TRIES: u64 = 20;
const COMMANDER: char = 'K';
/// The squad's, and then a volunteer's.
const HERO_MARKS: [char; 4] = ['X', 'Y', 'Z', 'V'];

/// Who goes to a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    /// Three.
    pub heroes: Vec<Outfit>,
    /// How many may fall in it.
    pub houses_to_spare: u8,
}

/// All that a board is made from. The same route gives the same board on every machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The expedition's.
    pub terms: Terms,
    /// A battle's.
    pub stop: Stop,
    /// As it came to the fork.
    pub party: Party,
}

/// A battle but for who fights it: the ground, the enemy, and where the heroes start.
#[derive(Clone, Debug)]
pub struct Board {
    /// The name of its set piece.
    pub name: String,
    land: Land,
    /// With no map and no heroes.
    battle: Blueprint,
    /// With the rank's hardships in them.
    definitions: Definitions,
    /// Those who could volunteer.
    volunteers: Vec<String>,
    /// A win by the party that it was made for.
    line: Vec<Act>,
}

/// Why a route has no battle.
#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    /// A drafted battle could not be built from these definitions, for this reason.
    #[error("a mod's rules do not have all that an expedition needs: {0}")]
    Rules(String),
    /// There is no hero of this kind.
    #[error("a mod's rules do not have the {0}")]
    Hero(String),
    /// Every board that was tried was passed over.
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
}

/// Makes a route's board.
pub fn scout(route: &Route, roster: &Roster, definitions: &Definitions, watch: Watch) -> Result<Board, GenerateError> {
    let Site::Battle { depth, region, piece, goal, is_hard } = route.stop.site else {
        return Err(GenerateError::NoneFit);
    };
    let mut definitions = definitions.clone();
    for hardship in route.terms.hardships(roster) {
        if let Hardship::Every(role, quality) = *hardship {
            definitions.endow(|kind| kind.role == role, quality);
        }
    }
    let region = &roster.regions[region];
    // A last battle should not end with one shove into the river.
    definitions.endow(|kind| kind.name == region.boss.0 && !kind.traits.contains(&Trait::Heavy), Trait::Swims);
    let brief = Brief {
        route,
        roster,
        definitions: &definitions,
        region,
        piece: &roster.set_pieces[piece],
        depth,
        goal,
        is_hard,
    };
    let mut too_hard = 0;
    for number in 0..MAX_BOARDS {
        let is_choosy = number < LAST_RESORT;
        let dice = &mut route.terms.seed.dice([b'b', route.stop.id.column, route.stop.id.lane, number]);
        let Some(mut board) = brief.draft(too_hard / PATIENCE + usize::from(number / DRAFTS_A_SIZE), dice)? else {
            continue;
        };
        let setup = board.set_up(&route.party, None)?.1;

        let start = setup.situation(&setup.start);
        if is_choosy && 2 * start.orders().count() <= start.units(Side::Army).count() {
            continue;
        }
        let verdict = judge(&setup, is_choosy && depth >= NO_CHEAP_WINS_FROM, least_effort(depth, number), watch);
        if watch(Effort(0)).is_break() {
            return Err(GenerateError::CalledOff);
        }
        let needs_margin = depth >= NO_CHEAP_WINS_FROM && number < DRAFTS_A_SIZE;
        match verdict {
            Verdict::Fit(_) if needs_margin && falls_to_one_charm(&setup, &route.party, roster) => {}
            Verdict::Fit(line) => {
                let Some(challenges) = challenges::earned_by(&setup, &line, dice) else { continue };
                board.battle.challenges = challenges.into();
                return Ok(Board { line, ..board });
            }
            Verdict::TooEasy => too_hard = too_hard.saturating_sub(1),
            Verdict::TooHard => too_hard += 1,
        }
    }
    Err(GenerateError::NoneFit)
}

/// A battle of the first squad's, as it sets out, with every region open. For the command line and the Workshop.
pub fn first_offer(
    seed: Seed,
    depth: Depth,
    fork: Fork,
    roster: &Roster,
    definitions: &Definitions,
) -> Result<Offer, GenerateError> {
    let squad = roster.squads.first().map(|squad| squad.name.clone()).unwrap_or_default();
    let terms = Terms { seed, squad, chapters: u8::MAX, ..Terms::default() };
    let run = Run::new(terms, roster, definitions).ok_or(GenerateError::NoneFit)?;
    let map = Map::new(&run.terms, roster);
    let column: Vec<&Stop> = map.stops().filter(|stop| stop.id.column == Map::column_of(depth)).collect();
    let stop = if fork == Fork::Left { column.first() } else { column.last() };
    let route = run.route(stop.ok_or(GenerateError::NoneFit)?, roster);
    let watch = &mut |_| std::ops::ControlFlow::Continue(());
    prove(&scout(&route, roster, definitions, watch)?, &route.party, watch)
}

/// A deeper battle must take the solver longer. The demand eases as boards are passed over, which bounds the wait.
fn least_effort(depth: Depth, board: u8) -> Effort {
    Effort((700 * u64::from(depth.0)) >> (board / 10))
}

/// The cheap tests come first.
fn judge(setup: &Setup, is_guarded: bool, least: Effort, watch: Watch) -> Verdict {
    let start = setup.situation(&setup.start);
    let wins = |bot: Bot, tries: u64| (0..tries).any(|seed| bot.play(start, seed).1);
    if wins(Bot::Idle, 1) || (is_guarded && wins(Bot::Greedy, 1)) {
        return Verdict::TooEasy;
    }
    let is_cheap =
        || [Bot::Seize, Bot::Block, Bot::Prowl].into_iter().any(|bot| wins(bot, 1)) || wins(Bot::Random, RANDOM_TRIES);
    match search(start, Wanted::WIN, BUDGET, watch) {
        (Finding::Won(line), effort) if effort < least || !line.contains(&Act::END_TURN) => Verdict::TooEasy,
        (Finding::Won(_), _) if is_guarded && is_cheap() => Verdict::TooEasy,
        (Finding::Won(line), _) => Verdict::Fit(line),
        (Finding::NotFound | Finding::Impossible, _) => Verdict::TooHard,
    }
}

/// A board stays as it is when the guild is rearranged, so it needs a margin: no one charm may hand it to the greedy bot.
fn falls_to_one_charm(setup: &Setup, party: &Party, roster: &Roster) -> bool {
    roster.charms.iter().any(|charm| {
        let mut setup = setup.clone();
        for hero in &party.heroes {
            setup.definitions.equip(&Outfit { charms: vec![charm.clone()], ..hero.clone() });
        }
        Bot::Greedy.play(setup.situation(&setup.start), 0).1
    })
}
