//! The record of what a command did.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Act, Change, Direction, Outcome, PieceId, Push, Tile, WeaponId};

/// A list that is nearly always short. A long history holds very many, so these take no allocation.
pub(super) type Few<T> = SmallVec<[T; 4]>;

/// A list for the length of one call, with room for every piece, or for a walk of five tiles in every direction.
pub(super) type Many<T> = SmallVec<[T; 64]>;

/// One command and all that followed from it: the unit of undo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// What the player asked for.
    #[serde(rename = "command")]
    pub act: Act,
    /// What came of it, in order.
    pub beats: Vec<Beat>,
}

impl Step {
    /// If it ends the battle.
    pub fn outcome(&self) -> Option<Outcome> {
        self.changes().rev().find_map(|change| if let Change::Outcome(_, outcome) = change { outcome } else { None })
    }

    /// Those of all its beats, in the order in which they were made.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = Change> {
        self.beats.iter().flat_map(|beat| beat.changes.iter().copied())
    }
}

/// One thing seen to happen: the unit of animation. A miss is a beat with no damage in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    /// What is seen.
    pub cause: Cause,
    /// What it did to the position, which may be nothing.
    pub changes: Vec<Change>,
}

/// What a beat shows, with what its animation needs beyond the changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A unit goes on foot.
    Walk {
        /// Who walks.
        actor: PieceId,
        /// Each tile on the way, beginning with the one that was left.
        path: Few<Tile>,
    },
    /// A unit leaps, and turns the foes that it crosses.
    Jump {
        /// Who jumps.
        actor: PieceId,
        /// Where it takes off.
        from: Tile,
        /// Where it lands.
        to: Tile,
    },
    /// A unit runs in a line. Any seizure and shove are in the beats that follow.
    Dash {
        /// Who runs.
        actor: PieceId,
        /// Where the run begins.
        from: Tile,
        /// Where it stops, which is `from` if there was no room to run.
        to: Tile,
    },
    /// A weapon is used. Its damage is in this beat, and its pushes in those that follow.
    Fire {
        /// Who wields it.
        actor: PieceId,
        /// The one that was in hand.
        weapon: WeaponId,
        /// The way that it is aimed.
        direction: Direction,
        /// Where the wielder stood, before any charge.
        from: Tile,
        /// As far as the weapon got, whether or not it struck anything.
        to: Tile,
        /// The tiles that it touched, including one where a shield stopped it.
        struck: Few<Tile>,
    },
    /// A unit takes its other weapon in hand.
    SwitchWeapon {
        /// Who switches.
        actor: PieceId,
    },
    /// A unit takes its other form, with that form's first weapon in hand.
    ChangeForm {
        /// Who changes.
        actor: PieceId,
    },
    /// A hero begins a prowl, or ends one without firing.
    Prowl {
        /// Whose stance changes.
        actor: PieceId,
    },
    /// Something is moved against its will. A slide on ice has a beat for each tile.
    Pushed {
        /// What is moved.
        piece: PieceId,
        /// In what manner. A current counts as a shove.
        push: Push,
        /// The tile that it leaves.
        from: Tile,
        /// Where it ends, which may be deep water.
        to: Tile,
    },
    /// A push that was stopped, by an obstacle or harmlessly by the edge.
    Stopped {
        /// What was pushed.
        piece: PieceId,
        /// Where it stays.
        at: Tile,
        /// The way that it would have gone.
        direction: Direction,
    },
    /// A Dash takes an officer's tally, and his troop with it.
    Seize {
        /// Who commands the troop until the turn ends.
        hero: PieceId,
        /// Who loses the tally for good.
        officer: PieceId,
        /// Everyone who stood under him, at any depth.
        troop: Few<PieceId>,
    },
    /// A piece leaves the board, slain, burnt or drowned.
    Fall {
        /// Which may be a prop.
        piece: PieceId,
    },
    /// An explosion hurts its four neighbours. The shoves are in the beats that follow.
    Burst {
        /// A keg, or a volatile unit that has fallen.
        keg: PieceId,
        /// The centre of the blast.
        at: Tile,
    },
    /// A shield stops what came at it.
    Parried {
        /// The shield's bearer.
        piece: PieceId,
    },
    /// By a weapon, a waymark or his own pride.
    Turned {
        /// The enemy who turns.
        piece: PieceId,
    },
    /// An enemy begins an order that is more than a Fire, or is his second this turn. Its deeds are in the beats that follow.
    Obey {
        /// Whose order it is.
        actor: PieceId,
    },
    /// An order is copied, echoed, or moved in the firing sequence.
    Rewritten {
        /// Whose order it becomes.
        piece: PieceId,
    },
    /// An enemy comes under another officer, or into the other army.
    Enlist {
        /// Who does, with any troop of his own.
        piece: PieceId,
    },
    /// An enemy falls asleep, grows wary or is alarmed.
    Stir {
        /// Whose stance changes.
        piece: PieceId,
    },
    /// A charm goes to work. What it does is in this beat and those that follow.
    Charm {
        /// Who wears it.
        actor: PieceId,
        /// Its place among those of his kind.
        index: u8,
    },
    /// A gong turns every enemy in line to face it.
    Ring {
        /// The one that was struck.
        gong: PieceId,
    },
    /// Flames burn what stands in them, and move on.
    Burn {
        /// Those that were alight as the beat began.
        tiles: Few<Tile>,
    },
    /// Seized soldiers go back to the army.
    Release,
    /// A reinforcement takes its tile.
    Arrive {
        /// The newcomer.
        piece: PieceId,
    },
    /// A reinforcement waits, and hurts what stands in its way.
    Blocked {
        /// The reinforcement, which tries again next turn.
        piece: PieceId,
        /// What stands on its tile.
        blocker: PieceId,
    },
    /// An enemy turns and takes its order, or shows that it has none.
    Aim {
        /// The enemy.
        actor: PieceId,
    },
    /// The turn's number goes up, and every unit has its move and strike back.
    NewTurn,
    /// The battle is won or lost.
    Verdict,
}
