//! `missions` and `replay --verify`.

use std::io::Write;

use serde_json::json;

use super::CliError;
use crate::campaign::{Content, lore};
use crate::locale::Locale;
use crate::rules::{Battle, Difference, Outcome, Verb};

pub fn missions(out: &mut impl Write, content: &Content, locale: &Locale, as_json: bool) -> Result<(), CliError> {
    let chapters =
        content.campaigns().flat_map(|campaign| campaign.chapters.iter().map(move |chapter| (campaign, chapter)));
    for ((campaign, chapter), number) in chapters.zip(1..) {
        if !as_json {
            let heading = locale.phrase(&chapter.name);
            let owner = campaign.id.as_ref().map(|_| campaign.name(locale)).filter(|name| *name != heading);
            writeln!(out, "{}{heading}", owner.map(|name| name + ": ").unwrap_or_default())?;
        }
        for mission in &chapter.missions {
            let id = content.name_of(&mission.id);
            let name = locale.phrase(&mission.name);
            let teaches = mission.teaches.map(Verb::name);
            if as_json {
                let row =
                    json!({ "id": id, "name": name, "campaign": campaign.id, "chapter": number, "teaches": teaches });
                writeln!(out, "{row}")?;
            } else {
                let lesson =
                    teaches.map(|verb| locale.format("missions-teaches", [("verb", verb.into())])).unwrap_or_default();
                writeln!(out, "{}", format!("  {id:<19} {name:<23} {lesson}").trim_end())?;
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
