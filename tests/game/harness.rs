//! The real game with no window, fed the messages that a window would send.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use tempfile::TempDir;
use tiger_tally::battle::{Aim, Session};
use tiger_tally::board::Playback;
use tiger_tally::campaign::Content;
use tiger_tally::engine::{Engine, Platform};
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::game::{Game, layout_compiler};
use tiger_tally::layout::{Elements, Focus, Values};
use tiger_tally::locale::Locale;
use tiger_tally::profile::{Folders, Settings};
use tiger_tally::rules::{Act, Battle, Replay};
use tiger_tally::screens::{Destination, Opening};
use tiger_tally::states::{GameScene, Loading, MainMenu};
use tiger_tally::trace::Trace;

pub const FRAME: Duration = Duration::from_millis(50);

pub fn content() -> Content {
    Content::load(&AssetFiles::default()).unwrap()
}

pub fn stored_commands(mission: &str) -> Vec<Act> {
    let file: Document = AssetFiles::default().document(&format!("replays/{mission}.ron")).unwrap();
    Replay::verify(&file).unwrap().0.steps.iter().map(|step| step.act).collect()
}

/// What the title says with so many seals earned.
pub fn seal_count(earned: usize) -> String {
    format!("{earned} of {} seals", 3 * content().missions().count())
}

/// The text of a built-in asset.
pub fn asset(path: &str) -> String {
    AssetFiles::default().document(path).unwrap().text().to_owned()
}

/// A file or folder that the release 0.1 made, or that was written from its docs.
pub fn released(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/fixtures/0.1").join(name)
}

/// A profile that the release 0.2 saved.
pub fn second_profile() -> TempDir {
    copy_of(&released("../0.2/profile"))
}

pub fn copy_of(original: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in tiger_tally::files::files_under(original) {
        let path = copy.path().join(file.strip_prefix(original).unwrap());
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::copy(file, path).unwrap();
    }
    copy
}

pub fn write(folder: &Path, name: &str, contents: impl AsRef<[u8]>) {
    let path = folder.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

/// A folder holding these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        write(folder.path(), name, text);
    }
    folder
}

/// Each traced event, as its kind and its name or position.
pub fn read_trace(path: &Path) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    let events = text.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let field = |event: &serde_json::Value, key| event[key].as_str().map(str::to_owned);
    events
        .map(|event| {
            (field(&event, "event").unwrap(), field(&event, "name").or(field(&event, "position")).unwrap_or_default())
        })
        .collect()
}

pub struct Harness {
    pub app: App,
    pub window: Entity,
    pub pad: Entity,
    /// Holds the profile and the trace. It is dropped after the app, whose last writes go there.
    pub scratch: TempDir,
}

pub fn title() -> Destination {
    Destination::Main(MainMenu::Title)
}

pub fn engine(files: AssetFiles) -> Engine {
    Engine::new(layout_compiler(files.clone()), Locale::load(&files), Platform::Headless)
}

impl Harness {
    pub fn launch(engine: Engine, first_scene: Destination) -> Self {
        Self::launch_in(TempDir::new().unwrap(), engine, content(), first_scene)
    }

    pub fn launch_in(scratch: TempDir, engine: Engine, content: Content, first_scene: Destination) -> Self {
        let trace = Trace::create(&scratch.path().join("trace")).unwrap();
        let profile = Folders::at(scratch.path());
        let game = Game { content, languages: default(), profile, trace, first_scene };
        Self::driving(game.into_app(engine), scratch)
    }

    pub fn driving(mut app: App, scratch: TempDir) -> Self {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        Self { app, window, pad: Entity::PLACEHOLDER, scratch }
    }

    pub fn with_profile(profile: TempDir) -> Self {
        Self::with_mods(profile, &AssetFiles::default())
    }

    pub fn with_mods(profile: TempDir, files: &AssetFiles) -> Self {
        let mut game = Self::launch_in(profile, engine(files.clone()), Content::load(files).unwrap(), title());
        game.wait_for(GameScene::Main);
        game
    }

    /// With the mods that are in its own folder, as the real game starts.
    pub fn with_installed(profile: TempDir) -> Self {
        let folders = Folders::at(profile.path());
        std::fs::create_dir_all(folders.mods()).unwrap();
        let files =
            AssetFiles::default().over_installed(&folders.mods(), &tiger_tally::profile::read_mod_choices(&folders));
        Self::with_mods(profile, &files)
    }

    /// Writes a file in the profile's `mods`, as an editor would.
    pub fn save(&self, path: &str, contents: impl AsRef<[u8]>) {
        write(self.scratch.path(), &format!("mods/{path}"), contents);
    }

    /// Whether some label says just this.
    pub fn says(&mut self, text: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<(&Text, &ComputedNode)>().iter(world).any(|(label, node)| label.0 == text && !node.is_empty())
    }

    /// The headline of each fault in the banner.
    pub fn faults(&self) -> Vec<&str> {
        self.values().list("faults").iter().filter_map(|row| row.text("text")).collect()
    }

    /// As `play` does, with a mission's id or file.
    pub fn playing(profile: TempDir, files: &AssetFiles, mission: impl AsRef<Path>) -> Self {
        let content = Content::load(files).unwrap();
        let first_scene = Destination::Mission(content.open(mission.as_ref()).unwrap(), Opening::FromStart);
        let mut game = Self::launch_in(profile, engine(files.clone()), content, first_scene);
        game.arrive_in(GameScene::Battle);
        game
    }

    /// In a battle of this map and these units, which are written as in a mission's file.
    pub fn on_map(map: &[&str], units: &str, goal: &str) -> Self {
        Self::on_modded_map(&AssetFiles::default(), map, units, goal)
    }

