//! Why a winning line does what it does this turn, found by playing it and comparing with doing nothing.

use crate::rules::{
    Act, Beat, Cause, Change, Defeat, Fate, Forecast, Outcome, PieceId, Position, Presence, Role, Side, Situation,
};

/// The point of a line's present turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// An order would harm something of the player's, and in the line it does not.
    Averts {
        /// Who has the order.
        enemy: PieceId,
        /// What it would harm.
        victim: PieceId,
        /// What the line does about it.
        remedy: Remedy,
    },
    /// The battle is won before the next turn.
    Wins,
    /// This officer's tally is seized.
    Seizes(PieceId),
    /// This enemy falls.
    Fells(PieceId),
    /// It only makes ready for a later turn.
    Prepares,
    /// Ending the turn at once would alarm an officer with a bell.
    KeepsQuiet,
    /// This enemy changes armies.
    WinsOver(PieceId),
    /// This enemy is put somewhere else, for a later turn's sake.
    Moves(PieceId),
}

/// How an order is kept from doing harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Its holder falls before it fires.
    Felled,
    /// The same, in the water.
    Drowned,
    /// A tally is seized, which cancels it.
    Seized,
    /// Its holder faces another way, and then hits this one of his own side, if any.
    Turned(Option<PieceId>),
    /// Its holder stands elsewhere, and likewise.
    Moved(Option<PieceId>),
    /// Its victim stands elsewhere, or hides.
    Dodged,
    /// His order is given another drill, or another place in the sequence.
    Rewritten,
    /// He is put to sleep.
    Lulled,
    /// He is made to carry it out early.
    Provoked,
    /// Neither of the two is touched: what lies between them changes.
    Blocked,
}

/// A line played up to the end of its turn.
struct Played {
    /// Each with the unit whose command caused it.
    beats: Vec<(Option<PieceId>, Beat)>,
    /// Before the orders fire, and after.
    ready: Position,
    ended: Position,
    /// Who would harm whom as the orders fire.
    harms: Vec<(PieceId, PieceId)>,
}

fn is_harm(change: &Change) -> bool {
    matches!(change, Change::Health(_, was, is) if is < was)
        || matches!(change, Change::Presence(_, _, Presence::Fallen(_)))
}

/// Each harm, with the enemy whose order set it off, even by way of a keg or a shove.
fn harms_in(forecast: &Forecast) -> Vec<(PieceId, PieceId)> {
    let mut harms = Vec::new();
    for (acting, beat) in forecast.by_order() {
        harms.extend(beat.changes.iter().filter(|it| is_harm(it)).filter_map(|change| acting.zip(change.piece())));
    }
    harms
}

impl Played {
    fn of(start: Situation, line: &[Act]) -> Self {
        let mut ready = start.position.clone();
        let mut beats = Vec::new();
        for &act in line.iter().take_while(|&&act| act != Act::END_TURN) {
            let Ok(preview) = start.setup.situation(&ready).preview(act) else { break };
            beats.extend(preview.step.beats.into_iter().map(|beat| (act.actor, beat)));
            ready = preview.after;
        }
        match start.setup.situation(&ready).forecast() {
            Some(forecast) => Self { beats, ready, harms: harms_in(&forecast), ended: forecast.after },
            None => Self { beats, ended: ready.clone(), ready, harms: Vec::new() },
        }
    }

    /// Whether a command of one unit changes a piece.
    fn touches(&self, actor: Option<PieceId>, piece: PieceId) -> bool {
        self.beats
            .iter()
            .any(|(by, beat)| *by == actor && beat.changes.iter().any(|change| change.piece() == Some(piece)))
    }

    fn remedy(&self, start: Situation, enemy: PieceId, victim: PieceId) -> Remedy {
        let (was, is) = (&start.position[enemy], &self.ready[enemy]);
        let instead = self
            .harms
            .iter()
            .find(|&&(by, hit)| by == enemy && hit != enemy && start.role(hit).is_enemy())
            .map(|&(_, hit)| hit);
        let is_gone = |id: PieceId| {
            self.ready[id].tile != start.position[id].tile || self.ready[id].stance != start.position[id].stance
        };
        match is.presence {
            _ if start.setup.situation(&self.ready).side(enemy) == Some(Side::Guild) => Remedy::Seized,
            Presence::Fallen(Fate::Drowned) => Remedy::Drowned,
            Presence::Fallen(_) => Remedy::Felled,
            _ if is.stance.is_sentry() => Remedy::Lulled,
            _ if is.order.is_none() && is.spent.struck => Remedy::Provoked,
            _ if is.facing != was.facing => Remedy::Turned(instead),
            _ if is.tile != was.tile => Remedy::Moved(instead),
            _ if is.order.is_some() && is.order != was.order => Remedy::Rewritten,
            _ if is_gone(victim) => Remedy::Dodged,
            _ if self.ended[enemy].has_fallen() => Remedy::Felled,
            _ => Remedy::Blocked,
        }
    }
}

impl Reason {
    /// Of all that the line does this turn, the most pressing thing that its first unit has a hand in.
    pub fn of(start: Situation, line: &[Act]) -> Self {
        let played = Played::of(start, line);
        if played.ready.outcome().is_some() {
            return Self::Wins;
        }
        let actor = line.first().and_then(|act| act.actor);
        let is_saved = |&(_, victim): &(PieceId, PieceId)| {
            let is_ours = matches!(start.role(victim), Role::Hero | Role::House | Role::Cart);
            is_ours
                && !played.ended[victim].has_fallen()
                && played.ended[victim].health >= start.position[victim].health
        };
        let threats = start.forecast().map(|forecast| harms_in(&forecast)).unwrap_or_default();
        let averted = threats.into_iter().filter(is_saved).map(|(enemy, victim)| {
            let remedy = played.remedy(start, enemy, victim);
            (
                played.touches(actor, if remedy == Remedy::Dodged { victim } else { enemy }),
                Self::Averts { enemy, victim, remedy },
            )
        });
        let seized = played.beats.iter().filter_map(|(by, beat)| match beat.cause {
            Cause::Seize { officer, .. } => Some((*by == actor, Self::Seizes(officer))),
            _ => None,
        });
        let fallen = start.enemies().filter(|&id| played.ended[id].has_fallen() && !start.position[id].has_fallen());
        let is_rung = start.foreseen().outcome() == Some(Outcome::Defeat(Defeat::BellRung));
        let defectors = start.enemies().filter(|&id| played.ended[id].army != start.position[id].army);
        let others = defectors.map(|id| (played.touches(actor, id), Self::WinsOver(id)));
        let all: Vec<_> = is_rung
            .then_some((true, Self::KeepsQuiet))
            .into_iter()
            .chain(averted)
            .chain(seized)
            .chain(others)
            .chain(fallen.map(|id| (played.touches(actor, id), Self::Fells(id))))
            .collect();
        let moved = start.enemies().find(|&id| played.ready[id].tile != start.position[id].tile);
        let otherwise =
            if played.ended.outcome().is_some() { Self::Wins } else { moved.map_or(Self::Prepares, Self::Moves) };
        all.iter().find(|(is_own, _)| *is_own).or(all.first()).map_or(otherwise, |&(_, reason)| reason)
    }
}
