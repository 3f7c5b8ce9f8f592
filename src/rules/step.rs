//! The record of what a command did.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Act, Change, Direction, Outcome, PieceId, Push, Tile, WeaponId};

/// A list that is nearly always short. A long history holds very many, so these take no allocation.
pub(super) type Few<T> = SmallVec<[T; 4]>;

/// One command and all that followed from it: the unit of undo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(rename = "command")]
    pub act: Act,
    pub beats: Vec<Beat>,
}

impl Step {
    /// If it ends the battle.
    pub fn outcome(&self) -> Option<Outcome> {
        self.changes().rev().find_map(|change| if let Change::Outcome(_, outcome) = change { outcome } else { None })
    }

    pub fn changes(&self) -> impl DoubleEndedIterator<Item = Change> {
        self.beats.iter().flat_map(|beat| beat.changes.iter().copied())
    }
}

/// One thing seen to happen: the unit of animation. A miss is a beat with no damage in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beat {
    pub cause: Cause,
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// A unit goes on foot.
    Walk {
        actor: PieceId,
        path: Few<Tile>,
    },
    Jump {
        actor: PieceId,
        from: Tile,
        to: Tile,
    },
    Dash {
        actor: PieceId,
        from: Tile,
        to: Tile,
    },
    /// A weapon is used. Its damage is in this beat, and its pushes in those that follow.
    Fire {
        actor: PieceId,
        weapon: WeaponId,
        direction: Direction,
        from: Tile,
        to: Tile,
        struck: Few<Tile>,
    },
    SwitchWeapon {
        actor: PieceId,
    },
    ChangeForm {
        actor: PieceId,
    },
    Prowl {
        actor: PieceId,
    },
    Pushed {
        piece: PieceId,
        push: Push,
        from: Tile,
        to: Tile,
    },
    /// A push that was stopped, by an obstacle or harmlessly by the edge.
    Stopped {
        piece: PieceId,
        at: Tile,
        direction: Direction,
    },
    Seize {
        hero: PieceId,
        officer: PieceId,
        troop: Few<PieceId>,
    },
    Fall {
        piece: PieceId,
    },
    Burst {
        keg: PieceId,
        at: Tile,
    },
    /// A shield stops what came at it.
    Parried {
        piece: PieceId,
    },
    /// By a fan or a puppeteer's strings.
    Turned {
        piece: PieceId,
    },
    Ring {
        gong: PieceId,
    },
    /// Flames burn what stands in them, and move on.
    Burn {
        tiles: Few<Tile>,
    },
    /// Seized soldiers go back to the army.
    Release,
    Arrive {
        piece: PieceId,
    },
    /// A reinforcement waits, and hurts what stands in its way.
    Blocked {
        piece: PieceId,
        blocker: PieceId,
    },
    /// An enemy turns and takes its order, or shows that it has none.
    Aim {
        actor: PieceId,
    },
    NewTurn,
    Verdict,
}
