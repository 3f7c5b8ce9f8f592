//! A step in sentences: for the log, for a screen reader, and for what an aimed command would do.

use crate::locale::{Argument, Locale, Noun};
use crate::rules::{
    Beat, Cause, Change, Direction, Fate, Flame, Outcome, PieceId, Presence, Reach, Situation, Stance, Tile, Trait,
};
use crate::screens::battle::words::{describe_defeat, kind_of, name_of, weapon_name};

/// What is seen in these beats, given the battle as it is before the first.
pub fn tell<'a>(beats: impl IntoIterator<Item = &'a Beat>, start: Situation, locale: &Locale) -> Vec<String> {
    let mut position = start.position.clone();
    let mut sentences = Vec::new();
    for beat in beats {
        let before = position.clone();
        for &change in &beat.changes {
            position.alter(change);
        }
        let teller = Teller { before: start.setup.situation(&before), after: start.setup.situation(&position), locale };
        sentences.extend(teller.cause(beat));
        sentences.extend(teller.flight(beat));
        sentences.extend(beat.changes.iter().filter_map(|&change| teller.change(change, &beat.cause)));
        sentences.extend(teller.flames(beat));
    }
    sentences
}

/// A unit by his name; and a prop, which has no letter, by its place too.
pub fn tell_apart(id: PieceId, situation: Situation, locale: &Locale) -> Noun {
    if situation.role(id).is_unit() { name_of(id, situation, locale) } else { placed(id, situation, locale) }
}

pub fn placed(id: PieceId, situation: Situation, locale: &Locale) -> Noun {
    let place = situation.position[id].tile;
    name_of(id, situation, locale).map(|name| locale.format("told-placed", [("name", name.into()), tile(place)]))
}

pub fn tile(tile: Tile) -> (&'static str, Argument<'static>) {
    ("tile", tile.to_string().into())
}

pub fn way(direction: Direction) -> (&'static str, Argument<'static>) {
    ("way", format!("{direction:?}").into())
}

pub fn list(items: impl IntoIterator<Item = impl ToString>, locale: &Locale) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(&locale.text("list-separator"))
}

/// Tells of one beat.
struct Teller<'a> {
    before: Situation<'a>,
    after: Situation<'a>,
    locale: &'a Locale,
}

