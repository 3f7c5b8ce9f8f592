//! The Workshop and its mission editor, through their real screens.

use bevy::prelude::*;
use tiger_tally::campaign::{Content, MissionFile};
use tiger_tally::files::{Document, files_under};
use tiger_tally::input::{EditorAction, Family, MenuAction};
use tiger_tally::layout::{Focus, Value};
use tiger_tally::rules::{Act, Direction, Opening, Tile, Turn};
use tiger_tally::states::{Desk, GameScene, Phase};
use tiger_tally::workshop::Start;

use crate::command_line::run;
use crate::editor::opening;
use crate::harness::{Harness, asset, folder, write};

const DOOMED: &str = r#"(name: "Doomed", battle: (map: ["H ~ ~ ~ ~ c"], units: [(mark: 'H', kind: "monk"), (mark: 'c', kind: "spearman")], goal: Rout, turns: 1, withheld: [Jump, Dash]))"#;

fn tile(name: &str) -> Tile {
    name.to_owned().try_into().unwrap()
}

impl Harness {
    pub fn in_workshop() -> Self {
        let mut game = Self::with_installed(folder(&[]));
        game.click("workshop");
        game.arrive_at(Desk::Lobby);
        game
    }

    pub fn arrive_at(&mut self, desk: Desk) {
        self.until(&format!("{desk:?}"), |game| game.state() == Some(desk));
        self.frames(6);
    }

    fn mission(&self) -> MissionFile {
        Document::new("", self.draft()).parse().unwrap()
    }

    fn place(&mut self, tool: &str, at: &str) {
        self.click_in_row("tool", "name", tool);
        self.click_tile(tile(at), MouseButton::Left);
        self.frames(3);
    }

    fn verdict(&mut self) -> String {
        let all = |game: &Self| {
            let lines = game.values().list("editor.verdict.lines").iter().filter_map(|row| row.text("text"));
            [game.text("editor.verdict")].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
        };
        self.until("the verdict", |game| !all(game).contains('…'));
        all(self)
    }

    /// By directions alone, each time toward the control.
    fn steer_to(&mut self, control: Entity, family: Family) {
        for press in 0..60 {
            let focus = self.app.world().resource::<Focus>().control.unwrap();
            if focus == control {
                return;
            }
            let [here, there] = [focus, control].map(|it| self.elements(move |all| all.rect(it).unwrap()));
            let apart = there.center() - here.center();
            let is_level = apart.y.abs() < here.half_size().y.max(there.half_size().y);
            let way = match () {
                // A row can wrap round short of the control, and a column pass it by, so each is tried first in turn.
                () if is_level || (press % 20 < 10 && apart.x.abs() > 280.0) => {
                    [MenuAction::Left, MenuAction::Right][usize::from(apart.x > 0.0)]
                }
                () => [MenuAction::Up, MenuAction::Down][usize::from(apart.y > 0.0)],
            };
            self.press_action(way, family);
        }
        panic!("the focus is stuck at {}", self.focus());
    }

    fn confirm_in_row(&mut self, (name, value, text): (&'static str, &'static str, &str), family: Family) {
        let control = self.control_in_row(name, value, text);
        self.steer_to(control, family);
        self.press_action(MenuAction::Confirm, family);
        self.frames(3);
    }
}

