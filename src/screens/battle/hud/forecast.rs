//! What ending the turn would cost, in words.

use bevy::prelude::*;

use crate::battle::{AimPreview, Session};
use crate::locale::Locale;
use crate::rules::{Defeat, Forecast, Losses, Outcome, Situation};
use crate::screens::battle::words::{describe_defeat, name_of, warn_of_defeat, warn_of_fall};

#[derive(Component, Reflect, Default)]
pub struct ForecastView {
    heading: String,
    verdict: String,
    costs: String,
    loses: bool,
    costly: bool,
}

#[derive(Component, Reflect, Default)]
pub(super) struct EndTurnView {
    is_risky: bool,
}

pub(super) fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    outlook: Res<AimPreview>,
    mut panel: Single<&mut ForecastView>,
) {
    **panel = ForecastView::of(session.battle.situation(), &outlook, &locale);
}

impl ForecastView {
    /// With whatever is aimed counted in.
    pub fn of(now: Situation, outlook: &AimPreview, locale: &Locale) -> Self {
        let situation = outlook.ahead(now);
        let is_aiming = outlook.previewed().is_some();
        let (heading, outcome) = match &outlook.forecast {
            Some(forecast) => (if is_aiming { "forecast-after" } else { "forecast-now" }, forecast.outcome),
            None => (if is_aiming { "forecast-this" } else { "forecast-over" }, situation.position.outcome()),
        };
        // Counted from the present, so that what the aimed command itself does is in it.
        let later = outlook.forecast.as_ref().map_or(situation.position, |forecast| &forecast.after);
        let losses = now.losses(later);
        let mut lines = costs(&losses, now.setup.situation(later), locale);
        let is_costly = losses.are_ours();
        let is_over = now.position.outcome().is_some();
        let verdict = match outcome {
            Some(Outcome::Victory) if is_over => "forecast-won",
            Some(Outcome::Victory) => "forecast-wins",
            Some(Outcome::Defeat(defeat)) => {
                if lines.is_empty() || matches!(defeat, Defeat::OutOfTime | Defeat::TallyLost | Defeat::BellRung) {
                    let describe = if is_over { describe_defeat } else { warn_of_defeat };
                    lines.insert(0, describe(defeat, now.setup.situation(later), locale));
                }
                if is_over { "forecast-lost" } else { "forecast-loses" }
            }
            None if is_costly => "forecast-costly",
            None => "forecast-safe",
        };
        Self {
            heading: locale.text(heading),
            verdict: locale.text(verdict),
            costs: lines.join(&locale.text("forecast-separator")),
            loses: matches!(outcome, Some(Outcome::Defeat(_))),
            costly: is_costly && outcome.is_none(),
        }
    }

    pub fn into_lines(self) -> Vec<String> {
        vec![self.heading, self.verdict, self.costs]
    }
}

/// End turn drops whatever is being aimed, so its button answers for the position as it stands.
pub(super) fn fill_end_turn(session: Res<Session>, mut button: Single<&mut EndTurnView>) {
    let now = session.battle.situation();
    let is_risky = |forecast: Forecast| match forecast.outcome {
        Some(outcome) => outcome != Outcome::Victory,
        None => now.losses(&forecast.after).are_ours(),
    };
    button.is_risky = now.forecast().is_some_and(is_risky);
}

/// The forecast stays up while it comes true.
pub(super) fn fill_as_unfolding(locale: Res<Locale>, mut panel: Single<&mut ForecastView>) {
    panel.heading = locale.text("forecast-unfolding");
}

fn costs(losses: &Losses, situation: Situation, locale: &Locale) -> Vec<String> {
    let count = |key, count: usize| (count > 0).then(|| locale.format(key, [("count", count.into())]));
    let wounds = losses.hurt.iter().map(|&(id, damage)| {
        if situation.position[id].has_fallen() {
            return warn_of_fall(id, situation, locale);
        }
        locale.format(
            "forecast-hero-hurt",
            [("hero", name_of(id, situation, locale).into()), ("damage", damage.0.into())],
        )
    });
    count("forecast-houses", losses.houses)
        .into_iter()
        .chain(wounds)
        .chain(count("forecast-alarmed", losses.alarmed))
        .chain(count("forecast-enemies", losses.enemies))
        .chain(count("forecast-defectors", losses.defectors))
        .collect()
}
