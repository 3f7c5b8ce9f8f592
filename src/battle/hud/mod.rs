//! The values that the battle's layouts bind to. How they are arranged is for the layouts to say.

mod callout;
mod cards;
mod chain;
mod forecast;
mod hint;
mod inspect;
mod prompt;
mod seals;
mod step;
mod timeline;
mod verbs;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use forecast::describe_defeat;
pub use inspect::Inspected;
pub use seals::{challenge_rows, describe_goal};
pub use step::describe_step;

use super::Session;
use super::aim::AimPreview;
use crate::board::Playback;
use crate::layout::{Record, Values};
use crate::locale::{KeyCaps, Locale};
use crate::rules::{PieceId, View};
use crate::states::{Frame, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_systems(Update, inspect::find_inspected.run_if(in_state(Scene::Battle)).in_set(Frame::Mirror));
    app.add_systems(
        Update,
        (
            (
                cards::publish,
                verbs::publish,
                timeline::publish,
                seals::publish,
                inspect::publish,
                callout::publish,
                hint::publish,
                forecast::publish_risk,
            ),
            // These look ahead from the real position, which would give away the end of an animation.
            (chain::publish, forecast::publish, prompt::publish).run_if(playback_is_idle),
            (forecast::publish_as_unfolding, prompt::withdraw).run_if(enemy_is_acting),
        )
            .run_if(in_state(Scene::Battle).and_then(is_outdated.or_eager(KeyCaps::changed)))
            .in_set(Frame::Describe),
    );
}

#[derive(SystemParam)]
struct Hud<'w> {
    session: Res<'w, Session>,
    locale: Res<'w, Locale>,
    values: ResMut<'w, Values>,
}

fn is_outdated(
    outlook: Option<Res<AimPreview>>,
    playback: Option<Single<Ref<Playback>>>,
    hints: Option<Res<super::Hints>>,
    inspected: Res<Inspected>,
    kept: Res<super::KeptSeals>,
    pointed: Res<crate::layout::Pointed>,
    boards: Query<(), Changed<crate::board::Framing>>,
) -> bool {
    let battle_changed = outlook.is_some_and(|it| it.is_changed()) || playback.is_some_and(|it| it.is_changed());
    battle_changed
        || hints.is_some_and(|it| it.is_changed())
        || inspected.is_changed()
        || kept.is_changed()
        || pointed.is_changed()
        || !boards.is_empty()
}

fn playback_is_idle(playback: Option<Single<Ref<Playback>>>) -> bool {
    playback.is_some_and(|playback| playback.is_idle())
}

fn enemy_is_acting(playback: Option<Single<Ref<Playback>>>) -> bool {
    playback.is_some_and(|playback| playback.orders_are_firing().is_some())
}

pub(super) fn name_of(id: PieceId, view: View, locale: &Locale) -> String {
    locale.text(&format!("unit-{}", view.form(id).name))
}

/// A row that stands for a piece, so that pointing at the row points at the piece.
fn piece_row(id: PieceId, view: View, locale: &Locale) -> Record {
    Record::default()
        .with("piece", id.index())
        .with("name", name_of(id, view, locale))
        .with("figure", &*view.form(id).figure)
}

pub(super) fn piece_of(row: &Record, view: View) -> Option<PieceId> {
    view.position.ids().nth(row.number("piece")? as usize)
}
