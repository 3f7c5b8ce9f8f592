//! How an enemy chooses where to stand and what to aim at. Every tie breaks by a fixed rule.

use std::ops::RangeInclusive;

use super::step::Many;
use super::tile_set::TileSet;
use super::{Damage, Direction, Drill, Leg, PieceId, Rank, Reach, Role, Situation, Tile, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub tile: Tile,
    /// `None` keeps the facing that the walk leaves.
    pub facing: Option<Direction>,
    pub fires: bool,
}

/// What is wrong with aiming at a piece, worst fault first, so that the least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    is_no_rival: bool,
    is_second_choice: bool,
    is_taken: bool,
}

/// A piece that an enemy would aim at.
#[derive(Clone, Copy)]
struct Target {
    tile: Tile,
    drawbacks: Drawbacks,
}

/// What his own army's orders so far, the coming reinforcements and the ground mean for the next enemy.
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
        let mut stands = self.stands(actor);
        let is_safe = |&tile: &Tile| !commitments.unsafe_tiles.contains(tile);
        if stands.iter().any(is_safe) {
            stands.retain(|tile| is_safe(tile));
        }
        let targets = self.targets(actor, &commitments);
        self.best_shot(actor, &stands, &targets).unwrap_or_else(|| self.advance(actor, &stands, &targets))
    }

    fn commitments(self, actor: PieceId) -> Commitments {
        let mut commitments = Commitments { unsafe_tiles: self.setup.ground.treacherous, struck: TileSet::default() };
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

    fn targets(self, actor: PieceId, commitments: &Commitments) -> Many<Target> {
        let mut targets = Many::new();
        for (id, piece) in self.position.pieces().filter(|&(id, _)| self.is_target(actor, id)) {
            let drawbacks = Drawbacks {
                is_no_rival: !self.are_rivals(actor, id),
                is_second_choice: (self.role(id) == Role::Hero) != self.has(actor, Trait::Keen),
                is_taken: commitments.struck.contains(piece.tile),
            };
            targets.push(Target { tile: piece.tile, drawbacks });
        }
        targets
    }

    /// Of shots that are as good, the first. So one is traced only if it could be better than the best so far.
    fn best_shot(self, actor: PieceId, stands: &[Tile], targets: &[Target]) -> Option<Plan> {
        let drill = self.drill(actor);
        let range = self.range(actor);
        let mut best = None;
        let mut wanted = Many::from_slice(targets);
        for &tile in stands {
            // A plain shot can hit only what lies that way.
            let mut is_promising = [!drill.is_plain(); 4];
            for target in &wanted {
                if let Some(direction) = tile.line_to(target.tile)
                    && range.contains(&tile.distance(target.tile))
                {
                    is_promising[direction as usize] = true;
                }
            }
            for direction in Direction::ALL.into_iter().filter(|&way| is_promising[way as usize]) {
                let Some(drawbacks) = self.judge_shot(actor, drill, tile, direction, &wanted) else { continue };
                best = Some(Plan { tile, facing: Some(direction), fires: true });
                wanted.retain(|target| target.drawbacks < drawbacks);
            }
            if wanted.is_empty() {
                break;
            }
        }
        best
    }

    /// The drawbacks of the best of these targets that it hits. `None` if it would drown him, or hit his own army.
    fn judge_shot(
        self,
        actor: PieceId,
        drill: Drill,
        from: Tile,
        direction: Direction,
        targets: &[Target],
    ) -> Option<Drawbacks> {
        let course = self.course(actor, drill, from, direction);
        let struck = || course.iter().flat_map(Leg::struck);
        // A weapon that strikes all round is still pointed at its target.
        let is_faced = |tile| !drill.is_plain() || from.toward(tile) == Some(direction);
        let hit = targets.iter().filter(|target| struck().any(|&tile| tile == target.tile) && is_faced(target.tile));
        let drawbacks = hit.map(|target| target.drawbacks).min()?;

        let drowns = course.iter().filter_map(Leg::end).any(|end| !self.bears(actor, end));
        let is_comrade = |id| id != actor && self.role(id).is_enemy() && !self.are_rivals(actor, id);
        let hits_comrade = struck().any(|&tile| self.occupant(tile).is_some_and(is_comrade));
        (!drowns && !hits_comrade).then_some(drawbacks)
    }

    /// The distances at which the weapon in hand can strike.
    fn range(self, actor: PieceId) -> RangeInclusive<u8> {
        match self.weapon_in_hand(actor).map(|(_, weapon)| weapon.reach) {
            Some(Reach::Line | Reach::Charge) => 1..=u8::MAX,
            Some(Reach::Thrust(tiles)) => 1..=tiles,
            Some(Reach::Lob(tiles)) => tiles..=tiles,
            Some(Reach::Around) | None => 1..=1,
        }
    }

    fn advance(self, actor: PieceId, stands: &[Tile], targets: &[Target]) -> Plan {
        // It spreads from the targets a step at a time, so the first stands that it meets are the nearest on foot.
        let open: TileSet = stands.iter().copied().collect();
        let mut reached: TileSet = targets.iter().map(|target| target.tile).collect();
        while !reached.meets(&open) {
            let further = reached.spread(&self.setup.ground.walkable);
            if further == reached {
                break;
            }
            reached = further;
        }
        let nearest = if reached.meets(&open) { reached } else { open };
        let remoteness = |&tile: &Tile| targets.iter().map(|target| tile.distance(target.tile)).min();
        let nearest = stands.iter().copied().filter(|&tile| nearest.contains(tile));
        let tile = nearest.min_by_key(remoteness).unwrap_or(self.position[actor].tile);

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
