//! Questions about a position that need its setup to answer.

use super::tile_set::TileSet;
use super::{
    Cause, Charm, Damage, Direction, Form, Kind, Movement, Order, PieceId, Position, Presence, Role, Setup, Stance,
    Terrain, Tile, Trait, Weapon, WeaponId,
};

/// A position seen together with its setup. Other files add their own questions to it.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// What does not change during the battle.
    pub setup: &'a Setup,
    /// The moment that is asked about, which need not be the battle's present one.
    pub position: &'a Position,
}

impl<'a> Situation<'a> {
    /// The definition that a piece was made from.
    pub fn kind(self, id: PieceId) -> &'a Kind {
        &self.setup.definitions[self.position[id].kind]
    }

    /// Its kind's role, which being seized does not change.
    pub fn role(self, id: PieceId) -> Role {
        self.kind(id).role
    }

    /// Whether its kind lists a trait. For an officer's, ask [`wields`](Self::wields).
    pub fn has(self, id: PieceId, quality: Trait) -> bool {
        self.kind(id).traits.contains(&quality)
    }

    /// The charm that a beat's cause is about, if it is about one.
    pub fn charm_of(self, cause: &Cause) -> Option<&'a Charm> {
        let &Cause::Charm { actor, index } = cause else { return None };
        self.kind(actor).charms.get(usize::from(index))
    }

    /// The one of its kind's forms that a piece is in now.
    pub fn form(self, id: PieceId) -> &'a Form {
        &self.kind(id).forms[usize::from(self.position[id].kit.form)]
    }

    /// Its form's, or the prowl's while it prowls.
    pub fn movement(self, id: PieceId) -> &'a Movement {
        match self.position[id].stance {
            Stance::Open | Stance::Asleep | Stance::Wary => &self.form(id).movement,
            Stance::Prowling => &self.setup.definitions.prowl.movement,
        }
    }

    /// `None` if its form is unarmed.
    pub fn weapon_in_hand(self, id: PieceId) -> Option<(WeaponId, &'a Weapon)> {
        let weapon = *self.form(id).weapons.get(usize::from(self.position[id].kit.hand))?;
        Some((weapon, &self.setup.definitions[weapon]))
    }

    /// What `weapon` deals when this piece fires it now.
    pub fn damage(self, id: PieceId, weapon: &Weapon) -> Damage {
        match self.position[id].stance {
            Stance::Open | Stance::Asleep | Stance::Wary => weapon.damage,
            Stance::Prowling => Damage(weapon.damage.0.saturating_mul(self.setup.definitions.prowl.damage_times)),
        }
    }

    /// `None` off the board.
    pub fn terrain(self, tile: Tile) -> Option<Terrain> {
        self.setup.ground.at(tile)
    }

    /// The piece that stands on a tile. The fallen and those still to come take no room.
    pub fn occupant(self, tile: Tile) -> Option<PieceId> {
        if !self.position.is_occupied(tile) {
            return None;
        }
        self.position.pieces().find(|(_, piece)| piece.tile == tile && piece.is_standing()).map(|(id, _)| id)
    }

    /// Walkable, with nothing on it.
    pub fn is_free(self, tile: Tile) -> bool {
        self.terrain(tile).is_some_and(Terrain::is_walkable) && self.occupant(tile).is_none()
    }

    /// Whether the ground there would bear this piece.
    pub fn bears(self, id: PieceId, tile: Tile) -> bool {
        self.setup.ground.walkable.contains(tile) || self.footing(id).contains(tile)
    }

    /// The tiles that would bear this piece.
    pub(super) fn footing(self, id: PieceId) -> &'a TileSet {
        if self.has(id, Trait::Swims) { &self.setup.ground.swimmable } else { &self.setup.ground.walkable }
    }

    /// Whether a tile is empty, and would bear this piece.
    pub fn can_enter(self, id: PieceId, tile: Tile) -> bool {
        self.bears(id, tile) && self.occupant(tile).is_none()
    }

    /// The unit, keg or cart on a tile.
    pub fn movable_at(self, tile: Tile) -> Option<PieceId> {
        self.occupant(tile).filter(|&id| !matches!(self.role(id), Role::House | Role::Gong))
    }

    /// The piece on a tile, if its shield would stop what comes at it going `direction`.
    pub fn parrier_at(self, tile: Tile, direction: Direction) -> Option<PieceId> {
        self.occupant(tile)
            .filter(|&id| self.position[id].facing == direction.opposite() && self.has(id, Trait::Shield))
    }

    /// Every piece of a role, whether standing, fallen or still to come.
    pub fn all(self, role: Role) -> impl Iterator<Item = PieceId> {
        self.position.ids().filter(move |&id| self.role(id) == role)
    }

    /// Every soldier and officer, whether standing, seized, fallen or still to come.
    pub fn enemies(self) -> impl Iterator<Item = PieceId> {
        self.position.ids().filter(move |&id| self.role(id).is_enemy())
    }

    /// Those still to be carried out, in no particular order.
    pub fn orders(self) -> impl Iterator<Item = Order> {
        self.position.standing().filter_map(|(_, piece)| piece.order)
    }

    /// The reinforcements that will try to arrive when this turn ends.
    pub fn announced(self) -> impl Iterator<Item = PieceId> {
        let next = self.position.turn().next();
        let is_due = move |presence| matches!(presence, Presence::Expected(turn) if turn <= next);
        let goes_on = next <= self.setup.turns;
        self.position.pieces().filter(move |(_, piece)| goes_on && is_due(piece.presence)).map(|(id, _)| id)
    }
}
