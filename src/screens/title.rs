//! The title screen, and the ways between the main menu's pages.

use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantNames;

use super::loader::{Destination, Preload, SceneLoader};
use super::{Opening, expedition, show};
use crate::battle::Session;
use crate::campaign::{Campaign, Content, Mission};
use crate::expedition::Expeditions;
use crate::input::MenuAction;
use crate::layout::host::PlayRequested;
use crate::layout::{Layer, LayoutApp};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::states::{Frame, GameScene, MainMenu};

const LAYOUT: &str = "layouts/title.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT)
        .add_view::<TitleView>("")
        .add_actions::<TitleAction>()
        .add_actions::<MainMenu>();
    app.for_layout(LAYOUT);
    app.add_systems(OnEnter(MainMenu::Title), show::<()>(LAYOUT, Layer::Menu, MainMenu::Title));
    app.add_observer(play)
        .add_observer(play_named)
        .add_observer(open_page)
        .add_observer(back_to_title.run_if(in_state(GameScene::Main)));

    // Other screens show these too, so the view outlives this one.
    app.world_mut().spawn(TitleView::default());
    let is_outdated = resource_changed::<Progress>.or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct TitleView {
    play: String,
    seal_count: String,
    version: String,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum TitleAction {
    Play,
}

/// The one after the furthest win; at the end, the first not yet won, or else the first with a seal to give.
pub(super) fn next_mission<'a>(campaign: &'a Campaign, progress: &Progress) -> Option<&'a Arc<Mission>> {
    let seals = |mission: &Mission| progress.seals(&mission.id);
    let furthest = campaign.missions().filter(|mission| seals(mission).is_won()).last();
    furthest.and_then(|mission| campaign.after(&mission.id)).or_else(|| {
        campaign.missions().min_by_key(|it| (seals(it).is_won(), seals(it).count() > it.setup.challenges.len()))
    })
}

pub(super) fn describe_seals(campaign: &Campaign, progress: &Progress, locale: &Locale) -> String {
    let earned: usize = campaign.missions().map(|mission| progress.seals(&mission.id).count()).sum();
    let total: usize = campaign.missions().map(|mission| 1 + mission.setup.challenges.len()).sum();
    locale.format("missions-seals", [("earned", earned.into()), ("total", total.into())])
}

fn fill(content: Res<Content>, progress: Res<Progress>, locale: Res<Locale>, mut view: Single<&mut TitleView>) {
    let has_begun = progress.playing.is_some() || content.main.missions().any(|it| progress.seals(&it.id).is_won());
    **view = TitleView {
        play: locale.text(if has_begun { "title-continue" } else { "title-play" }),
        seal_count: describe_seals(&content.main, &progress, &locale),
        version: env!("CARGO_PKG_VERSION").to_owned(),
    };
}

fn play(
    _: On<TitleAction>,
    content: Res<Content>,
    progress: Res<Progress>,
    expeditions: Res<Expeditions>,
    mut loader: SceneLoader,
) {
    if let Some(destination) = expedition::where_left(&expeditions, &progress) {
        loader.go_to(destination);
    } else if let Some(mission) = next_mission(&content.main, &progress) {
        loader.go_to(Destination::Mission(mission.clone(), Opening::Continue));
    }
}

/// A button that names a mission is its maker's way in, so the mission need not have been opened on the map.
fn play_named(asked: On<PlayRequested>, content: Res<Content>, mut loader: SceneLoader) {
    if let Some(mission) = content.named(&asked.0) {
        loader.go_to(Destination::Mission(mission.clone(), Opening::Resume));
    }
}

fn open_page(
    page: On<MainMenu>,
    scene: Res<State<GameScene>>,
    session: Option<Res<Session>>,
    mut next: ResMut<NextState<MainMenu>>,
    mut loader: SceneLoader,
) {
    if *scene.get() == GameScene::Main {
        next.set(*page);
    } else if session.is_some_and(|session| session.is_trial()) {
        loader.go_to(Destination::Workshop);
    } else {
        loader.go_to(Destination::Main(*page));
    }
}

fn back_to_title(action: On<MenuAction>, mut page: ResMut<NextState<MainMenu>>) {
    if *action == MenuAction::Cancel {
        NextState::set_if_neq(&mut page, MainMenu::Title);
    }
}
