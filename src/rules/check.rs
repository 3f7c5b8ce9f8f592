//! Whether a command is allowed, and if not, why.

use super::{Act, Command, Direction, PieceId, Reach, Role, Side, Situation, Stance, Terrain, Tile};

/// Why a command cannot be carried out. The screen has its own translated wording for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The position has an outcome.
    #[error("the battle is over")]
    BattleOver,
    /// The actor is the other side's, is a prop, or is not on the board.
    #[error("that unit is not under this side's command")]
    NotYours,
    /// The setup does not allow the command's verb.
    #[error("this mission withholds that verb")]
    Withheld,
    /// The unit lacks the move, weapon or form, or would prowl and is no hero.
    #[error("that unit cannot do that")]
    Unable,
    /// The prowl's movement has no such move.
    #[error("a prowler cannot jump or dash")]
    Prowling,
    /// The unit would walk, and stands in a paddy.
    #[error("no one can walk out of a paddy")]
    Stuck,
    /// A unit has one Walk, Jump or Dash a turn.
    #[error("the unit has already moved")]
    AlreadyMoved,
    /// A unit has one Fire a turn, and beginning a prowl uses it.
    #[error("the unit has already struck")]
    AlreadyStruck,
    /// A unit changes form once a turn.
    #[error("the unit has already changed form this turn")]
    AlreadyChanged,
    /// The hero's last prowl ended this turn.
    #[error("a prowl cannot begin in the turn in which one ended")]
    JustLeftProwl,
    /// The destination, or the nearest tile that the weapon reaches, is past the edge.
    #[error("that is off the board")]
    OffBoard,
    /// The destination has a piece on it, or is solid.
    #[error("that tile is taken")]
    Occupied,
    /// The destination would drown this unit.
    #[error("that tile is deep water")]
    Water,
    /// No open way to the destination is short enough.
    #[error("that tile is out of walking reach")]
    TooFar,
    /// The destination is out of line, or not at one of the unit's lengths.
    #[error("a jump goes a fixed distance in a line")]
    NotAJump,
    /// The next tile can be neither entered nor shoved at.
    #[error("there is no room to dash and nothing to shove")]
    NoRoom,
}

fn require(allowed: bool, refusal: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(refusal) }
}

