//! The `Main` scene: the title, and the list of missions.

use std::sync::Arc;

use bevy::prelude::*;

use super::loader::{Destination, Travel};
use super::notices::NOTICES;
use super::saving::InProgress;
use super::settings::SETTINGS;
use super::{Opening, show};
use crate::campaign::{Campaign, Mission, MissionId};
use crate::controls::{Action, Pressed};
use crate::flow::{Frame, MainMenu, Scene};
use crate::layout::{AddLayoutAction, Layer, Record, Values};
use crate::locale::Locale;
use crate::profile::Progress;

const TITLE: &str = "layouts/title.ron";
const MISSIONS: &str = "layouts/missions.ron";
pub(super) const LAYOUTS: [&str; 4] = [TITLE, MISSIONS, SETTINGS, NOTICES];

pub(super) fn plugin(app: &mut App) {
    let outdated =
        resource_changed::<Progress>.or_eager(resource_changed::<InProgress>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, publish_missions.run_if(outdated).in_set(Frame::Describe));
    app.add_systems(OnEnter(MainMenu::Title), show(TITLE, Layer::Menu, MainMenu::Title));
    app.add_systems(OnEnter(MainMenu::Missions), show(MISSIONS, Layer::Menu, MainMenu::Missions));
    app.add_systems(Update, back_to_title.run_if(in_state(MainMenu::Missions)).in_set(Frame::Decide));
    app.add_layout_action("play", play_next);
    app.add_layout_action("play-mission", play_row);
    app.add_layout_action("title", open(MainMenu::Title));
    app.add_layout_action("missions", open(MainMenu::Missions));
}

/// The first mission not yet won, or else the first that has a seal to give.
fn next_mission<'a>(campaign: &'a Campaign, progress: &Progress) -> Option<&'a Arc<Mission>> {
    let seals = |mission: &Mission| progress.seals(&mission.id);
    campaign
        .missions()
        .min_by_key(|mission| (seals(mission).is_won(), seals(mission).count() > mission.setup.challenges.len()))
}

fn publish_missions(
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    in_progress: Res<InProgress>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    let playing = progress.playing.as_ref().filter(|&id| campaign.mission(id).is_some());
    let next = playing.or(next_mission(&campaign, &progress).map(|mission| &mission.id));
    let mut number = 0;
    let mut mission_row = |mission: &Arc<Mission>| {
        number += 1;
        let held = progress.seals(&mission.id).0.into_iter().take(1 + mission.setup.challenges.len());
        Record::default()
            .with("mission", &*mission.id.0)
            .with("number", number)
            .with("name", locale.phrase(&mission.name))
            .with("summary", mission.summary.as_ref().map(|summary| locale.phrase(summary)).unwrap_or_default())
            .with(
                "lesson",
                mission.teaches.map(|verb| locale.text(&format!("lesson-{}", verb.name()))).unwrap_or_default(),
            )
            .with("seals", held.map(|earned| Record::default().with("earned", earned)).collect::<Vec<_>>())
            .with("in-progress", in_progress.0.contains(&mission.id))
            .with("next", next == Some(&mission.id))
    };
    let chapters = campaign.chapters.iter().map(|chapter| {
        Record::default()
            .with("name", locale.phrase(&chapter.name))
            .with("missions", chapter.missions.iter().map(&mut mission_row).collect::<Vec<_>>())
    });
    values.set("chapters", chapters.collect::<Vec<_>>());

    let earned: usize = campaign.missions().map(|mission| progress.seals(&mission.id).count()).sum();
    let total: usize = campaign.missions().map(|mission| 1 + mission.setup.challenges.len()).sum();
    values.set("seal-count", locale.format("missions-seals", [("earned", earned.into()), ("total", total.into())]));
    values.set(
        "play",
        locale.text(if earned > 0 || progress.playing.is_some() { "title-continue" } else { "title-play" }),
    );
    values.set("version", env!("CARGO_PKG_VERSION"));
}

fn back_to_title(pressed: Res<Pressed>, mut menu: ResMut<NextState<MainMenu>>) {
    if pressed.is(Action::Cancel) {
        menu.set(MainMenu::Title);
    }
}

fn open(menu: MainMenu) -> impl Fn(In<Record>, Res<State<Scene>>, ResMut<NextState<MainMenu>>, Travel) {
    move |_, scene, mut next, mut travel| match scene.get() {
        Scene::Main => next.set(menu),
        Scene::Start | Scene::Battle => travel.to(Destination::Main(menu)),
    }
}

fn play_next(_: In<Record>, campaign: Res<Campaign>, progress: Res<Progress>, mut travel: Travel) {
    if let Some(mission) = next_mission(&campaign, &progress) {
        travel.to(Destination::Mission(mission.clone(), Opening::Continue));
    }
}

fn play_row(In(row): In<Record>, campaign: Res<Campaign>, mut travel: Travel) {
    if let Some(mission) = row.text("mission").and_then(|id| campaign.mission(&MissionId(id.to_owned()))) {
        travel.to(Destination::Mission(mission.clone(), Opening::Resume));
    }
}
