//! The commands that need no window.

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use serde_json::json;

use super::Failure;
use super::arguments::Solve;
use crate::campaign::Campaign;
use crate::files::write_atomically;
use crate::locale::Locale;
use crate::rules::{Battle, Command, Outcome, Replay, Seals, Setup, Verb, View};
use crate::solver::{self, Budget, Finding};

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

pub fn solve(out: &mut impl Write, campaign: &Campaign, task: &Solve) -> Result<(), Failure> {
    let mission = campaign.open(&task.mission)?;
    if let Some(&number) = task.challenge.iter().find(|&&number| usize::from(number) > mission.setup.challenges.len()) {
        return Err(Failure::NoSuchChallenge(number));
    }
    let withheld = task.without.iter().fold(mission.setup.withheld, |verbs, &verb| verbs.with(verb));
    let mut battle = Battle::new(Arc::new(Setup { withheld, ..Setup::clone(&mission.setup) }));
    let wanted = Seals([true, task.challenge.contains(&1), task.challenge.contains(&2)]);

    let began = Instant::now();
    let finding = solver::solve(battle.view(), wanted, Budget(task.budget));
    let millis = began.elapsed().as_millis() as u64;

    let mut told = Vec::new();
    if let Finding::Won(line) = &finding {
        for &command in line {
            told.push(tell(battle.view(), command));
            battle.perform(command)?;
        }
        if let Some(path) = &task.out {
            write_atomically(path, &Replay::of(&mission.id.0, &battle).to_ron()?)?;
        }
    } else if let Some(path) = &task.out {
        eprintln!("note: with no win to record, {} was not written", path.display());
    }
    let (seals, exhaustive) = (battle.view().seals(), finding == Finding::Impossible);
    if task.json {
        let report = json!({ "won": seals.is_won(), "seals": seals.count(), "steps": told.len(), "millis": millis, "exhaustive": exhaustive });
        return Ok(writeln!(out, "{report}")?);
    }
    match finding {
        Finding::Won(_) => {
            writeln!(out, "Won with {} seals in {} steps:\n  {}", seals.count(), told.len(), told.join("\n  "))?
        }
        Finding::NotFound => writeln!(out, "No such win found within the budget; a larger --budget may find one.")?,
        Finding::Impossible => writeln!(out, "No such win exists: every line was tried.")?,
    }
    Ok(())
}

fn tell(view: View, command: Command) -> String {
    let deed = match command {
        Command::Walk { to, .. } => format!("walks to {to}"),
        Command::Jump { to, .. } => format!("jumps to {to}"),
        Command::Dash { direction, .. } => format!("dashes {direction:?}"),
        Command::Fire { actor, direction } => {
            format!("fires {} {direction:?}", view.weapon_in_hand(actor).map_or("", |(_, weapon)| &weapon.name))
        }
        Command::SwitchWeapon { .. } => "switches weapon".to_owned(),
        Command::ChangeForm { .. } => "changes form".to_owned(),
        Command::Prowl { .. } => "prowls".to_owned(),
        Command::EndTurn => format!("end turn {}", view.position.turn().0),
    };
    command
        .actor()
        .map_or(deed.clone(), |actor| format!("{} on {} {deed}", view.form(actor).name, view.position[actor].tile))
}
