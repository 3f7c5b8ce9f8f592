//! The chapter map: each mission's seals, which are open, and what it takes to open the next.

mod road;
mod rows;

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use strum::{EnumIter, VariantNames};

use super::battle::{challenge_rows, describe_goal};
use super::loader::{Destination, Preload, SceneLoader};
use super::saving::{InProgress, Recorded};
use super::seals::SealRow;
use super::title::{describe_seals, next_mission};
use super::trail::{self, Trail};
use super::{Opening, show};
use crate::campaign::{Campaign, CampaignId, Chapter, Content, Mission, MissionId, lore};
use crate::layout::{Adjusted, Dial, Layer, LayoutApp};
use crate::locale::{Locale, Phrase};
use crate::profile::{Profile, Progress, Request};
use crate::rules::{KindId, Role};
use crate::states::{Frame, GameScene, MainMenu};

const LAYOUT: &str = "layouts/missions.ron";
/// With more chapters than this, their tabs have room only for numbers.
const MOST_NAMED_TABS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT).for_layout(LAYOUT).add_view::<MapView>("").add_actions::<MapAction>();
    app.add_dials::<MapDial>().init_resource::<OpenChapter>();
    app.add_systems(
        OnEnter(MainMenu::Missions),
        (show::<MapView>(LAYOUT, Layer::Menu, MainMenu::Missions), turn_to_next_mission),
    );
    app.add_observer(act).add_observer(choose_campaign);

    let is_outdated = resource_changed::<OpenChapter>
        .or_eager(resource_changed::<Trail>)
        .or_eager(resource_changed::<Content>)
        .or_eager(resource_changed::<Locale>)
        .or_eager(resource_changed::<Progress>)
        .or_eager(resource_changed::<InProgress>)
        .or_eager(resource_changed::<Recorded>);
    app.add_systems(
        Update,
        (fill, draw_road.pipe(trail::draw))
            .chain()
            .run_if(is_outdated)
            .run_if(in_state(MainMenu::Missions))
            .in_set(Frame::Describe),
    );
}

#[derive(Component, Reflect, Default)]
struct MapView {
    chapters: Vec<ChapterTab>,
    map: ChapterMap,
    campaign: Dial,
}

#[derive(EnumIter, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum MapDial {
    Campaign,
}

#[derive(Reflect)]
struct ChapterTab {
    chapter: ChapterIndex,
    number: usize,
    name: String,
    summary: String,
    open: bool,
}

#[derive(Reflect, Default)]
struct ChapterMap {
    name: String,
    summary: String,
    picture: String,
    stops: Vec<Stop>,
    rows: Vec<rows::RoadRow>,
    /// There is room for a name and seals under each stop.
    is_roomy: bool,
    has_many_chapters: bool,
    /// Mods have added some beside the game's.
    has_many_campaigns: bool,
    /// Of this campaign.
    seal_count: String,
}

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
    /// From the middle of the trail.
    at: Vec2,
    size: Vec2,
    /// In rows: which ways the road leads from it.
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
struct OpenChapter {
    campaign: Option<CampaignId>,
    index: usize,
}

impl OpenChapter {
    /// At the mission that is to be played next there.
    fn in_campaign(campaign: &Campaign, progress: &Progress) -> Self {
        let index = suggested(campaign, progress).and_then(|mission| campaign.chapter_index(&mission.id));
        Self { campaign: campaign.id.clone(), index: index.unwrap_or(0) }
    }

    /// A mod's may have gone since it was chosen.
    fn campaign<'a>(&self, content: &'a Content) -> &'a Campaign {
        content.campaigns().find(|campaign| campaign.id == self.campaign).unwrap_or(&content.main)
    }
}

fn draw_road(trail: Res<Trail>, view: Single<&MapView>) -> String {
    road::svg(&view.map.stops, trail.size)
}

fn suggested<'a>(campaign: &'a Campaign, progress: &Progress) -> Option<&'a Arc<Mission>> {
    let last_played = campaign.missions().find(|mission| Some(&mission.id) == progress.last_battle());
    last_played.or(next_mission(campaign, progress))
}

/// The map opens on the campaign last played, or else on the one that it last showed.
fn turn_to_next_mission(content: Res<Content>, progress: Res<Progress>, mut open: ResMut<OpenChapter>) {
    let last_played =
        progress.last_battle().and_then(|id| content.campaigns().find(|it| it.chapter_index(id).is_some()));
    *open = OpenChapter::in_campaign(last_played.unwrap_or(open.campaign(&content)), &progress);
}

