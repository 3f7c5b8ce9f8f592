//! Where a unit can go, and what a weapon would touch.

use super::{Direction, PieceId, Reach, Terrain, Tile, View};

/// The shortest ways out from some tiles, nearest first.
pub struct Routes {
    visits: Vec<Visit>,
}

#[derive(Clone, Copy)]
struct Visit {
    tile: Tile,
    steps: u8,
    came_from: Option<usize>,
}

impl Routes {
    pub(super) fn search(starts: impl Iterator<Item = Tile>, limit: u8, passable: impl Fn(Tile) -> bool) -> Self {
        let mut visits: Vec<Visit> = starts.map(|tile| Visit { tile, steps: 0, came_from: None }).collect();
        let mut next = 0;
        while let Some(&here) = visits.get(next).filter(|visit| visit.steps < limit) {
            for tile in Direction::ALL.map(|direction| here.tile.next(direction)) {
                if visits.iter().all(|visit| visit.tile != tile) && passable(tile) {
                    visits.push(Visit { tile, steps: here.steps + 1, came_from: Some(next) });
                }
            }
            next += 1;
        }
        Self { visits }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.visits.iter().map(|visit| visit.tile)
    }

    pub fn steps_to(&self, tile: Tile) -> Option<u8> {
        self.visit(tile).map(|visit| visit.steps)
    }

    /// From the start to `tile`, both included; empty if there is no way.
    pub fn path_to(&self, tile: Tile) -> Vec<Tile> {
        let back = std::iter::successors(self.visit(tile), |visit| self.visits.get(visit.came_from?));
        let mut path: Vec<Tile> = back.map(|visit| visit.tile).collect();
        path.reverse();
        path
    }

    fn visit(&self, tile: Tile) -> Option<&Visit> {
        self.visits.iter().find(|visit| visit.tile == tile)
    }
}

/// What a weapon touches when fired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    /// As far as it gets.
    pub end: Tile,
    pub struck: Vec<Tile>,
}

impl View<'_> {
    pub fn routes(self, actor: PieceId) -> Routes {
        let movement = self.movement(actor);
        let side = self.side(actor);
        let gives_way = |other| self.side(other).is_some_and(|theirs| Some(theirs) == side || movement.through_enemies);
        let passable =
            |tile| self.terrain(tile).is_some_and(Terrain::is_walkable) && self.occupant(tile).is_none_or(gives_way);
        Routes::search(std::iter::once(self.position[actor].tile), movement.walk, passable)
    }

    /// The tiles where a Walk can end, nearest first.
    pub fn walks(self, actor: PieceId) -> Vec<Tile> {
        self.routes(actor).tiles().filter(|&tile| self.is_free(tile)).collect()
    }

    pub fn dash_end(self, actor: PieceId, direction: Direction) -> Tile {
        let from = self.position[actor].tile;
        let run = self.setup.ground.ray(from, direction).take(self.movement(actor).dash.into());
        run.take_while(|&tile| self.is_free(tile)).last().unwrap_or(from)
    }

    /// What `actor` would touch by firing from `from`, where it need not be standing yet.
    pub fn strike(self, actor: PieceId, reach: Reach, from: Tile, direction: Direction) -> Strike {
        let ground = &self.setup.ground;
        let occupant = |tile| self.occupant(tile).filter(|&id| id != actor);
        let is_solid = |tile| ground.at(tile).is_some_and(Terrain::is_solid);
        let struck: Vec<Tile> = match reach {
            Reach::Line => ground
                .ray(from, direction)
                .find(|&tile| is_solid(tile) || occupant(tile).is_some())
                .into_iter()
                .collect(),
            Reach::Thrust(length) => {
                let stops = |tile| is_solid(tile) || occupant(tile).is_some_and(|id| !self.role(id).is_unit());
                let unpierced = ground.ray(from, direction).position(stops).map_or(usize::MAX, |index| index + 1);
                ground.ray(from, direction).take(unpierced.min(length.into())).collect()
            }
            Reach::Lob(distance) => {
                Some(from.ahead(direction, distance)).filter(|&tile| ground.contains(tile)).into_iter().collect()
            }
            Reach::Around => {
                Direction::ALL.iter().map(|&side| from.next(side)).filter(|&tile| ground.contains(tile)).collect()
            }
        };
        let end = match reach {
            Reach::Around => None,
            Reach::Line => struck.last().copied().or_else(|| ground.ray(from, direction).last()),
            Reach::Thrust(_) | Reach::Lob(_) => struck.last().copied(),
        };
        Strike { end: end.unwrap_or(from), struck }
    }
}
