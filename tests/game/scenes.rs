//! Start, Main and Battle: each waits for its assets, and leaves nothing behind.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::io::{AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader};
use bevy::prelude::*;
use tiger_tally::assets::art::Drawing;
use tiger_tally::battle::Session;
use tiger_tally::engine::Engine;
use tiger_tally::files::AssetFiles;
use tiger_tally::layout::{Layout, Value};
use tiger_tally::profile::Progress;
use tiger_tally::screens::Destination;
use tiger_tally::states::{GameScene, Loading, MainMenu, Phase};

use crate::harness::{Harness, content, engine, folder, seal_count, stored_commands};

pub fn win(game: &mut Harness) {
    let id = game.app.world().resource::<Session>().mission.id.to_string();
    for act in stored_commands(&id) {
        game.command_by_keys(act);
    }
    game.settle();
    assert_eq!(game.state(), Some(Phase::Ended));
    assert!(game.battle().situation().seals().is_won());
}

/// From the title to a win, and back to the title by way of the mission list.
fn round_trip(game: &mut Harness) {
    game.tap(KeyCode::Enter);
    game.wait_for(GameScene::Battle);
    win(game);
    game.tap(KeyCode::ArrowUp);
    game.tap(KeyCode::Enter);
    game.wait_for(GameScene::Main);
    assert_eq!(game.state(), Some(MainMenu::Missions));
    game.tap(KeyCode::Escape);
    // Long enough for each bird to have shown both of its pictures.
    game.frames(120);
}

#[test]
fn keys_lead_from_start_to_a_victory_and_back_with_its_seals() {
    let mut game = Harness::at_title();
    round_trip(&mut game);
    assert_eq!(game.traced("scene"), ["Start", "Main", "Battle", "Main"]);
    let first = content().missions().next().unwrap().id.clone();
    assert_eq!(game.app.world().resource::<Progress>().seals(&first).count(), 3);
    assert_eq!(game.values().text("play"), Some("Continue"));
}

#[test]
fn next_mission_leads_through_the_whole_campaign_to_the_credits() {
    let mut game = Harness::at_title();
    game.settings().animation_speed = tiger_tally::profile::AnimationSpeed::Instant;
    for mission in content().missions() {
        game.tap(KeyCode::Enter);
        game.wait_for(GameScene::Battle);
        assert_eq!((game.battle().position(), game.state()), (&mission.setup.start, Some(Phase::Playing)));
        for act in stored_commands(&mission.id.to_string()) {
            game.command(act);
        }
        game.settle();
    }
    game.tap(KeyCode::Enter);
    game.wait_for(GameScene::Main);
    assert_eq!(
        (game.state(), game.text("seal-count")),
        (Some(MainMenu::Credits), &*seal_count(3 * content().missions().count()))
    );
}

fn loaded<A: Asset>(game: &Harness) -> BTreeSet<String> {
    let server = game.app.world().resource::<AssetServer>();
    game.app
        .world()
        .resource::<Assets<A>>()
        .ids()
        .map(|id| server.get_path(id).map_or("(made)".into(), |path| path.to_string()))
        .collect()
}

/// Glyph atlases belong to the fonts, which last the whole run, and are not counted.
fn pictures_drawn(game: &Harness) -> usize {
    let images = game.app.world().resource::<Assets<Image>>().iter();
    images.filter(|(_, image)| image.asset_usage == bevy::asset::RenderAssetUsages::RENDER_WORLD).count()
}

#[test]
fn no_entity_or_asset_outlives_its_scene() {
    let mut game = Harness::at_title();
    game.frames(10);
    let census = |game: &mut Harness| {
        let entities = game.count::<Without<bevy::ecs::resource::IsResource>>();
        (entities, loaded::<Layout>(game), loaded::<Drawing>(game), pictures_drawn(game))
    };
    let before = census(&mut game);
    assert!(before.2.contains("art/title.svg") && !before.2.contains("art/hunter.svg"));

    round_trip(&mut game);
    let after = census(&mut game);
    assert_eq!((after.0, &after.1, &after.2), (before.0, &before.1, &before.2));
    assert!(!game.app.world().contains_resource::<Session>());
    round_trip(&mut game);
    assert_eq!(census(&mut game), after);

    game.tap(KeyCode::Enter);
    game.wait_for(GameScene::Battle);
    game.frames(10);
    assert!(
        !loaded::<Layout>(&game).contains("layouts/title.ron") && !loaded::<Drawing>(&game).contains("art/title.svg")
    );
}

