//! The board in sentences: a tile, a threat, or all of it.

use std::collections::BTreeMap;

use super::steps::{list, placed, tell, tell_apart, tile, way};
use crate::battle::threats;
use crate::campaign::lore;
use crate::locale::Locale;
use crate::rules::{Cause, Flame, Forecast, PieceId, Rank, Role, Side, Situation, Stance, Terrain, Tile};
use crate::screens::battle::hud::{about_order, victims};
use crate::screens::battle::words::{name_of, weapon_name};

/// Describes the battle as it stands, whatever is being aimed.
pub struct Survey<'a> {
    now: Situation<'a>,
    forecast: Option<Forecast>,
    locale: &'a Locale,
}

impl<'a> Survey<'a> {
    pub fn of(now: Situation<'a>, locale: &'a Locale) -> Self {
        Self { now, forecast: now.forecast(), locale }
    }

    /// Its name, who is there, its ground, and what is coming to it.
    pub fn tile(&self, at: Tile) -> Vec<String> {
        let occupant = self.now.occupant(at);
        let mut sentences = vec![at.to_string()];
        sentences.extend(occupant.map(|id| name_of(id, self.now, self.locale).to_string()));
        sentences.extend(occupant.into_iter().flat_map(|id| self.facts(id)));
        sentences.extend(self.ground(at));
        if sentences.len() == 1 {
            sentences.push(self.locale.text("read-open-ground"));
        }
        sentences.extend(self.danger(at));
        sentences
            .extend(self.now.announced().filter(|&id| self.now.position[id].tile == at).map(|id| self.arrival(id)));
        sentences
    }

    /// Every piece, and then where each kind of ground is.
    pub fn board(&self) -> Vec<String> {
        let Self { now, locale, .. } = *self;
        let ground = &now.setup.ground;
        let mut sentences =
            vec![locale.format("read-size", [tile(Tile::new(ground.width() - 1, ground.height() - 1))])];
        for id in now.units(Side::Guild).chain(now.units(Side::Army)) {
            sentences.push(placed(id, now, locale).to_string());
            sentences.extend(self.facts(id));
        }
        sentences.extend(now.announced().map(|id| self.arrival(id)));

        let props = now.position.standing().filter(|&(id, _)| !now.role(id).is_unit());
        let props = props.map(|(id, piece)| (name_of(id, now, locale).to_string(), piece.tile));
        let grounds = ground.tiles().flat_map(|(at, _)| self.ground(at).map(move |name| (name, at)));
        let mut groups = BTreeMap::<String, Vec<Tile>>::new();
        for (name, at) in props.chain(grounds) {
            groups.entry(name).or_default().push(at);
        }
        for (name, tiles) in groups {
            sentences.push(locale.format("read-group", [("name", name.into()), ("tiles", list(tiles, locale).into())]));
        }
        sentences
    }

    /// An enemy's order, with all that it will lead to.
    pub fn threat(&self, enemy: PieceId) -> Vec<String> {
        let Self { now, locale, .. } = *self;
        let Some((order, forecast)) = now.position[enemy].order.zip(self.forecast.as_ref()) else { return Vec::new() };
        let all = threats(now);
        let facts = [
            ("number", order.number.0.into()),
            ("place", (1 + all.iter().take_while(|&&other| other != enemy).count()).into()),
            ("count", all.len().into()),
            ("unit", placed(enemy, now, locale).into()),
        ];
        let mut sentences = vec![locale.format("read-threat", facts)];
        sentences.extend(self.order(enemy));

        let mut before = now.position.clone();
        for (_, earlier) in forecast.by_order().take_while(|&(acting, _)| acting != Some(enemy)) {
            for &change in &earlier.changes {
                before.alter(change);
            }
        }
        // How the battle would end is for the forecast to say.
        let beats = forecast.beats_of(enemy).filter(|beat| beat.cause != Cause::Verdict);
        sentences.extend(tell(beats, now.setup.situation(&before), locale));
        sentences
    }

