//! The real binary, run from an empty folder with no display.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{content, folder};

pub fn run(folder: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tiger-tally"));
    let output = command.args(arguments).current_dir(folder).env_clear().env("HOME", folder.path()).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn objects(folder: &TempDir, arguments: &[&str]) -> Vec<Value> {
    let (status, out, error) = run(folder, arguments);
    assert_eq!((status, error.as_str()), (0, ""));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn help_and_version_succeed_and_wrong_arguments_are_status_two() {
    let here = folder(&[]);
    assert_eq!(run(&here, &["--version"]), (0, format!("tiger-tally {}\n", env!("CARGO_PKG_VERSION")), String::new()));
    assert!(run(&here, &["--help"]).1.contains("--trace"));
    assert_eq!(run(&here, &["solve", "reed-ford", "--without", "walk"]).0, 2);
}

#[test]
fn missions_are_listed_in_order() {
    let missions = objects(&folder(&[]), &["missions", "--json"]);
    let teaches: Vec<&Value> = missions.iter().map(|mission| &mission["teaches"]).collect();
    let content = content();
    let listed: Vec<&str> = missions.iter().filter_map(|mission| mission["id"].as_str()).collect();
    assert_eq!(listed, content.missions().map(|mission| mission.id.to_string()).collect::<Vec<_>>());
    assert_eq!((teaches[6], &missions.last().unwrap()["chapter"]), (&Value::Null, &json!(content.main.chapters.len())));
    assert_eq!(teaches[..6], ["switch", "jump", "dash", "form", "prowl", "tally"]);
    assert_eq!((&missions[5]["id"], &missions[5]["chapter"]), (&json!("reed-ford"), &json!(1)));
}

#[test]
fn a_solved_line_verifies_as_a_replay() {
    let here = folder(&[]);
    let solved = objects(&here, &["solve", "two-strings", "--out", "line.ron", "--json"]).remove(0);
    let verified = objects(&here, &["replay", "line.ron", "--verify", "--json"]).remove(0);
    assert_eq!(verified["won"], true);
    assert_eq!((&verified["seals"], &verified["steps"]), (&solved["seals"], &solved["steps"]));
}

#[test]
fn bots_play_and_an_exhausted_search_says_so() {
    let here = folder(&[]);
    for bot in ["random", "greedy"] {
        let report = objects(&here, &["solve", "powder-road", "--bot", bot, "--json"]).remove(0);
        assert_eq!((&report["won"], &report["exhaustive"]), (&json!(false), &json!(false)));
    }
    let report = objects(&here, &["solve", "about-face", "--without", "jump", "--json"]).remove(0);
    assert_eq!((&report["won"], &report["exhaustive"]), (&json!(false), &json!(true)));
    assert_eq!(objects(&here, &["survey", "about-face", "--json"])[0]["missable"], json!([true, true]));
}

#[test]
fn a_replay_of_the_first_format_still_reaches_the_same_position() {
    let here = folder(&[("old.ron", include_str!("fixtures/replay-1.ron"))]);
    let verified = objects(&here, &["replay", "old.ron", "--verify", "--json"]).remove(0);
    assert_eq!((&verified["seals"], &verified["position"]), (&json!(3), &json!("9cd3f7609f10e521")));
}

#[test]
fn a_failure_is_one_message_and_status_one() {
    let here = folder(&[("bad.ron", "(\n  name: \"x\",\n  batle: (),\n)")]);
    let cases: [(&[&str], &str); 5] = [
        (&["play", "reed-fjord"], "did you mean \"reed-ford\"?"),
        (&["play", "bad.ron"], "bad.ron:3:3: there is no field \"batle\"; did you mean \"battle\"?"),
        (&["replay", "lost.ron", "--verify"], "cannot read lost.ron"),
        (&["missions", "--assets", "nowhere"], "cannot read nowhere"),
        (&["play", "reed-ford"], "there is no display"),
    ];
    for (arguments, expected) in
        cases.into_iter().filter(|(_, expected)| cfg!(target_os = "linux") || !expected.contains("display"))
    {
        let (status, out, error) = run(&here, arguments);
        assert!(status == 1 && out.is_empty() && error.contains(expected), "{arguments:?}: {status} {error}");
    }
}
