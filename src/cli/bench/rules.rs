//! The rules, with no engine round them.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::campaign::{Content, Mission};
use crate::rules::{Act, advance, apply};

const REPEATS: u32 = 300;
/// The chapters whose enemies only ever fire, which are the quicker to plan for.
const BOOK_ONE: usize = 3;

pub fn figures(content: &Content) -> [(&'static str, f64); 3] {
    let book_one = content.main.chapters.iter().take(BOOK_ONE).flat_map(|chapter| &chapter.missions);
    let is_end_turn = |act| act == Act::END_TURN;
    [
        ("commands_a_second", rate(content, content.missions().map(|it| &**it), |act| !is_end_turn(act))),
        ("end_turns_a_second", rate(content, book_one.map(|it| &**it), is_end_turn)),
        ("all_end_turns_a_second", rate(content, content.missions().map(|it| &**it), is_end_turn)),
    ]
}

/// Of the stored replays' commands that count, each applied and undone.
fn rate<'a>(content: &Content, missions: impl Iterator<Item = &'a Mission>, counts: impl Fn(Act) -> bool) -> f64 {
    let mut done = 0;
    let mut time = Duration::ZERO;
    for mission in missions {
        let setup = &*mission.setup;
        let mut position = setup.start.clone();
        for act in content.stored_line(&mission.id) {
            if counts(act) {
                let began = Instant::now();
                for _ in 0..REPEATS {
                    if let Ok(step) = apply(setup, &mut position, black_box(act)) {
                        position.undo(&step);
                    }
                }
                time += began.elapsed();
                done += REPEATS;
            }
            // A stored line keeps the rules.
            let _ = advance(setup, &mut position, act);
        }
    }
    f64::from(done) / time.as_secs_f64()
}
