//! Files that are torn, damaged, newer, edited by hand, unwritable, or shared by two copies of the game.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::campaign::{Content, MissionId};
use crate::files::AssetFiles;
use crate::input::{Action, BattleAction, Binding, Bindings, Family, Slot};
use crate::rules::{Battle, Command, Seals};

/// One running copy of the game, as far as its profile can tell.
struct Copy {
    profile: Profile,
    contents: Contents,
    problems: Vec<ProfileError>,
}

impl Copy {
    fn launch(folder: &Path) -> Self {
        let (profile, contents) = Profile::open(Folders::at(folder));
        let mut copy = Self { profile, contents, problems: Vec::new() };
        copy.settle();
        copy
    }

    fn wait_for<T>(&mut self, wanted: impl Fn(Report) -> Option<T>) -> T {
        loop {
            match self.profile.reports.get_mut().unwrap().recv().unwrap() {
                Report::Problem(problem) => self.problems.push(problem),
                report => match wanted(report) {
                    Some(found) => return found,
                    None => continue,
                },
            }
        }
    }

    fn find(&mut self, wanted: Vec<Wanted>) -> Option<(JournalId, Battle)> {
        let id = self.profile.new_journal();
        self.profile.ask(Request::Find(id, wanted));
        self.wait_for(|report| if let Report::Found(_, saved) = report { Some(saved) } else { None })
            .map(|it| (id, it.battle))
    }

    /// The writer saves between batches of requests, and a second answer cannot be from the same batch as a first.
    fn settle(&mut self) {
        for _ in 0..2 {
            self.find(Vec::new());
        }
    }

    fn resume(&mut self) -> Option<(JournalId, Battle)> {
        self.find(vec![Wanted { battle: mission(), setup: None }])
    }

    fn begin(&mut self) -> (JournalId, Battle) {
        let setup = Content::load(&AssetFiles::default()).unwrap().mission(&mission()).unwrap().setup.clone();
        let id = self.profile.new_journal();
        self.profile.ask(Request::Begin(id, Heading::new(mission(), "芦花渡".into(), setup.clone())));
        (id, Battle::new(setup))
    }

    fn play(&mut self, (id, battle): &mut (JournalId, Battle), act: impl FnOnce(&mut Battle)) {
        let bookmark = battle.bookmark();
        act(battle);
        self.profile.ask(Request::Append(*id, battle.entries_since(bookmark)));
        self.settle();
    }

    fn earn(&mut self, mission: &str, seals: [bool; 3]) {
        self.contents.progress.earn(&listed(mission), Seals(seals));
        self.profile.ask(Request::Progress(self.contents.progress.clone()));
        self.settle();
    }
}

fn listed(name: &str) -> BattleId {
    BattleId::listed(MissionId(name.into()))
}

fn mission() -> BattleId {
    listed("reed-ford")
}

/// A step that can always be taken: one hero's Switch weapon.
fn switch_weapon(hero: usize) -> impl Fn(&mut Battle) {
    move |battle| {
        battle.perform(Command::SwitchWeapon.by(battle.position().ids().nth(hero).unwrap())).unwrap();
    }
}

/// That step of the first hero's, so many times over.
fn switch_weapon_times(count: usize) -> impl Fn(&mut Battle) {
    move |battle| {
        for _ in 0..count {
            switch_weapon(0)(battle);
        }
    }
}

fn journals(folder: &TempDir) -> Vec<PathBuf> {
    journal::journals_in(&folder.path().join("battles")).into_iter().map(|(_, path)| path).collect()
}

fn set_aside(problems: &[ProfileError]) -> (String, Vec<u8>, bool) {
    let [ProfileError::Unusable { cause, aside: Some(aside), has_fallback }] = problems else { panic!("{problems:?}") };
    (cause.to_string(), fs::read(aside).unwrap(), *has_fallback)
}

/// A battle of three steps, and how it stood after each.
fn saved_battle(folder: &TempDir) -> Vec<Battle> {
    let mut copy = Copy::launch(folder.path());
    let mut game = copy.begin();
    let mut stages = Vec::new();
    for _ in 0..3 {
        copy.play(&mut game, switch_weapon(0));
        stages.push(game.1.clone());
    }
    stages
}