#[test]
fn a_mission_is_built_by_mouse_shared_by_code_and_won_in_a_fresh_profile() {
    let mut maker = Harness::in_workshop();
    maker.click("new-mission");
    maker.arrive_at(Desk::Mission);
    maker.enter("Name", "words", "The \"{ $ford }\" 虎");
    maker.place("Deep water", "d1");
    maker.place("Captain", "g1");
    maker.place("Spearman", "f5");
    maker.inspect("Arrives on turn", "row-more");
    maker.click_in_row("tool", "name", "Select and move");
    let [from, to] = ["f5", "g1"].map(|name| maker.position_of(tile(name)));
    maker.drag_between(from, to);
    maker.click("wider");
    maker.click_nth("page", 2);
    maker.inspect("Spoken before the battle", "row-add");
    maker.pick_named("Hunter");
    maker.enter("Words", "words", "They come by the ford.");
    let units = maker.mission().battle.units;
    assert_eq!((units[2].arrives, units[2].under), (Some(Turn(2)), Some(units[1].mark)));
    assert!(
        maker.verdict().starts_with("Can be won") && maker.verdict().contains("doing nothing"),
        "{}",
        maker.verdict()
    );
    maker.click("share");
    maker.click("save");
    let code = std::fs::read_to_string(maker.scratch.path().join("shared/mission-1.txt")).unwrap();
    maker.until("the campaign", |game| game.app.world().resource::<Content>().named("mission-1").is_some());
    assert_eq!(run(&maker.scratch, &["check", "mods/workshop"]).1, "No faults in 4 files.\n");

    let mut player = Harness::in_workshop();
    player.app.world_mut().trigger(Start::Code(code[..code.len() - 9].to_owned()));
    player.frames(2);
    assert!(player.text("editor.lobby.news").contains("cut short"));
    player.app.world_mut().trigger(Start::Code(code));
    player.arrive_in(GameScene::Battle);
    assert!(player.says("They come by the ford.") && player.says("The \"{ $ford }\" 虎"));
    player.skip_story();
    for act in player.app.world().resource::<tiger_tally::battle::Session>().mission.line.clone() {
        player.command(act);
    }
    player.settle();
    assert!(player.battle().situation().seals().is_won() && player.state() == Some(Phase::Ended));
    player.click("edit");
    player.arrive_at(Desk::Mission);
    assert_eq!(player.mission().story, maker.mission().story);
    player.click("leave");
    assert!(player.rect("quitting").is_some(), "a pasted mission is not dropped unasked");

    maker.click("leave");
    maker.arrive_at(Desk::Lobby);
    maker.click("remove");
    assert_eq!(run(&maker.scratch, &["check", "mods/workshop"]).1, "No faults in 1 file.\n");
    assert_eq!(files_under(&maker.scratch.path().join("mods/workshop/.removed")).len(), 3);
}

#[test]
fn keys_alone_and_a_pad_alone_build_try_and_save_a_mission() {
    use MenuAction::{Cancel, Confirm, Down, Left, Pause, Right};

    for family in Family::ALL {
        let mut game = Harness::in_workshop();
        game.plug_in_pad();
        game.choose("new-mission", Down, family);
        game.arrive_at(Desk::Mission);
        let press = |game: &mut Harness, actions: &[MenuAction]| {
            actions.iter().for_each(|&action| game.press_action(action, family))
        };
        let to_board = |game: &mut Harness| {
            let board = game.elements(|all| all.named("editor-board").unwrap());
            game.steer_to(board, family);
        };
        for (tool, moves) in [("Captain", &[Right; 5][..]), ("Spearman", &[Right; 5])] {
            game.confirm_in_row(("tool", "name", tool), family);
            to_board(&mut game);
            press(&mut game, &[&[Down], moves, &[Confirm]].concat());
        }
        game.press_action(EditorAction::Turn, family);
        press(&mut game, &[Cancel, Confirm, MenuAction::Up, Confirm, Left]);
        (0..3).for_each(|_| game.press_action(EditorAction::NextTool, family));
        press(&mut game, &[Confirm]);
        game.confirm_in_row(("row-more", "label", "Arrives on turn"), family);
        game.confirm_in_row(("page", "name", "Mission"), family);
        game.confirm_in_row(("form", "label", "Goal"), family);
        game.confirm_in_row(("choice", "name", "Seize a tally"), family);
        game.confirm_in_row(("choice", "name", "Captain f2"), family);
        let battle = game.mission().battle;
        let spearman = &battle.units[2];
        assert_eq!(
            (spearman.under, spearman.arrives, spearman.opening),
            (Some('C'), Some(Turn(2)), Opening::Fire(Direction::North))
        );
        assert_eq!((battle.goal, &*battle.map[1]), (tiger_tally::rules::Goal::Seize('C'), ".  .  .  .  :  C  ."));
        press(&mut game, &[Pause]);
        game.arrive_in(GameScene::Battle);
        press(&mut game, &[Pause]);
        game.choose("edit", Down, family);
        game.arrive_at(Desk::Mission);
        game.press_action(EditorAction::Save, family);
        assert!(game.scratch.path().join("mods/workshop/missions/mission-1.ron").exists());
    }
}

