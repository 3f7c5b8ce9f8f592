//! The chapter map: each mission's seals, which are open, and what it takes to open the next.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantNames;

use super::battle::{challenge_rows, describe_goal};
use super::loader::{Destination, Preload, SceneLoader};
use super::saving::{InProgress, Recorded};
use super::seals::SealRow;
use super::title::next_mission;
use super::{Opening, show};
use crate::campaign::{Campaign, Chapter, Mission, MissionId, lore};
use crate::layout::{Layer, LayoutApp};
use crate::locale::{Locale, Phrase};
use crate::profile::{Profile, Progress, Request};
use crate::rules::{KindId, Role};
use crate::states::{Frame, GameScene, MainMenu};

const LAYOUT: &str = "layouts/missions.ron";
const STOPS_IN_A_ROW: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT)
        .add_view::<MapView>("")
        .add_actions::<MapAction>()
        .init_resource::<OpenChapter>();
    app.add_systems(
        OnEnter(MainMenu::Missions),
        (show::<MapView>(LAYOUT, Layer::Menu, MainMenu::Missions), turn_to_next_mission),
    );
    app.add_observer(act);

    let is_outdated = resource_changed::<OpenChapter>
        .or_eager(resource_changed::<Progress>)
        .or_eager(resource_changed::<InProgress>)
        .or_eager(resource_changed::<Recorded>);
    app.add_systems(Update, fill.run_if(in_state(MainMenu::Missions).and_then(is_outdated)).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct MapView {
    chapters: Vec<ChapterTab>,
    map: Road,
}

#[derive(Reflect)]
struct ChapterTab {
    chapter: ChapterIndex,
    name: String,
    summary: String,
    open: bool,
}

#[derive(Reflect, Default)]
struct Road {
    picture: String,
    rows: Vec<RoadRow>,
}

#[derive(Reflect)]
struct RoadRow {
    stops: Vec<Stop>,
}

/// A blank one fills out the last row.
#[derive(Reflect, Clone, Default)]
struct Stop {
    id: MissionId,
    mission: String,
    number: usize,
    name: String,
    summary: String,
    emblem: String,
    seals: Vec<SealRow>,
    won: bool,
    locked: bool,
    opens_next: bool,
    in_progress: bool,
    has_replay: bool,
    next: bool,
    /// Which ways the road leads from it.
    left: bool,
    right: bool,
    up: bool,
    down: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum MapAction {
    OpenChapter(ChapterIndex),
    PlayMission(MissionId),
    WatchBest(MissionId),
}

#[derive(Reflect, Clone, Copy)]
struct ChapterIndex(usize);

#[derive(Resource, Default)]
struct OpenChapter(usize);

fn suggested<'a>(campaign: &'a Campaign, progress: &Progress) -> Option<&'a Arc<Mission>> {
    progress.last_battle().and_then(|id| campaign.mission(id)).or(next_mission(campaign, progress))
}

fn turn_to_next_mission(campaign: Res<Campaign>, progress: Res<Progress>, mut open: ResMut<OpenChapter>) {
    let next = suggested(&campaign, &progress).map(|mission| &mission.id);
    open.0 = campaign
        .chapters
        .iter()
        .position(|chapter| chapter.missions.iter().any(|it| Some(&it.id) == next))
        .unwrap_or(0);
}

fn act(
    action: On<MapAction>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    profile: Res<Profile>,
    mut open: ResMut<OpenChapter>,
    mut loader: SceneLoader,
) {
    match &*action {
        MapAction::OpenChapter(index) => open.0 = index.0,
        MapAction::PlayMission(id) => {
            if let Some(mission) = campaign.named(&id.0)
                && progress.wins_needed(&mission.id, &campaign) == 0
            {
                loader.go_to(Destination::Mission(mission.clone(), Opening::Resume));
            }
        }
        MapAction::WatchBest(id) => {
            if let Some(mission) = campaign.named(&id.0) {
                profile.ask(Request::FindBest(mission.id.clone(), mission.setup.clone()));
            }
        }
    }
}

