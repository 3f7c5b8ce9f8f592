//! The way from one scene to the next: load its assets, and only then change state.

use std::sync::Arc;

use bevy::asset::io::AssetReaderError;
use bevy::asset::{AssetLoadError, RecursiveDependencyLoadState};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::loading::LoadFailed;
use super::resume::{self, Opening};
use super::saving::SaveSlot;
use crate::assets::art::Drawing;
use crate::battle::{Begin, Session};
use crate::campaign::{Content, Mission};
use crate::files::AssetFiles;
use crate::layout::Layout;
use crate::locale::Locale;
use crate::states::{Frame, GameScene, InputHold, Loading, MainMenu, Phase};
use crate::trace::{Trace, TraceEvent};
use crate::{assets, board};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, await_assets.run_if(resource_exists::<PendingScene>).in_set(Frame::Execute));
    app.add_systems(Startup, trace_scene);
    for scene in [GameScene::Main, GameScene::Battle, GameScene::Workshop] {
        app.add_systems(OnEnter(scene), trace_scene.before(Begin));
    }
}

/// Where to go next.
#[derive(Clone)]
pub enum Destination {
    /// A page of the main menu.
    Main(MainMenu),
    /// A mission's saved battle, or a new one.
    Mission(Arc<Mission>, Opening),
    /// The Workshop, with whatever it has open.
    Workshop,
    /// This very battle, to be saved here.
    Battle(Box<Session>, SaveSlot),
}

/// Says what a scene needs.
pub trait Preload {
    /// Makes a scene wait for a layout, and keep it for as long as the scene lasts.
    fn preload(&mut self, scene: GameScene, layout: &'static str) -> &mut Self;
}

impl Preload for App {
    fn preload(&mut self, scene: GameScene, layout: &'static str) -> &mut Self {
        self.world_mut().get_resource_or_init::<SceneLayouts>().0.push((scene, layout));
        self
    }
}

#[derive(Resource, Default)]
struct SceneLayouts(Vec<(GameScene, &'static str)>);

/// A scene that has been asked for, and the assets that it is waiting on.
#[derive(Resource)]
pub(super) struct PendingScene {
    destination: Destination,
    assets: Vec<UntypedHandle>,
}

impl PendingScene {
    /// From 0 to 1.
    pub fn progress(&self, server: &AssetServer) -> f32 {
        let ready = self.assets.iter().filter(|&asset| server.is_loaded_with_dependencies(asset)).count();
        ready as f32 / self.assets.len() as f32
    }
}

/// Keeps the current scene's assets alive. Replacing it frees those that the next one does not share.
#[derive(Resource)]
struct SceneAssets {
    _handles: Vec<UntypedHandle>,
}

/// The battle that the next `GameScene::Battle` will be.
#[derive(Resource)]
pub(super) struct NextSession(pub Session, pub SaveSlot);

/// The only way to another scene.
#[derive(SystemParam)]
pub struct SceneLoader<'w, 's> {
    commands: Commands<'w, 's>,
    server: Res<'w, AssetServer>,
    layouts: Res<'w, SceneLayouts>,
    content: Res<'w, Content>,
    files: Res<'w, AssetFiles>,
    loading: ResMut<'w, NextState<Loading>>,
}

impl SceneLoader<'_, '_> {
    /// The present scene stays until the next one's assets have come.
    pub fn go_to(&mut self, destination: Destination) {
        NextState::set_if_neq(&mut self.loading, Loading::Waiting);
        if let Destination::Mission(mission, opening) = destination {
            self.commands.run_system_cached_with(resume::look_for_saved, (mission, opening));
        } else {
            self.commands.insert_resource(PendingScene { assets: self.load(&destination), destination });
        }
    }

    /// Begins to load the first scene, while Bevy is still readying its systems.
    pub(super) fn look_ahead(&mut self, destination: &Destination) {
        self.commands.insert_resource(SceneAssets { _handles: self.load(destination) });
    }

    fn load(&self, destination: &Destination) -> Vec<UntypedHandle> {
        match destination {
            Destination::Main(_) => self.load_layouts(GameScene::Main).collect(),
            Destination::Workshop => self.load_layouts(GameScene::Workshop).collect(),
            // Its pictures depend on which saved battle is found.
            Destination::Mission(..) => self.load_layouts(GameScene::Battle).collect(),
            Destination::Battle(session, _) => {
                let poses = board::Poses::find(session.battle.setup(), &self.files);
                let pictures = board::pictures(session.battle.setup(), &self.content.looks, &poses);
                let pictures = pictures.map(|path| self.server.load::<Drawing>(assets::path(path)).untyped());
                self.load_layouts(GameScene::Battle).chain(pictures).collect()
            }
        }
    }

    fn load_layouts(&self, scene: GameScene) -> impl Iterator<Item = UntypedHandle> {
        let own = self.layouts.0.iter().filter(move |(other, _)| *other == scene);
        own.map(|&(_, path)| self.server.load::<Layout>(path).untyped())
    }
}

fn await_assets(
    mut commands: Commands,
    pending: Res<PendingScene>,
    server: Res<AssetServer>,
    locale: Res<Locale>,
    mut hold: ResMut<InputHold>,
) {
    hold.for_next_frame();
    if let Some(failure) = first_failure(&pending.assets, &server, &locale) {
        commands.remove_resource::<PendingScene>();
        commands.trigger(LoadFailed(failure));
    } else if pending.progress(&server) == 1.0 {
        commands.queue(arrive);
    }
}

fn arrive(world: &mut World) {
    let Some(PendingScene { destination, assets }) = world.remove_resource() else { return };
    let mut commands = world.commands();
    commands.insert_resource(SceneAssets { _handles: assets });
    commands.set_state(Loading::Idle);
    match destination {
        Destination::Main(page) => {
            commands.set_state(GameScene::Main);
            commands.set_state(page);
        }
        Destination::Battle(session, slot) => {
            commands.insert_resource(NextSession(*session, slot));
            commands.set_state(GameScene::Battle);
            commands.set_state(if slot == SaveSlot::Nowhere { Phase::Watching } else { Phase::Playing });
        }
        Destination::Workshop => commands.set_state(GameScene::Workshop),
        // It has become a battle by now.
        Destination::Mission(..) => {}
    }
}

/// Names the first of these assets, or of what they need, that will never load.
pub(super) fn first_failure(assets: &[UntypedHandle], server: &AssetServer, locale: &Locale) -> Option<String> {
    assets.iter().find_map(|asset| match server.recursive_dependency_load_state(asset) {
        RecursiveDependencyLoadState::Failed(error) => Some(match &*error {
            AssetLoadError::AssetReaderError(AssetReaderError::NotFound(path)) => {
                locale.format("failure-missing", [("path", path.display().to_string().into())])
            }
            // Its later lines may be a backtrace, which is no use to a player.
            AssetLoadError::AssetLoaderError(error) => {
                error.error().to_string().lines().take(4).collect::<Vec<_>>().join("\n").replace('`', "\"")
            }
            other => other.to_string(),
        }),
        // The server refuses a path that leads outside the assets, and then knows nothing of it.
        RecursiveDependencyLoadState::NotLoaded => Some(locale.text("failure-outside")),
        RecursiveDependencyLoadState::Loading | RecursiveDependencyLoadState::Loaded => None,
    })
}

fn trace_scene(scene: Res<State<GameScene>>, mut trace: ResMut<Trace>) {
    trace.log(|| TraceEvent::Scene { name: format!("{:?}", scene.get()) });
}
