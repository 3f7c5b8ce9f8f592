//! Arranging the guild. The run has the truth, and a tree of entities mirrors it, as with the enemy's chain of command.

use bevy::prelude::*;
use strum::VariantNames;

use super::guild_view;
use crate::expedition::{Expeditions, Guild, MemberId};
use crate::hierarchy;
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::states::{Frame, MainMenu};
use crate::undo::UndoStack;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::GUILD_LAYOUT).add_view::<guild_view::GuildView>("guild").add_actions::<GuildAction>();
    app.add_observer(arrange);
    app.add_systems(OnEnter(MainMenu::Guild), spawn_hall);
    let is_outdated = any_match_filter::<Changed<Hall>>;
    app.add_systems(Update, mirror.run_if(is_outdated).in_set(Frame::Mirror));
    app.add_systems(
        Update,
        guild_view::fill.run_if(is_outdated.or_eager(resource_changed::<Locale>)).in_set(Frame::Describe),
    );
}

/// The root of the tree.
#[derive(Component, Default)]
pub(super) struct Hall {
    /// Who is waiting to be given a new superior.
    pub moving: Option<MemberId>,
    pub history: UndoStack<Guild>,
}

/// A member's place in the tree.
#[derive(Component)]
pub(super) struct Post(pub MemberId);

/// Which of a member's weapons.
#[derive(Reflect, Clone, Copy)]
pub(super) struct Hand(pub usize);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "guild-")]
enum GuildAction {
    Duty(MemberId),
    Move(MemberId),
    Weapon(MemberId, Hand),
    Banner(MemberId),
    Undo,
    Redo,
}

fn spawn_hall(mut commands: Commands) {
    commands.spawn((Name::new("guild hall"), Hall::default(), DespawnOnExit(MainMenu::Guild)));
}

fn arrange(action: On<GuildAction>, mut expeditions: ResMut<Expeditions>, mut hall: Single<&mut Hall>) {
    let moving = hall.moving.take();
    let Some(run) = expeditions.run.as_mut().filter(|run| run.underway.is_none()) else { return };
    let mut changed = run.guild.clone();
    match *action {
        GuildAction::Undo => return hall.history.undo(&mut run.guild),
        GuildAction::Redo => return hall.history.redo(&mut run.guild),
        GuildAction::Duty(member) => changed.change_duty(member),
        GuildAction::Weapon(member, Hand(hand)) => changed.change_weapon(member, hand),
        GuildAction::Banner(member) => changed.change_banner(member),
        GuildAction::Move(member) => match moving {
            Some(moved) => changed.move_under(moved, member),
            None => hall.moving = Some(member),
        },
    }
    hall.history.change(&mut run.guild, changed);
}

fn mirror(
    mut commands: Commands,
    expeditions: Res<Expeditions>,
    hall: Single<Entity, With<Hall>>,
    posts: Query<(Entity, &Post)>,
    children: Query<&Children>,
) {
    let Some(run) = &expeditions.run else { return };
    let members: Vec<_> = run.guild.ids().map(|id| (id, run.guild.superior(id), *hall)).collect();
    let existing = posts.iter().map(|(entity, post)| (post.0, entity)).collect();
    hierarchy::mirror(&mut commands, existing, &members, Post, &children);
}
