//! Where a unit can go, and what a weapon would touch.

use super::{Direction, Ground, PieceId, Push, Reach, Situation, Terrain, Tile};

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
    pub(super) fn search(
        starts: impl Iterator<Item = Tile>,
        limit: u8,
        passable: impl Fn(Tile) -> bool,
        can_leave: impl Fn(Tile) -> bool,
    ) -> Self {
        let mut visits = Vec::with_capacity(32);
        visits.extend(starts.map(|tile| Visit { tile, steps: 0, came_from: None }));
        // A bit for each tile of the largest board, and of the rim round it.
        let mut looked_at = [0u16; Ground::MAX_SIDE + 2];
        let mut is_new = |tile: Tile| {
            let row = &mut looked_at[(tile.row + 1) as usize];
            let bit: u16 = 1 << (tile.column + 1);
            let is_unseen = *row & bit == 0;
            *row |= bit;
            is_unseen
        };
        visits.retain(|visit| is_new(visit.tile));
        let mut next = 0;
        while let Some(&here) = visits.get(next).filter(|visit| visit.steps < limit) {
            let ways_out = if can_leave(here.tile) { &Direction::ALL[..] } else { &[] };
            for tile in ways_out.iter().map(|&direction| here.tile.next(direction)) {
                if is_new(tile) && passable(tile) {
                    visits.push(Visit { tile, steps: here.steps + 1, came_from: Some(next) });
                }
            }
            next += 1;
        }
        Self { visits }
    }

    /// Every tile reached, nearest first, beginning with the starts.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.visits.iter().map(|visit| visit.tile)
    }

    /// `None` if it was not reached.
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
    /// The tiles that take its damage and push, whether or not anything is on them.
    pub struck: Vec<Tile>,
}

impl Situation<'_> {
    /// Where a Walk can pass, which includes tiles where it cannot end.
    pub fn routes(self, actor: PieceId) -> Routes {
        let movement = self.movement(actor);
        let gives_way =
            |other| self.are_allies(actor, other) || (movement.through_enemies && self.role(other).is_unit());
        let passable = |tile| self.bears(actor, tile) && self.occupant(tile).is_none_or(gives_way);
        Routes::search(std::iter::once(self.position[actor].tile), movement.walk, passable, |tile| {
            self.can_walk_out_of(tile)
        })
    }

    /// The tiles where a Walk can end, nearest first.
    pub fn walks(self, actor: PieceId) -> Vec<Tile> {
        self.routes(actor).tiles().filter(|&tile| self.occupant(tile).is_none()).collect()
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
                Some(tile) if is_obstacle(tile) => vec![tile],
                _ => Vec::new(),
            };
            return Strike { end, struck };
        }
        let struck: Vec<Tile> = match reach {
            Reach::Line | Reach::Charge => match ground.ray(from, direction).find(|&tile| is_obstacle(tile)) {
                Some(tile) => vec![tile],
                None => Vec::new(),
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
                if ground.contains(landing) { vec![landing] } else { Vec::new() }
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
