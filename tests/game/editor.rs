//! The layout editor, through its real screen.

use std::path::PathBuf;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tiger_tally::files::AssetFiles;
use tiger_tally::input::{Binding, Bindings, EditorAction, Family, Slot};
use tiger_tally::workshop::{self, Draft, Workbench};

use crate::harness::{Harness, engine, folder};

const LAYOUT: &str = r#"// A comment that must survive.
(
    size: (Percent(100), Percent(100)),
    children: [
        (name: "box",   offset: (200, 100), size: (Px(300), Px(200)), style: "paper"), // Odd spacing too.
        (name: "list", kind: Menu, anchor: RightBottom, children: [
            (name: "item", size: (Px(200), Px(100))),
        ]),
    ],
)
"#;

pub fn editing(text: &str) -> Harness {
    let scratch = folder(&[("a.ron", text)]);
    let app = workshop::app(engine(AssetFiles::default()), Draft::open(&scratch.path().join("a.ron")).unwrap());
    let mut editor = Harness::driving(app, scratch);
    editor.until("the stage", |editor| editor.rect("selection").is_some_and(|it| !it.is_empty()));
    editor.frames(4);
    editor
}

impl Harness {
    pub fn draft(&self) -> &str {
        self.app.world().resource::<Workbench>().draft.text()
    }

    fn file(&self) -> PathBuf {
        self.scratch.path().join("a.ron")
    }

    fn on_stage(&mut self, x: f32, y: f32) -> Vec2 {
        let picture = self.rect("editor-picture").unwrap();
        picture.min + Vec2::new(x, y) * picture.height() / 720.0
    }

    fn pick(&mut self, x: f32, y: f32) {
        let at = self.on_stage(x, y);
        self.click_at(at, MouseButton::Left);
        self.frames(2);
    }

    fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        let from = self.on_stage(from.0, from.1);
        let to = self.on_stage(to.0, to.1);
        self.point_at(from);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        for part in [0.0, 0.5, 1.0] {
            self.point_at(from.lerp(to, part));
            self.frames(2);
        }
        self.mouse(MouseButton::Left, ButtonState::Released);
        self.frames(3);
    }

    /// Clicks the control of this name that is so many along.
    fn click_nth(&mut self, name: &'static str, index: usize) {
        let centre = self.centres(name)[index];
        self.click_at(centre, MouseButton::Left);
        self.frames(2);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.type_key(KeyCode::KeyA, &letter.to_string());
        }
    }

    pub fn ask_to_close(&mut self) {
        self.send(WindowCloseRequested { window: self.window });
        self.frames(3);
    }
}

#[test]
fn a_drag_moves_or_resizes_as_one_step_and_saving_changes_nothing_else() {
    let mut editor = editing(LAYOUT);
    editor.drag((300.0, 200.0), (350.0, 180.0));
    let moved = LAYOUT.replace("(200, 100)", "(250, 80)");
    assert_eq!(editor.draft(), moved);
    editor.drag((250.0, 280.0), (150.0, 330.0));
    let resized = LAYOUT.replace("(200, 100), size: (Px(300), Px(200))", "(150, 80), size: (Px(400), Px(250))");
    editor.press("Ctrl+S");
    assert_eq!(std::fs::read_to_string(editor.file()).unwrap(), resized);
    for (key, text) in [("Ctrl+Z", &*moved), ("Ctrl+Z", LAYOUT), ("Ctrl+Y", &moved)] {
        editor.press(key);
        assert_eq!(editor.draft(), text);
    }
}

#[test]
fn no_anchor_and_no_new_parent_makes_a_node_jump() {
    let mut editor = editing(LAYOUT);
    editor.pick(300.0, 200.0);
    let place = editor.rect("box").unwrap();
    for index in (0..9).rev() {
        editor.click_nth("anchor", index);
        assert!(editor.draft().contains(&format!("anchor: {:?}", tiger_tally::layout::Anchor::ALL[index])));
        assert_eq!(editor.rect("box"), Some(place), "{}", editor.draft());
    }
    editor.pick(1200.0, 700.0);
    let place = editor.rect("item").unwrap();
    editor.click("adopt");
    editor.click_nth("node", 1);
    assert_eq!(editor.app.world().resource::<Workbench>().selected(), &[0, 0]);
    let moved = editor.rect("item").unwrap().center() - place.center();
    assert!(moved.length() <= 1.5, "{moved} {}", editor.draft());
}

