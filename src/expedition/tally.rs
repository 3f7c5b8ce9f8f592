//! Counting what happened in a battle, for feats and for an expedition's record.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::Deserialize;

use crate::rules::{Act, Battle, Cause, Change, Command, Fate, Presence, Role, Situation, Stance, Step};

/// Something that can be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Count {
    /// Enemies who fall, by any means.
    Felled,
    /// Those of them who drown.
    Drowned,
    /// Those who fall to another enemy.
    Crossfire,
    /// Those who fall to flames.
    Burnt,
    /// Officers who fall to one of the enemy.
    Mutinies,
    /// Kegs and sappers that burst.
    Bursts,
    /// Tallies that are seized.
    Seized,
    /// Enemies who come under a hero with them.
    Commanded,
    /// Orders that are turned.
    Turned,
    /// Enemies who change armies.
    Defected,
    /// Enemies who are put to sleep.
    Lulled,
    /// Sentries who are alarmed.
    Alarmed,
    /// Tiles that things are pushed.
    Pushed,
    /// Blows that a shield stops.
    Parried,
    /// Charms that go to work.
    Charms,
    /// Wounds that heroes take.
    Wounds,
    /// Houses that fall.
    Houses,
    /// Times that a hero fires.
    Fires,
    /// Times that a hero walks.
    Walks,
}

/// How many of each there were, in a step, a turn or a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<Count, u8>);

impl Index<Count> for Tally {
    type Output = u8;

    fn index(&self, count: Count) -> &u8 {
        self.0.get(&count).unwrap_or(&0)
    }
}

impl Tally {
    /// One for each of the player's commands that lead to where a battle stands, other than End turn.
    pub fn of_commands(battle: &Battle) -> Vec<Self> {
        let commands = battle.history().past().filter(|step| step.act != Act::END_TURN);
        commands.map(|step| Self::of(battle.situation(), [step])).collect()
    }

    /// One for each turn, first to last.
    pub fn of_turns(battle: &Battle) -> Vec<Self> {
        let mut steps: Vec<&Step> = battle.history().past().collect();
        steps.reverse();
        let turns = steps.split_inclusive(|step| step.act == Act::END_TURN);
        turns.map(|turn| Self::of(battle.situation(), turn.iter().copied())).collect()
    }

    /// Of all the steps that lead to where it stands.
    pub fn of_battle(battle: &Battle) -> Self {
        Self::of(battle.situation(), battle.history().past())
    }

    fn of<'a>(situation: Situation, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut tally = Self::default();
        for step in steps {
            let by_hero = step.act.actor.is_some_and(|id| situation.role(id) == Role::Hero);
            tally.add(Count::Fires, by_hero && matches!(step.act.command, Command::Fire { .. }));
            tally.add(Count::Walks, by_hero && matches!(step.act.command, Command::Walk { .. }));
            for beat in &step.beats {
                tally.add_cause(&beat.cause);
            }
            for change in step.changes() {
                tally.add_change(situation, change);
            }
        }
        tally
    }

    fn add(&mut self, count: Count, more: impl Into<usize>) {
        let so_far = self.0.entry(count).or_default();
        *so_far = so_far.saturating_add(more.into().try_into().unwrap_or(u8::MAX));
    }

    fn add_cause(&mut self, cause: &Cause) {
        match cause {
            Cause::Burst { .. } => self.add(Count::Bursts, true),
            Cause::Pushed { .. } => self.add(Count::Pushed, true),
            Cause::Parried { .. } => self.add(Count::Parried, true),
            Cause::Charm { .. } => self.add(Count::Charms, true),
            Cause::Seize { troop, .. } => {
                self.add(Count::Seized, true);
                self.add(Count::Commanded, troop.len());
            }
            _ => {}
        }
    }

    fn add_change(&mut self, situation: Situation, change: Change) {
        let Some(role) = change.piece().map(|id| situation.role(id)) else { return };
        match change {
            Change::Presence(_, _, Presence::Fallen(fate)) if role.is_enemy() => {
                let is_crossfire = matches!(fate, Fate::Slain(by) if situation.role(by).is_enemy());
                self.add(Count::Felled, true);
                self.add(Count::Drowned, fate == Fate::Drowned);
                self.add(Count::Burnt, fate == Fate::Burnt);
                self.add(Count::Crossfire, is_crossfire);
                self.add(Count::Mutinies, is_crossfire && role == Role::Officer);
            }
            Change::Presence(_, _, Presence::Fallen(_)) => self.add(Count::Houses, role == Role::House),
            Change::Health(_, before, after) if role == Role::Hero => self.add(Count::Wounds, before.lost_by(after).0),
            Change::Order(_, Some(before), Some(after)) => self.add(Count::Turned, before.direction != after.direction),
            Change::Army(..) => self.add(Count::Defected, true),
            Change::Stance(_, before, after) => {
                self.add(Count::Lulled, after == Stance::Asleep);
                self.add(Count::Alarmed, before.is_sentry() && after == Stance::Open);
            }
            _ => {}
        }
    }
}
