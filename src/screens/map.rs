//! The chapter map: each mission's seals, which are open, and what it takes to open the next.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;

use super::Opening;
use super::loader::{Destination, Travel};
use super::main_menu::next_mission;
use super::replays::Recorded;
use super::saving::InProgress;
use crate::battle::{challenge_rows, describe_goal};
use crate::campaign::{Campaign, Chapter, Mission, lore};
use crate::layout::{AddLayoutAction, Record, Values};
use crate::locale::{Locale, Phrase};
use crate::profile::Progress;
use crate::rules::{KindId, Role};
use crate::states::{Frame, MainMenu};

const STOPS_IN_A_ROW: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenChapter>();
    app.add_systems(OnEnter(MainMenu::Missions), turn_to_next_mission);
    let outdated = resource_changed::<OpenChapter>
        .or_eager(resource_changed::<Progress>)
        .or_eager(resource_changed::<InProgress>)
        .or_eager(resource_changed::<Recorded>);
    app.add_systems(Update, publish.run_if(in_state(MainMenu::Missions).and_then(outdated)).in_set(Frame::Describe));
    app.add_layout_action("open-chapter", |In(row): In<Record>, mut open: ResMut<OpenChapter>| {
        open.0 = row.number("chapter").map_or(open.0, |index| index as usize);
    });
    app.add_layout_action("play-mission", play_row);
}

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

fn play_row(In(row): In<Record>, campaign: Res<Campaign>, progress: Res<Progress>, mut travel: Travel) {
    let mission = row.text("mission").and_then(|name| campaign.named(name));
    if let Some(mission) = mission.filter(|mission| progress.wins_needed(&mission.id, &campaign) == 0) {
        travel.to(Destination::Mission(mission.clone(), Opening::Resume));
    }
}

fn publish(
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    in_progress: Res<InProgress>,
    recorded: Res<Recorded>,
    open: Res<OpenChapter>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    let say = |phrase: &Option<Phrase>| phrase.as_ref().map(|phrase| locale.phrase(phrase)).unwrap_or_default();
    let tab = |(index, chapter): (usize, &Chapter)| {
        let row = Record::default().with("chapter", index as f32).with("open", index == open.0);
        row.with("name", locale.phrase(&chapter.name)).with("summary", say(&chapter.summary))
    };
    values.set("chapters", campaign.chapters.iter().enumerate().map(tab).collect::<Vec<_>>());
    let Some(chapter) = campaign.chapters.get(open.0) else { return };
    values.set("map.picture", chapter.map.as_deref().unwrap_or("art/backdrop.svg"));

    let next = suggested(&campaign, &progress).map(|mission| &mission.id);
    let stop = |mission: &Arc<Mission>| {
        let earlier: Vec<_> = campaign.missions().take_while(|it| it.id != mission.id).collect();
        let (seals, needed) = (progress.seals(&mission.id), progress.wins_needed(&mission.id, &campaign));
        let start = mission.setup.view(&mission.setup.start);
        let challenges =
            challenge_rows(start, seals, &locale).into_iter().filter_map(|row| row.text("task").map(str::to_owned));
        let tasks = [describe_goal(start, &locale)].into_iter().chain(challenges).zip(seals.0);
        let summary = if needed > 0 {
            locale.format("missions-locked", [("wins", needed.into())])
        } else {
            say(&mission.summary)
        };
        Record::default()
            .with("mission", mission.id.to_string())
            .with("number", (earlier.len() + 1) as f32)
            .with("name", locale.phrase(&mission.name))
            .with("summary", summary)
            .with("emblem", emblem(mission, &earlier))
            .with(
                "seals",
                tasks
                    .map(|(text, earned)| Record::default().with("text", text).with("earned", earned))
                    .collect::<Vec<_>>(),
            )
            .with("won", seals.is_won())
            .with("locked", needed > 0)
            .with("opens-next", needed == 1)
            .with("in-progress", in_progress.0.has(&mission.id))
            .with("has-replay", recorded.0.has(&mission.id))
            .with("next", next == Some(&mission.id))
    };
    values.set("map.rows", wind(chapter.missions.iter().map(stop).collect()));
}

/// The road runs right along one row and left along the next. Each stop says which ways it leads.
fn wind(stops: Vec<Record>) -> Vec<Record> {
    let last = stops.len().saturating_sub(1);
    let place = |(index, stop): (usize, Record)| {
        let (column, is_leftward) = (index % STOPS_IN_A_ROW, index / STOPS_IN_A_ROW % 2 == 1);
        let (behind, ahead) = (column > 0, column + 1 < STOPS_IN_A_ROW && index < last);
        let (left, right) = if is_leftward { (ahead, behind) } else { (behind, ahead) };
        stop.with("left", left)
            .with("right", right)
            .with("up", column == 0 && index > 0)
            .with("down", !ahead && index < last)
    };
    let stops: Vec<Record> = stops.into_iter().enumerate().map(place).collect();
    let row = |(index, stops): (usize, &[Record])| {
        let mut stops = stops.to_vec();
        stops.resize(STOPS_IN_A_ROW, Record::default());
        if index % 2 == 1 {
            stops.reverse();
        }
        Record::default().with("stops", stops)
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