#[test]
fn a_last_record_torn_at_any_byte_is_dropped_quietly_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    let stages = saved_battle(&folder);
    let path = journals(&folder).remove(0);
    let whole = fs::read(&path).unwrap();
    let last_line = whole[..whole.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap() + 1;
    let tears = (last_line..whole.len() - 1).step_by(13).map(|length| whole[..length].to_vec());
    for torn in tears.chain([[&whole[..last_line], &[0, 0, 0xFF, 0]].concat()]) {
        fs::write(&path, torn).unwrap();
        let mut copy = Copy::launch(folder.path());
        let mut game = copy.resume().unwrap();
        assert_eq!((&game.1, copy.problems.len()), (&stages[1], 0));
        copy.play(&mut game, switch_weapon(0));
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_journal_saved_again_by_an_editor_reads_the_same() {
    let folder = TempDir::new().unwrap();
    let stages = saved_battle(&folder);
    let path = journals(&folder).remove(0);
    let text = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().trim_end().replace('\n', "\r\n"));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(&path, bytes).unwrap();
        let mut copy = Copy::launch(folder.path());
        let mut game = copy.resume().unwrap();
        assert_eq!(game.1, stages[2]);
        copy.play(&mut game, switch_weapon(0));
        assert_eq!((copy.resume().unwrap().1, copy.problems.len()), (game.1, 0));
    }
}

#[test]
fn damage_in_the_middle_keeps_the_file_aside_and_resumes_before_it() {
    for (from, to) in [("Do((", "Do(!"), ("Do((", "Go(7)\nDo(("), ("changes:[", "changes:[Health(60,1,0),")] {
        let folder = TempDir::new().unwrap();
        let stages = saved_battle(&folder);
        let path = journals(&folder).remove(0);
        let mut lines: Vec<String> = fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
        lines[3] = lines[3].replacen(from, to, 1);
        fs::write(&path, lines.join("\n")).unwrap();

        let mut copy = Copy::launch(folder.path());
        assert_eq!(copy.resume().unwrap().1, stages[0]);
        let (cause, kept, has_fallback) = set_aside(&copy.problems);
        assert!(cause.contains(".ron:4:") && kept == lines.join("\n").as_bytes() && has_fallback, "{cause}");
    }
}

#[test]
fn a_newer_journal_is_set_aside_untouched() {
    let folder = TempDir::new().unwrap();
    saved_battle(&folder);
    let path = journals(&folder).remove(0);
    let newer = fs::read_to_string(&path).unwrap().replace("format:2", "format:3,novelty:[]");
    fs::write(&path, &newer).unwrap();
    let mut copy = Copy::launch(folder.path());
    assert!(copy.resume().is_none());
    let (cause, kept, _) = set_aside(&copy.problems);
    assert!(cause.contains("newer version") && kept == newer.as_bytes());
}

#[test]
fn a_step_adds_the_same_few_bytes_after_a_hundred_thousand_as_after_ten() {
    let folder = TempDir::new().unwrap();
    let mut copy = Copy::launch(folder.path());
    let mut game = copy.begin();
    let growth = [10, 100_000].map(|steps| {
        copy.play(&mut game, switch_weapon_times(steps));
        let before = fs::read(&journals(&folder)[0]).unwrap();
        let mut held = fs::File::open(&journals(&folder)[0]).unwrap();
        copy.play(&mut game, switch_weapon_times(2));
        // Read through the old handle, which would not see a file that had been written anew.
        let mut after = Vec::new();
        std::io::Read::read_to_end(&mut held, &mut after).unwrap();
        after.strip_prefix(&before[..]).unwrap().len()
    });
    assert!(growth[0] == growth[1] && (1..400).contains(&growth[0]), "{growth:?}");
    assert_eq!(Copy::launch(folder.path()).resume().unwrap().1, game.1);
}

