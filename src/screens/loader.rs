//! The way from one scene to the next: load its assets, and only then change state.

use std::sync::Arc;

use anstream::eprintln;
use bevy::asset::io::AssetReaderError;
use bevy::asset::{AssetLoadError, AssetPath, RecursiveDependencyLoadState};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::resume::{self, Opening};
use super::saving::SaveSlot;
use super::{battle, main_menu};
use crate::assets::art::Drawing;
use crate::battle::Session;
use crate::campaign::Mission;
use crate::layout::{Layout, Values};
use crate::locale::Locale;
use crate::states::{Frame, InputHold, Loading, MainMenu, Phase, Scene};
use crate::trace::{Trace, TraceEvent};

/// A wait shorter than this is not worth a screen of its own.
pub(super) const PATIENCE_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, await_assets.run_if(resource_exists::<Journey>).in_set(Frame::Execute));
    for scene in [Scene::Main, Scene::Battle] {
        app.add_systems(OnEnter(scene), trace_scene.before(crate::battle::Begin));
    }
    app.add_systems(Startup, trace_scene);
}

#[derive(Clone)]
pub enum Destination {
    Main(MainMenu),
    /// A mission's saved battle, or a new one.
    Mission(Arc<Mission>, Opening),
    Battle(Box<Session>, SaveSlot),
}

/// A scene that has been asked for, and the assets that it is waiting on.
#[derive(Resource)]
struct Journey {
    destination: Destination,
    assets: Vec<UntypedHandle>,
    waited: f32,
}

/// Keeps the current scene's assets alive. Replacing it frees those that the next one does not share.
#[derive(Resource)]
struct SceneAssets {
    _handles: Vec<UntypedHandle>,
}

/// The battle that the next `Scene::Battle` will be.
#[derive(Resource)]
pub(super) struct NextSession(pub Session, pub SaveSlot);

#[derive(SystemParam)]
pub(super) struct Travel<'w, 's> {
    commands: Commands<'w, 's>,
    assets: Res<'w, AssetServer>,
    campaign: Res<'w, crate::campaign::Campaign>,
    loading: ResMut<'w, NextState<Loading>>,
}

impl Travel<'_, '_> {
    pub fn to(&mut self, destination: Destination) {
        let (layouts, pictures): (&[&str], Vec<&str>) = match &destination {
            Destination::Main(_) => (&main_menu::LAYOUTS, Vec::new()),
            Destination::Mission(mission, opening) => {
                self.commands.run_system_cached_with(resume::look_for_saved, (mission.clone(), *opening));
                return NextState::set_if_neq(&mut self.loading, Loading::Waiting);
            }
            Destination::Battle(session, _) => {
                (&battle::LAYOUTS, crate::board::pictures(session.battle.setup(), &self.campaign.looks).collect())
            }
        };
        let layouts = layouts.iter().map(|&path| self.assets.load::<Layout>(path).untyped());
        let pictures = pictures
            .into_iter()
            .map(|path| self.assets.load::<Drawing>(AssetPath::from_path_buf(path.into())).untyped());
        let assets = layouts.chain(pictures).collect();
        self.commands.insert_resource(Journey { destination, assets, waited: 0.0 });
        NextState::set_if_neq(&mut self.loading, Loading::Waiting);
    }
}

fn await_assets(
    mut commands: Commands,
    mut journey: ResMut<Journey>,
    server: Res<AssetServer>,
    time: Res<Time<Real>>,
    locale: Res<Locale>,
    scene: Res<State<Scene>>,
    mut values: ResMut<Values>,
    mut hold: ResMut<InputHold>,
) {
    hold.for_next_frame();
    journey.waited += time.delta_secs();
    let ready = journey.assets.iter().filter(|&asset| server.is_loaded_with_dependencies(asset)).count();
    values.set("loading.progress", ready as f32 / journey.assets.len() as f32);
    values.set("loading.is-slow", *scene.get() == Scene::Start || journey.waited > PATIENCE_SECONDS);

    if let Some(failure) = first_failure(&journey.assets, &server, &locale) {
        eprintln!("error: {failure}");
        values.set("failure", failure);
        values.set("failure.is-fatal", *scene.get() == Scene::Start);
        commands.set_state(Loading::Failed);
    } else if ready == journey.assets.len() {
        commands.insert_resource(SceneAssets { _handles: std::mem::take(&mut journey.assets) });
        commands.set_state(Loading::Idle);
        match std::mem::replace(&mut journey.destination, Destination::Main(default())) {
            Destination::Battle(session, slot) => {
                commands.insert_resource(NextSession(*session, slot));
                commands.set_state(Scene::Battle);
                commands.set_state(if slot == SaveSlot::Nowhere { Phase::Watching } else { Phase::Playing });
            }
            destination => {
                commands.set_state(Scene::Main);
                commands.set_state(if let Destination::Main(menu) = destination { menu } else { default() });
            }
        }
    } else {
        return;
    }
    commands.remove_resource::<Journey>();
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

fn trace_scene(scene: Res<State<Scene>>, mut trace: ResMut<Trace>) {
    trace.log(|| TraceEvent::Scene { name: format!("{:?}", scene.get()) });
}
