//! The real binary in a real window, on a virtual display.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Running, eventually};

#[test]
fn the_real_game_draws_a_battle_and_plays_a_command() {
    let desktop = Desktop::start(1280, 720);
    let _game = desktop.launch(&["play", "two-strings"]);

    let is_paper: fn([u8; 3]) -> bool =
        |colour| colour.into_iter().zip([0xF3, 0xE8, 0xCF]).all(|(a, b)| a.abs_diff(b) <= 2);
    let is_water = |[red, green, blue]: [u8; 3]| red < 90 && green > 100 && blue > 150;
    let is_grass = |[red, green, blue]: [u8; 3]| green > 150 && red < green - 15 && blue < 120;
    eventually("a picture of the buttons and the board", || {
        let colours = desktop.colours();
        let area = |is_it: fn([u8; 3]) -> bool| {
            colours.iter().filter(|(colour, _)| is_it(**colour)).map(|(_, count)| count).sum::<usize>()
        };
        (colours.len() > 1000 && [is_paper, is_water, is_grass].into_iter().all(|is_it| area(is_it) > 5000))
            .then_some(())
    });

    assert!(desktop.xdotool(&["key", "--delay", "0", "k", "z"]));
    let trace =
        eventually("the undo", || Some(desktop.trace()).filter(|trace| trace.iter().any(|(event, _)| event == "undo")));
    let events: Vec<&str> = trace.iter().map(|(event, _)| event.as_str()).collect();
    assert_eq!(events, ["scene", "scene", "battle", "action", "do", "action", "undo"]);
    assert_eq!([&trace[1].1, &trace[3].1, &trace[5].1], ["Battle", "SwitchWeapon", "Undo"]);
    assert!(trace[2].1 != trace[4].1 && trace[2].1 == trace[6].1);
    assert_eq!(desktop.printed(), "");
}

/// The interface is kept from frame to frame, so a fault would leave some of an old one, or cut a new one short.
#[test]
fn a_dialog_and_a_change_of_size_leave_nothing_behind_them() {
    let desktop = Desktop::start(1280, 720);
    let profile = desktop.folder.path().join("profile");
    std::fs::create_dir(&profile).unwrap();
    std::fs::write(profile.join("settings.ron"), "(format: 1, settings: (reduced_motion: true))").unwrap();
    std::fs::write(profile.join("window.ron"), "(format: 1, window: (size: (1280, 720)))").unwrap();
    let _game = desktop.launch(&["--profile", "profile", "play", "two-strings"]);
    let area_of = |colour| desktop.colours().get(&colour).copied().unwrap_or(0);
    let shows_end_turn = || area_of([0xB3, 0x2D, 0x1D]) > 2000;
    let first = eventually("a board that stands still", || {
        let earlier = shows_end_turn().then(|| desktop.pixels())?;
        std::thread::sleep(Duration::from_secs(2));
        (earlier == desktop.pixels()).then_some(earlier)
    });
    let is_as_at_first = || (desktop.pixels() == first).then_some(());

    assert!(desktop.xdotool(&["key", "Escape"]));
    // It dims the whole window, which includes the parts that had no interface in them.
    let is_dimmed = |(now, before): (&[u8; 3], &[u8; 3])| before[1] < 100 || now != before;
    let shows_dialog = || desktop.pixels().iter().zip(&first).filter(|&pair| !is_dimmed(pair)).count() < 1000;
    eventually("the pause menu", || shows_dialog().then_some(()));
    assert!(desktop.xdotool(&["key", "Escape"]));
    eventually("the pause menu to go", is_as_at_first);

    let resize = |width, height| desktop.xdotool(&["search", "--name", "Tiger Tally", "windowsize", width, height]);
    assert!(resize("701", "503"));
    eventually("a smaller window", || (area_of([0; 3]) > 500_000 && area_of([0xB3, 0x2D, 0x1D]) > 500).then_some(()));
    assert!(resize("1280", "720"));
    eventually("the first size", is_as_at_first);
    assert_eq!(desktop.printed(), "");
}

