//! The real game with no window, fed the messages that a window would send.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::asset::io::AssetSourceBuilder;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use tempfile::TempDir;
use tiger_tally::battle::{Aim, Playback, Session};
use tiger_tally::campaign::Campaign;
use tiger_tally::files::{AssetFiles, Document};
use tiger_tally::flow::{Loading, MainMenu, Scene, Trace};
use tiger_tally::game::{Game, Platform};
use tiger_tally::layout::{Elements, Values};
use tiger_tally::locale::Locale;
use tiger_tally::rules::{Battle, Command, Replay};
use tiger_tally::scenes::Destination;

pub const FRAME: Duration = Duration::from_millis(50);

pub fn campaign() -> Campaign {
    Campaign::load(&AssetFiles::default()).unwrap()
}

pub fn stored_commands(mission: &str) -> Vec<Command> {
    let file: Document = AssetFiles::default().document(&format!("replays/{mission}.ron")).unwrap();
    Replay::verify(&file).unwrap().0.steps.iter().map(|step| step.command).collect()
}

/// A folder holding these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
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
    window: Entity,
    scratch: TempDir,
}

impl Harness {
    pub fn launch(assets: AssetSourceBuilder, first_scene: Destination) -> Self {
        let scratch = TempDir::new().unwrap();
        let trace = Trace::create(&scratch.path().join("trace")).unwrap();
        let locale = Locale::load(&AssetFiles::default()).unwrap();
        let mut app = Game { assets, campaign: campaign(), locale, trace, first_scene }.into_app(Platform::Headless);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        Self { app, window, scratch }
    }

    pub fn at_title() -> Self {
        Self::at_title_with(AssetFiles::default())
    }

    pub fn at_title_with(files: AssetFiles) -> Self {
        let mut game = Self::launch(files.into_source(), Destination::Main(MainMenu::Title));
        game.wait_for(Scene::Main);
        game
    }

    pub fn in_mission(id: &str) -> Self {
        let mut game = Self::launch(
            AssetFiles::default().into_source(),
            Destination::mission(&campaign().open(id.as_ref()).unwrap()),
        );
        game.wait_for(Scene::Battle);
        game
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// The deadline only turns a hang into a failure; assets load on other threads.
    pub fn until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !done(self) {
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            self.app.update();
        }
    }

    pub fn wait_for(&mut self, scene: Scene) {
        self.until(&format!("{scene:?}"), |game| game.state() == Some(scene) && game.state() == Some(Loading::Idle));
        self.frames(3);
    }

    /// Lets any animation and its effects run out.
    pub fn settle(&mut self) {
        self.until("playback", |game| game.app.world().resource::<Playback>().is_idle());
        self.until("effects", |game| game.count::<With<tiger_tally::battle::Effect>>() == 0);
        self.frames(4);
    }

    pub fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
    }

    /// Presses and releases each key, all before the next frame.
    pub fn tap_at_once(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed);
            self.key(key, ButtonState::Released);
        }
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.tap_at_once(&[key]);
        self.frames(3);
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn click_at(&mut self, position: Vec2, button: MouseButton) {
        self.point_at(position);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button, state, window: self.window });
        }
        self.frames(3);
    }

    pub fn click(&mut self, node: &str) {
        let centre = self.rect(node).unwrap_or_else(|| panic!("no node named {node} is visible")).center();
        self.click_at(centre, MouseButton::Left);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.frames(4);
    }

    pub fn elements<T: 'static>(&mut self, ask: impl Fn(&Elements) -> T + Send + Sync + 'static) -> T {
        self.app.world_mut().run_system_once(move |elements: Elements| ask(&elements)).unwrap()
    }

    /// `None` if no node of this name is visible.
    pub fn rect(&mut self, name: &str) -> Option<Rect> {
        let name = name.to_owned();
        self.elements(move |elements| elements.rect(elements.named(&name)?))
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
