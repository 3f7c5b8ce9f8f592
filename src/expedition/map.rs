//! The whole route of an expedition: columns of stops, each of which leads to two of the next.

use bevy::reflect::Reflect;
use serde::{Deserialize, Serialize};

use super::{Depth, Dice, Roster, Terms};
use crate::rules::Goal;

/// A wayside comes after each of these battles.
const WAYSIDES_AFTER: [u8; 4] = [2, 4, 6, 7];
const LANES: u8 = 3;

/// Which of the two roads from a stop.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    /// The upper, and route 1 on the command line.
    Left,
    /// The lower, and route 2 on the command line.
    Right,
}

impl Fork {
    /// In the order in which they are offered.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// Where a stop is on the map.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[reflect(opaque)]
#[serde(deny_unknown_fields)]
pub struct StopId {
    /// From 0, along the way.
    pub column: u8,
    /// From 0, down the map.
    pub lane: u8,
}

/// A place on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Where it is.
    pub id: StopId,
    /// What is there.
    pub site: Site,
    /// The lanes of the next column that it leads to.
    onward: [u8; 2],
}

/// What is at a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// One of the eight.
    Battle {
        /// Which.
        depth: Depth,
        /// Its place among the roster's regions.
        region: usize,
        /// Its place among the roster's set pieces.
        piece: usize,
        /// Any target is the commander.
        goal: Goal<char>,
        /// It has another enemy, and pays in banners.
        is_hard: bool,
    },
    /// A night's rest.
    Rest,
    /// A pedlar.
    Trade,
    /// One of the roster's events, by its place among them.
    Event(usize),
}

/// Drawn from an expedition's terms, so it is never stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    columns: Vec<Vec<Stop>>,
}

impl Map {
    /// How many columns there are.
    pub const LENGTH: u8 = Depth::LAST.0 + WAYSIDES_AFTER.len() as u8;

    /// The same terms give the same map on every machine.
    pub fn new(terms: &Terms, roster: &Roster) -> Self {
        let dice = &mut terms.seed.dice(*b"map ");
        let mut events = dice.shuffled(0..roster.events.len()).into_iter();
        let mut columns = Vec::new();
        for depth in (1..=Depth::LAST.0).map(Depth) {
            columns.push(battles(depth, terms, roster, dice));
            if WAYSIDES_AFTER.contains(&depth.0) {
                let event = events.next().map_or(Site::Rest, Site::Event);
                columns.push(dice.shuffled([Site::Rest, Site::Trade, event]));
            }
        }
        let mut stop = |column, (lane, site)| {
            let onward = match lane {
                0 => [0, 1],
                1 => dice.pick([[0, 1], [1, 2], [0, 2]]).unwrap_or([0, 2]),
                _ => [1, 2],
            };
            Stop { id: StopId { column, lane }, site, onward }
        };
        let mut column = |(column, sites): (u8, Vec<Site>)| {
            let lanes = (0..LANES).zip(sites).filter(|&(lane, _)| column > 0 || lane != 1);
            lanes.map(|it| stop(column, it)).collect()
        };
        Self { columns: (0..).zip(columns).map(&mut column).collect() }
    }

    /// Column by column.
    pub fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.columns.iter().flatten()
    }

    /// `None` if there is no such stop.
    pub fn stop(&self, id: StopId) -> Option<&Stop> {
        self.stops().find(|stop| stop.id == id)
    }

    /// The two that a stop leads to, or with `None` the first two. The last battle leads nowhere.
    pub fn after(&self, id: Option<StopId>) -> Option<[&Stop; 2]> {
        let (column, [upper, lower]) = match id {
            Some(id) => (id.column + 1, self.stop(id)?.onward),
            None => (0, [0, 2]),
        };
        Some([self.stop(StopId { column, lane: upper })?, self.stop(StopId { column, lane: lower })?])
    }

    /// Whether these are stops of one column after another, with so many battles among them.
    pub(super) fn is_path(path: &[StopId], battles: usize) -> bool {
        let passed = (1..=Depth::LAST.0).filter(|&depth| usize::from(Self::column_of(Depth(depth))) < path.len());
        let is_in_place =
            |(id, column): (&StopId, u8)| id.column == column && id.lane < LANES && (column > 0 || id.lane != 1);
        path.len() <= Self::LENGTH.into() && path.iter().zip(0..).all(is_in_place) && passed.count() == battles
    }

    /// The column that a battle is in.
    pub fn column_of(depth: Depth) -> u8 {
        depth.0 - 1 + WAYSIDES_AFTER.iter().filter(|&&before| before < depth.0).count() as u8
    }
}

/// A column's battles differ in their region and their set piece, as far as there are enough of those.
fn battles(depth: Depth, terms: &Terms, roster: &Roster, dice: &mut Dice) -> Vec<Site> {
    let mut regions = dice.shuffled(0..terms.regions(roster).len()).into_iter().cycle();
    let mut pieces = dice.shuffled(0..roster.set_pieces.len());
    let hard_lane = dice.pick(0..LANES).filter(|_| (2..Depth::LAST.0).contains(&depth.0));
    let mut battle = |lane| {
        let region = regions.next()?;
        let goals = |piece: usize| roster.set_pieces[piece].goals_in(&roster.regions[region], depth);
        let piece = pieces.iter().copied().find(|&piece| !goals(piece).is_empty())?;
        pieces.retain(|&other| other != piece);
        pieces.push(piece);
        Some(Site::Battle { depth, region, piece, goal: dice.pick(goals(piece))?, is_hard: Some(lane) == hard_lane })
    };
    (0..LANES).filter_map(&mut battle).collect()
}