fn choose_campaign(
    adjusted: On<Adjusted<MapDial>>,
    content: Res<Content>,
    progress: Res<Progress>,
    mut open: ResMut<OpenChapter>,
) {
    let ids: Vec<&Option<CampaignId>> = content.campaigns().map(|campaign| &campaign.id).collect();
    open.campaign = adjusted.by.among(&ids, &open.campaign(&content).id).clone();
    *open = OpenChapter::in_campaign(open.campaign(&content), &progress);
}

fn act(
    action: On<MapAction>,
    content: Res<Content>,
    progress: Res<Progress>,
    profile: Res<Profile>,
    mut open: ResMut<OpenChapter>,
    mut loader: SceneLoader,
) {
    match &*action {
        MapAction::OpenChapter(index) => open.index = index.0,
        MapAction::PlayMission(id) => {
            if let Some(mission) = content.named(&id.0)
                && progress.wins_needed(&mission.id, &content) == 0
            {
                loader.go_to(Destination::Mission(mission.clone(), Opening::Resume));
            }
        }
        MapAction::WatchBest(id) => {
            if let Some(mission) = content.named(&id.0) {
                profile.ask(Request::FindBest(mission.id.clone(), mission.setup.clone()));
            }
        }
    }
}

fn fill(
    content: Res<Content>,
    progress: Res<Progress>,
    in_progress: Res<InProgress>,
    recorded: Res<Recorded>,
    open: Res<OpenChapter>,
    trail: Res<Trail>,
    locale: Res<Locale>,
    mut view: Single<&mut MapView>,
) {
    let campaign = open.campaign(&content);
    let ids: Vec<&Option<CampaignId>> = content.campaigns().map(|campaign| &campaign.id).collect();
    view.campaign = Dial::at(&ids, &campaign.id, campaign.name(&locale));
    let open_index = open.index.min(campaign.chapters.len().saturating_sub(1));
    let say = |phrase: &Option<Phrase>| phrase.as_ref().map(|phrase| locale.phrase(phrase)).unwrap_or_default();
    let tab = |(index, chapter): (usize, &Chapter)| ChapterTab {
        chapter: ChapterIndex(index),
        number: index + 1,
        name: locale.phrase(&chapter.name),
        summary: say(&chapter.summary),
        open: index == open_index,
    };
    view.chapters = campaign.chapters.iter().enumerate().map(tab).collect();
    let Some(chapter) = campaign.chapters.get(open_index) else { return };

    let next = suggested(campaign, &progress).map(|mission| &mission.id);
    let plan = road::Plan::new(chapter.missions.len(), &chapter.road, trail.size);
    let stop = |(mission, &at): (&Arc<Mission>, &Vec2)| {
        let earlier: Vec<_> = campaign.missions().take_while(|it| it.id != mission.id).collect();
        let seals = progress.seals(&mission.id);
        let needed = progress.wins_needed(&mission.id, &content);
        let start = mission.setup.situation(&mission.setup.start);
        let challenges = challenge_rows(start, seals, &locale).into_iter().map(|row| row.task);
        let tasks = [describe_goal(start, &locale)].into_iter().chain(challenges);
        Stop {
            id: MissionId(content.name_of(&mission.id)),
            mission: mission.id.to_string(),
            number: earlier.len() + 1,
            name: locale.phrase(&mission.name),
            summary: if needed > 0 {
                locale.format("missions-locked", [("wins", needed.into())])
            } else {
                say(&mission.summary)
            },
            emblem: emblem(mission, &earlier).to_owned(),
            seals: tasks
                .zip(seals.0)
                .zip(progress.unaided_seals(&mission.id).0)
                .map(|((text, earned), unaided)| SealRow { text, earned, hinted: earned && !unaided })
                .collect(),
            won: seals.is_won(),
            locked: needed > 0,
            opens_next: needed == 1,
            in_progress: in_progress.0.has(&mission.id),
            has_replay: recorded.0.has(&mission.id),
            next: next == Some(&mission.id),
            at,
            size: Vec2::splat(plan.stop_size),
            ..default()
        }
    };
    let stops: Vec<Stop> = chapter.missions.iter().zip(&plan.places).map(stop).collect();
    view.map = ChapterMap {
        name: locale.phrase(&chapter.name),
        summary: say(&chapter.summary),
        picture: chapter.map.as_deref().unwrap_or("art/backdrop.svg").to_owned(),
        rows: rows::wind(stops.clone()),
        stops,
        is_roomy: plan.is_roomy,
        has_many_chapters: campaign.chapters.len() > MOST_NAMED_TABS,
        has_many_campaigns: !content.sides.is_empty(),
        seal_count: describe_seals(campaign, &progress, &locale),
    };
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
