//! Between battles: the two routes ahead, and the choice of one.

use bevy::prelude::*;

use super::super::loader::Travel;
use super::guild::describe_reward;
use super::offers::Offers;
use super::{LastFinish, battle_of, describe_stage};
use crate::battle::{challenge_rows, describe_goal};
use crate::campaign::{Campaign, ExpeditionBattleId};
use crate::expedition::{Depth, Expeditions, Reward, Underway};
use crate::layout::{AddLayoutAction, Record, Values};
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::rules::{Form, Landscape, Seals, Setup};
use crate::states::{Frame, MainMenu};

pub(super) fn plugin(app: &mut App) {
    let outdated =
        resource_changed::<Expeditions>.or_eager(resource_changed::<Offers>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, publish.run_if(in_state(MainMenu::Expedition).and_then(outdated)).in_set(Frame::Describe));
    app.add_layout_action("take-route", take_route);
    app.add_layout_action(
        "give-up",
        |_: In<Record>, mut expeditions: ResMut<Expeditions>, mut last: ResMut<LastFinish>| {
            last.0 = expeditions.finish();
        },
    );
}

/// Or goes back to the battle on the one that was taken.
fn take_route(
    In(row): In<Record>,
    offers: Res<Offers>,
    roster: Res<crate::expedition::Roster>,

    mut expeditions: ResMut<Expeditions>,
    mut progress: ResMut<Progress>,
    mut travel: Travel,
) {
    let Some((run, index)) = expeditions.run.as_mut().zip(row.number("route").map(|index| index as usize)) else {
        return;
    };
    if let Some((route, Ok(offer))) = run
        .routes()
        .filter(|_| run.underway.is_none())
        .and_then(|routes| routes.get(index).copied())
        .zip(offers.report(index))
    {
        let (reward, setup) = (route.reward(&run.guild, &roster), offer.setup.clone());
        let id = ExpeditionBattleId(fastrand::u64(1..));
        run.underway = Some(Underway { id, reward, is_hinted: false, scored: None, line: offer.line.clone(), setup });
    }
    if let Some(underway) = &run.underway {
        progress.playing = Some(Playing::Expedition);
        travel.to(battle_of(run, underway));
    }
}

fn publish(
    expeditions: Res<Expeditions>,
    offers: Res<Offers>,
    roster: Res<crate::expedition::Roster>,
    campaign: Res<Campaign>,
    locale: Res<Locale>,
    mut values: ResMut<Values>,
) {
    values.set("expedition.is-on", expeditions.run.is_some());
    let Some(run) = &expeditions.run else { return };
    let card = |index: usize, landscape: &Landscape, reward: Option<&Reward>| {
        let reward: Vec<Record> =
            reward.map(|reward| describe_reward(reward, &campaign.definitions, &locale)).into_iter().collect();
        let row =
            Record::default().with("route", index as f32).with("name", locale.text(&format!("route-{landscape}")));
        row.with("picture", &*campaign.looks.scenery(landscape).backdrop).with("reward", reward)
    };
    let offered = run.routes().into_iter().flatten().enumerate().map(|(index, route)| {
        let card = card(
            index,
            &route.region(&roster).map(|it| it.landscape.clone()).unwrap_or_default(),
            route.reward(&run.guild, &roster).as_ref(),
        );
        match offers.report(index) {
            Some(Ok(offer)) => with_battle(card, &offer.setup, &locale),
            Some(Err(error)) => {
                card.with("is-ready", false).with("news", error.to_string().lines().next().unwrap_or_default())
            }
            None => card.with("is-ready", false).with("news", locale.text("route-scouting")),
        }
    });
    let routes: Vec<Record> = match &run.underway {
        Some(Underway { setup, reward, .. }) => {
            vec![with_battle(card(0, &setup.landscape, reward.as_ref()), setup, &locale)]
        }
        None => offered.collect(),
    };
    let stage = |index: usize| {
        let score = run.scores.get(index).map(u8::to_string).unwrap_or_default();
        Record::default().with("score", score).with("present", index == run.scores.len())
    };
    let facts = [("seed", run.seed.0.to_string().into()), ("score", run.score().into())];
    values.set("expedition.routes", routes);
    values.set("expedition.stages", (0..Depth::LAST.number().into()).map(stage).collect::<Vec<_>>());
    values.set("expedition.stage", describe_stage(run, &locale));
    values.set("expedition.standing", locale.format("expedition-standing", facts));
    values.set("expedition.is-underway", run.underway.is_some());
    let member = |id| {
        describe_reward(&Reward::Recruit(run.guild[id].kind.clone()), &campaign.definitions, &locale)
            .with("goes", run.guild.goes(id))
    };
    values.set("expedition.members", run.guild.ids().map(member).collect::<Vec<_>>());
    values.set("expedition.has-spare-banner", !run.guild.spare_banners.is_empty());
}

fn with_battle(card: Record, setup: &Setup, locale: &Locale) -> Record {
    let start = setup.view(&setup.start);
    let mut forms: Vec<&Form> = start.enemies().map(|id| start.form(id)).collect();
    let first_met = forms.clone();
    forms.sort_by_key(|form| first_met.iter().position(|it| it == form));
    let enemy = |alike: &[&Form]| {
        let name = locale.text(&format!("unit-{}", alike[0].name));
        Record::default()
            .with("figure", &*alike[0].figure)
            .with("name", name)
            .with("count", format!("×{}", alike.len()))
    };
    let tasks = challenge_rows(start, Seals::default(), locale)
        .into_iter()
        .filter_map(|row| Some(Record::default().with("text", row.text("task")?).with("earned", false)));
    let card =
        card.with("is-ready", true).with("goal", describe_goal(start, locale)).with("seals", tasks.collect::<Vec<_>>());
    card.with("enemies", forms.chunk_by(|a, b| a == b).map(enemy).collect::<Vec<_>>())
}
