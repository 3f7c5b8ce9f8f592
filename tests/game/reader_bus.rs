//! The real game on Linux's accessibility bus, played by what a screen reader would say and nothing else.

use std::fs::File;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, eventually};

struct Listener<'a> {
    desktop: &'a Desktop,
    /// How many lines had been said before the last key.
    heard: usize,
}

impl Listener<'_> {
    fn lines(&self) -> Vec<String> {
        let text = std::fs::read_to_string(self.desktop.folder.path().join("speech")).unwrap();
        text.split_inclusive('\n').filter(|line| line.ends_with('\n')).map(str::to_owned).collect()
    }

    fn hear(&self, words: &str) -> String {
        eventually(words, || self.lines().into_iter().skip(self.heard).find(|line| line.contains(words)))
    }

    fn press(&mut self, key: &str, words: &str) -> String {
        self.heard = self.lines().len();
        assert!(self.desktop.xdotool(&["key", key]));
        self.hear(words)
    }

    fn tab_to(&mut self, name: &str) {
        let is_found = (0..30).any(|_| self.press("Tab", "focus | ").starts_with(&format!("focus | {name}")));
        assert!(is_found, "there is no {name} in {:#?}", self.lines());
    }

    /// Tries each way of firing, with each weapon, until one is said to do no harm.
    fn fire_to_be_safe(&mut self, fire: &str) -> bool {
        for _ in 0..2 {
            self.press(fire, "said");
            for way in ["Up", "Right", "Down", "Left"] {
                let outcome = self.press(way, "If you confirm");
                if ["You would lose nothing", "You would win", "is won"].iter().any(|it| outcome.contains(it)) {
                    self.press("Return", "uses the");
                    return true;
                }
            }
            self.press("Escape", "Nothing is aimed");
            self.press("k", "takes up");
        }
        false
    }

    /// Tries it from where the hero stands, and then from each tile that he is told he can walk to.
    fn play_turn(&mut self, fire: &str) {
        if self.fire_to_be_safe(fire) {
            return;
        }
        let ways = ["Up", "Right", "Down", "Left"];
        let straight = ways.iter().flat_map(|&way| (1..=3).map(move |tiles| vec![way; tiles]));
        let bent = (0..4).map(|index| vec![ways[index], ways[(index + 1) % 4]]);
        for path in straight.chain(bent) {
            let there = path.iter().map(|way| self.press(way, "said")).last().unwrap();
            if there.contains("walks to") {
                self.press("Return", "walks to");
                if self.fire_to_be_safe(fire) {
                    return;
                }
                while !self.press("z", "Undone").contains("walks") {}
            } else {
                self.press("Tab", "said");
            }
        }
        panic!("no way was heard of: {:#?}", self.lines());
    }
}

#[test]
fn by_ear_alone_a_key_is_rebound_and_the_first_mission_is_won() {
    let desktop = Desktop::start(1280, 720);
    let socket = desktop.folder.path().join("bus");
    let mut bus = desktop.command("dbus-daemon");
    bus.args(["--session", "--nofork"]).arg(format!("--address=unix:path={}", socket.display()));
    let _bus =
        Running(bus.env("GSETTINGS_BACKEND", "memory").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    eventually("the bus", || socket.exists().then_some(()));
    let mut reader = desktop.command("/usr/bin/python3");
    reader.args(["-c", include_str!("reader.py")]).stdout(File::create(desktop.folder.path().join("speech")).unwrap());
    let _reader = Running(reader.spawn().unwrap());
    let mut player = Listener { desktop: &desktop, heard: 0 };
    player.hear("listening");

    let _game = desktop.launch(&[]);
    player.hear("focus | Play | push button");
    player.tab_to("Settings");
    player.press("Return", "focus | General");
    player.tab_to("Keyboard and mouse");
    player.press("Return", "Choose a slot");
    player.tab_to("Fire, J");
    player.press("Return", "Press a key for Fire");
    player.press("x", "Fire is now X");
    player.press("Escape", "focus | Settings");
    player.tab_to("Play");
    player.press("Return", "focus | Next");
    player.press("Escape", "New in this mission");
    player.press("Return", "Turn 1 of 3");

    // The first prompt names a tile, and the board says where the hero is from it.
    let marked = player.hear("The marked tile is ");
    let place = |line: &str, before: &str| {
        let name = line.split(before).nth(1).unwrap().as_bytes();
        [i32::from(name[0]), i32::from(name[1])]
    };
    let to = place(&marked, "The marked tile is ");
    let from = place(&player.press("b", "The board runs"), "Hunter at ");
    assert!(player.press("n", "threat 1 of").contains("will hit: House at"));
    assert!(player.press("f", "If you end the turn now").contains("A house would fall"));
    for (axis, ways) in [["Left", "Right"], ["Up", "Down"]].into_iter().enumerate() {
        for _ in 0..to[axis].abs_diff(from[axis]) {
            player.press(ways[usize::from(to[axis] > from[axis])], "said");
        }
    }
    player.press("Return", "Hunter walks to");
    player.hear("press X");
    let is_won = (0..3).any(|_| {
        player.play_turn("x");
        player.hear("said").contains("The battle is won") || player.press("e", "said").contains("The battle is won")
    });
    assert!(is_won, "{:#?}", player.lines());
}
