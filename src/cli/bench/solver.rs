//! Hints and the Workshop's verdicts, with no engine round them.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::{median, milliseconds};
use crate::campaign::{BattleId, Content, Mission};
use crate::files::{Document, FileError};
use crate::rules::{Act, Battle, Setup};
use crate::solver::{Appraisal, Guide, Wanted};

/// As many tiles and pieces as a mission may have.
const LARGEST: &str = include_str!("largest-mission.ron");
/// In each mission, a position is tried after each of these numbers of random commands.
const STRAYS: [usize; 4] = [1, 3, 6, 10];

pub fn figures(content: &Content) -> Result<[(&'static str, f64); 6], FileError> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut openings = Vec::new();
    let mut fresh_openings = Vec::new();
    let mut strays = Vec::new();
    let mut verdicts = Vec::new();
    for mission in content.missions() {
        let line = content.stored_line(&mission.id);
        let start = Battle::new(mission.setup.clone());
        openings.push(hint(&start, &line));
        fresh_openings.push(hint(&start, &[]));
        strays.extend(STRAYS.map(|count| hint(&strayed(start.clone(), count, &mut random), &line)));
        verdicts.push(first_verdict(&mission.setup));
    }
    let file = Document::new("largest-mission.ron", LARGEST);
    let largest = Mission::parse(BattleId::Trial, &file, &content.definitions, &content.looks)?;
    Ok([
        ("hint_ms", median(openings)),
        ("fresh_hint_ms", median(fresh_openings)),
        ("slowest_hint_ms", milliseconds(strays.iter().copied().max().unwrap_or_default())),
        ("strayed_hint_ms", median(strays)),
        ("largest_hint_ms", milliseconds(hint(&Battle::new(largest.setup), &[]))),
        ("first_verdict_ms", median(verdicts)),
    ])
}

fn strayed(mut battle: Battle, commands: usize, random: &mut fastrand::Rng) -> Battle {
    for _ in 0..commands {
        let Some(act) = random.choice(battle.situation().acts()) else { break };
        // The rules have just offered it.
        let _ = battle.perform(act);
    }
    battle
}

fn hint(battle: &Battle, known: &[Act]) -> Duration {
    let began = Instant::now();
    let setup = battle.setup();
    let mut guide = Guide::default();
    guide.learn(setup.situation(&setup.start), known.iter().copied());
    black_box(guide.advise(setup, &Guide::trail(battle), Wanted::WIN, &mut |_| ControlFlow::Continue(())));
    began.elapsed()
}

/// With no proof to go by, as after an edit that has spoilt it.
fn first_verdict(setup: &Setup) -> Duration {
    let began = Instant::now();
    let _ = Appraisal::make(setup, &[], &mut |known| {
        if *known == Appraisal::default() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    began.elapsed()
}