/// Weston runs nested in the virtual display, and the game is not told of that display.
#[test]
fn under_wayland_it_draws_plays_and_goes_on_after_being_minimised() {
    let desktop = Desktop::start(1500, 900);
    let mut weston = desktop.command("weston");
    weston.args([
        "--backend=x11-backend.so",
        "--use-pixman",
        "--width=1500",
        "--height=900",
        "--socket=wayland-test",
        "--no-config",
        "--idle-time=0",
    ]);
    let _weston = Running(weston.stderr(Stdio::null()).spawn().expect("weston is needed; scripts/test installs it"));
    eventually("Weston", || desktop.ask("xdotool", &["search", "--class", "weston", "windowfocus"]));
    eventually("its socket", || desktop.folder.path().join("wayland-test").exists().then_some(()));

    let mut command = desktop.command(env!("CARGO_BIN_EXE_tiger-tally"));
    command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland-test").args(["play", "two-strings"]);
    let mut game = desktop.start_game(&mut command);
    let shows_end_turn = || desktop.colours().get(&[0xB3, 0x2D, 0x1D]).is_some_and(|&count| count > 2000);
    let has_traced = |wanted: &str| desktop.trace().iter().any(|(event, _)| event == wanted).then_some(());
    eventually("the board", || shows_end_turn().then_some(()));
    assert!(desktop.xdotool(&["key", "k"]));
    eventually("the command", || has_traced("do"));

    // Weston has no key to minimise, so it is done by the third button from the right of the window's title bar.
    let (right, top) = eventually("the title bar", || desktop.end_of_bar([0xEB; 3]));
    // Its pointer goes by how far X's has moved, and may start elsewhere. In a corner the two agree.
    for (x, y) in [(1499, 899), (0, 0), (right - 86, top + 16)] {
        assert!(desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "sleep", "0.3"]));
    }
    assert!(desktop.xdotool(&["click", "1"]));
    eventually("the window to go", || (!shows_end_turn()).then_some(()));
    assert!(desktop.xdotool(&["key", "super+Tab"]));
    eventually("the board again", || shows_end_turn().then_some(()));
    assert!(desktop.xdotool(&["key", "z"]));
    eventually("the undo", || has_traced("undo"));
    assert!(game.0.try_wait().unwrap().is_none());
    assert_eq!(desktop.printed(), "");
}

/// `KILLS=100 scripts/test killed` runs it at length, and `SEED` varies it.
#[test]
fn killed_at_random_moments_the_game_resumes_where_it_was_within_the_last_second() {
    let [kills, seed] = [("KILLS", 3), ("SEED", 1)]
        .map(|(name, usual)| std::env::var(name).map_or(usual, |text| text.parse().unwrap()));
    let desktop = Desktop::start(1280, 720);
    let mut random = fastrand::Rng::with_seed(seed);
    let positions = || {
        let steps =
            desktop.trace().into_iter().filter(|(event, _)| ["battle", "do", "undo", "redo"].contains(&&**event));
        steps.map(|(_, position)| position).collect::<Vec<_>>()
    };
    let moves =
        ["k", "t", "c", "z", "z", "y", "Tab", "j d j", "w Return", "s Return", "Shift_L d Return", "e e", "BackSpace"];
    let mut acceptable = Vec::new();
    let mut lost = Vec::new();
    for round in 0..=kills {
        let _ = std::fs::remove_file(desktop.folder.path().join("trace"));
        let game = desktop.launch(if round == 0 { &["play", "reed-ford"] } else { &[] });
        if round > 0 {
            eventually("the title", || desktop.trace().iter().any(|(_, name)| name == "Main").then_some(()));
            desktop.xdotool(&["key", "Return"]);
        }
        let resumed = eventually("the battle", || positions().first().cloned());
        if round > 0 {
            lost.push(
                acceptable
                    .iter()
                    .rev()
                    .position(|it| *it == resumed)
                    .unwrap_or_else(|| panic!("kill {round} resumed at {resumed}")),
            );
        }
        std::thread::sleep(Duration::from_millis(if round == 0 { 1000 } else { 0 }));

        // When each count of traced positions was first seen. The last moves are still queued at the kill.
        let mut seen = vec![(Instant::now(), 1)];
        let end = Instant::now() + Duration::from_millis(random.u64(600..2500));
        while Instant::now() < end {
            let keys = (0..3).flat_map(|_| moves[random.usize(..moves.len())].split(' '));
            desktop.xdotool(&["key"].into_iter().chain(keys).collect::<Vec<_>>());
            let count = positions().len();
            seen.push((Instant::now(), count));
        }
        std::thread::sleep(Duration::from_millis(random.u64(0..100)));
        let killed_at = Instant::now();
        drop(game);
        let a_second_before =
            seen.iter().rfind(|(when, _)| killed_at - *when >= Duration::from_secs(1)).map_or(1, |&(_, count)| count);
        acceptable = positions().split_off(a_second_before - 1);
    }
    let exact = lost.iter().filter(|&&steps| steps == 0).count();
    println!(
        "{kills} kills: {exact} resumed at the very last position; at most {:?} steps were lost",
        lost.iter().max()
    );
}

#[test]
fn with_no_driver_or_no_display_it_says_what_to_do_in_one_line() {
    let desktop = Desktop::start(1280, 720);
    let gone = "nonsense".to_owned();
    for (display, advice) in [(&desktop.display, "mesa-vulkan-drivers"), (&gone, "desktop session")] {
        let mut game = Command::new(env!("CARGO_BIN_EXE_tiger-tally"));
        let game = game
            .env_clear()
            .env("DISPLAY", display)
            .env("HOME", desktop.folder.path())
            .env("XDG_RUNTIME_DIR", desktop.folder.path());
        let output = game.env("VK_DRIVER_FILES", "none").env("VK_ICD_FILENAMES", "none").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.lines().count() == 1 && said.contains(advice), "{said}");
    }
}
