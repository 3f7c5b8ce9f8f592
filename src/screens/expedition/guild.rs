//! Arranging the guild. The run has the truth, and a tree of entities mirrors it, as with the enemy's chain of command.

use bevy::prelude::*;
use strum::VariantNames;

use super::guild_view;
use super::rewards::Catalogue;
use crate::expedition::{Expeditions, Guild, MemberId, Place, Roster};
use crate::hierarchy;
use crate::layout::host::Pointer;
use crate::layout::{Elements, Focus, LayoutApp, Pointed};
use crate::locale::Locale;
use crate::screens::trail::{self, Trail};
use crate::states::{Frame, MainMenu};
use crate::undo::UndoStack;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::GUILD_LAYOUT)
        .add_view::<guild_view::GuildView>("guild")
        .add_view::<CarriedView>("guild.carried")
        .add_actions::<GuildAction>();
    app.add_observer(arrange);
    app.add_systems(OnEnter(MainMenu::Guild), spawn_hall).add_systems(OnExit(MainMenu::Guild), forget_news);
    app.add_systems(Update, (drop_on_release, follow_focus).run_if(in_state(MainMenu::Guild)).in_set(Frame::Decide));
    let is_outdated = any_match_filter::<Changed<Hall>>;
    app.add_systems(Update, mirror.run_if(is_outdated).in_set(Frame::Mirror));
    let is_outdated = is_outdated.or_eager(resource_changed::<Locale>).or_eager(resource_changed::<Trail>);
    let tree = (guild_view::fill, guild_view::branches.pipe(trail::draw)).chain().run_if(is_outdated);
    app.add_systems(Update, (tree, show_carried).run_if(in_state(MainMenu::Guild)).in_set(Frame::Describe));
}

/// The root of the tree.
#[derive(Component, Default)]
pub(super) struct Hall {
    /// Where the thing in hand was picked up.
    pub held: Option<Place>,
    /// Where the focus is.
    pub pointed: Option<Place>,
    pub history: UndoStack<Guild>,
}

/// What is in hand, as it goes about with the pointer.
#[derive(Component, Reflect, Default, PartialEq)]
pub(super) struct CarriedView {
    icon: String,
    at: Vec2,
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
    /// Picks up what is there, or puts down there what is in hand.
    Take(Place),
    PutBack,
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

fn forget_news(mut expeditions: ResMut<Expeditions>) {
    if let Some(run) = &mut expeditions.run {
        run.unseen.clear();
    }
}

fn arrange(
    action: On<GuildAction>,
    roster: Res<Roster>,
    mut expeditions: ResMut<Expeditions>,
    mut hall: Single<&mut Hall>,
) {
    let held = hall.held.take();
    let Some(run) = expeditions.run.as_mut().filter(|run| run.underway.is_none()) else { return };
    let mut changed = run.guild.clone();
    let mut take = |place| match held {
        Some(from) => changed.carry(from, place, &roster),
        None => hall.held = changed.at(place).map(|_| place),
    };
    match *action {
        GuildAction::Take(place) => take(place),
        GuildAction::Move(member) => take(Place::Member(member)),
        GuildAction::PutBack => {}
        GuildAction::Duty(member) => changed.change_duty(member),
        GuildAction::Weapon(member, Hand(hand)) => changed.take_next_spare(Place::Weapon(member, hand), &roster),
        GuildAction::Banner(member) => changed.take_next_spare(Place::Banner(member), &roster),
        GuildAction::Undo => return hall.history.undo(&mut run.guild),
        GuildAction::Redo => return hall.history.redo(&mut run.guild),
    }
    hall.history.change(&mut run.guild, changed);
}

/// A press has picked a thing up already. Letting go somewhere else makes that a drag.
fn drop_on_release(
    mut commands: Commands,
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    elements: Elements,
    hall: Single<&Hall>,
    mut was_down: Local<bool>,
) {
    let is_released = std::mem::replace(&mut *was_down, pointer.is_down) && !pointer.is_down;
    let Some(held) = hall.held.filter(|_| is_released) else { return };
    match pointed.node.and_then(|node| elements.id::<Place>(node)) {
        Some(&place) if place != held => commands.trigger(GuildAction::Take(place)),
        _ => {}
    }
}

fn follow_focus(focus: Res<Focus>, elements: Elements, hall: Single<&mut Hall>) {
    let place = focus.control.and_then(|control| elements.id::<Place>(control)).copied();
    hall.into_inner().map_unchanged(|hall| &mut hall.pointed).set_if_neq(place);
}

fn show_carried(
    pointer: Res<Pointer>,
    scale: Res<UiScale>,
    expeditions: Res<Expeditions>,
    catalogue: Catalogue,
    hall: Single<&Hall>,
    mut view: Single<&mut CarriedView>,
) {
    let carried = hall.held.zip(pointer.position).filter(|_| pointer.is_in_use).zip(expeditions.run.as_ref());
    let carried = carried.map(|((place, at), run)| CarriedView {
        icon: guild_view::describe(place, &run.guild, &catalogue).icon,
        at: at / scale.0,
    });
    view.set_if_neq(carried.unwrap_or_default());
}

fn mirror(
    mut commands: Commands,
    expeditions: Res<Expeditions>,
    hall: Single<Entity, With<Hall>>,
    posts: Query<(Entity, &Post)>,
    children: Query<&Children>,
) {
    let Some(run) = &expeditions.run else { return };
    let members: Vec<_> = run.guild.ids().map(|id| (id, run.guild[id].superior, *hall)).collect();
    let existing = posts.iter().map(|(entity, post)| (post.0, entity)).collect();
    hierarchy::mirror(&mut commands, existing, &members, Post, &children);
}
