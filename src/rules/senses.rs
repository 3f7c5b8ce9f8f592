//! What a sentry sees and hears, and so which state he goes to when the turn ends.
//!
//! ```text
//! Asleep ── hears a hero ──▶ Wary ── sees a hero ──▶ Open
//!    └─────────────────────────┴── is wounded, or his officer or one of his men is awake ──▶ Open
//! ```

use super::{Direction, PieceId, Role, Situation, Stance, Terrain, Tile, Trait};

/// How far a hero in the open, or a pebble, is heard.
const EARSHOT: u8 = 2;

/// What a sentry does on noticing something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reaction {
    /// He is alarmed.
    Wake,
    /// He is wary, and faces this way.
    Look(Direction),
}

impl Situation<'_> {
    /// The tiles that a sentry watches, up to and including the first that has something on it. None unless he is wary.
    pub fn sight(self, sentry: PieceId) -> Vec<Tile> {
        let piece = &self.position[sentry];
        let mut tiles = Vec::new();
        for tile in self.setup.ground.ray(piece.tile, piece.facing) {
            if piece.stance != Stance::Wary || self.terrain(tile).is_some_and(Terrain::is_solid) {
                break;
            }
            tiles.push(tile);
            if self.occupant(tile).is_some() {
                break;
            }
        }
        tiles
    }

    /// Whether a noise on a tile would reach a piece.
    pub fn is_in_earshot(self, id: PieceId, noise: Tile) -> bool {
        (1..=EARSHOT).contains(&self.position[id].tile.distance(noise))
    }

    /// Whether an enemy would aim at a hero, or a sentry be alarmed at the sight of him.
    pub(super) fn can_make_out(self, enemy: PieceId, hero: PieceId) -> bool {
        self.position[hero].stance == Stance::Open || self.has(enemy, Trait::Keen)
    }

    /// Whether an officer with a bell is awake to ring it.
    pub(super) fn is_bell_rung(self) -> bool {
        self.position.standing().any(|(id, piece)| piece.stance == Stance::Open && self.wields(id, Trait::Bell))
    }

    /// `None` if a sentry notices nothing.
    pub(super) fn reaction(self, sentry: PieceId) -> Option<Reaction> {
        let mut links = self.subordinates(sentry).chain(self.position[sentry].post.superior);
        let is_called = links.any(|id| self.position[id].stance == Stance::Open);
        let ahead = self.sight(sentry).pop().and_then(|tile| self.occupant(tile));
        let sees = ahead.is_some_and(|id| self.role(id) == Role::Hero && self.can_make_out(sentry, id));
        if is_called || sees {
            return Some(Reaction::Wake);
        }
        let here = self.position[sentry].tile;
        let heard = self.all(Role::Hero).filter(|&hero| self.hears(sentry, hero)).map(|hero| self.position[hero].tile);
        here.toward(heard.min_by_key(|&tile| here.distance(tile))?).map(Reaction::Look)
    }

    fn hears(self, sentry: PieceId, hero: PieceId) -> bool {
        let hero = &self.position[hero];
        let is_near = hero.stance == Stance::Open && self.is_in_earshot(sentry, hero.tile);
        hero.is_standing() && (is_near || self.terrain(hero.tile) == Some(Terrain::SingingFloor))
    }
}
