//! Where a drill would take an enemy, and what it would touch, if all else stood still.

use super::step::Few;
use super::{Deed, Direction, Drill, PieceId, Reach, Situation, Strike, Terrain, Tile};

/// A drill, traced over the board.
pub type Course = Few<Leg>;

/// One deed of a [`Course`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leg {
    /// Each tile of a march, beginning with the one that is left.
    March(Few<Tile>),
    /// A leap, from one tile to another.
    Leap(Tile, Tile),
    /// A dash from one tile to another, and the tile that it shoves at.
    Dash(Tile, Tile, Tile),
    /// A weapon of this reach, fired from that tile.
    Fire(Tile, Reach, Strike),
}

impl Leg {
    /// The tiles that it wounds or shoves.
    pub fn struck(&self) -> &[Tile] {
        match self {
            Self::March(_) | Self::Leap(..) => &[],
            Self::Dash(.., met) => std::slice::from_ref(met),
            Self::Fire(.., strike) => &strike.struck,
        }
    }

    /// Where it takes its actor, if it is a move.
    pub fn end(&self) -> Option<Tile> {
        match self {
            Self::March(path) => path.last().copied(),
            Self::Leap(_, to) | Self::Dash(_, to, _) => Some(*to),
            Self::Fire(..) => None,
        }
    }

    /// The tiles that must stay empty for it to go as it is traced.
    pub fn crossed(&self) -> Few<Tile> {
        let between = |from: Tile, to: Tile| {
            let onward = |&tile: &Tile| Some(tile.next(tile.toward(to)?));
            std::iter::successors(onward(&from), onward).collect()
        };
        match self {
            Self::March(path) => path.clone(),
            Self::Leap(_, to) => Few::from_slice(&[*to]),
            Self::Dash(from, to, _) => between(*from, *to),
            Self::Fire(from, Reach::Line | Reach::Charge, strike) => between(*from, strike.end),
            Self::Fire(..) => Few::new(),
        }
    }
}

impl Situation<'_> {
    /// Traces a drill from a tile where its actor need not be standing yet. It ends where he would drown.
    pub fn course(self, actor: PieceId, drill: Drill, mut here: Tile, mut direction: Direction) -> Course {
        let mut course = Course::new();
        for deed in drill.deeds() {
            let leg = match deed {
                Deed::March(tiles) => Leg::March(self.march_path(actor, here, direction, tiles)),
                Deed::Leap(tiles) => Leg::Leap(here, self.leap_end(actor, here, direction, tiles)),
                Deed::Dash(tiles) => {
                    let to = self.run_end(actor, here, direction, tiles);
                    Leg::Dash(here, to, to.next(direction))
                }
                Deed::Fire => match self.weapon_in_hand(actor) {
                    Some((_, weapon)) => {
                        Leg::Fire(here, weapon.reach, self.strike(actor, weapon.reach, here, direction))
                    }
                    None => continue,
                },
            };
            if let Leg::March(path) = &leg {
                direction = path.iter().skip(1).rev().find_map(|&tile| self.waymark(tile)).unwrap_or(direction);
            }
            if let Some(end) = leg.end().filter(|&end| end != here) {
                direction = self.waymark(end).unwrap_or(direction);
                here = end;
            }
            course.push(leg);
            if !self.bears(actor, here) {
                break;
            }
        }
        course
    }

    /// The way that a tile's waymark points, if it has one.
    pub(super) fn waymark(self, tile: Tile) -> Option<Direction> {
        if let Terrain::Waymark(direction) = self.terrain(tile)? { Some(direction) } else { None }
    }

    /// Each tile of a march, beginning with `from`.
    pub(super) fn march_path(self, actor: PieceId, from: Tile, mut direction: Direction, tiles: u8) -> Few<Tile> {
        let mut path = Few::from_slice(&[from]);
        let mut here = from;
        for _ in 0..tiles {
            let next = here.next(direction);
            if !(self.bears(actor, here) && self.can_walk_out_of(here) && self.has_room(actor, next)) {
                break;
            }
            path.push(next);
            here = next;
            direction = self.waymark(here).unwrap_or(direction);
        }
        path
    }

    /// Where a leap lands, which is `from` if there is no room to land.
    pub(super) fn leap_end(self, actor: PieceId, from: Tile, direction: Direction, tiles: u8) -> Tile {
        let landing = from.ahead(direction, tiles);
        if self.has_room(actor, landing) { landing } else { from }
    }

    /// Where a dash stops, which is `from` if there is no room to run.
    pub(super) fn run_end(self, actor: PieceId, from: Tile, direction: Direction, tiles: u8) -> Tile {
        let run = self.setup.ground.ray(from, direction).take(tiles.into());
        run.take_while(|&tile| self.has_room(actor, tile) && self.bears(actor, tile)).last().unwrap_or(from)
    }

    /// On the board, with nothing solid or anyone else there. It may be deep water.
    fn has_room(self, actor: PieceId, tile: Tile) -> bool {
        self.terrain(tile).is_some_and(|it| !it.is_solid()) && self.occupant(tile).is_none_or(|id| id == actor)
    }
}
