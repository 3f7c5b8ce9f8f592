//! Draws any position and plays any step, for a battle, a replay or a thumbnail.
//!
//! Spawn [`Board::showing`], give it a [`FitInto`], and hand steps to its [`Playback`].

pub mod art;
mod backdrop;
mod badges;
mod bodies;
mod figures;
mod framing;
mod ground;
mod marks;
mod playback;
mod poses;
mod sky;

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use art::pictures;
pub use badges::{Badges, DIMMED, PIN, Prospect, badges_of};
pub use bodies::{Facing, Joint, Look};
pub use figures::{FACE, FEET, FIGURE_LIFT, FIGURE_SIZE, Figure, figure_depth};
pub use framing::{FitInto, Framing, TILE, heading, tile_at, tile_centre};
pub use marks::{Mark, Marks, depth};
pub use playback::{Clock, Glide, Member, Playback, Transient};
pub use poses::{Pose, Poses};

use crate::assets;
use crate::assets::art::Drawing;
use crate::campaign::{Looks, Scenery};
use crate::files::AssetFiles;
use crate::rules::{Position, Setup, Situation};
use crate::states::Frame;

/// Draws and animates every [`Board`].
pub fn plugin(app: &mut App) {
    app.add_plugins(playback::plugin);
    app.world_mut().register_system_cached::<_, (), _, _>(ground::bake);
    app.world_mut().register_system_cached::<_, (), _, _>(find_poses);
    app.add_observer(load_pictures).add_observer(backdrop::spawn).add_observer(sky::spawn);
    app.add_systems(Update, (bodies::turn, bodies::breathe, (sky::drift, sky::flap).chain()).in_set(Frame::Advance));
    app.add_systems(Update, draw_once_loaded.in_set(Frame::Spawn));
    let has_moved = any_match_filter::<Or<(Changed<Playback>, Changed<Board>)>>;
    app.add_systems(
        Update,
        (
            (framing::fit, backdrop::fit).chain(),
            sky::fit,
            (
                figures::place.run_if(has_moved.or_eager(any_component_removed::<Clock>)),
                (bodies::pose, bodies::cast_shadows).run_if(has_moved),
                bodies::spawn_limbs,
            )
                .chain(),
            (find_poses_again, ground::bake_again).run_if(ground::a_picture_changed),
        )
            .in_set(Frame::Mirror),
    );
    let is_outdated = any_match_filter::<Or<(Changed<Playback>, Changed<Prospect>)>>;
    app.add_systems(Update, (badges::fill.run_if(is_outdated), marks::draw_marks).chain().in_set(Frame::Present));
}

/// The root of everything on a board. Its origin is the top left corner of the top left tile.
#[derive(Component)]
#[require(Transform, Visibility::Hidden, Framing, FitInto, Prospect)]
pub struct Board {
    setup: Arc<Setup>,
    looks: Arc<Looks>,
    poses: Poses,
}

impl Board {
    /// A board at rest in this position.
    pub fn showing(position: Position, setup: Arc<Setup>, looks: Arc<Looks>) -> impl Bundle {
        (Name::new("board"), Self { setup, looks, poses: default() }, Playback::at_rest(position))
    }

    /// The pictures that its figures are drawn with.
    pub fn poses(&self) -> &Poses {
        &self.poses
    }

    fn scenery(&self) -> &Scenery {
        self.looks.scenery(&self.setup.landscape)
    }
}

/// Fills the rest of the window with a board's backdrop and sky.
#[derive(Component)]
pub struct WithLandscape;

/// On a backdrop or a sky. They go with their board, but must not be zoomed with it, as its children would.
#[derive(Component)]
#[relationship(relationship_target = Surroundings)]
struct Surrounds(Entity);

#[derive(Component)]
#[relationship_target(relationship = Surrounds, linked_spawn)]
struct Surroundings(Vec<Entity>);

/// Keeps loaded every picture that the board may show.
#[derive(Component)]
struct Pictures(Vec<Handle<Drawing>>);

/// On a board whose ground and figures exist.
#[derive(Component)]
struct Drawn;

fn load_pictures(add: On<Add, Board>, mut commands: Commands) {
    commands.run_system_cached_with(find_poses, add.entity);
}

/// A mod may have gained a picture.
fn find_poses_again(mut commands: Commands, boards: Query<Entity, With<Board>>) {
    for board in &boards {
        commands.run_system_cached_with(find_poses, board);
    }
}

fn find_poses(
    In(entity): In<Entity>,
    mut commands: Commands,
    mut boards: Query<&mut Board>,
    server: Res<AssetServer>,
    files: Res<AssetFiles>,
) -> Result {
    let mut board = boards.get_mut(entity)?;
    board.poses = Poses::find(&board.setup, &files);
    let handles = pictures(&board.setup, &board.looks, &board.poses).map(|path| server.load(assets::path(path)));
    commands.entity(entity).insert(Pictures(handles.collect()));
    Ok(())
}

fn draw_once_loaded(
    mut commands: Commands,
    mut boards: Query<(Entity, &Board, &Pictures, &mut Playback), Without<Drawn>>,
    drawings: Res<Assets<Drawing>>,
) {
    for (entity, board, pictures, mut playback) in &mut boards {
        if pictures.0.iter().all(|picture| drawings.contains(picture)) {
            for id in board.setup.start.ids() {
                commands.spawn((bodies::tree(id), ChildOf(entity)));
            }
            commands.run_system_cached_with(ground::bake, entity);
            commands.entity(entity).insert(Drawn);
            playback.set_changed();
        }
    }
}

/// Finds what is being shown by the board that an entity is on.
#[derive(SystemParam)]
struct Boards<'w, 's> {
    boards: Query<'w, 's, (&'static Board, &'static Playback)>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Boards<'_, '_> {
    fn under(&self, entity: Entity) -> Option<(&Board, Situation<'_>)> {
        let (board, playback) = self.boards.get(self.parents.root_ancestor(entity)).ok()?;
        Some((board, board.setup.situation(playback.shown())))
    }
}
