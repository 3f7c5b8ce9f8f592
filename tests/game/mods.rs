//! Mods in the running game: saved, broken, mended, and kept inside their folder.

use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use tempfile::TempDir;
use tiger_tally::assets::art::{Drawing, Fit};
use tiger_tally::files::AssetFiles;
use tiger_tally::states::GameScene;

use crate::harness::{Harness, folder};

fn modded(files: &[(&str, &str)]) -> (Harness, TempDir) {
    let mods = folder(files);
    (Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap()), mods)
}

fn save(mods: &TempDir, path: &str, text: &str) {
    let file = mods.path().join(path);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
}

fn fault(game: &Harness) -> &str {
    game.values().list("faults").first().and_then(|row| row.text("text")).unwrap_or_default()
}

fn square(side: u8) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"/>"#)
}

#[test]
fn a_layout_saved_in_mid_battle_shows_at_once_and_a_broken_one_leaves_the_last_good() {
    let (mut game, mods) = modded(&[]);
    game.press("Enter");
    game.wait_for(GameScene::Battle);
    game.press_all(&["K", "J"]);
    let battle = game.battle().clone();
    let aim = game.aim();
    let before = game.rect("verbs").unwrap();
    let hud = AssetFiles::default().document("layouts/battle.ron").unwrap().text().to_owned();

    save(
        &mods,
        "layouts/battle.ron",
        &hud.replace("anchor: CenterBottom, offset: (-76, -8)", "anchor: CenterBottom, offset: (-76, -108)"),
    );
    game.until("the move", |game| game.rect("verbs").is_some_and(|it| it.min == before.min - 100.0 * Vec2::Y));
    save(&mods, "layouts/battle.ron", &hud.replace("anchor: CenterBottom", "anchr: CenterBottom"));
    game.until("the fault", |game| game.rect("faults").is_some());
    assert!(
        fault(&game).contains("battle.ron:") && fault(&game).contains("did you mean \"anchor\""),
        "{}",
        fault(&game)
    );
    assert_eq!((game.rect("verbs").unwrap().min.y, game.battle(), game.aim()), (before.min.y - 100.0, &battle, aim));

    std::fs::remove_file(mods.path().join("layouts/battle.ron")).unwrap();
    game.until("the built-in one", |game| game.rect("verbs") == Some(before) && game.rect("faults").is_none());
}

#[test]
fn a_theme_a_template_a_picture_and_a_message_each_need_only_what_they_change() {
    let title = r#"(kind: Menu, children: [(name: "a", kind: Template("key")), (name: "b", kind: Image("art/tiger.svg")), (name: "c", kind: Text(Tr("game-name")))])"#;
    let (mut game, mods) = modded(&[("layouts/title.ron", title)]);
    let edits = [
        ("layouts/theme.ron", r#"(styles: {"key": (like: "panel", padding: (90, 9))})"#, "a"),
        ("layouts/templates/key.ron", r#"(params: {"control": ""}, size: (Px(7), Px(7)))"#, "a"),
        ("art/tiger.svg", &square(33), "b"),
        ("locale/en/menus.ftl", "game-name = Cat", "c"),
    ];
    for (path, text, node) in edits {
        let before = game.rect(node).unwrap().size();
        save(&mods, path, text);
        game.until(path, |game| game.rect(node).is_some_and(|it| !it.is_empty() && it.size() != before));
    }
    assert_eq!((game.rect("b").unwrap().width(), fault(&game), game.text("play")), (33.0, "", "Play"));
}

#[test]
fn what_is_broken_at_launch_gives_way_to_the_built_in_file_and_the_game_can_be_played() {
    for (path, text) in [
        ("layouts/title.ron", "(nme: 1)"),
        ("layouts/theme.ron", "(colours: {\"ink\": \"black\"})"),
        ("art/title.svg", "<svg"),
    ] {
        let (mut game, _mods) = modded(&[(path, text)]);
        assert!(
            game.rect("faults").is_some() && fault(&game).replace('\\', "/").contains(&format!("{path}:1:")),
            "{}",
            fault(&game)
        );
        game.press("Enter");
        game.wait_for(GameScene::Battle);
    }
}

#[test]
fn no_path_in_a_mod_reaches_outside_it() {
    let red =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>"#;
    let here = folder(&[("secret.svg", red), ("mod/art/own.svg", red)]);
    let files = AssetFiles::overridden_by(&here.path().join("mod")).unwrap();
    let secret = here.path().join("secret.svg");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, here.path().join("mod/art/link.svg")).unwrap();
    let can_read = ["art/own.svg", "../secret.svg", "art/../../secret.svg", secret.to_str().unwrap(), "art/link.svg"]
        .map(|path| files.document(path).is_ok());
    assert_eq!(can_read, [true, false, false, false, false]);

    let framed = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><image width="1" height="1" href="{}"/></svg>"#,
        secret.display()
    );
    let pixel = |svg: &str| Drawing::parse(svg).unwrap().rasterise(UVec2::ONE, Fit::Stretch).unwrap().data.unwrap();
    assert_eq!([pixel(red), pixel(&framed)], [[255, 0, 0, 255], [0; 4]]);
}

#[test]
fn bevys_own_loader_reads_a_picture_from_a_mod_and_its_watcher_reloads_it() {
    let mods = folder(&[("art/.keep", "")]);
    let save = |side| {
        let image = Image::new_fill(
            Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            TextureDimension::D2,
            &[255; 4],
            TextureFormat::Rgba8UnormSrgb,
            default(),
        );
        image.try_into_dynamic().unwrap().save(mods.path().join("art/mine.png")).unwrap();
    };
    save(3);
    let mut game = Harness::at_title_with(AssetFiles::overridden_by(mods.path()).unwrap());
    let handle: Handle<Image> = game.app.world().resource::<AssetServer>().load("art/mine.png");
    let width = |game: &Harness| game.app.world().resource::<Assets<Image>>().get(&handle).map(Image::width);
    game.until("the picture", |game| width(game).is_some());
    assert_eq!(width(&game), Some(3));
    save(5);
    game.until("the new picture", |game| width(game) == Some(5));
}
