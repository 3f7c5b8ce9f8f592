//! A step as a timed list of what is seen and heard, which can as well be run backwards.

use std::collections::VecDeque;
use std::time::Duration;

use super::animation::Motion;
use crate::assets::art::Limb;
use crate::assets::sound::Play;
use crate::board::Mark;
use crate::rules::{Change, PieceId};

/// An undo runs at least this much faster than its step, and takes at most so long.
const REWIND_SPEED: f32 = 2.2;
const LONGEST_REWIND: Duration = Duration::from_millis(1000);
/// How much of what outlasts a step, such as a falling body, an undo begins with.
const TAIL: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Script {
    /// In order of time.
    pub events: VecDeque<(Duration, ScriptEvent)>,
}

pub(super) enum ScriptEvent {
    Cue(Box<Cue>),
    Sound(Play),
    /// It shows from now on.
    Alter(Change),
    OrdersHaveFired,
    End,
}

pub(super) struct Cue {
    pub subject: Subject,
    pub length: Duration,
    pub motion: Motion,
    pub is_backwards: bool,
}

pub(super) enum Subject {
    /// Where it stands on the ground.
    Figure(PieceId),
    Member(PieceId, Member),
    Camera,
    /// Something new, which lasts as long as its cue.
    Effect(Mark),
    /// An effect that is nothing without its motion.
    Speck(Mark),
    /// An effect that tells what has just happened, and so has no place in an undo.
    Caption(Mark),
}

/// What can move in a figure's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    /// It stays on the ground when the body leaps.
    Shadow,
    /// All of its limbs together.
    Body,
    /// Every layer of one limb.
    Limb(Limb),
}

impl Script {
    pub fn new(mut events: Vec<(Duration, ScriptEvent)>, length: Duration) -> Self {
        events.retain(|(at, _)| *at <= length);
        events.push((length, ScriptEvent::End));
        events.sort_by_key(|(at, _)| *at);
        Self { events: events.into() }
    }

    pub fn reversed(self) -> Self {
        let length = self.events.back().map_or(Duration::ZERO, |(at, _)| *at);
        let ends = self
            .events
            .iter()
            .filter_map(|(at, event)| if let ScriptEvent::Cue(cue) = event { Some(*at + cue.length) } else { None });
        let whole = ends.fold(length, Duration::max).min(length + TAIL);
        let speed = (whole.as_secs_f32() / LONGEST_REWIND.as_secs_f32()).max(REWIND_SPEED);
        let mirrored = |at: Duration| whole.saturating_sub(at).div_f32(speed);
        let reverse = |(at, event)| match event {
            ScriptEvent::Alter(change) => Some((mirrored(at), ScriptEvent::Alter(change.reversed()))),
            ScriptEvent::Cue(cue) if !matches!(cue.subject, Subject::Caption(_)) => {
                let start = mirrored(at + cue.length);
                Some((
                    start,
                    ScriptEvent::Cue(Box::new(Cue { length: mirrored(at) - start, is_backwards: true, ..*cue })),
                ))
            }
            _ => None,
        };
        Self::new(self.events.into_iter().rev().filter_map(reverse).collect(), mirrored(Duration::ZERO))
    }
}
