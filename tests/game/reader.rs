//! What a screen reader is given, with no window.

use accesskit::{Action, ActionRequest, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use tiger_tally::files::AssetFiles;
use tiger_tally::layout::Element;

use crate::harness::{Harness, content, folder, stored_commands};

impl Harness {
    pub fn start_reader(&mut self) {
        self.app.world().resource::<AccessibilityRequested>().set(true);
        self.frames(3);
    }

    /// What was last announced, with a slash for each pause.
    fn said(&mut self) -> String {
        let world = self.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        let live = nodes.iter(world).find(|node| node.live().is_some());
        live.and_then(|node| node.label()).unwrap_or_default().replace('\n', " / ")
    }

    fn hear(&mut self, key: &str) -> String {
        self.press(key);
        self.said()
    }

    #[track_caller]
    fn assert_hears(&mut self, key: &str, words: &str) {
        let said = self.hear(key);
        assert!(said.contains(words), "{said}");
    }

    fn focused_node(&self) -> &AccessibilityNode {
        let world = self.app.world();
        world.get(world.resource::<InputFocus>().get().unwrap()).unwrap()
    }

    /// The controls that a reader could call only by the name in their file, or not at all.
    pub fn nameless_controls(&mut self) -> Vec<String> {
        let controls = self.elements(|elements| elements.controls());
        let world = self.app.world();
        let nameless = controls.into_iter().filter_map(|control| {
            let label = world.get::<AccessibilityNode>(control).and_then(|node| node.label()).unwrap_or_default();
            let name = world.get::<Name>(control).map_or("", Name::as_str);
            (label.is_empty() || label == name || label.ends_with(".svg")).then(|| format!("nameless: {name} {label}"))
        });
        nameless.collect()
    }

    fn request(&mut self, action: Action, name: &'static str) {
        let target_node = NodeId(self.elements(move |elements| elements.named(name).unwrap()).to_bits());
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.frames(4);
    }
}

#[test]
fn nothing_is_described_or_said_until_a_reader_listens() {
    let mut game = Harness::in_mission("two-strings");
    game.press_all(&["B", "D", "N"]);
    assert_eq!(game.count::<(With<AccessibilityNode>, Without<ImageNode>)>(), 0);
    game.start_reader();
    assert!(game.count::<(With<AccessibilityNode>, With<Element>)>() > 100);
    assert_eq!((game.focused_node().role(), game.focused_node().label()), (Role::Application, Some("Two Strings")));
}

#[test]
fn a_mods_screen_has_roles_names_values_and_the_focus_and_obeys_a_reader() {
    let title = r#"(kind: Menu, children: [
        (kind: Text("Welcome")),
        (name: "go", kind: Button(on_click: [Show("more")]), tooltip: "Shows more", children: [(kind: Text("Open"))]),
        (name: "still", kind: Toggle(text: "Still", value: "reduced-motion")),
        (name: "loud", kind: Slider(text: "Loud", value: "music-volume")),
        (name: "who", kind: TextField(value: "who", hint: "Your name")),
        (name: "more", kind: Text("More"), hidden: true),
    ])"#;
    let mods = folder(&[("layouts/title.ron", title)]);
    let mut game = Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap());
    game.start_reader();
    let focused = |game: &Harness| {
        let node = game.focused_node();
        format!("{:?} {} {}", node.role(), node.label().unwrap(), node.description().unwrap())
    };
    assert_eq!([game.said(), focused(&game)], ["Welcome", "Button Open Shows more"]);
    game.request(Action::Click, "go");
    assert_eq!(game.said(), "More");
    game.request(Action::Click, "still");
    assert_eq!((focused(&game).as_str(), game.focused_node().toggled()), ("Switch Still ", Some(true.into())));
    game.request(Action::Decrement, "loud");
    assert_eq!(focused(&game), "Slider Loud, 60% ");
    game.request(Action::Click, "who");
    game.type_key(KeyCode::KeyA, "a");
    assert_eq!(focused(&game), "TextInput Your name a");
}

#[test]
fn what_a_dialog_covers_is_hidden() {
    let mut game = Harness::at_title();
    game.start_reader();
    let play = game.elements(|elements| elements.named("play").unwrap());
    game.click("settings");
    assert!(game.app.world().get::<AccessibilityNode>(play).unwrap().is_hidden());
    game.press("Escape");
    assert!(!game.app.world().get::<AccessibilityNode>(play).unwrap().is_hidden());
}

#[test]
fn the_cursor_an_aim_a_step_the_threats_and_the_log_are_told_alike() {
    let units = "(mark: 'H', kind: \"hunter\"), (mark: 'a', kind: \"spearman\", opening: Fire(West)),
        (mark: 'b', kind: \"crossbowman\", opening: Face(North))";
    let mut game = Harness::on_map(&["H ~ a", ". . .", "b . ."], units, "Rout");
    game.start_reader();
    assert_eq!(game.hear("D"), "b1 / Deep water / Order 1 will hit this tile.");
    game.assert_hears("D", "c1 / Spearman / Faces left. / Order 1 will hit: Hunter. / Health");
    game.assert_hears("N", "Order 1, threat 1 of 1: Spearman at c1. / Order 1 will hit: Hunter. / Spearman aims left");
    game.assert_hears("D", "c1 / Spearman");
    game.assert_hears("F", "If you end the turn now / It would cost you / The Hunter would take");
    game.assert_hears("B", "Crossbow at a3 / Faces up. / No order this turn.");

    let pull = "Hunter aims right and uses the Rope dart. / Spearman is moved to b1. / Spearman drowns.";
    game.press_all(&["Tab", "K"]);
    assert_eq!(game.hear("J"), "Fire: choose a direction.");
    game.assert_hears("D", &format!("You would lose nothing / An enemy would fall / If you confirm: / {pull}"));
    game.assert_hears("J", &format!("{pull} / Selected: Hunter at a1."));
    assert_eq!(game.hear("J"), "Already fired this turn");
    game.assert_hears("O", &format!("Step 1: Hunter uses the Rope dart / {pull}"));
    game.press("O");
    game.assert_hears("Z", "Undone. Step 1: Hunter uses the Rope dart.");
}

#[test]
fn the_log_tells_every_step_of_every_mission() {
    for mission in content().missions() {
        let name = mission.id.to_string();
        let mut game = Harness::in_mission(&name);
        let line = stored_commands(&name);
        for &act in &line {
            game.app.world_mut().resource_mut::<tiger_tally::battle::Session>().battle.perform(act).unwrap();
        }
        game.press("O");
        let told: Vec<&str> = game.values().list("log").iter().map(|row| row.text("text").unwrap()).collect();
        assert!(told.len() == line.len() && told[0].ends_with("The battle is won."), "{name}: {told:?}");
        assert!(told.iter().all(|text| !text.is_empty() && !text.contains(['{', '$'])), "{name}: {told:?}");
    }
}
