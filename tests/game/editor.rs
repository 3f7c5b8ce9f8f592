//! The layout editor, through its real screen.

use std::path::PathBuf;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tiger_tally::files::AssetFiles;
use tiger_tally::game::{Game, layout_compiler};
use tiger_tally::input::{Binding, Bindings, EditorAction, Family, Slot};
use tiger_tally::locale::Locale;
use tiger_tally::profile::Folders;
use tiger_tally::screens::Destination;
use tiger_tally::workshop::{Draft, Home, Materials, Workbench};

use crate::harness::{Harness, asset, content, engine, folder};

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

/// As `edit` starts it, on one of these files.
pub fn opening(files: &[(&str, &str)], name: &str) -> Harness {
    let scratch = folder(files);
    let (engine, content) = (engine(AssetFiles::default()), content());
    let compiler = layout_compiler(AssetFiles::default());
    let home = Home::of(&Folders::at(scratch.path()));
    let materials =
        Materials { content: &content, compiler: &compiler, locale: &Locale::load(&compiler.files), home: &home };
    let bench = Workbench::open(&scratch.path().join(name), materials).unwrap();
    let game = Game {
        content,
        languages: default(),
        profile: Folders::at(scratch.path()),
        trace: default(),
        first_scene: Destination::Workshop,
    };
    let mut app = game.into_app(engine);
    bench.install(&mut app);
    let mut editor = Harness::driving(app, scratch);
    editor.until("the editor", |editor| editor.rect("fields").is_some_and(|it| !it.is_empty()));
    editor.frames(6);
    editor
}