#[test]
fn nodes_are_added_copied_reordered_hidden_and_deleted_and_all_of_it_is_undone() {
    let mut editor = editing(LAYOUT);
    editor.pick(1200.0, 700.0);
    editor.click("duplicate");
    editor.click("earlier");
    assert!(editor.rect("item-2").unwrap().min.y < editor.rect("item").unwrap().min.y);
    editor.click("hide");
    assert_eq!(editor.rect("item-2"), None);
    editor.click_nth("node", 1);
    editor.click("add");
    editor.click_nth("choice", 5);
    assert!(
        editor.rect("palette").is_none() && editor.draft().contains("children: [\n            (kind: Text("),
        "{}",
        editor.draft()
    );
    editor.click_nth("node", 3);
    editor.press("Delete");
    assert!(!editor.draft().contains("item"));
    editor.press_all(&["Ctrl+Z"; 5]);
    assert_eq!(editor.draft(), LAYOUT);
}

#[test]
fn a_typed_value_is_checked_and_a_bad_one_stays_to_be_mended() {
    let mut editor = editing(LAYOUT);
    editor.pick(300.0, 200.0);
    editor.click_nth("field", 4);
    editor.type_text("dialo");
    editor.click("enter");
    assert_eq!(
        (editor.draft(), editor.text("editor.news")),
        (LAYOUT, "there is no style \"dialo\"; did you mean \"dialog\"?")
    );
    editor.type_text("g");
    editor.click("enter");
    assert_eq!((editor.rect("typing"), editor.draft()), (None, &*LAYOUT.replace("\"paper\"", "\"dialog\"")));
}

#[test]
fn the_preview_takes_the_shape_of_the_chosen_window() {
    let mut editor = editing(LAYOUT);
    editor.click_nth("window", 2);
    editor.frames(4);
    let picture = editor.rect("editor-picture").unwrap().size();
    let list = editor.rect("list").unwrap();
    assert!((picture.x / picture.y - 4.0 / 3.0).abs() < 0.01 && list.max == picture, "{picture} {list:?}");
    assert!((list.width() / picture.x - 200.0 / 1280.0).abs() < 0.002);
}

#[test]
fn it_asks_before_dropping_work_or_overwriting_someone_elses() {
    let mut editor = editing(LAYOUT);
    let theirs = LAYOUT.replace("Odd", "Their");
    std::fs::write(editor.file(), &theirs).unwrap();
    editor.until("the new file", |editor| editor.draft().contains("Their"));

    editor.click("hide");
    editor.ask_to_close();
    assert!(editor.rect("quitting").is_some() && editor.app.should_exit().is_none());
    std::fs::write(editor.file(), LAYOUT).unwrap();
    editor.click("save-and-quit");
    assert!(editor.rect("conflict").is_some() && editor.app.should_exit().is_none());
    editor.press("Escape");
    assert_eq!((editor.rect("conflict"), &*std::fs::read_to_string(editor.file()).unwrap()), (None, LAYOUT));
    editor.press("Ctrl+S");
    editor.click("overwrite");
    assert!(std::fs::read_to_string(editor.file()).unwrap().contains("hidden: true"));
}

#[test]
fn opening_and_saving_leaves_every_built_in_layout_and_every_encoding_byte_for_byte() {
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{LAYOUT}").encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let encoded =
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), format!("\u{feff}{}", LAYOUT.replace('\n', "\r\n")).into()];
    let built_in = AssetFiles::built_in().into_iter().filter(|(path, _)| path.starts_with("layouts"));
    let here = folder(&[]);
    let file = here.path().join("a.ron");
    for bytes in built_in.map(|(_, bytes)| bytes.to_vec()).chain(encoded) {
        std::fs::write(&file, &bytes).unwrap();
        Draft::open(&file).unwrap().save().unwrap();
        assert_eq!(std::fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn its_keys_can_be_rebound_and_quit_asks_about_unsaved_work() {
    let mut editor = editing(LAYOUT);
    let hide = Slot::pair(EditorAction::Hide, Family::Keys)[0];
    editor.app.insert_resource(Bindings::default().bound(hide, Binding::parse("J", Family::Keys).unwrap()).unwrap());
    editor.pick(300.0, 200.0);
    editor.press_all(&["Ctrl+H", "Ctrl+ArrowRight", "Ctrl+Alt+ArrowDown"]);
    assert_eq!(editor.draft(), LAYOUT.replace("(200, 100)", "(201, 110)"));
    editor.press_all(&["J", "Ctrl+Q"]);
    assert!(editor.draft().contains("hidden: true") && editor.rect("quitting").is_some());
}