#[test]
fn two_copies_in_one_battle_each_keep_their_own_line() {
    let folder = TempDir::new().unwrap();
    saved_battle(&folder);
    let mut copies = [(); 2].map(|()| Copy::launch(folder.path()));
    let mut games = [0, 1].map(|index| copies[index].resume().unwrap());
    for index in [0, 1, 0, 1] {
        copies[index].play(&mut games[index], switch_weapon(index));
    }
    let read = |path: PathBuf| journal::Journal::open(path, &mut Vec::new()).unwrap().1.battle;
    let kept: Vec<Battle> = journals(&folder).into_iter().map(read).collect();
    assert!(games[0].1 != games[1].1 && kept.len() == 2 && games.iter().all(|(_, battle)| kept.contains(battle)));
}

#[test]
fn finishing_a_battle_in_one_copy_does_not_take_it_from_the_other() {
    let folder = TempDir::new().unwrap();
    saved_battle(&folder);
    let mut first = Copy::launch(folder.path());
    let mut second = Copy::launch(folder.path());
    let finished = first.resume().unwrap();
    let mut going_on = second.resume().unwrap();
    first.profile.ask(Request::Discard(finished.0));
    first.settle();
    assert_eq!(journals(&folder).len(), 0);
    second.play(&mut going_on, switch_weapon(0));
    assert_eq!(first.resume().unwrap().1, going_on.1);
}

#[test]
fn two_copies_add_up_their_seals_and_their_settings() {
    let folder = TempDir::new().unwrap();
    let copies = [("left", BattleAction::Jump, "M"), ("right", BattleAction::Fire, "U")]
        .map(|it| (Copy::launch(folder.path()), it));
    std::thread::scope(|scope| {
        for (mut copy, (name, action, key)) in copies {
            scope.spawn(move || {
                for number in 0..10 {
                    copy.earn(&format!("{name}-{number}"), [true, false, false]);
                }
                copy.earn("shared", [true, name == "left", name == "right"]);
                let key = Binding::parse(key, Family::Keys).unwrap();
                let bindings = Bindings::default().bound(Slot::pair(action, Family::Keys)[0], key).unwrap();
                let settings =
                    Settings { vsync: name != "left", reduced_motion: name == "right", ..Settings::default() };
                copy.profile.ask(Request::Preferences(Preferences { settings, bindings }));
            });
        }
    });
    let Contents { progress, preferences, .. } = Copy::launch(folder.path()).contents;
    let seals = |name: String| progress.seals(&listed(&name)).count();
    assert!((0..10).all(|number| seals(format!("left-{number}")) == 1 && seals(format!("right-{number}")) == 1));
    assert_eq!(seals("shared".into()), 3);
    assert!(!preferences.settings.vsync);
    assert!(preferences.settings.reduced_motion);
    assert_eq!(
        [BattleAction::Jump, BattleAction::Fire].map(|action| first_key(&preferences.bindings, action)),
        ["M", "U"]
    );
}

#[test]
fn a_bad_or_newer_file_is_set_aside_and_its_last_good_copy_takes_over() {
    let cases: [(&[u8], &str); 4] = [
        (b"(format: 1, seals: {", "progress.ron:1:"),
        (b"", "progress.ron:1:1"),
        (b"(format: 1)\xFF", "not UTF-8"),
        (b"(format: 3, medals: [])", "newer version"),
    ];
    for (bytes, expected) in cases {
        let folder = TempDir::new().unwrap();
        Copy::launch(folder.path()).earn("reed-ford", [true, true, false]);
        fs::write(folder.path().join("progress.ron"), bytes).unwrap();
        let mut copy = Copy::launch(folder.path());
        copy.earn("soft-paws", [true; 3]);
        let (cause, kept, has_fallback) = set_aside(&copy.problems);
        assert!(cause.contains(expected) && kept == bytes && has_fallback, "{cause}");
        let next = Copy::launch(folder.path());
        assert_eq!((next.contents.progress.seals(&mission()).count(), next.problems.len()), (2, 0));
    }
}

#[test]
fn what_cannot_be_written_is_reported_held_and_saved_once_it_can_be() {
    let folder = TempDir::new().unwrap();
    // Nothing can be written under a file, even by root.
    let obstacle = folder.path().join("battles");
    fs::write(&obstacle, "").unwrap();
    let mut copy = Copy::launch(folder.path());
    let mut game = copy.begin();
    let cause = copy.wait_for(|report| if let Report::Unsaved(cause) = report { cause } else { None });
    assert!(cause.to_string().starts_with(&format!("cannot write {}", obstacle.display())), "{cause}");
    copy.play(&mut game, switch_weapon(0));
    assert_eq!(copy.resume().unwrap().1, game.1);

    fs::remove_file(&obstacle).unwrap();
    copy.wait_for(|report| matches!(report, Report::Unsaved(None)).then_some(()));
    assert_eq!(Copy::launch(folder.path()).resume().unwrap().1, game.1);
}

