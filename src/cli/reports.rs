//! `missions` and `replay --verify`.

use std::io::Write;

use serde_json::json;

use super::Failure;
use crate::campaign::Campaign;
use crate::locale::Locale;
use crate::rules::{Battle, Outcome, Verb};

pub fn missions(out: &mut impl Write, campaign: &Campaign, locale: &Locale, as_json: bool) -> Result<(), Failure> {
    for (chapter, number) in campaign.chapters.iter().zip(1..) {
        if !as_json {
            writeln!(out, "{}", locale.phrase(&chapter.name))?;
        }
        for mission in &chapter.missions {
            let (id, name, teaches) = (&mission.id.0, locale.phrase(&mission.name), mission.teaches.map(Verb::name));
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

pub fn verified(out: &mut impl Write, battle: &Battle, as_json: bool) -> Result<(), Failure> {
    let (seals, steps) = (battle.view().seals(), battle.history().past().count());
    if as_json {
        let position = battle.position().digest().to_string();
        writeln!(
            out,
            "{}",
            json!({ "won": seals.is_won(), "seals": seals.count(), "steps": steps, "position": position })
        )?;
    } else {
        let ending = match battle.position().outcome() {
            Some(Outcome::Victory) => {
                format!("won with {} of {} seals", seals.count(), battle.setup().challenges.len() + 1)
            }
            Some(Outcome::Defeat(_)) => "lost".to_owned(),
            None => "unfinished".to_owned(),
        };
        writeln!(out, "The replay keeps the rules: {ending}, after {steps} steps.")?;
    }
    Ok(())
}
