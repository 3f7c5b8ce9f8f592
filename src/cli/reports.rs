//! `missions` and `replay --verify`.

use std::io::Write;

use serde_json::json;

use super::CliError;
use crate::campaign::{Campaign, lore};
use crate::locale::Locale;
use crate::rules::{Battle, Difference, Outcome, Verb};

pub fn missions(out: &mut impl Write, campaign: &Campaign, locale: &Locale, as_json: bool) -> Result<(), CliError> {
    for (chapter, number) in campaign.chapters.iter().zip(1..) {
        if !as_json {
            writeln!(out, "{}", locale.phrase(&chapter.name))?;
        }
        for mission in &chapter.missions {
            let id = mission.id.to_string();
            let name = locale.phrase(&mission.name);
            let teaches = mission.teaches.map(Verb::name);
            if as_json {
                writeln!(out, "{}", json!({ "id": id, "name": name, "chapter": number, "teaches": teaches }))?;
            } else {
                let lesson = teaches.map(|verb| format!("teaches {verb}")).unwrap_or_default();
                writeln!(out, "{}", format!("  {id:<20}{name:<24}{lesson}").trim_end())?;
            }
        }
    }
    Ok(())
}

pub fn verified(
    out: &mut impl Write,
    battle: &Battle,
    differences: &[Difference],
    locale: &Locale,
    as_json: bool,
) -> Result<(), CliError> {
    let differences: Vec<String> = differences.iter().map(|it| lore::describe_difference(it, locale)).collect();
    let seals = battle.situation().seals();
    let steps = battle.history().steps_to(battle.history().current());
    if as_json {
        let position = battle.position().digest().to_string();
        let report = json!({
            "won": seals.is_won(),
            "seals": seals.count(),
            "steps": steps,
            "position": position,
            "differences": differences,
        });
        writeln!(out, "{report}")?;
    } else {
        let ending = match battle.position().outcome() {
            Some(Outcome::Victory) => {
                format!("won with {} of {} seals", seals.count(), battle.setup().challenges.len() + 1)
            }
            Some(Outcome::Defeat(_)) => "lost".to_owned(),
            None => "unfinished".to_owned(),
        };
        if differences.is_empty() {
            writeln!(out, "The replay keeps the rules: {ending}, after {steps} steps.")?;
        } else {
            writeln!(out, "The replay keeps its own rules: {ending}, after {steps} steps.")?;
            writeln!(out, "It differs from the mission that it is named after, so it earns no seals here:")?;
            for difference in differences {
                writeln!(out, "  {difference}")?;
            }
        }
    }
    Ok(())
}
