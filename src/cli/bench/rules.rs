//! The rules and the solver, with no engine round them.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::median;
use crate::campaign::Content;
use crate::rules::{Act, advance, apply};
use crate::solver::{Guide, Wanted};

const REPEATS: u32 = 300;

pub fn figures(content: &Content) -> [(&'static str, f64); 4] {
    // For End turn, and for everything else.
    let mut tallies = [(0, Duration::ZERO); 2];
    let mut hints = Vec::new();
    let mut fresh_hints = Vec::new();
    for mission in content.missions() {
        let setup = &*mission.setup;
        let line = content.stored_line(&mission.id);
        let mut position = setup.start.clone();
        for &act in &line {
            let began = Instant::now();
            for _ in 0..REPEATS {
                if let Ok(step) = apply(setup, &mut position, black_box(act)) {
                    position.undo(&step);
                }
            }
            let (count, time) = &mut tallies[usize::from(act != Act::END_TURN)];
            *count += REPEATS;
            *time += began.elapsed();
            // A stored line keeps the rules.
            let _ = advance(setup, &mut position, act);
        }
        for (times, known) in [(&mut hints, line), (&mut fresh_hints, Vec::new())] {
            let began = Instant::now();
            let mut guide = Guide::default();
            guide.learn(setup.situation(&setup.start), known);
            black_box(guide.advise(
                setup,
                &[(0, setup.start.clone())],
                Wanted::WIN,
                &mut |_| ControlFlow::Continue(()),
            ));
            times.push(began.elapsed());
        }
    }
    let [end_turns, commands] = tallies.map(|(count, time)| f64::from(count) / time.as_secs_f64());
    [
        ("commands_a_second", commands),
        ("end_turns_a_second", end_turns),
        ("hint_ms", median(hints)),
        ("fresh_hint_ms", median(fresh_hints)),
    ]
}