fn first_key(bindings: &Bindings, action: impl Into<Action>) -> String {
    Slot::pair(action, Family::Keys)
        .into_iter()
        .find_map(|slot| bindings.get(slot))
        .map(Binding::to_string)
        .unwrap_or_default()
}

/// The bindings, and what the player is told.
fn with_keys(entries: &str) -> (Bindings, Vec<String>) {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("settings.ron"),
        format!("(format: 1, settings: (vsync: false), keys: {{\n{entries}\n}})"),
    )
    .unwrap();
    let copy = Copy::launch(folder.path());
    assert!(!copy.contents.preferences.settings.vsync);
    let tell = |problem: &ProfileError| match problem {
        ProfileError::BadEntry(error) => error.headline().split_once("settings.ron").unwrap().1.to_owned(),
        other => panic!("{other:?}"),
    };
    (copy.contents.preferences.bindings.clone(), copy.problems.iter().map(tell).collect())
}

#[test]
fn one_bad_binding_costs_that_binding_only_and_is_named() {
    let (bindings, told) = with_keys(r#""jump": ["Spase", "ctrl+f"], "fire": B, "dahs": ["X"], "prowl": [[], "V"]"#);
    assert_eq!(
        told,
        [
            ":2:49: there is no action \"dahs\"; did you mean \"dash\"?",
            ":2:10: \"jump\": there is no key \"Spase\"; did you mean \"Space\"?",
            ":2:66: \"prowl\": there is no key \"[]\"; the nearest is \"WheelRight\"",
        ]
    );
    let all: Vec<String> = bindings
        .iter()
        .filter(|&(slot, it)| slot.action.counterpart().is_none() && Bindings::default().get(slot) != Some(it))
        .map(|(_, it)| it.to_string())
        .collect();
    assert_eq!(all, ["Ctrl+F", "B", "V"]);
    assert_eq!(first_key(&bindings, BattleAction::Jump), "Space");
}

#[test]
fn an_edited_binding_wins_a_clash_and_the_menus_get_their_keys_back() {
    let (bindings, told) = with_keys(r#""fire": ["J"], "prowl": ["J"], "confirm": [], "jump": ["Enter"]"#);
    assert_eq!(
        ["prowl", "fire", "confirm"].map(|it| first_key(&bindings, Action::named(it).unwrap())),
        ["J", "", "Enter"]
    );
    let expected = ["\"jump\" cannot have \"Enter\"", "\"fire\" cannot have \"J\"", "the menus need \"confirm\""];
    assert!(told.len() == 3 && told.iter().zip(expected).all(|(told, expected)| told.contains(expected)), "{told:?}");
}

#[test]
fn one_bad_setting_costs_that_setting_only() {
    let folder = TempDir::new().unwrap();
    let text = "(format: 1, settings: (animation_speed: fastest, vsync: false, fulscreen: true, interface_scale: 300))";
    fs::write(folder.path().join("settings.ron"), text).unwrap();
    let copy = Copy::launch(folder.path());
    assert_eq!(copy.contents.preferences.settings, Settings { vsync: false, ..Settings::default() });
    let told = format!("{:?}", copy.problems);
    assert!(
        copy.problems.len() == 3 && ["Fastest", "fullscreen", "100 to 200"].iter().all(|it| told.contains(it)),
        "{told}"
    );
}

#[test]
fn the_last_sound_edit_survives_any_number_of_broken_ones() {
    let folder = TempDir::new().unwrap();
    for text in ["(format: 1, settings: (vsync: false))", "(format: 1,,)", "(("] {
        fs::write(folder.path().join("settings.ron"), text).unwrap();
        assert!(!Copy::launch(folder.path()).contents.preferences.settings.vsync, "after {text}");
    }
}