    fn facts(&self, id: PieceId) -> Vec<String> {
        let Self { now, locale, .. } = *self;
        let piece = &now.position[id];
        let mut facts = Vec::new();
        if now.side(id) == Some(Side::Army) {
            facts.push(locale.format("read-faces", [way(piece.facing)]));
            facts.push(self.order(id).unwrap_or_else(|| match piece.stance {
                Stance::Asleep => locale.text("about-asleep"),
                Stance::Wary => locale.text("about-wary"),
                Stance::Open | Stance::Prowling => locale.text("about-no-order"),
            }));
        }
        if now.role(id).is_unit() || now.role(id) == Role::Cart {
            let health = [("health", piece.health.0.into()), ("full", now.kind(id).health.0.into())];
            facts.push(locale.format("read-health", health));
        }
        if now.side(id) == Some(Side::Guild) {
            let in_hand = now.weapon_in_hand(id).map(|(_, weapon)| weapon_name(weapon, locale));
            facts.extend(in_hand.map(|weapon| locale.format("read-holds", [("weapon", weapon.into())])));
            facts.push(locale.text(match (piece.spent.moved, piece.spent.struck) {
                (false, false) => "read-can-both",
                (false, true) => "read-can-move",
                (true, false) => "read-can-fire",
                (true, true) => "read-can-neither",
            }));
        }
        let notes = [
            (piece.stance == Stance::Prowling, "about-prowling".to_owned()),
            (piece.rank == Rank::Officer, "read-officer".to_owned()),
            (now.setup.goal.target() == Some(id), "read-target".to_owned()),
            (now.role(id).is_enemy() && now.has_two_armies(), format!("about-army-{:?}", piece.army)),
        ];
        facts.extend(notes.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| locale.text(&key)));
        let superior = now.superiors(id).next().map(|other| name_of(other, now, locale));
        facts.extend(superior.map(|other| locale.format("read-under", [("other", other.into())])));
        facts
    }

    fn order(&self, enemy: PieceId) -> Option<String> {
        let order = self.now.position[enemy].order?;
        let hit = victims(enemy, self.forecast.as_ref()?);
        Some(about_order(order, hit, |id| tell_apart(id, self.now, self.locale), self.locale))
    }

    /// Nothing for plain ground.
    fn ground(&self, at: Tile) -> impl Iterator<Item = String> + use<> {
        let locale = self.locale;
        let flame = self.now.position.flame(at);
        let terrain = self.now.terrain(at).filter(|_| flame != Some(Flame::Ash)).and_then(|terrain| match terrain {
            Terrain::Current(direction) => Some(locale.format("read-current", [way(direction)])),
            Terrain::Waymark(direction) => Some(locale.format("read-waymark", [way(direction)])),
            _ => lore::terrain_topic(terrain).map(|(key, _)| locale.text(key)),
        });
        terrain.into_iter().chain((flame == Some(Flame::Burning)).then(|| locale.text(lore::FLAMES.0)))
    }

    fn danger(&self, at: Tile) -> Option<String> {
        let strikes = self.forecast.as_ref()?.beats.iter().filter_map(|beat| match &beat.cause {
            Cause::Fire { actor, struck, .. } if struck.contains(&at) => self.now.position[*actor].order,
            _ => None,
        });
        let mut numbers: Vec<u8> = strikes.map(|order| order.number.0).collect();
        numbers.dedup();
        let facts = [("count", numbers.len().into()), ("numbers", list(&numbers, self.locale).into())];
        (!numbers.is_empty()).then(|| self.locale.format("read-danger", facts))
    }

    fn arrival(&self, id: PieceId) -> String {
        let unit = ("unit", name_of(id, self.now, self.locale).into());
        self.locale.format("read-arrival", [unit, tile(self.now.position[id].tile)])
    }
}