#[test]
fn comments_survive_a_stroke_is_one_step_and_a_broken_rule_is_refused() {
    let original = asset("missions/two-strings.ron").replace("goal: Hold,", "goal: Hold, // Mine.");
    let mut editor = opening(&[("a.ron", &original)], "a.ron");
    let verdict = editor.verdict();
    assert!(
        verdict.contains("No win was found without: Switch weapon") && verdict.contains("No cheap way"),
        "{verdict}"
    );
    editor.click_in_row("tool", "name", "Road");
    let [from, to] = ["b1", "d1"].map(|name| editor.position_of(tile(name)));
    editor.drag_between(from, to);
    assert_eq!(editor.draft(), original.replace("|  .  .  .  .  ~  .", "|  :  :  :  .  ~  ."));
    editor.press("Ctrl+Z");
    editor.place("Erase", "c3");
    assert!(
        editor.draft() == original && editor.text("editor.news").contains("needs a hero"),
        "{}",
        editor.text("editor.news")
    );
}

#[test]
fn with_no_win_the_editor_and_solve_tell_of_the_same_nearest_loss() {
    let mut editor = opening(&[("a.ron", DOOMED)], "a.ron");
    let verdict = editor.verdict();
    let (headline, loss) = verdict.split_once('\n').unwrap();
    assert!(headline.starts_with("Cannot be won") && loss.contains("turn 1"), "{verdict}");
    assert!(run(&editor.scratch, &["solve", "a.ron"]).1.contains(loss));
    editor.click("watch");
    editor.arrive_in(GameScene::Battle);
    assert_eq!(editor.state(), Some(Phase::Watching));
    editor.press("Escape");
    editor.arrive_at(Desk::Mission);
}

#[test]
fn a_trial_keeps_nothing_and_closing_the_window_in_one_asks_about_the_mission() {
    let mut game = Harness::in_workshop();
    game.click("new-mission");
    game.arrive_at(Desk::Mission);
    game.place("Spearman", "g1");
    game.press("F5");
    game.arrive_in(GameScene::Battle);
    game.command(Act::END_TURN);
    game.ask_to_close();
    game.arrive_at(Desk::Mission);
    assert!(game.rect("quitting").is_some() && game.app.should_exit().is_none());
    game.click("discard");
    game.until("the exit", |game| game.app.should_exit().is_some());
    let profile = game.quit();
    assert!(["battles", "replays", "mods"].iter().all(|name| files_under(&profile.path().join(name)).is_empty()));
}

#[test]
fn copied_and_generated_missions_make_a_campaign_whose_zip_is_a_mod() {
    fastrand::seed(16);
    let mut game = Harness::in_workshop();
    game.click("copy-mission");
    game.pick_named("Reed Ford");
    game.arrive_at(Desk::Mission);
    assert!(game.mission().story.is_some());
    for next in ["generate-mission", ""] {
        game.click("save");
        game.click("leave");
        game.arrive_at(Desk::Lobby);
        if !next.is_empty() {
            game.click(next);
            game.arrive_at(Desk::Mission);
        }
    }
    game.click_in_row("file", "name", "My campaign");
    game.arrive_at(Desk::Campaign);
    game.click("row-up");
    game.click("export");
    let zip = files_under(&game.scratch.path().join("shared")).remove(0);
    let other = folder(&[]);
    write(other.path(), "mods/theirs.zip", std::fs::read(zip).unwrap());
    assert_eq!(run(&other, &["check", "mods/theirs.zip"]).0, 0);
    let player = Harness::with_installed(other);
    let missions = player.app.world().resource::<Content>().sides[0].missions();
    assert_eq!(missions.map(|it| it.id.mission().unwrap().0.clone()).collect::<Vec<_>>(), ["mission-2", "mission-1"]);
}

