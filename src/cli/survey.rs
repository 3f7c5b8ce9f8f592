//! `survey`: the table of how hard each mission is.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::CliError;
use crate::campaign::Content;
use crate::solver::Survey;

pub fn survey(out: &mut impl Write, content: &Content, chosen: &[PathBuf], as_json: bool) -> Result<(), CliError> {
    let mut missions = chosen.iter().map(|mission| content.open(mission)).collect::<Result<Vec<_>, _>>()?;
    if missions.is_empty() {
        missions.extend(content.missions().cloned());
    }
    if !as_json {
        writeln!(
            out,
            "| Mission | Effort | Challenges that a win can earn | And miss | Two first turns | Random wins in {} | Bots that win |",
            Survey::RANDOM_TRIES
        )?;
        writeln!(out, "|---|--:|---|---|---|--:|---|")?;
    }
    for mission in missions {
        let id = content.name_of(&mission.id);
        let Survey { effort, earnable, missable, has_two_openings, random_wins, winning_bots } =
            Survey::of(&mission.setup, &content.stored_line(&mission.id));
        let effort = effort.map(|effort| effort.0);
        let bots = winning_bots.iter().map(|bot| bot.name()).collect::<Vec<_>>();
        if as_json {
            let row = json!({
                "id": id,
                "effort": effort,
                "earnable": earnable,
                "missable": missable,
                "two_openings": has_two_openings,
                "random_wins": random_wins,
                "bots": bots,
            });
            writeln!(out, "{row}")?;
        } else {
            let effort = effort.map_or("not won".to_owned(), |effort| effort.to_string());
            let [earned, missed] =
                [earnable, missable].map(|each| format!("{} of {}", each.iter().filter(|&&it| it).count(), each.len()));
            let bots = if bots.is_empty() { "none".to_owned() } else { bots.join(", ") };
            let two = if has_two_openings { "yes" } else { "no" };
            writeln!(out, "| `{id}` | {effort} | {earned} | {missed} | {two} | {random_wins} | {bots} |")?;
        }
    }
    Ok(())
}
