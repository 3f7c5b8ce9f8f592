//! The chain of command: a tree, kept as each piece's link to its superior.

use super::{Direction, Drill, Health, PieceId, Position, Rank, Role, Side, Situation, Trait, tree};

impl Situation<'_> {
    /// Those above a piece, nearest first.
    pub fn superiors(self, id: PieceId) -> impl Iterator<Item = PieceId> {
        tree::superiors(id, move |id| self.position[id].post.superior)
    }

    /// Those standing directly under a piece.
    pub fn subordinates(self, id: PieceId) -> impl Iterator<Item = PieceId> {
        self.position.standing().filter(move |(_, piece)| piece.post.superior == Some(id)).map(|(id, _)| id)
    }

    /// Everyone standing under a piece, at any depth.
    pub fn troop(self, id: PieceId) -> impl Iterator<Item = PieceId> {
        tree::troop(id, self.position.standing().map(|(id, _)| id), move |id| self.position[id].post.superior)
    }

    /// The side of whoever heads a piece's chain; none for a prop.
    pub fn side(self, id: PieceId) -> Option<Side> {
        let head = self.superiors(id).last().unwrap_or(id);
        match self.role(head) {
            Role::Hero => Some(Side::Guild),
            Role::Soldier | Role::Officer => Some(Side::Army),
            Role::Keg | Role::House | Role::Cart | Role::Gong => None,
        }
    }

    /// The standing units of a side.
    pub fn units(self, side: Side) -> impl Iterator<Item = PieceId> {
        self.position.standing().map(|(id, _)| id).filter(move |&id| self.side(id) == Some(side))
    }

    /// The nearest officer above a piece, in the army's own tree, who still has life and tally.
    pub(super) fn rightful_superior(self, id: PieceId) -> Option<PieceId> {
        let up = |id: PieceId| self.position[id].post.taken_from.or(self.position[id].post.superior);
        std::iter::successors(up(id), |&above| up(above))
            .take(Position::MAX_PIECES)
            .find(|&above| self.position[above].rank == Rank::Officer && !self.position[above].has_fallen())
            .filter(|&above| self.position[above].army == self.position[id].army)
            .filter(|&above| above != id && !self.superiors(above).any(|higher| higher == id))
    }

    /// Whether a Dash by `hero` that runs `direction` into `officer` takes his tally.
    pub fn would_seize(self, hero: PieceId, officer: PieceId, direction: Direction) -> bool {
        self.position[officer].rank == Rank::Officer
            && (self.position[officer].facing != direction.opposite() || self.has(hero, Trait::Brazen))
            && self.form(hero).seizes
            && self.role(hero) == Role::Hero
            && !self.setup.withheld.contains(super::Verb::Tally)
            && !(self.wields(officer, Trait::Forger)
                && self.troop(officer).any(|id| self.position[id].rank == Rank::Officer))
    }

    /// An officer's trait holds only while he stands with his tally.
    pub fn wields(self, officer: PieceId, power: Trait) -> bool {
        self.position[officer].rank == Rank::Officer && self.position[officer].is_standing() && self.has(officer, power)
    }

    /// Whether any officer above a piece [wields](Self::wields) that trait.
    pub fn is_under(self, id: PieceId, power: Trait) -> bool {
        self.superiors(id).any(|above| self.wields(above, power))
    }

    /// What the orders that an enemy plans for himself have him do.
    pub fn drill(self, id: PieceId) -> Drill {
        let leader = self.superiors(id).find(|&above| self.wields(above, Trait::Lockstep));
        self.form(leader.unwrap_or(id)).drill
    }

    /// Who is hurt when this piece is hit.
    pub(super) fn wound_bearer(self, id: PieceId) -> PieceId {
        if !self.wields(id, Trait::Scapegoat) {
            return id;
        }
        let living = self.troop(id).filter(|&other| self.position[other].health > Health(0));
        living.min_by_key(|&other| self.position[other].tile.distance(self.position[id].tile)).unwrap_or(id)
    }
}
