//! The real game on Linux's accessibility bus, played by what a screen reader would say and nothing else.

use std::fs::File;
use std::process::Stdio;

use tiger_tally::rules::{Direction, Tile};

use crate::desktop::{Desktop, Running, eventually};

/// In the order of `Direction::ALL`.
const ARROWS: [&str; 4] = ["Up", "Right", "Down", "Left"];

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

    /// Waits for any of these, which are parted by " or ".
    fn hear(&self, words: &str) -> String {
        let says_it = |line: &String| words.split(" or ").any(|words| line.contains(words));
        eventually(words, || self.lines().into_iter().skip(self.heard).find(says_it))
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

    /// Gives what is said of the tile that it ends on.
    fn move_cursor(&mut self, mut at: Tile, to: Tile) -> String {
        let mut said = String::new();
        while let Some(way) = at.toward(to) {
            at = at.next(way);
            said = self.press(ARROWS[way as usize], &format!("said | {at} /"));
        }
        said
    }

    /// Aims each weapon that way, and fires if it is said to leave nothing to lose.
    fn fire_if_safe(&mut self, way: Direction) -> bool {
        for _ in 0..2 {
            self.press("x", "choose a direction");
            let outcome = self.press(ARROWS[way as usize], "If you confirm");
            if ["You would lose nothing", "You would win", "is won"].iter().any(|it| outcome.contains(it)) {
                self.press("x", "uses the");
                return true;
            }
            self.press("Escape", "Nothing is aimed");
            self.press("k", "takes up");
        }
        false
    }

    /// Tries each tile in line with each threat, the nearest to the Hunter first, and undoes what does not work.
    fn play_turn(&mut self) {
        let board = self.press("b", "The board runs");
        let hunter = tile_after("Hunter at ", &board);
        let corner = tile_after("top left to ", &board);
        let threats: Vec<Tile> = (0..2).map(|_| tile_after(" at ", &self.press("n", ", threat "))).collect();
        let mut stands: Vec<Tile> =
            (0..=corner.row).flat_map(|row| (0..=corner.column).map(move |column| Tile::new(column, row))).collect();
        stands.sort_by_key(|stand| stand.distance(hunter));
        let mut cursor = threats[1];
        for stand in stands {
            let mut ways: Vec<Direction> = threats.iter().filter_map(|&threat| stand.line_to(threat)).collect();
            ways.dedup();
            if ways.is_empty() {
                continue;
            }
            let can_walk = self.move_cursor(cursor, stand).contains("walks to");
            cursor = stand;
            if can_walk {
                self.press("Return", "walks to");
            } else if stand != hunter {
                continue;
            }
            if ways.into_iter().any(|way| self.fire_if_safe(way)) {
                return;
            }
            while can_walk && !self.press("z", "Undone").contains("walks") {}
            cursor = hunter;
        }
        panic!("no way was heard of: {:#?}", self.lines());
    }
}

fn tile_after(words: &str, line: &str) -> Tile {
    line.split(words).nth(1).unwrap()[..2].to_owned().try_into().unwrap()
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
    let _reader = Running(reader.stderr(Stdio::null()).spawn().unwrap());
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

    // The first prompt names a tile, and the cursor sets out for it from the threat that was last read.
    let marked = tile_after("The marked tile is ", &player.hear("The marked tile is "));
    let threat = player.press("n", "threat 1 of");
    assert!(threat.contains("will hit: House at"));
    assert!(player.press("f", "If you end the turn now").contains("A house would fall"));
    player.move_cursor(tile_after(" at ", &threat), marked);
    player.press("Return", "Hunter walks to");
    player.hear("press X");
    let is_won = (0..3).any(|_| {
        player.play_turn();
        let has_won = player.hear("uses the").contains("The battle is won");
        has_won || player.press("e", "begins or The battle is").contains("The battle is won")
    });
    assert!(is_won, "{:#?}", player.lines());
}
