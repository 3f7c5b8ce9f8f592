//! What ending the turn would cost, in words.

use bevy::prelude::*;

use super::{Hud, name_of};
use crate::battle::aim::Outlook;
use crate::locale::Locale;
use crate::rules::{Defeat, Forecast, Outcome, View};

pub(super) fn publish(Hud { session, locale, mut values }: Hud, outlook: Res<Outlook>) {
    let view = outlook.ahead(session.battle.view());
    let is_aiming = outlook.previewed().is_some();
    let (heading, outcome) = match &outlook.forecast {
        Some(forecast) => (if is_aiming { "forecast-after" } else { "forecast-now" }, forecast.outcome),
        None => (if is_aiming { "forecast-this" } else { "forecast-over" }, view.position.outcome()),
    };
    let mut lines = outlook.forecast.as_ref().map(|forecast| costs(forecast, view, &locale)).unwrap_or_default();
    let is_costly =
        outlook.forecast.as_ref().is_some_and(|forecast| forecast.houses_lost > 0 || !forecast.heroes_hurt.is_empty());
    let verdict = match outcome {
        Some(Outcome::Victory) => "forecast-wins",
        Some(Outcome::Defeat(defeat)) => {
            if lines.is_empty() || matches!(defeat, Defeat::OutOfTime | Defeat::TallyLost) {
                lines.insert(0, describe_defeat(defeat, view, &locale));
            }
            "forecast-loses"
        }
        None if is_costly => "forecast-costly",
        None => "forecast-safe",
    };
    values.set("forecast.heading", locale.text(heading));
    values.set("forecast.verdict", locale.text(verdict));
    values.set("forecast.costs", lines.join(&locale.text("forecast-separator")));
    values.set("forecast.loses", matches!(outcome, Some(Outcome::Defeat(_))));
    values.set("forecast.costly", is_costly && outcome.is_none());
}

/// The forecast stays up while it comes true.
pub(super) fn publish_as_unfolding(Hud { locale, mut values, .. }: Hud) {
    values.set("forecast.heading", locale.text("forecast-unfolding"));
}

fn costs(forecast: &Forecast, view: View, locale: &Locale) -> Vec<String> {
    let count = |key, count: usize| (count > 0).then(|| locale.format(key, [("count", count.into())]));
    let wounds = forecast.heroes_hurt.iter().map(|&(id, damage)| {
        let key = if forecast.after[id].has_fallen() { "forecast-hero-falls" } else { "forecast-hero-hurt" };
        locale.format(key, [("hero", name_of(id, view, locale).into()), ("damage", damage.0.into())])
    });
    count("forecast-houses", forecast.houses_lost)
        .into_iter()
        .chain(wounds)
        .chain(count("forecast-enemies", forecast.enemies_felled))
        .collect()
}

pub fn describe_defeat(defeat: Defeat, view: View, locale: &Locale) -> String {
    match defeat {
        Defeat::HeroFell(hero) => locale.format("defeat-hero", [("hero", name_of(hero, view, locale).into())]),
        Defeat::HousesLost => locale.format("defeat-houses", [("spare", view.setup.houses_to_spare.into())]),
        Defeat::TallyLost => locale.text("defeat-tally"),
        Defeat::OutOfTime => locale.text("defeat-time"),
    }
}
