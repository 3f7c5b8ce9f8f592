//! `solve`, a search for a win or one game by a bot; and `generate`, a search for a battle.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anstream::eprintln;
use serde_json::json;

use super::CliError;
use super::arguments::Solve;
use super::overwrite::{Output, Overwrite};
use crate::campaign::Content;
use crate::expedition::{Depth, Fork, Roster, Seed, first_offer};
use crate::files::{write_atomically, write_with_folders};
use crate::locale::Locale;
use crate::rules::count_steps;
use crate::rules::{Act, Battle, Command, Position, Replay, Setup, Situation};
use crate::screens::describe_loss;
use crate::solver::{Appraisal, Effort, Finding, Wanted, Wish, nearest_loss, search};

const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub fn solve(
    out: &mut impl Write,
    content: &Content,
    locale: &Locale,
    task: &Solve,
    overwrite: Overwrite,
) -> Result<(), CliError> {
    if let Some(path) = &task.out {
        overwrite.check(path, Output::Replay)?;
    }
    let mission = content.open(&task.mission)?;
    if let Some(&number) = task.challenge.iter().find(|&&number| usize::from(number) > mission.setup.challenges.len()) {
        return Err(CliError::NoSuchChallenge(number));
    }
    let withheld = task.without.iter().fold(mission.setup.withheld, |verbs, &verb| verbs.with(verb));
    let mut battle = Battle::new(Arc::new(Setup { withheld, ..Setup::clone(&mission.setup) }));

    let began = Instant::now();
    let (finding, effort) = find(battle.situation(), task);
    let millis = began.elapsed().as_millis() as u64;

    let mut descriptions = Vec::new();
    if let Finding::Won(line) = &finding {
        descriptions = play(&mut battle, line)?;
        if let Some(path) = &task.out {
            let name = mission.id.mission().map_or_else(|| mission.id.to_string(), |name| name.0.clone());
            write_with_folders(path, Replay::of(&name, &battle).to_ron()?)?;
        }
    } else if let Some(path) = &task.out {
        eprintln!("note: with no win to record, {} was not written", path.display());
    }
    let seals = battle.situation().seals();
    let steps = battle.history().steps_to(battle.history().current());
    if task.json {
        let exhaustive = finding == Finding::Impossible;
        let report = json!({
            "won": seals.is_won(),
            "seals": seals.count(),
            "steps": steps,
            "millis": millis,
            "effort": effort.0,
            "exhaustive": exhaustive,
        });
        writeln!(out, "{report}")?;
        return Ok(());
    }
    match (finding, task.bot) {
        (Finding::Won(_), _) => {
            let earned = mission.setup.challenges.iter().zip(&seals.0[1..]).filter(|(_, earned)| **earned);
            let earned: String = earned
                .filter_map(|(challenge, _)| Some(format!(", earning {}", ron::to_string(challenge).ok()?)))
                .collect();
            writeln!(out, "Won in {steps} steps{earned}:\n  {}", descriptions.join("\n  "))?
        }
        (_, Some(bot)) => writeln!(out, "The {} bot lost.", bot.name())?,
        (Finding::NotFound, _) => {
            writeln!(out, "No such win found within the budget; a larger --budget may find one.")?
        }
        (Finding::Impossible, _) => writeln!(out, "No such win exists: every line was tried.")?,
    }
    if !seals.is_won() && task.bot.is_none() && task.challenge.is_empty() {
        let budget = Effort(task.budget).min(Appraisal::QUICK);
        if let Some(line) = nearest_loss(battle.situation(), budget, &mut |_| ControlFlow::Continue(())) {
            let descriptions = play(&mut battle, &line)?;
            writeln!(out, "{}\n  {}", describe_loss(&battle, locale), descriptions.join("\n  "))?;
        }
    }
    Ok(())
}

pub fn generate(
    out: &mut impl Write,
    content: &Content,
    roster: &Roster,
    (seed, depth, fork): (Seed, Depth, Fork),
    file: &Path,
    overwrite: Overwrite,
) -> Result<(), CliError> {
    let offer = first_offer(seed, depth, fork, roster, &content.definitions)?;
    let heading = format!("// Expedition {}, battle {}, the route to the {fork:?}.\n", seed.0, depth.number());
    let text = heading + &offer.mission.to_ron()?;
    overwrite.check(file, Output::Exactly(text.as_bytes()))?;
    write_atomically(file, text)?;
    writeln!(out, "Wrote {}, which the solver wins in {} steps.", file.display(), count_steps(offer.line))?;
    Ok(())
}

/// Each command, in words.
fn play(battle: &mut Battle, line: &[Act]) -> Result<Vec<String>, CliError> {
    let mut descriptions = Vec::new();
    for &act in line {
        let before = battle.position().clone();
        battle.perform(act)?;
        let before = battle.setup().situation(&before);
        descriptions.push(describe_act(before, act) + &describe_falls(before, battle.position()));
    }
    Ok(descriptions)
}

fn find(start: Situation, task: &Solve) -> (Finding, Effort) {
    if let Some(bot) = task.bot {
        let (line, is_won) = bot.play(start, task.seed);
        let effort = Effort(line.len() as u64);
        let finding = if is_won { Finding::Won(line) } else { Finding::NotFound };
        return (finding, effort);
    }
    let mut last_shown = Instant::now();
    let mut show_progress = |spent: Effort| {
        if last_shown.elapsed() >= PROGRESS_EVERY {
            last_shown = Instant::now();
            eprintln!("searching: {} of {} commands tried", spent.0, task.budget);
        }
        ControlFlow::Continue(())
    };
    let wanted = Wanted([1, 2].map(|number| if task.challenge.contains(&number) { Wish::Earn } else { Wish::Either }));
    search(start, wanted, Effort(task.budget), &mut show_progress)
}

fn describe_act(situation: Situation, act: Act) -> String {
    let end_turn = format!("end turn {}", situation.position.turn().0);
    let Some(actor) = act.actor else { return end_turn };
    let action = match act.command {
        Command::Walk { to } => format!("walks to {to}"),
        Command::Jump { to } => format!("jumps to {to}"),
        Command::Dash { direction } => format!("dashes {direction:?}"),
        Command::Fire { direction } => {
            format!("fires {} {direction:?}", situation.weapon_in_hand(actor).map_or("", |(_, weapon)| &weapon.name))
        }
        Command::SwitchWeapon => "switches weapon".to_owned(),
        Command::ChangeForm => "changes form".to_owned(),
        Command::Prowl => "prowls".to_owned(),
        Command::EndTurn => return end_turn,
    };
    format!("{} on {} {action}", situation.form(actor).name, situation.position[actor].tile)
}

fn describe_falls(before: Situation, after: &Position) -> String {
    let fallen = before.position.standing().filter(|&(id, _)| after[id].has_fallen());
    fallen.map(|(id, _)| format!("; {} falls on {}", before.form(id).name, after[id].tile)).collect()
}
