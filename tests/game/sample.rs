//! A mod that uses one of everything.

use std::io::{Cursor, Write};
use std::path::Path;

use crate::harness::write;

pub const MISSION: &str = r#"(
    name: Tr("mission-weir"),
    summary: Tr("mission-weir-summary"),
    battle: (
        landscape: Dunes,
        map: [".  #  .  .  .  .", ".  .  .  .  .  .", ":S :a :  :  :  :K", ".  ~  ~  .  .  ."],
        units: [(mark: 'S', kind: "scout"), (mark: 'K', kind: "captain"), (mark: 'a', kind: "crossbowman", under: 'K', opening: Fire(North))],
        goal: Hold,
        turns: 2,
    ),
    prompts: [(when: [Is('S', Holding("sling"))], text: Tr("weir-aim"))],
)"#;

const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>"#;

pub const FILES: [(&str, &str); 18] = [
    ("mod.ron", r#"(name: "The Weir", author: "A model", description: "One of everything.")"#),
    (
        "campaigns/tale.ron",
        r#"[(name: Tr("tale-first"), summary: Tr("tale-blurb"), map: "art/chart.svg", missions: ["weir"])]"#,
    ),
    ("missions/weir.ron", MISSION),
    (
        "rules/units.ron",
        r#"(kinds: [(name: "scout", role: Hero, health: 3, forms: [
            (name: "scout", figure: "art/scout.png", movement: (walk: 3), weapons: ["sling", "staff"]),
        ])])"#,
    ),
    (
        "rules/weapons.ron",
        r#"[(name: "sling", reach: Lob(2), damage: 1, icon: "art/pebble.svg", effect: "art/effects/shot.svg")]"#,
    ),
    (
        "story.ron",
        r#"(cast: {"miller": "art/miller.svg"}, scenes: {"weir": (before: [("miller", Tr("weir-greeting"))])})"#,
    ),
    (
        "looks.ron",
        r##"(
            landscapes: [(
                name: Dunes, music: "sound/music/river.ron", backdrop: "art/backdrop.svg", rock: "art/rock.svg", trees: "art/bamboo.svg",
                colours: (land: "#C9B27C", patches: "#BBA36C", road: "#AA8855", earth: "#664422", deeps: "#224466", shallows: "#336688", foam: "#FFFFFF", ice: "#DDEEFF", reeds: "#999944"),
                tufts: ["art/rubble.svg"],
                sky: [(picture: "art/ambient/firefly.svg", count: 1, size: 9)],
            )],
            transformations: {"scout": (whirl: "art/effects/puff.svg", spirit: "art/tiger.svg", whirl_sound: "click", spirit_sound: "stamp")},
        )"##,
    ),
    (
        "locale/en/weir.ftl",
        "campaign-tale = The Tale\ntale-first = First\ntale-blurb = Of { game-name }.\nmission-weir = The Weir\nmission-weir-summary = Wet.\n\
         weir-aim = Press { $fire }.\nweir-greeting = Hello.\nunit-miller = Miller\nunit-scout = Scout\nweapon-sling = Sling\n\
         weapon-sling-help = { $damage } damage.\nabout-heading = About\nabout-tip = More\nabout-hint = Your name\n\
         missions-seals = { $earned }/{ $total }\n",
    ),
    ("locale/fr/titre.ftl", "language-own-name = Français\ntitle-play = Jouer\n"),
    (
        "layouts/theme.ron",
        r##"(colours: {"plum": "#4A2F5C"}, faces: {Heading: "fonts/brush.ttf"}, styles: {"scroll": (like: "panel", fill: "plum", frame: ("art/edge.png", 4))})"##,
    ),
    (
        "layouts/title.ron",
        r#"(kind: Menu, children: [
            (name: "play", kind: Button(text: Value("play"), on_click: [Do("play")])),
            (name: "about", kind: Button(text: "About", on_click: [Open("about")]), tooltip: Tr("about-tip")),
            (name: "mods", kind: Button(text: "Mods", on_click: [Do("mods")])),
            (name: "missions", kind: Button(text: "Map", on_click: [Do("missions")])),
        ])"#,
    ),
    (
        "layouts/about.ron",
        r#"(name: "page", kind: Menu, style: "scroll", children: [
            (kind: Template("crest"), with: {"words": "about-heading"}),
            (name: "name", kind: TextField(value: "name", hint: Tr("about-hint")), size: (Px(200), Auto)),
            (name: "note", kind: Text(Value("typed.name")), look: (ink: "gold", face: "fonts/brush.ttf"), when: All(["version", Not("window.is-compact")])),
            (name: "flip", kind: Button(text: "Flip", on_click: [Toggle("note")], shortcuts: ["hint"])),
            (name: "go", kind: Button(text: "Go", on_click: [Play("weir")])),
            (kind: Choice(text: "Tongue", value: "language")),
        ])"#,
    ),
    (
        "layouts/templates/crest.ron",
        r#"(params: {"words": "game-name"}, kind: Row, children: [(kind: Image("art/photo.jpg")), (kind: Text(Tr("{words}")))])"#,
    ),
    ("art/chart.svg", SQUARE),
    ("art/pebble.svg", SQUARE),
    ("art/miller.svg", SQUARE),
    ("art/keg.svg", SQUARE),
    ("README.txt", "For people."),
];

pub fn bitmap(width: u32, height: u32, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::from_pixel(width, height, [200, 0, 0].into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn write_to(folder: &Path) {
    for (name, text) in FILES {
        write(folder, name, text);
    }
    write(folder, "art/scout.png", bitmap(16, 16, image::ImageFormat::Png));
    write(folder, "art/edge.png", bitmap(12, 12, image::ImageFormat::Png));
    write(folder, "art/photo.jpg", bitmap(40, 30, image::ImageFormat::Jpeg));
    write(folder, "fonts/brush.ttf", dejavu::sans_mono::bold());
}

pub fn zip(entries: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each of a folder's files, under a name that `rename` makes of its path there.
pub fn zip_of(folder: &Path, rename: impl Fn(String) -> String) -> Vec<u8> {
    let entry = |file: std::path::PathBuf| {
        (rename(tiger_tally::files::slashed(file.strip_prefix(folder).unwrap())), std::fs::read(file).unwrap())
    };
    zip(tiger_tally::files::files_under(folder).into_iter().map(entry))
}