impl Situation<'_> {
    /// Checks a command given by `side`. The player's commands and the army's orders both pass here.
    pub fn check(self, side: Side, act: Act) -> Result<(), Refusal> {
        self.check_ready(side, act)?;
        let Some(actor) = act.actor else { return Ok(()) };
        match act.command {
            Command::Walk { to } => {
                self.check_landing(actor, to)?;
                require(self.path(actor, to).is_some(), Refusal::TooFar)
            }
            Command::Jump { to } => {
                let from = self.position[actor].tile;
                let in_range = from.line_to(to).is_some() && self.movement(actor).jump.contains(&from.distance(to));
                require(in_range, Refusal::NotAJump)?;
                self.check_landing(actor, to)
            }
            Command::Dash { direction } => {
                let ahead = self.position[actor].tile.next(direction);
                let meets_something = self.occupant(ahead).is_some_and(|id| self.role(id) != Role::House);
                require(meets_something || self.can_enter(actor, ahead), Refusal::NoRoom)
            }
            Command::Fire { direction } => self.check_aim(actor, direction),
            Command::SwitchWeapon | Command::ChangeForm | Command::Prowl | Command::EndTurn => Ok(()),
        }
    }

    /// The part of the check that does not depend on where the command is aimed.
    pub fn check_ready(self, side: Side, act: Act) -> Result<(), Refusal> {
        require(self.position.outcome().is_none(), Refusal::BattleOver)?;
        let Some(actor) = act.actor else { return require(act == Act::END_TURN, Refusal::NotYours) };
        let piece = self.position.get(actor).filter(|piece| piece.is_standing()).ok_or(Refusal::NotYours)?;
        require(self.side(actor) == Some(side), Refusal::NotYours)?;
        require(act.command.verb().is_none_or(|verb| !self.setup.withheld.contains(verb)), Refusal::Withheld)?;

        let prowling = piece.stance == Stance::Prowling;
        let can_move = |able| {
            require(able, if prowling { Refusal::Prowling } else { Refusal::Unable })?;
            require(!piece.spent.moved, Refusal::AlreadyMoved)
        };
        match act.command {
            Command::Walk { .. } => {
                can_move(self.movement(actor).walk > 0)?;
                require(self.can_walk_out_of(piece.tile), Refusal::Stuck)
            }
            Command::Jump { .. } => can_move(!self.movement(actor).jump.is_empty()),
            Command::Dash { .. } => can_move(self.movement(actor).dash > 0),
            Command::Fire { .. } => {
                require(self.weapon_in_hand(actor).is_some(), Refusal::Unable)?;
                require(!piece.spent.struck, Refusal::AlreadyStruck)
            }
            Command::SwitchWeapon => require(self.form(actor).weapons.len() > 1, Refusal::Unable),
            Command::ChangeForm => {
                require(self.kind(actor).forms.len() > 1, Refusal::Unable)?;
                require(!piece.spent.changed_form, Refusal::AlreadyChanged)
            }
            Command::Prowl if prowling => Ok(()),
            Command::Prowl => {
                require(self.role(actor) == Role::Hero, Refusal::Unable)?;
                require(!piece.spent.left_prowl, Refusal::JustLeftProwl)?;
                require(!piece.spent.struck, Refusal::AlreadyStruck)
            }
            Command::EndTurn => Ok(()),
        }
    }

    pub(super) fn check_aim(self, actor: PieceId, direction: Direction) -> Result<(), Refusal> {
        let (_, weapon) = self.weapon_in_hand(actor).ok_or(Refusal::Unable)?;
        let from = self.position[actor].tile;
        let nearest = match weapon.reach {
            Reach::Around => from,
            Reach::Lob(distance) => from.ahead(direction, distance),
            Reach::Line | Reach::Thrust(_) | Reach::Charge => from.next(direction),
        };
        require(self.setup.ground.contains(nearest), Refusal::OffBoard)
    }

    fn check_landing(self, actor: PieceId, tile: Tile) -> Result<(), Refusal> {
        let terrain = self.terrain(tile).ok_or(Refusal::OffBoard)?;
        require(terrain != Terrain::Water || self.bears(actor, tile), Refusal::Water)?;
        require(self.can_enter(actor, tile), Refusal::Occupied)
    }

    /// Everything that the player can have one unit do now.
    pub fn acts_for(self, actor: PieceId) -> Vec<Act> {
        let from = self.position[actor].tile;
        let can_walk = self.check_ready(Side::Guild, Command::Walk { to: from }.by(actor)).is_ok();
        let walks = if can_walk { self.walks(actor) } else { Vec::new() };
        let aimed = Direction::ALL.into_iter().flat_map(|direction| {
            let lengths = self.movement(actor).jump.iter();
            let jumps = lengths.map(move |&far| Command::Jump { to: from.ahead(direction, far) }.by(actor));
            jumps.chain([Command::Dash { direction }.by(actor), Command::Fire { direction }.by(actor)])
        });
        let unaimed = [Command::SwitchWeapon.by(actor), Command::ChangeForm.by(actor), Command::Prowl.by(actor)];
        let others = aimed.chain(unaimed).filter(|&act| self.check(Side::Guild, act).is_ok());
        walks.into_iter().map(|to| Command::Walk { to }.by(actor)).chain(others).collect()
    }

    /// Everything that the player can do now, with End turn last.
    pub fn acts(self) -> Vec<Act> {
        let end_turn = self.position.outcome().is_none().then_some(Act::END_TURN);
        self.units(Side::Guild).flat_map(|actor| self.acts_for(actor)).chain(end_turn).collect()
    }
}