#[test]
fn a_pop_up_is_built_with_no_ron_and_opened_from_the_title() {
    let mut game = Harness::in_workshop();
    let add = |game: &mut Harness, kind: &str| {
        game.click("add");
        game.pick_named(kind);
    };
    game.click("new-pop-up");
    game.arrive_at(Desk::Layout);
    game.click_nth("node", 1);
    add(&mut game, "Button");
    game.enter("name", "words", "shut");
    game.inspect("on_click", "row-add");
    game.pick_named("Close");
    add(&mut game, "Image");
    add(&mut game, "List");
    add(&mut game, "Text");
    game.click("save");
    game.until("the file", |game| {
        game.app.world().resource::<tiger_tally::files::AssetFiles>().has("layouts/pop-up-1.ron")
    });
    game.click("leave");
    game.arrive_at(Desk::Lobby);
    game.click("copy-screen");
    game.pick_named("title");
    game.arrive_at(Desk::Layout);
    add(&mut game, "Button");
    game.enter("name", "words", "mine");
    game.inspect("on_click", "row-add");
    game.pick_named("Open");
    game.pick_named("pop-up-1");
    game.click("leave");
    game.click("save-and-leave");
    game.arrive_at(Desk::Lobby);
    game.click_in_row("remove", "name", "pop-up-1");
    assert!(game.text("editor.lobby.news").contains("“title” opens this"));
    game.click("back");
    game.until("the new button", |game| {
        game.state() == Some(GameScene::Main) && game.rect("mine").is_some_and(|it| !it.is_empty())
    });
    game.click("mine");
    game.until("the pop-up", |game| game.rect("shut").is_some_and(|it| !it.is_empty()));
    game.click("shut");
    assert!(game.rect("shut").is_none() && game.values().get("editor.is-layout") != Some(&Value::Flag(true)));
}

#[test]
fn the_makers_own_win_is_kept_as_proof_for_as_long_as_it_wins() {
    let name = "mods/workshop/missions/a.ron";
    let mut editor = opening(&[(name, &asset("missions/true-tally.ron"))], name);
    editor.press("F5");
    editor.arrive_in(GameScene::Battle);
    editor.play_stored("true-tally");
    editor.press("F5");
    editor.arrive_at(Desk::Mission);
    // The solver takes far longer over this mission than these few frames.
    assert!(editor.text("editor.verdict").starts_with("Can be won"), "{}", editor.text("editor.verdict"));
    editor.click("save");
    let proof = editor.scratch.path().join("mods/workshop/replays/a.ron");
    assert!(proof.exists());
    editor.inspect("Turns", "row-less");
    assert!(!editor.text("editor.verdict").contains("a known win"));
}

#[test]
fn saving_keeps_the_makers_replay_and_passes_over_a_faulty_campaign() {
    let [name, replay] = ["missions", "replays"].map(|folder| format!("mods/workshop/{folder}/a.ron"));
    let files = [
        (&*name, &*asset("missions/about-face.ron")),
        (&replay, &asset("replays/about-face.ron")),
        ("mods/workshop/campaigns/a.ron", "[("),
    ];
    let mut editor = opening(&files, &name);
    editor.verdict();
    std::fs::remove_file(editor.scratch.path().join(&name)).unwrap();
    editor.click("save");
    let stored: tiger_tally::rules::Replay =
        Document::read(&editor.scratch.path().join(replay)).unwrap().parse().unwrap();
    assert_eq!(stored.acts(), crate::harness::stored_commands("about-face"));
    assert!(editor.text("editor.news").starts_with("Saved. It is in your campaign"));
}

#[test]
fn a_theme_is_saved_without_the_screen_that_it_is_seen_on() {
    let mut editor = opening(&[("layouts/theme.ron", "()")], "layouts/theme.ron");
    editor.enter("fill", "colour", "#102030");
    editor.press_all(&["Ctrl+S", "Ctrl+S"]);
    let saved = files_under(&editor.scratch.path().join("layouts"));
    assert!(saved.len() == 1 && std::fs::read_to_string(&saved[0]).unwrap().contains("#102030"));
}