    pub fn on_modded_map(files: &AssetFiles, map: &[&str], units: &str, goal: &str) -> Self {
        let text = format!("(name: \"Test\", battle: (map: {map:?}, units: [{units}], goal: {goal}, turns: 3))");
        Self::in_file(files, &text)
    }

    /// In the mission that this text is, past its briefing.
    pub fn in_file(files: &AssetFiles, text: &str) -> Self {
        let profile = folder(&[("test.ron", text)]);
        let file = profile.path().join("test.ron");
        let mut game = Self::playing(profile, files, file);
        game.skip_story();
        game
    }

    /// As `replay` does.
    pub fn watching(profile: TempDir, files: &AssetFiles, replay: &Document) -> Self {
        let content = Content::load(files).unwrap();
        let (replay, battle) = Replay::verify(replay).unwrap();
        let session = Session::of_replay(&replay, battle, &content);
        let first_scene = Destination::Battle(Box::new(session), tiger_tally::screens::SaveSlot::Nowhere);
        let mut game = Self::launch_in(profile, engine(files.clone()), content, first_scene);
        game.arrive_in(GameScene::Battle);
        game
    }

    /// Closes the game as the player would, and gives the profile's folder.
    pub fn close(mut self) -> TempDir {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
        self.quit()
    }

    /// Continue, from the title.
    pub fn carry_on(&mut self) {
        self.click("play");
        self.wait_for(GameScene::Battle);
    }

    /// Plays a mission's stored line, from its start to its result.
    pub fn play_stored(&mut self, mission: &str) {
        for act in stored_commands(mission) {
            self.command(act);
        }
        self.settle();
    }

    /// How many of a mission's seals the profile holds.
    pub fn seals(&self, mission: impl AsRef<Path>) -> usize {
        let world = self.app.world();
        let mission = world.resource::<Content>().open(mission.as_ref()).unwrap();
        world.resource::<tiger_tally::profile::Progress>().seals(&mission.id).count()
    }

    /// Gives the profile's folder.
    pub fn quit(self) -> TempDir {
        drop(self.app);
        self.scratch
    }

    pub fn relaunch(self) -> Self {
        Self::with_profile(self.quit())
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn at_title() -> Self {
        Self::at_title_with(AssetFiles::default())
    }

    pub fn at_title_with(files: AssetFiles) -> Self {
        let mut game = Self::launch(engine(files), title());
        game.wait_for(GameScene::Main);
        game
    }

    pub fn in_mission(id: &str) -> Self {
        Self::playing(folder(&[]), &AssetFiles::default(), id)
    }

    pub fn set_frame(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// The deadline only turns a hang into a failure; assets load on other threads.
    pub fn until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(90);
        while !done(self) {
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            self.app.update();
        }
    }

    /// Skips any story that it opens with.
    pub fn wait_for(&mut self, scene: GameScene) {
        self.arrive_in(scene);
        self.skip_story();
    }

    pub fn skip_story(&mut self) {
        while self.rect("story").is_some() {
            let button = ["skip", "begin", "go-on"].into_iter().find(|name| self.rect(name).is_some()).unwrap();
            self.click(button);
        }
    }

    pub fn arrive_in(&mut self, scene: GameScene) {
        self.until(&format!("{scene:?}"), |game| game.state() == Some(scene) && game.state() == Some(Loading::Idle));
        self.frames(3);
    }

    /// Lets any animation and its effects run out.
    pub fn settle(&mut self) {
        self.until("playback", |game| game.playback().is_idle());
        self.until("effects", |game| game.count::<With<tiger_tally::board::Clock>>() == 0);
        self.frames(4);
        self.skip_story();
    }

    pub fn elements<T: 'static>(&mut self, ask: impl Fn(&Elements) -> T + Send + Sync + 'static) -> T {
        self.app.world_mut().run_system_once(move |elements: Elements| ask(&elements)).unwrap()
    }

    /// `None` if no node of this name is visible.
    pub fn rect(&mut self, name: &str) -> Option<Rect> {
        let name = name.to_owned();
        self.elements(move |elements| elements.rect(elements.named(&name)?))
    }

    /// The name of the control that has the focus.
    pub fn focus(&self) -> &str {
        let world = self.app.world();
        world.resource::<Focus>().control.and_then(|control| world.get::<Name>(control)).map_or("", Name::as_str)
    }

    pub fn text(&self, value: &str) -> &str {
        self.values().text(value).unwrap_or_default()
    }

    pub fn state<S: States>(&self) -> Option<S> {
        self.app.world().get_resource::<State<S>>().map(|state| state.get().clone())
    }

    pub fn count<F: bevy::ecs::query::QueryFilter>(&mut self) -> usize {
        self.app.world_mut().query_filtered::<(), F>().iter(self.app.world()).count()
    }

    pub fn battle(&self) -> &Battle {
        &self.app.world().resource::<Session>().battle
    }

    pub fn playback(&mut self) -> &Playback {
        let world = self.app.world_mut();
        world.query::<&Playback>().single(world).unwrap()
    }

    pub fn aim(&self) -> Aim {
        *self.app.world().resource::<Aim>()
    }

    pub fn values(&self) -> &Values {
        self.app.world().resource()
    }

    /// The names or positions of the traced events of one kind.
    pub fn traced(&self, kind: &str) -> Vec<String> {
        read_trace(&self.scratch.path().join("trace"))
            .into_iter()
            .filter(|(event, _)| event == kind)
            .map(|(_, detail)| detail)
            .collect()
    }
}
