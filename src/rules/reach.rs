//! Where a unit can go, and what a weapon would touch.

use smallvec::smallvec;

use super::step::{Few, Many};
use super::{Direction, PieceId, Push, Reach, Situation, Terrain, Tile};

/// A tile that a walk can come to.
#[derive(Clone, Copy)]
struct Visit {
    tile: Tile,
    steps: u8,
    /// The visit before it. The first names itself.
    came_from: u8,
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
        let visits = self.routes(actor, Some(to));
        let end = visits.last().filter(|visit| visit.tile == to)?;
        let back = std::iter::successors(Some(end), |visit| visits.get(usize::from(visit.came_from)));
        let mut path: Few<Tile> = back.take(usize::from(end.steps) + 1).map(|visit| visit.tile).collect();
        path.reverse();
        Some(path)
    }

    /// Where a Walk can pass, nearest first, which includes tiles where it cannot end. With a `goal`, only on the way there.
    fn routes(self, actor: PieceId, goal: Option<Tile>) -> Many<Visit> {
        let movement = self.movement(actor);
        let gives_way =
            |other| self.are_allies(actor, other) || (movement.through_enemies && self.role(other).is_unit());
        let start = self.position[actor].tile;
        let mut unseen = *self.footing(actor);
        unseen.remove(start);
        let mut visits: Many<Visit> = smallvec![Visit { tile: start, steps: 0, came_from: 0 }];
        for next in 0..u8::MAX {
            let Some(&here) = visits.get(usize::from(next)).filter(|visit| visit.steps < movement.walk) else { break };
            let is_too_far = goal.is_some_and(|goal| here.tile.distance(goal) > movement.walk - here.steps);
            if is_too_far || !self.can_walk_out_of(here.tile) {
                continue;
            }
            for tile in Direction::ALL.map(|direction| here.tile.next(direction)) {
                if unseen.remove(tile) && self.occupant(tile).is_none_or(gives_way) {
                    visits.push(Visit { tile, steps: here.steps + 1, came_from: next });
                    if goal == Some(tile) {
                        return visits;
                    }
                }
            }
        }
        visits
    }

    /// Where a unit is, and then where a Walk can end, nearest first.
    pub(super) fn stands(self, actor: PieceId) -> Many<Tile> {
        let mut stands = Many::new();
        for visit in &self.routes(actor, None) {
            if visit.steps == 0 || !self.position.is_occupied(visit.tile) {
                stands.push(visit.tile);
            }
        }
        stands
    }

    /// The tiles where a Walk can end, nearest first.
    pub fn walks(self, actor: PieceId) -> Vec<Tile> {
        self.stands(actor)[1..].to_vec()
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
                let mut pierced = Few::new();
                for tile in ground.ray(from, direction).take(length.into()) {
                    pierced.push(tile);
                    if stops(tile) {
                        break;
                    }
                }
                pierced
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