/// Holds one file back until it is let through.
#[derive(Clone)]
struct Slow {
    files: AssetFiles,
    held: &'static str,
    let_through: Arc<AtomicBool>,
}

impl AssetReader for Slow {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        while path == Path::new(self.held) && !self.let_through.load(Ordering::Relaxed) {
            bevy::tasks::futures_lite::future::yield_now().await;
        }
        self.files.read(path).await
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        self.files.read_meta(path).await
    }

    async fn read_directory<'a>(&'a self, path: &'a Path) -> Result<Box<PathStream>, AssetReaderError> {
        self.files.read_directory(path).await
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        self.files.is_directory(path).await
    }
}

fn launch_holding_back(held: &'static str) -> (Harness, Arc<AtomicBool>) {
    let slow = Slow { files: AssetFiles::default(), held, let_through: Arc::default() };
    let gate = slow.let_through.clone();
    let source = AssetSourceBuilder::new(move || Box::new(slow.clone()));
    (Harness::launch(Engine { source, ..engine(AssetFiles::default()) }, Destination::Main(MainMenu::Title)), gate)
}

#[test]
fn start_shows_progress_while_it_waits_for_a_picture_inside_a_layout() {
    let (mut game, gate) = launch_holding_back("art/title.svg");
    game.until("the other layouts", |game| game.values().get("loading.progress") == Some(&Value::Number(9.0 / 11.0)));
    game.frames(40);
    assert_eq!(game.state(), Some(GameScene::Start));
    assert_eq!(game.rect("progress").map(|bar| bar.width()), Some(262.0));

    gate.store(true, Ordering::Relaxed);
    game.wait_for(GameScene::Main);
    assert_eq!(game.rect("loading"), None);
}

#[test]
fn a_short_wait_at_launch_shows_no_loading_screen() {
    let (mut game, _gate) = launch_holding_back("art/title.svg");
    game.until("the wait", |game| game.values().get("loading.progress").is_some());
    game.frames(2);
    assert_eq!(game.values().get("loading.is-slow"), Some(&Value::Flag(false)));
}

#[test]
fn a_battle_waits_for_a_delayed_asset_then_begins_once_with_no_press_lost() {
    let (mut game, gate) = launch_holding_back("art/hunter.svg");
    game.wait_for(GameScene::Main);
    game.tap_at_once(&[KeyCode::Enter, KeyCode::Escape, KeyCode::Enter, KeyCode::KeyK]);
    game.frames(40);
    assert_eq!((game.state(), game.state()), (Some(GameScene::Main), Some(Loading::Waiting)));
    assert!(game.rect("loading").is_some() && game.traced("battle").is_empty());

    gate.store(true, Ordering::Relaxed);
    game.arrive_in(GameScene::Battle);
    game.frames(10);
    assert_eq!((game.traced("battle").len(), game.traced("do").len()), (1, 1));
}

#[test]
fn a_missing_asset_is_named_and_the_player_can_go_back() {
    let units =
        AssetFiles::default().document("rules/units.ron").unwrap().text().replace("art/hunter.svg", "art/lost.svg");
    let mods = folder(&[("rules/units.ron", &units)]);
    let files = AssetFiles::overridden_by(mods.path()).unwrap();
    let modded = tiger_tally::campaign::Content::load(&files).unwrap();
    let mut game = Harness::launch_in(folder(&[]), engine(files), modded, Destination::Main(MainMenu::Title));
    game.wait_for(GameScene::Main);
    game.tap(KeyCode::Enter);
    game.until("the failure", |game| game.rect("failure").is_some());
    assert_eq!(game.values().text("failure"), Some("The asset art/lost.svg is missing."));
    game.tap(KeyCode::Enter);
    assert_eq!((game.state(), game.rect("failure")), (Some(GameScene::Main), None));
}

#[test]
fn pausing_stops_commands_and_restarting_from_there_can_be_redone() {
    let mut game = Harness::in_mission("two-strings");
    game.tap(KeyCode::KeyK);
    let played = game.battle().position().clone();
    game.tap(KeyCode::Escape);
    for key in [KeyCode::KeyE, KeyCode::KeyZ] {
        game.tap(key);
    }
    assert_eq!((game.state(), game.battle().position()), (Some(Phase::Paused), &played));

    game.click("restart");
    assert_eq!((game.state(), game.battle().position()), (Some(Phase::Playing), &game.battle().setup().start));
    game.tap(KeyCode::KeyY);
    assert_eq!(game.battle().position(), &played);
}
