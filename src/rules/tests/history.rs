//! Undo, redo, branches and replays.

use super::*;
use crate::files::Document;

#[test]
fn undo_crosses_defeat_and_end_turn() {
    let mut sketch = Sketch::with_terms("# . x / H . .", &[('x', "opening: Fire(West)")], "goal: Hold, turns: 3");
    sketch.end_turn();
    assert!(sketch.outcome().is_some());
    sketch.battle.undo().unwrap();
    assert_eq!(sketch.battle.position(), &sketch.battle.setup().start);
    assert!(sketch.battle.undo().is_none());
}

#[test]
fn acting_after_an_undo_keeps_the_old_branch_and_repeating_a_command_rejoins_it() {
    let mut sketch = Sketch::new("H . . s");
    sketch.walk('H', "b1").unwrap();
    sketch.fire('H', East).unwrap();
    let first_end = sketch.battle.position().clone();
    while sketch.battle.undo().is_some() {}

    sketch.walk('H', "c1").unwrap();
    assert!(sketch.battle.redo().is_none());
    sketch.battle.undo().unwrap();
    assert_eq!(sketch.battle.history().branches().len(), 2);

    sketch.walk('H', "b1").unwrap();
    sketch.battle.redo().unwrap();
    assert_eq!((sketch.battle.position(), sketch.battle.history().tried()), (&first_end, 3));
}

#[test]
fn going_back_a_turn_reaches_the_start_of_this_one_and_then_of_the_last() {
    let mut sketch = Sketch::new("H . . ^ s");
    sketch.walk('H', "b1").unwrap();
    sketch.end_turn();
    assert_eq!(sketch.battle.steps_in_turn(), 2);
    sketch.walk('H', "c1").unwrap();
    assert_eq!(sketch.battle.steps_in_turn(), 1);
}

fn replay_text() -> (String, Position) {
    let mut sketch = Sketch::new("H . . s");
    sketch.walk('H', "b1").unwrap();
    sketch.fire('H', East).unwrap();
    let text = Replay::of("sketch", &sketch.battle).to_ron().unwrap();
    (text, sketch.battle.position().clone())
}

#[test]
fn a_replay_reaches_the_position_that_it_was_made_from() {
    let (text, end) = replay_text();
    let (_, battle) = Replay::verify(&Document::new("a.ron", text)).unwrap();
    assert_eq!(battle.position(), &end);
}

#[test]
fn a_faulty_replay_is_refused_with_its_cause() {
    let (text, _) = replay_text();
    for (from, to, cause) in [
        ("to: \"b1\")", "to: \"d1\")", "step 1 breaks the rules: that tile is taken"),
        ("Health(1, 3, 2)", "Health(1, 3, 0)", "step 2 records something other"),
        ("command: Walk(actor: 0", "command: Walk(actor: 77", "step 1 breaks the rules"),
        ("format: 1,", "format: 2, novelty: 1,", "from a newer version"),
        ("(kind: 0,", "(kind: 99,", "no defined kind"),
        ("superior: None", "superior: 1", "under itself"),
    ] {
        assert!(text.contains(from), "{from} is not in {text}");
        let error = Replay::verify(&Document::new("a.ron", text.replace(from, to))).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
