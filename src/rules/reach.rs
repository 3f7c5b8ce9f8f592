//! Where a unit can go, and what a weapon would touch.

use smallvec::smallvec;

use super::step::Few;
use super::tile_set::TileSet;
use super::{Direction, PieceId, Push, Reach, Situation, Terrain, Tile};

/// The shortest ways out from a tile, nearest first.
struct Routes {
    visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    tile: Tile,
    steps: u8,
    came_from: Option<usize>,
}

impl Routes {
    fn search(
        start: Tile,
        goal: Option<Tile>,
        limit: u8,
        passable: impl Fn(Tile) -> bool,
        can_leave: impl Fn(Tile) -> bool,
    ) -> Self {
        let mut visits = Vec::with_capacity(32);
        visits.push(Visit { tile: start, steps: 0, came_from: None });
        let mut looked_at = TileSet::from_iter([start]);
        let mut next = 0;
        while let Some(&here) = visits.get(next).filter(|visit| visit.steps < limit) {
            let ways_out = if can_leave(here.tile) { &Direction::ALL[..] } else { &[] };
            for tile in ways_out.iter().map(|&direction| here.tile.next(direction)) {
                if looked_at.insert(tile) && passable(tile) {
                    visits.push(Visit { tile, steps: here.steps + 1, came_from: Some(next) });
                    if goal == Some(tile) {
                        return Self { visits };
                    }
                }
            }
            next += 1;
        }
        Self { visits }
    }

    /// Every tile reached, nearest first, beginning with the start.
    fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.visits.iter().map(|visit| visit.tile)
    }

    /// Each tile on the way to one, beginning with the start.
    fn path_to(&self, tile: Tile) -> Option<Few<Tile>> {
        let end = self.visits.iter().rfind(|visit| visit.tile == tile)?;
        let back = std::iter::successors(Some(end), |visit| self.visits.get(visit.came_from?));
        let mut path: Few<Tile> = back.map(|visit| visit.tile).collect();
        path.reverse();
        Some(path)
    }
}

/// What a weapon touches when fired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    /// As far as it gets.
    pub end: Tile,
    /// The tiles that take its damage and push, whether or not anything is on them.
    pub struck: Few<Tile>,
}

impl Situation<'_> {
    /// The shortest walk to a tile, beginning with the one that is left, if it is within reach.
    pub(super) fn path(self, actor: PieceId, to: Tile) -> Option<Few<Tile>> {
        self.routes(actor, Some(to)).path_to(to)
    }

    /// Where a Walk can pass, which includes tiles where it cannot end. With a `goal`, it looks no further.
    fn routes(self, actor: PieceId, goal: Option<Tile>) -> Routes {
        let movement = self.movement(actor);
        let gives_way =
            |other| self.are_allies(actor, other) || (movement.through_enemies && self.role(other).is_unit());
        let passable = |tile| {
            (self.setup.ground.walkable.contains(tile) || self.bears(actor, tile))
                && self.occupant(tile).is_none_or(gives_way)
        };
        Routes::search(self.position[actor].tile, goal, movement.walk, passable, |tile| self.can_walk_out_of(tile))
    }

    /// The tiles where a Walk can end, nearest first.
    pub fn walks(self, actor: PieceId) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = self.routes(actor, None).tiles().collect();
        tiles.retain(|&tile| !self.position.is_occupied(tile));
        tiles
    }

    pub(super) fn can_walk_out_of(self, tile: Tile) -> bool {
        self.terrain(tile) != Some(Terrain::Paddy)
    }

    /// Where a Dash would stop: the unit's own tile, if it has no room to run.
    pub fn dash_end(self, actor: PieceId, direction: Direction) -> Tile {
        self.run_end(actor, self.position[actor].tile, direction, self.movement(actor).dash)
    }

    /// Whether firing that way would touch a piece, start a fire or make a noise.
    pub fn could_hit(self, actor: PieceId, direction: Direction) -> bool {
        self.weapon_in_hand(actor).is_some_and(|(_, weapon)| {
            let struck = self.strike(actor, weapon.reach, self.position[actor].tile, direction).struck;
            struck.into_iter().any(|tile| {
                let kindles = weapon.ignites && self.terrain(tile) == Some(Terrain::Reeds);
                self.occupant(tile).is_some() || kindles || weapon.push == Some(Push::Lure)
            })
        })
    }

    /// What `actor` would touch by firing from `from`, where it need not be standing yet.
    pub fn strike(self, actor: PieceId, reach: Reach, from: Tile, direction: Direction) -> Strike {
        let ground = &self.setup.ground;
        let occupant = |tile| self.occupant(tile).filter(|&id| id != actor);
        let is_solid = |tile| ground.at(tile).is_some_and(Terrain::is_solid);
        let is_obstacle = |tile| is_solid(tile) || occupant(tile).is_some();
        if reach == Reach::Charge {
            let stop = ground.ray(from, direction).find(|&tile| is_obstacle(tile) || !self.bears(actor, tile));
            let end = stop.or_else(|| ground.ray(from, direction).last()).unwrap_or(from);
            let struck = match stop {
                Some(tile) if is_obstacle(tile) => smallvec![tile],
                _ => Few::new(),
            };
            return Strike { end, struck };
        }
        let struck: Few<Tile> = match reach {
            Reach::Line | Reach::Charge => match ground.ray(from, direction).find(|&tile| is_obstacle(tile)) {
                Some(tile) => smallvec![tile],
                None => Few::new(),
            },
            Reach::Thrust(length) => {
                let is_unpierced =
                    |id| !self.role(id).is_unit() || self.parrier_at(self.position[id].tile, direction).is_some();
                let stops = |tile| is_solid(tile) || occupant(tile).is_some_and(is_unpierced);
                let reached = || ground.ray(from, direction).take(length.into());
                let pierced = reached().position(stops).map_or(usize::MAX, |index| index + 1);
                reached().take(pierced).collect()
            }
            Reach::Lob(distance) => {
                let landing = from.ahead(direction, distance);
                if ground.contains(landing) { smallvec![landing] } else { Few::new() }
            }
            Reach::Around => {
                Direction::ALL.iter().map(|&side| from.next(side)).filter(|&tile| ground.contains(tile)).collect()
            }
        };
        let end = match reach {
            Reach::Around => None,
            Reach::Line | Reach::Charge => struck.last().copied().or_else(|| ground.ray(from, direction).last()),
            Reach::Thrust(_) | Reach::Lob(_) => struck.last().copied(),
        };
        Strike { end: end.unwrap_or(from), struck }
    }
}