impl Teller<'_> {
    fn about<const N: usize>(&self, id: PieceId, key: &str, facts: [(&'static str, Argument<'static>); N]) -> String {
        let unit = ("unit", tell_apart(id, self.before, self.locale).into());
        self.locale.format(key, facts.into_iter().chain([unit]))
    }

    fn cause(&self, beat: &Beat) -> Option<String> {
        let Self { before, after, locale } = *self;
        let ends_at = |id| tile(after.position[id].tile);
        let has_moved = |id| before.position[id].tile != after.position[id].tile;
        Some(match beat.cause {
            Cause::Walk { actor, .. } if has_moved(actor) => self.about(actor, "told-walk", [ends_at(actor)]),
            Cause::Jump { actor, to, .. } => self.about(actor, "told-jump", [tile(to)]),
            Cause::Dash { actor, to, .. } => self.about(actor, "told-dash", [tile(to)]),
            Cause::Fire { actor, weapon, direction, .. } => {
                let weapon = weapon_name(&before.setup.definitions[weapon], locale);
                self.about(actor, "told-fire", [way(direction), ("weapon", weapon.into())])
            }
            Cause::SwitchWeapon { actor } => {
                let (_, weapon) = after.weapon_in_hand(actor)?;
                self.about(actor, "told-switch", [("weapon", weapon_name(weapon, locale).into())])
            }
            Cause::ChangeForm { actor } => {
                self.about(actor, "told-form", [("form", kind_of(actor, after, locale).into())])
            }
            Cause::Pushed { piece, to, .. } => self.about(piece, "told-pushed", [tile(to)]),
            Cause::Stopped { piece, at, direction } => {
                match before.occupant(at.next(direction)).filter(|_| !before.has(piece, Trait::Heavy)) {
                    Some(other) => {
                        self.about(piece, "told-collides", [("other", tell_apart(other, before, locale).into())])
                    }
                    None => self.about(piece, "told-stopped", []),
                }
            }
            Cause::Seize { hero, officer, ref troop } => {
                let other = ("other", name_of(officer, before, locale).into());
                self.about(hero, "told-seize", [other, ("count", troop.len().into())])
            }
            Cause::Burst { at, .. } => locale.format("told-burst", [tile(at)]),
            Cause::Parried { piece } => self.about(piece, "told-parried", []),
            Cause::Obey { actor } => self.about(actor, "told-obey", []),
            Cause::Enlist { piece } if before.position[piece].army == after.position[piece].army => {
                self.about(piece, "told-enlists", [])
            }
            Cause::Charm { .. } => {
                locale.format("told-charm", [("name", locale.text(&before.charm_of(&beat.cause)?.key()).into())])
            }
            Cause::Ring { gong } => locale.format("told-ring", [ends_at(gong)]),
            Cause::Release => locale.text("told-release"),
            Cause::Arrive { piece } => self.about(piece, "told-arrive", [ends_at(piece)]),
            Cause::Blocked { piece, .. } => self.about(piece, "told-blocked", [ends_at(piece)]),
            Cause::Aim { actor } => {
                let aimer = &after.position[actor];
                self.about(actor, "told-aim", [("number", aimer.order?.number.0.into()), way(aimer.facing)])
            }
            // The changes of these say it all.
            Cause::Walk { .. }
            | Cause::Prowl { .. }
            | Cause::Fall { .. }
            | Cause::Turned { .. }
            | Cause::Rewritten { .. }
            | Cause::Enlist { .. }
            | Cause::Stir { .. }
            | Cause::Burn { .. }
            | Cause::NewTurn
            | Cause::Verdict => return None,
        })
    }

    /// What the changes cannot tell of a shot.
    fn flight(&self, beat: &Beat) -> Option<String> {
        let Cause::Fire { weapon, to, ref struck, .. } = beat.cause else { return None };
        if matches!(self.before.setup.definitions[weapon].reach, Reach::Lob(_)) {
            return Some(self.locale.format("told-lands", [tile(to)]));
        }
        struck.iter().all(|&tile| self.before.occupant(tile).is_none()).then(|| self.locale.text("told-miss"))
    }

    fn change(&self, change: Change, cause: &Cause) -> Option<String> {
        let is_standing = |id| self.after.position[id].is_standing();
        // What a unit does with himself is in the sentence for the cause.
        let is_actor = |id| match *cause {
            Cause::Walk { actor, .. }
            | Cause::Jump { actor, .. }
            | Cause::Dash { actor, .. }
            | Cause::Fire { actor, .. }
            | Cause::Obey { actor }
            | Cause::Aim { actor } => actor == id,
            Cause::Arrive { piece } => piece == id,
            _ => false,
        };
        let is_moved_by_its_cause = matches!(
            cause,
            Cause::Walk { .. } | Cause::Jump { .. } | Cause::Dash { .. } | Cause::Pushed { .. } | Cause::Arrive { .. }
        );
        Some(match change {
            Change::Tile(id, _, to) if !is_moved_by_its_cause => self.about(id, "told-pushed", [tile(to)]),
            Change::Health(id, was, is) if is.0 > 0 && is < was => {
                self.about(id, "told-wound", [("damage", was.lost_by(is).0.into()), ("health", is.0.into())])
            }
            Change::Presence(id, _, Presence::Fallen(fate)) => {
                let key = match (self.before.role(id).is_unit(), fate == Fate::Drowned) {
                    (true, true) => "told-drowns",
                    (true, false) => "told-falls",
                    (false, true) => "told-sinks",
                    (false, false) => "told-destroyed",
                };
                self.about(id, key, [])
            }
            Change::Facing(id, _, facing) if !is_actor(id) && self.before.role(id).is_enemy() => {
                self.about(id, "told-turned", [way(facing)])
            }
            Change::Order(id, was, is) if !is_actor(id) && is_standing(id) => match (was, is) {
                (Some(was), None) => self.about(id, "told-cancelled", [("number", was.number.0.into())]),
                (_, Some(is)) if was.is_none_or(|was| was.number != is.number) => {
                    self.about(id, "told-renumbered", [("number", is.number.0.into())])
                }
                _ if matches!(cause, Cause::Rewritten { .. }) => self.about(id, "told-rewritten", []),
                _ => return None,
            },
            Change::Army(id, ..) => self.about(id, "told-defects", []),
            Change::Stance(id, was, is) => {
                let key = match is {
                    Stance::Prowling => "told-prowl",
                    Stance::Asleep => "told-asleep",
                    Stance::Wary => "told-wary",
                    Stance::Open if was == Stance::Prowling => "told-unprowl",
                    Stance::Open => "told-alarmed",
                };
                self.about(id, key, [])
            }
            Change::Turn(_, turn) => {
                self.locale.format("told-turn", [("turn", turn.0.into()), ("turns", self.after.setup.turns.0.into())])
            }
            Change::Outcome(_, Some(Outcome::Victory)) => self.locale.text("told-victory"),
            Change::Outcome(_, Some(Outcome::Defeat(defeat))) => {
                self.locale.format("told-defeat", [("reason", describe_defeat(defeat, self.after, self.locale).into())])
            }
            _ => return None,
        })
    }

    fn flames(&self, beat: &Beat) -> Option<String> {
        let lit =
            |change: &Change| if let Change::Flame(at, _, Some(Flame::Burning)) = *change { Some(at) } else { None };
        let tiles = list(beat.changes.iter().filter_map(lit), self.locale);
        (!tiles.is_empty()).then(|| self.locale.format("told-flames", [("tiles", tiles.into())]))
    }
}
