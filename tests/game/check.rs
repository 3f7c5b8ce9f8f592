//! `check`: what it says about each kind of fault, and that it has nothing to say about the built-in assets.

use crate::command_line::run;
use crate::harness::folder;

fn complaint(files: &[(&str, &str)]) -> String {
    let (status, out, error) = run(&folder(files), &["check", files[0].0]);
    assert_eq!((status, out.as_str()), (1, ""), "{error}");
    error.replace('\\', "/")
}

#[test]
fn each_kind_of_fault_in_a_layout_is_placed_and_explained() {
    let nodes = [
        ("syntax", r#"(name: "a" gap: 3)"#),
        ("unclosed", r#"(name: "a", children: ["#),
        ("field", "(ancor: Center)"),
        ("kind", "(kind: Buton())"),
        ("anchor", "(anchor: TopLeft)"),
        ("action", r#"(kind: Button(on_click: [Do("pley")]))"#),
        ("effect", r#"(kind: Button(on_click: [Shwo("a")]))"#),
        ("value", r#"(kind: Text(Value("mision.name")))"#),
        ("row-value", r#"(repeat: "heroes", children: [(when: "can-mov")])"#),
        ("not-a-list", r#"(repeat: "turn")"#),
        ("style", r#"(style: "pannel")"#),
        ("template", r#"(kind: Template("seels"))"#),
        ("parameter", r#"(kind: Template("key"), with: {"contrl": "undo"})"#),
        ("image", r#"(kind: Image("art/tigre.svg"))"#),
        ("image-outside", r#"(kind: Image("../secret.svg"))"#),
        ("message", r#"(kind: Text(Tr("title-qiut")))"#),
        ("setting", r#"(kind: Toggle(text: "V", value: "vsinc"))"#),
        ("show", r#"(name: "drawer", kind: Button(on_click: [Show("drawr")]))"#),
        ("hide", r#"(kind: Button(on_exit: [Hide("tip")]))"#),
        ("duplicate", r#"(name: "twin"), (name: "twin")"#),
        ("bare-size", "(size: (100, 50))"),
        ("bare-text", "(kind: Text(hello))"),
        ("misplaced", "(on_click: [Quit])"),
        ("number", "(gap: inf)"),
    ];
    for (fault, node) in nodes {
        let layout = format!("(\n    children: [\n        {node},\n    ],\n)\n");
        insta::assert_snapshot!(fault, complaint(&[("screen.ron", &layout)]));
    }
}

#[test]
fn faults_in_templates_and_other_files_are_placed_too() {
    let cycle = [
        ("m/layouts/title.ron", r#"(kind: Template("a"))"#),
        ("m/layouts/templates/a.ron", r#"(children: [(kind: Template("b"))])"#),
        ("m/layouts/templates/b.ron", r#"(children: [(kind: Template("a"))])"#),
    ];
    insta::assert_snapshot!("cycle", complaint(&cycle));
    insta::assert_snapshot!("colour", complaint(&[("theme.ron", r#"(styles: {"logo": (ink: "glod")})"#)]));
    insta::assert_snapshot!("board", complaint(&[("layouts/battle.ron", "(name: \"bord\")")]));
    insta::assert_snapshot!(
        "score",
        complaint(&[("a.ron", r#"(tempo: 60, steps: 2, bar: 4, key: "D4", voices: [], phrases: {"a": "1 2 3 |"})"#)])
    );
    insta::assert_snapshot!("svg", complaint(&[("a.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<g></svg>")]));
    insta::assert_snapshot!("messages", complaint(&[("a.ftl", "good = Yes\nbad = { $open\n")]));
}

#[test]
fn the_exported_assets_are_faultless_and_a_second_export_overwrites_nothing() {
    let here = folder(&[("my mod 虎/layouts/title.ron", "(name: \"mine\")")]);
    assert!(run(&here, &["export", "my mod 虎"]).1.contains("left 1 that"));
    assert_eq!(std::fs::read_to_string(here.path().join("my mod 虎/layouts/title.ron")).unwrap(), "(name: \"mine\")");
    for folder in ["my mod 虎", concat!(env!("CARGO_MANIFEST_DIR"), "/assets")] {
        let (status, out, error) = run(&here, &["check", folder]);
        assert!(status == 0 && out.starts_with("No faults in"), "{error}");
    }
}

pub fn nested(levels: usize) -> String {
    "(children: [".repeat(levels) + "(name: \"leaf\", kind: Text(\"Deep\"))" + &"])".repeat(levels)
}

#[test]
fn a_layout_past_the_limits_is_refused_however_it_gets_there() {
    let wide = format!("(children: [{}])", "(),".repeat(20_001));
    for layout in [nested(49), nested(100_000), wide] {
        let said = complaint(&[("big.ron", &layout)]);
        assert!(said.starts_with("error: big.ron:1:") && said.contains("48 levels") && said.len() < 1000, "{said}");
    }
    let doubling = |level: usize| {
        let inner = if level < 40 { format!("(kind: Template(\"t{}\")),", level + 1) } else { String::new() };
        (format!("layouts/templates/t{level}.ron"), format!("(children: [{inner}{inner}])"))
    };
    let templates: Vec<(String, String)> = (0..=40).map(doubling).collect();
    let files: Vec<(&str, &str)> = templates.iter().map(|(path, text)| (&**path, &**text)).collect();
    assert!(complaint(&files).contains("20000 nodes"));
}
