//! How an enemy chooses where to stand and what to aim at. Every tie breaks by a fixed rule.

use super::tile_set::TileSet;
use super::{Damage, Direction, Leg, PieceId, Rank, Reach, Role, Situation, Terrain, Tile, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub tile: Tile,
    /// `None` keeps the facing that the walk leaves.
    pub facing: Option<Direction>,
    pub fires: bool,
}

/// What is wrong with a shot, worst fault first, so that the least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    is_no_rival: bool,
    is_second_choice: bool,
    target_is_taken: bool,
}

/// What his own army's orders so far, the coming reinforcements and the ground mean for the next enemy.
#[derive(Default)]
struct Commitments {
    unsafe_tiles: TileSet,
    struck: TileSet,
}

impl Situation<'_> {
    pub(super) fn plan(self, actor: PieceId) -> Plan {
        let here = self.position[actor].tile;
        if self.position[actor].stance.is_sentry() || self.has(actor, Trait::Echo) {
            return Plan { tile: here, facing: None, fires: false };
        }
        let commitments = self.commitments(actor);
        // Nearest first: `min_by_key` keeps the first of equals, so a shorter walk wins a tie.
        let mut stands = self.walks(actor);
        stands.insert(0, here);
        let is_safe = |&tile: &Tile| !commitments.unsafe_tiles.contains(tile) && !self.is_treacherous(tile);
        if stands.iter().any(is_safe) {
            stands.retain(is_safe);
        }
        let targets = self.position.pieces().filter(|&(id, _)| self.is_target(actor, id));
        let targets: Vec<Tile> = targets.map(|(_, piece)| piece.tile).collect();
        self.best_shot(actor, &stands, &targets, &commitments).unwrap_or_else(|| self.advance(actor, &stands, &targets))
    }

    fn is_treacherous(self, tile: Tile) -> bool {
        matches!(self.terrain(tile), Some(Terrain::Current(_) | Terrain::Paddy | Terrain::Waymark(_)))
    }

    fn commitments(self, actor: PieceId) -> Commitments {
        let mut commitments = Commitments::default();
        commitments.unsafe_tiles.extend(self.announced().map(|id| self.position[id].tile));
        commitments.unsafe_tiles.extend(self.position.burning());
        for order in self.orders().filter(|order| !self.are_rivals(actor, order.actor)) {
            for leg in self.course(order.actor, order.drill, self.position[order.actor].tile, order.direction) {
                commitments.struck.extend(leg.struck().iter().copied());
                commitments.unsafe_tiles.extend(leg.crossed());
                commitments.unsafe_tiles.extend(leg.struck().iter().copied());
            }
        }
        commitments
    }

    fn best_shot(self, actor: PieceId, stands: &[Tile], targets: &[Tile], commitments: &Commitments) -> Option<Plan> {
        let drill = self.drill(actor);
        let range = self.range(actor);
        let shots = stands.iter().flat_map(|&tile| {
            // A plain shot is not worth tracing unless some target lies that way.
            let mut is_promising = [!drill.is_plain(); 4];
            for direction in targets.iter().filter(|&&it| tile.distance(it) <= range).filter_map(|&it| tile.line_to(it))
            {
                is_promising[direction as usize] = true;
            }
            Direction::ALL.into_iter().filter(move |&way| is_promising[way as usize]).map(move |way| (tile, way))
        });
        let judged = shots.filter_map(|(tile, direction)| {
            let course = self.course(actor, drill, tile, direction);
            let struck = || course.iter().flat_map(Leg::struck);
            let hit = || struck().filter_map(|&tile| self.occupant(tile)).filter(|&id| id != actor);
            let drowns = course.iter().filter_map(Leg::end).any(|end| !self.bears(actor, end));
            if drowns || hit().any(|id| self.role(id).is_enemy() && !self.are_rivals(actor, id)) {
                return None;
            }
            // A weapon that strikes all round is still pointed at its target.
            let is_faced = |&id: &PieceId| !drill.is_plain() || tile.toward(self.position[id].tile) == Some(direction);
            let drawbacks = hit().filter(is_faced).filter(|&id| self.is_target(actor, id)).map(|id| Drawbacks {
                is_no_rival: !self.are_rivals(actor, id),
                is_second_choice: (self.role(id) == Role::Hero) != self.has(actor, Trait::Keen),
                target_is_taken: commitments.struck.contains(self.position[id].tile),
            });
            Some((drawbacks.min()?, Plan { tile, facing: Some(direction), fires: true }))
        });
        judged.min_by(|(a, _), (b, _)| a.cmp(b)).map(|(_, plan)| plan)
    }

    /// How far the weapon in hand can strike.
    fn range(self, actor: PieceId) -> u8 {
        match self.weapon_in_hand(actor).map(|(_, weapon)| weapon.reach) {
            Some(Reach::Line | Reach::Charge) => u8::MAX,
            Some(Reach::Thrust(tiles) | Reach::Lob(tiles)) => tiles,
            Some(Reach::Around) | None => 1,
        }
    }

    fn advance(self, actor: PieceId, stands: &[Tile], targets: &[Tile]) -> Plan {
        // It spreads from the targets a step at a time, so the first stands that it meets are the nearest on foot.
        let open: TileSet = stands.iter().copied().collect();
        let mut reached: TileSet = targets.iter().copied().collect();
        while !reached.meets(&open) {
            let further = reached.spread(&self.setup.ground.walkable);
            if further == reached {
                break;
            }
            reached = further;
        }
        let remoteness =
            |&tile: &Tile| (!reached.contains(tile), targets.iter().map(|&target| tile.distance(target)).min());
        let tile = stands.iter().copied().min_by_key(remoteness).unwrap_or(self.position[actor].tile);

        let heroes = self.all(Role::Hero).filter(|&id| self.is_target(actor, id)).map(|id| self.position[id].tile);
        let watched =
            heroes.min_by_key(|&hero| tile.distance(hero)).filter(|_| self.position[actor].rank == Rank::Officer);
        Plan { tile, facing: watched.and_then(|hero| tile.toward(hero)), fires: false }
    }

    fn is_target(self, actor: PieceId, id: PieceId) -> bool {
        let piece = &self.position[id];
        piece.is_standing()
            && match self.role(id) {
                Role::Hero => self.can_make_out(actor, id),
                Role::Cart => true,
                // A weapon that only pulls can do nothing to a house.
                Role::House => self.weapon_in_hand(actor).is_none_or(|(_, weapon)| weapon.damage > Damage(0)),
                Role::Soldier | Role::Officer => self.are_rivals(actor, id),
                Role::Keg | Role::Gong => false,
            }
    }
}