fn fill(
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    in_progress: Res<InProgress>,
    recorded: Res<Recorded>,
    open: Res<OpenChapter>,
    locale: Res<Locale>,
    mut view: Single<&mut MapView>,
) {
    let say = |phrase: &Option<Phrase>| phrase.as_ref().map(|phrase| locale.phrase(phrase)).unwrap_or_default();
    let tab = |(index, chapter): (usize, &Chapter)| ChapterTab {
        chapter: ChapterIndex(index),
        name: locale.phrase(&chapter.name),
        summary: say(&chapter.summary),
        open: index == open.0,
    };
    view.chapters = campaign.chapters.iter().enumerate().map(tab).collect();
    let Some(chapter) = campaign.chapters.get(open.0) else { return };

    let next = suggested(&campaign, &progress).map(|mission| &mission.id);
    let stop = |mission: &Arc<Mission>| {
        let earlier: Vec<_> = campaign.missions().take_while(|it| it.id != mission.id).collect();
        let seals = progress.seals(&mission.id);
        let needed = progress.wins_needed(&mission.id, &campaign);
        let start = mission.setup.situation(&mission.setup.start);
        let challenges = challenge_rows(start, seals, &locale).into_iter().map(|row| row.task);
        let tasks = [describe_goal(start, &locale)].into_iter().chain(challenges);
        Stop {
            id: MissionId(mission.id.to_string()),
            mission: mission.id.to_string(),
            number: earlier.len() + 1,
            name: locale.phrase(&mission.name),
            summary: if needed > 0 {
                locale.format("missions-locked", [("wins", needed.into())])
            } else {
                say(&mission.summary)
            },
            emblem: emblem(mission, &earlier).to_owned(),
            seals: tasks.zip(seals.0).map(|(text, earned)| SealRow { text, earned }).collect(),
            won: seals.is_won(),
            locked: needed > 0,
            opens_next: needed == 1,
            in_progress: in_progress.0.has(&mission.id),
            has_replay: recorded.0.has(&mission.id),
            next: next == Some(&mission.id),
            ..default()
        }
    };
    view.map = Road {
        picture: chapter.map.as_deref().unwrap_or("art/backdrop.svg").to_owned(),
        rows: wind(chapter.missions.iter().map(stop).collect()),
    };
}

/// The road runs right along one row and left along the next.
fn wind(mut stops: Vec<Stop>) -> Vec<RoadRow> {
    let last = stops.len().saturating_sub(1);
    for (index, stop) in stops.iter_mut().enumerate() {
        let column = index % STOPS_IN_A_ROW;
        let is_leftward = index / STOPS_IN_A_ROW % 2 == 1;
        let behind = column > 0;
        let ahead = column + 1 < STOPS_IN_A_ROW && index < last;
        stop.left = if is_leftward { ahead } else { behind };
        stop.right = if is_leftward { behind } else { ahead };
        stop.up = column == 0 && index > 0;
        stop.down = !ahead && index < last;
    }
    let row = |(index, stops): (usize, &[Stop])| {
        let mut stops = stops.to_vec();
        stops.resize(STOPS_IN_A_ROW, Stop::default());
        if index % 2 == 1 {
            stops.reverse();
        }
        RoadRow { stops }
    };
    stops.chunks(STOPS_IN_A_ROW).enumerate().map(row).collect()
}

/// The figure of whatever is new in a mission, or else the sign of its goal.
fn emblem<'a>(mission: &'a Mission, earlier: &[&Arc<Mission>]) -> &'a str {
    let kinds =
        |mission: &'_ Mission| mission.setup.start.pieces().map(|(_, piece)| piece.kind).collect::<Vec<KindId>>();
    let known: BTreeSet<KindId> = earlier.iter().flat_map(|mission| kinds(mission)).collect();
    let new =
        kinds(mission).into_iter().filter(|kind| !known.contains(kind)).map(|kind| &mission.setup.definitions[kind]);
    let foremost = new.min_by_key(|kind| (kind.role != Role::Hero, kind.role != Role::Officer));
    foremost.and_then(|kind| kind.forms.first()).map_or(lore::goal_topic(mission.setup.goal).1, |form| &form.figure)
}
