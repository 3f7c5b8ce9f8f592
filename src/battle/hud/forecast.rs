//! What ending the turn would cost, in words.

use bevy::prelude::*;

use super::{Hud, name_of};
use crate::battle::aim::AimPreview;
use crate::locale::Locale;
use crate::rules::{Defeat, Forecast, Losses, Outcome, View};

pub(super) fn publish(Hud { session, locale, mut values }: Hud, outlook: Res<AimPreview>) {
    let view = outlook.ahead(session.battle.view());
    let is_aiming = outlook.previewed().is_some();
    let (heading, outcome) = match &outlook.forecast {
        Some(forecast) => (if is_aiming { "forecast-after" } else { "forecast-now" }, forecast.outcome),
        None => (if is_aiming { "forecast-this" } else { "forecast-over" }, view.position.outcome()),
    };
    // Counted from the present, so that what the aimed command itself does is in it.
    let (now, later) =
        (session.battle.view(), outlook.forecast.as_ref().map_or(view.position, |forecast| &forecast.after));
    let losses = now.losses(later);
    let (mut lines, is_costly) = (costs(&losses, now.setup.view(later), &locale), losses.are_ours());
    let verdict = match outcome {
        Some(Outcome::Victory) => "forecast-wins",
        Some(Outcome::Defeat(defeat)) => {
            if lines.is_empty() || matches!(defeat, Defeat::OutOfTime | Defeat::TallyLost) {
                lines.insert(0, describe_defeat(defeat, now.setup.view(later), &locale));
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

/// End turn drops whatever is being aimed, so its button answers for the position as it stands.
pub(super) fn publish_risk(Hud { session, mut values, .. }: Hud) {
    let now = session.battle.view();
    let is_risky = |forecast: Forecast| match forecast.outcome {
        Some(outcome) => outcome != Outcome::Victory,
        None => now.losses(&forecast.after).are_ours(),
    };
    values.set("end-turn.is-risky", now.forecast().is_some_and(is_risky));
}

/// The forecast stays up while it comes true.
pub(super) fn publish_as_unfolding(Hud { locale, mut values, .. }: Hud) {
    values.set("forecast.heading", locale.text("forecast-unfolding"));
}

fn costs(losses: &Losses, view: View, locale: &Locale) -> Vec<String> {
    let count = |key, count: usize| (count > 0).then(|| locale.format(key, [("count", count.into())]));
    let wounds = losses.hurt.iter().map(|&(id, damage)| {
        let key = if view.position[id].has_fallen() { "forecast-hero-falls" } else { "forecast-hero-hurt" };
        locale.format(key, [("hero", name_of(id, view, locale).into()), ("damage", damage.0.into())])
    });
    count("forecast-houses", losses.houses)
        .into_iter()
        .chain(wounds)
        .chain(count("forecast-enemies", losses.enemies))
        .collect()
}

pub fn describe_defeat(defeat: Defeat, view: View, locale: &Locale) -> String {
    match defeat {
        Defeat::HeroFell(hero) => locale.format("defeat-hero", [("hero", name_of(hero, view, locale).into())]),
        Defeat::HousesLost => locale.format("defeat-houses", [("count", view.houses_lost().into())]),
        Defeat::CartLost => locale.text("defeat-cart"),
        Defeat::TallyLost => locale.text("defeat-tally"),
        Defeat::OutOfTime => locale.text("defeat-time"),
    }
}
