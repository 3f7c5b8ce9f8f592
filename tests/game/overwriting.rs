//! Writing a file destroys nothing: not another kind of file, a link, a mode or a comment.

use std::fs;
use std::process::{Command, Stdio};
use tiger_tally::input::BattleAction;

use crate::command_line::run;
use crate::harness::{Harness, asset, folder};

#[test]
fn a_command_refuses_to_replace_a_file_of_another_kind_unless_it_is_forced() {
    let mission = asset("missions/two-strings.ron");
    let cases: [(&[&str], &str); 4] = [
        (&["solve", "ford.ron", "--out", "ford.ron"], "ford.ron"),
        (&["generate", "--seed", "1", "--depth", "1", "--out", "ford.ron"], "ford.ron"),
        (&["play", "two-strings", "--trace", "ford.ron"], "ford.ron"),
        (&["sounds", "wav"], "wav/music-title.wav"),
    ];
    for (arguments, file) in cases {
        let here = folder(&[(file, &mission)]);
        let (status, _, error) = run(&here, arguments);
        assert!(status == 1 && error.contains(file) && error.contains("--force"), "{arguments:?}: {error}");
        assert_eq!(fs::read_to_string(here.path().join(file)).unwrap(), mission);
        assert_eq!(tiger_tally::files::files_under(here.path()).len(), 1);
    }

    let here = folder(&[("ford.ron", &mission)]);
    assert_eq!(run(&here, &["solve", "ford.ron", "--out", "ford.ron", "--force"]).0, 0);
    assert_eq!(run(&here, &["replay", "ford.ron", "--verify"]).0, 0);
}

#[test]
fn a_replay_replaces_a_replay_a_trace_a_trace_and_anything_its_own_copy() {
    let here = folder(&[
        ("line.ron", &asset("replays/about-face.ron")),
        ("log", "{\"event\":\"scene\",\"name\":\"Start\"}\n"),
    ]);
    assert_eq!(run(&here, &["solve", "two-strings", "--out", "line.ron"]).0, 0);
    assert!(fs::read_to_string(here.path().join("line.ron")).unwrap().contains("two-strings"));

    let generate = |seed| run(&here, &["generate", "--seed", seed, "--depth", "1", "--out", "a.ron"]).0;
    assert_eq!(["1", "1", "2"].map(generate), [0, 0, 1]);

    if cfg!(target_os = "linux") {
        assert!(run(&here, &["--trace", "log"]).2.contains("no display"));
    }
}

#[test]
fn sounds_writes_every_file_even_if_no_one_reads_its_list() {
    let here = folder(&[]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_tiger-tally"));
    command.args(["sounds", "wav", "--profile", "profile"]).current_dir(&here).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    let written = here.path().join("wav").read_dir().unwrap().count();

    let (status, listed, _) = run(&here, &["sounds", "wav"]);
    assert_eq!((status, listed.lines().count()), (0, written));
}

#[test]
fn changing_a_setting_changes_only_its_value_in_a_file_edited_by_hand() {
    let text = "// Mine.\r\n(\r\n\tformat: 1,\r\n\tsettings: (vsync: /* for now */ true),\r\n\tkeys: {\r\n\t\t\"jump\": [\"f\", \"\"], // Nearer.\r\n\t},\r\n)\r\n";
    let mut game = Harness::with_profile(folder(&[("settings.ron", text)]));
    for button in ["settings", "vsync", "keys"] {
        game.click(button);
    }
    game.rebind(BattleAction::Jump, 1, "M");
    let saved = fs::read_to_string(game.close().path().join("settings.ron")).unwrap();
    assert_eq!(saved, text.replace("true", "false").replace("\"\"", "\"M\""));
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link_and_keeps_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let dotfiles = folder(&[("tiger.ron", "(format: 1)")]);
    let real = dotfiles.path().join("tiger.ron");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    let profile = folder(&[]);
    symlink(&real, profile.path().join("settings.ron")).unwrap();

    let mut game = Harness::with_profile(profile);
    game.click("settings");
    game.click("vsync");
    let profile = game.close();
    assert_eq!(profile.path().join("settings.ron").read_link().ok(), Some(real.clone()));
    assert!(fs::read_to_string(&real).unwrap().contains("vsync: false"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(dotfiles.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_no_file_behind() {
    let here = folder(&[("line.ron/in-the-way", "")]);
    let names = || here.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect::<Vec<_>>();
    assert_eq!(run(&here, &["solve", "two-strings", "--out", "line.ron"]).0, 1);
    assert_eq!(names(), ["line.ron"]);

    // As on a full disk, the write fails part of the way through.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" solve two-strings --out other.ron --profile profile";
    let output = Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_tiger-tally")]).current_dir(&here).output();
    assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("cannot write other.ron"));
    assert_eq!(names(), ["line.ron"]);
}
