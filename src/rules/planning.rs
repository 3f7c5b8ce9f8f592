//! How an enemy chooses where to stand and what to aim at. Every tie breaks by a fixed rule.

use super::reach::Routes;
use super::{Command, Damage, Direction, PieceId, Rank, Reach, Role, Situation, Stance, Terrain, Tile, Trait};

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
    is_second_choice: bool,
    target_is_taken: bool,
}

/// What the orders given so far, the coming reinforcements, flames and currents mean for the next enemy.
#[derive(Default)]
struct Commitments {
    unsafe_tiles: Vec<Tile>,
    targets: Vec<PieceId>,
}

impl Situation<'_> {
    pub(super) fn plan(self, actor: PieceId) -> Plan {
        let commitments = self.commitments();
        let here = self.position[actor].tile;
        // Nearest first: `min_by_key` keeps the first of equals, so a shorter walk wins a tie.
        let mut stands: Vec<Tile> = std::iter::once(here).chain(self.walks(actor)).collect();
        if stands.iter().any(|tile| !commitments.unsafe_tiles.contains(tile)) {
            stands.retain(|tile| !commitments.unsafe_tiles.contains(tile));
        }
        self.best_shot(actor, &stands, &commitments).unwrap_or_else(|| self.advance(actor, &stands))
    }

    fn commitments(self) -> Commitments {
        let mut commitments = Commitments::default();
        commitments.unsafe_tiles.extend(self.announced().map(|id| self.position[id].tile));
        commitments.unsafe_tiles.extend(self.position.burning());
        let currents = self.setup.ground.tiles().filter(|(_, terrain)| matches!(terrain, Terrain::Current(_)));
        commitments.unsafe_tiles.extend(currents.map(|(tile, _)| tile));
        for (id, piece) in self.position.standing() {
            let Some(Command::Fire { direction, .. }) = piece.order.map(|order| order.act.command) else { continue };
            let Some((_, weapon)) = self.weapon_in_hand(id) else { continue };
            let strike = self.strike(id, weapon.reach, piece.tile, direction);
            if matches!(weapon.reach, Reach::Line | Reach::Charge) {
                let crossed = self.setup.ground.ray(piece.tile, direction).take(piece.tile.distance(strike.end).into());
                commitments.unsafe_tiles.extend(crossed);
            }
            commitments.targets.extend(strike.struck.iter().filter_map(|&tile| self.occupant(tile)));
            commitments.unsafe_tiles.extend(strike.struck);
        }
        commitments
    }

    fn best_shot(self, actor: PieceId, stands: &[Tile], commitments: &Commitments) -> Option<Plan> {
        let (_, weapon) = self.weapon_in_hand(actor)?;
        let shots = stands.iter().flat_map(|&tile| Direction::ALL.map(|direction| (tile, direction)));
        let judged = shots.filter_map(|(tile, direction)| {
            let struck = self.strike(actor, weapon.reach, tile, direction).struck;
            let hit = || struck.iter().filter_map(|&tile| self.occupant(tile)).filter(|&id| id != actor);
            if hit().any(|id| self.role(id).is_enemy()) {
                return None;
            }
            // A weapon that strikes all round is still pointed at its target.
            let is_faced = |&id: &PieceId| tile.toward(self.position[id].tile) == Some(direction);
            let drawbacks = hit().filter(is_faced).filter(|&id| self.is_target(actor, id)).map(|id| Drawbacks {
                is_second_choice: (self.role(id) == Role::Hero) != self.has(actor, Trait::Keen),
                target_is_taken: commitments.targets.contains(&id),
            });
            Some((drawbacks.min()?, Plan { tile, facing: Some(direction), fires: true }))
        });
        judged.min_by(|(a, _), (b, _)| a.cmp(b)).map(|(_, plan)| plan)
    }

    fn advance(self, actor: PieceId, stands: &[Tile]) -> Plan {
        let targets =
            || self.position.standing().filter(|&(id, _)| self.is_target(actor, id)).map(|(_, piece)| piece.tile);
        let routes = Routes::search(targets(), u8::MAX, |tile| self.terrain(tile).is_some_and(Terrain::is_walkable));
        let remoteness = |&tile: &Tile| {
            let on_foot = routes.steps_to(tile).unwrap_or(u8::MAX);
            let direct = targets().map(|target| tile.distance(target)).min();
            (on_foot, direct)
        };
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
                Role::Hero => piece.stance == Stance::Open || self.has(actor, Trait::Keen),
                Role::Cart => true,
                // A weapon that only pulls can do nothing to a house.
                Role::House => self.weapon_in_hand(actor).is_none_or(|(_, weapon)| weapon.damage > Damage(0)),
                Role::Soldier | Role::Officer | Role::Keg | Role::Gong => false,
            }
    }
}