pub fn editing(text: &str) -> Harness {
    opening(&[("a.ron", text)], "a.ron")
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
        self.drag_between(from, to);
    }

    pub fn drag_between(&mut self, from: Vec2, to: Vec2) {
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
    pub fn click_nth(&mut self, name: &'static str, index: usize) {
        let centre = self.centres(name)[index];
        self.click_at(centre, MouseButton::Left);
        self.frames(2);
    }

    /// The first control of this name in a row that has this text for `value`, scrolled into sight.
    pub fn control_in_row(&mut self, name: &'static str, value: &'static str, text: &str) -> Entity {
        let wanted = text.to_owned();
        let control = self.elements(move |all| {
            let is_it = |&it: &Entity| {
                all.get(it).unwrap().spec().name.as_deref() == Some(name)
                    && all.rows(it).next().and_then(|row| row.text(value)) == Some(&wanted)
            };
            all.controls().into_iter().find(is_it)
        });
        control.unwrap_or_else(|| panic!("there is no {name} where {value} is {text}"))
    }

    pub fn click_in_row(&mut self, name: &'static str, value: &'static str, text: &str) {
        let control = self.control_in_row(name, value, text);
        self.point_at(Vec2::ZERO);
        self.frames(1);
        self.app.world_mut().resource_mut::<tiger_tally::layout::Focus>().control = Some(control);
        self.frames(5);
        let centre = self.elements(move |all| all.seen(control).unwrap().center());
        self.click_at(centre, MouseButton::Left);
        self.frames(3);
    }

    /// A control in the inspector's row of this label.
    pub fn inspect(&mut self, label: &str, control: &'static str) {
        self.click_in_row(control, "label", label);
    }

    /// From the picker.
    pub fn pick_named(&mut self, name: &str) {
        self.click_in_row("choice", "name", name);
    }

    fn submit(&mut self) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_as(KeyCode::Enter, bevy::input::keyboard::Key::Enter, state);
        }
        self.frames(3);
    }

    pub fn search(&mut self, text: &str) {
        self.type_text(text);
        self.submit();
    }

    pub fn enter(&mut self, label: &str, field: &'static str, text: &str) {
        self.inspect(label, field);
        self.type_text(text);
        self.submit();
        self.frames(2);
    }

    pub fn labels(&self) -> Vec<&str> {
        self.values().list("editor.rows").iter().filter_map(|row| row.text("label")).collect()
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
    assert!(editor.rect("item-2").is_some(), "a hidden node shows while it is selected");
    editor.click_nth("node", 1);
    assert_eq!(editor.rect("item-2"), None);
    editor.click("add");
    editor.click_nth("choice", 5);
    assert!(
        editor.rect("picker").is_none() && editor.draft().contains("children: [\n            (kind: Text("),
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
fn the_inspector_shows_only_what_a_kind_has_and_refuses_what_the_game_would() {
    let mut editor = editing(LAYOUT);
    editor.pick(300.0, 200.0);
    assert!(
        editor.labels().contains(&"offset")
            && !editor.labels().contains(&"gap")
            && !editor.labels().contains(&"on_click")
    );
    editor.enter("right", "number", "lots");
    assert_eq!((editor.draft(), editor.text("editor.news")), (LAYOUT, "Type a number, such as 12."));
    editor.enter("name", "words", "list");
    assert!(editor.draft() == LAYOUT && editor.text("editor.news").contains("another node in this file is named"));
    editor.enter("right", "number", "12,5");
    editor.inspect("down", "row-more");
    editor.inspect("style", "chosen");
    editor.search("dialo");
    editor.pick_named("dialog");
    assert_eq!(editor.draft(), LAYOUT.replace("(200, 100)", "(12.5, 101)").replace("\"paper\"", "\"dialog\""));
    editor.click_nth("node", 3);
    assert!(editor.labels().contains(&"grow") && !editor.labels().contains(&"offset"));
}

#[test]
fn a_drag_snaps_to_a_sibling_and_works_the_same_when_zoomed_and_panned() {
    let mut editor = editing(LAYOUT);
    editor.drag((300.0, 200.0), (876.0, 200.0));
    assert!(editor.draft().contains("(780, 100)"), "its right edge is at the list's left: {}", editor.draft());
    editor.press_all(&["Ctrl+Z", "Equal", "Equal"]);
    editor.frames(4);
    let zoomed = editor.rect("editor-picture").unwrap();
    assert!(zoomed.width() > 1.9 * editor.rect("editor-canvas").unwrap().width() - 40.0);
    editor.drag((600.0, 350.0), (650.0, 350.0));
    assert!(editor.draft() == LAYOUT && editor.rect("editor-picture").unwrap().min.x > zoomed.min.x + 40.0);
    editor.drag((400.0, 250.0), (450.0, 230.0));
    assert_eq!(editor.draft(), LAYOUT.replace("(200, 100)", "(250, 80)"));
}

#[test]
fn the_tree_folds_takes_drags_and_pastes_what_was_cut() {
    let mut editor = editing(LAYOUT);
    let names = |editor: &Harness| {
        editor.values().list("editor.tree").iter().filter_map(|row| row.text("name")).collect::<Vec<_>>().join(" ")
    };
    editor.click_nth("fold", 1);
    assert_eq!(names(&editor), " box list");
    let rows = editor.centres("node");
    editor.drag_between(rows[1], rows[2]);
    assert_eq!(
        (&*names(&editor), &editor.app.world().resource::<Workbench>().selected()[..]),
        (" list item box", &[0, 1][..])
    );
    let rows = editor.centres("node");
    editor.drag_between(rows[3], rows[2] - Vec2::Y * 8.0);
    assert_eq!(names(&editor), " list box item");
    editor.press("Ctrl+X");
    editor.click_nth("node", 0);
    editor.press_all(&["Ctrl+V", "Escape", "Ctrl+V"]);
    assert_eq!(names(&editor), " list item box box-2");
    assert_eq!(editor.draft().matches("// Odd spacing too.").count(), 2);
}

#[test]
fn the_theme_is_edited_live_and_saved_beside_the_layout() {
    let mut editor = opening(&[("layouts/a.ron", LAYOUT)], "layouts/a.ron");
    let fill = |editor: &mut Harness| {
        let node = editor.elements(|all| all.named("box").unwrap());
        editor.app.world().get::<BackgroundColor>(node).unwrap().0.to_srgba().to_hex()
    };
    editor.pick(300.0, 200.0);
    editor.click_nth("page", 1);
    editor.enter("fill", "colour", "#FF0000");
    assert_eq!(fill(&mut editor), "#FF0000");
    editor.inspect("fill", "swatch");
    let track = editor.rect("track").unwrap();
    editor.drag_between(track.center(), track.center() + Vec2::X * 200.0);
    editor.drag_between(track.center() + Vec2::X * 20.0, track.center());
    editor.click("done");
    let mixed = fill(&mut editor);
    assert!(mixed.starts_with("#00F"), "{mixed}");
    editor.press("Ctrl+S");
    assert!(std::fs::read_to_string(editor.scratch.path().join("layouts/theme.ron")).unwrap().contains(&mixed));
    editor.press("Ctrl+Z");
    assert_eq!((&*fill(&mut editor), editor.draft()), ("#FF0000", LAYOUT));
}

#[test]
fn a_template_that_takes_its_size_from_a_row_is_seen() {
    let name = "layouts/templates/gear.ron";
    let mut editor = opening(&[(name, &asset(name))], name);
    assert!(editor.rect("selection").unwrap().size().min_element() > 30.0);
}

#[test]
fn every_kind_in_the_palette_can_be_added() {
    let mut editor = editing("(size: (Percent(100), Percent(100)))");
    for kind in 0..15 {
        editor.click_nth("node", 0);
        editor.click("add");
        editor.click_nth("choice", kind);
        assert_eq!((editor.values().list("editor.tree").len(), editor.text("editor.news")), (kind + 2, ""));
    }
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
    editor.click("save-and-leave");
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
        Draft::open(&file, "").unwrap().save().unwrap();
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

#[test]
fn an_input_method_composes_in_a_field_and_a_click_elsewhere_sets_it() {
    let mut editor = editing(LAYOUT);
    editor.pick(300.0, 200.0);
    editor.inspect("name", "words");
    let window = editor.window;
    editor.send(Ime::Preedit { window, value: "hu".into(), cursor: Some((2, 2)) });
    editor.frames(3);
    let world = editor.app.world_mut();
    assert!(world.query::<&bevy::text::EditableText>().iter(world).any(|field| field.is_composing()));
    editor.send(Ime::Preedit { window, value: String::new(), cursor: None });
    editor.send(Ime::Commit { window, value: "虎".into() });
    editor.frames(4);
    editor.click_nth("node", 0);
    assert_eq!(editor.draft(), LAYOUT.replace("\"box\"", "\"虎\""));
}
