//! Between battles: the two routes ahead, and the choice of one.

use bevy::prelude::*;
use strum::VariantNames;

use super::offers::Offers;
use super::rewards::{RewardRow, describe_reward};
use super::{LastFinish, battle_of, describe_stage};
use crate::campaign::{Content, ExpeditionBattleId};
use crate::expedition::{Depth, Expeditions, Fork, Reward, Roster, Route, Underway};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::rules::{Form, Landscape, Seals, Setup};
use crate::screens::battle::{challenge_rows, describe_goal};
use crate::screens::loader::SceneLoader;
use crate::screens::seals::SealRow;
use crate::states::Frame;

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::LAYOUT).add_view::<CampView>("expedition").add_actions::<CampAction>();
    app.add_observer(take_route).add_observer(give_up);
    let is_outdated = any_match_filter::<Added<CampView>>
        .or_eager(resource_changed::<Expeditions>)
        .or_eager(resource_changed::<Offers>)
        .or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
pub(super) struct CampView {
    is_on: bool,
    is_underway: bool,
    routes: Vec<RouteCard>,
    stage: String,
    stages: Vec<StageRow>,
    standing: String,
    members: Vec<MemberRow>,
    has_spare_banner: bool,
}

#[derive(Reflect)]
struct RouteCard {
    fork: Fork,
    name: String,
    picture: String,
    /// One, or none.
    reward: Vec<RewardRow>,
    /// Its battle has been made. Until then, `news` says why not.
    is_ready: bool,
    news: String,
    goal: String,
    seals: Vec<SealRow>,
    enemies: Vec<EnemyRow>,
}

#[derive(Reflect)]
struct EnemyRow {
    name: String,
    figure: String,
    count: String,
}

#[derive(Reflect)]
struct StageRow {
    score: String,
    present: bool,
}

#[derive(Reflect)]
struct MemberRow {
    name: String,
    icon: String,
    goes: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum CampAction {
    /// Or goes back to the battle on the one that was taken.
    TakeRoute(Fork),
    GiveUp,
}

fn take_route(
    action: On<CampAction>,
    offers: Res<Offers>,
    roster: Res<Roster>,
    mut expeditions: ResMut<Expeditions>,
    mut progress: ResMut<Progress>,
    mut loader: SceneLoader,
) {
    let CampAction::TakeRoute(fork) = *action else { return };
    let Some(run) = &mut expeditions.run else { return };
    if run.underway.is_none()
        && let Some(routes) = run.routes()
        && let Some(Ok(offer)) = offers.report(fork)
    {
        run.underway = Some(Underway {
            id: ExpeditionBattleId(fastrand::u64(1..)),
            reward: routes[fork as usize].reward(&run.guild, &roster),
            is_hinted: false,
            scored: None,
            line: offer.line.clone(),
            setup: offer.setup.clone(),
        });
    }
    if let Some(underway) = &run.underway {
        progress.playing = Some(Playing::Expedition);
        loader.go_to(battle_of(run, underway));
    }
}

fn give_up(action: On<CampAction>, mut expeditions: ResMut<Expeditions>, mut last: ResMut<LastFinish>) {
    if let CampAction::GiveUp = *action {
        last.0 = expeditions.finish();
    }
}

fn fill(
    expeditions: Res<Expeditions>,
    offers: Res<Offers>,
    roster: Res<Roster>,
    content: Res<Content>,
    locale: Res<Locale>,
    mut view: Single<&mut CampView>,
) {
    let Some(run) = &expeditions.run else {
        **view = CampView::default();
        return;
    };
    let describe = |reward: &Reward| describe_reward(reward, &content.definitions, &locale);
    let card = |fork, landscape: &Landscape, reward: Option<&Reward>| RouteCard {
        fork,
        name: locale.text(&format!("route-{landscape}")),
        picture: content.looks.scenery(landscape).backdrop.clone(),
        reward: reward.into_iter().map(describe).collect(),
        is_ready: false,
        news: String::new(),
        goal: String::new(),
        seals: Vec::new(),
        enemies: Vec::new(),
    };
    let offered = |route: Route| {
        let landscape = route.region(&roster).map(|region| region.landscape.clone()).unwrap_or_default();
        let card = card(route.fork, &landscape, route.reward(&run.guild, &roster).as_ref());
        match offers.report(route.fork) {
            Some(Ok(offer)) => with_battle(card, &offer.setup, &locale),
            Some(Err(error)) => RouteCard { news: error.to_string().lines().take(1).collect(), ..card },
            None => RouteCard { news: locale.text("route-scouting"), ..card },
        }
    };
    let stage = |index: usize| StageRow {
        score: run.scores.get(index).map(u8::to_string).unwrap_or_default(),
        present: index == run.scores.len(),
    };
    let member = |id| {
        let RewardRow { name, icon, .. } = describe(&Reward::Recruit(run.guild[id].kind.clone()));
        MemberRow { name, icon, goes: run.guild.goes(id) }
    };
    **view = CampView {
        is_on: true,
        is_underway: run.underway.is_some(),
        routes: match &run.underway {
            Some(Underway { setup, reward, .. }) => {
                vec![with_battle(card(Fork::Left, &setup.landscape, reward.as_ref()), setup, &locale)]
            }
            None => run.routes().into_iter().flatten().map(offered).collect(),
        },
        stage: describe_stage(run, &locale),
        stages: (0..Depth::LAST.number().into()).map(stage).collect(),
        standing: locale
            .format("expedition-standing", [("seed", run.seed.0.to_string().into()), ("score", run.score().into())]),
        members: run.guild.ids().map(member).collect(),
        has_spare_banner: !run.guild.spare_banners.is_empty(),
    };
}

fn with_battle(card: RouteCard, setup: &Setup, locale: &Locale) -> RouteCard {
    let start = setup.situation(&setup.start);
    let mut forms: Vec<&Form> = start.enemies().map(|id| start.form(id)).collect();
    let first_met = forms.clone();
    forms.sort_by_key(|form| first_met.iter().position(|it| it == form));
    let enemy = |alike: &[&Form]| EnemyRow {
        name: locale.text(&format!("unit-{}", alike[0].name)),
        figure: alike[0].figure.clone(),
        count: format!("×{}", alike.len()),
    };
    let challenges = challenge_rows(start, Seals::default(), locale);
    RouteCard {
        is_ready: true,
        goal: describe_goal(start, locale),
        seals: challenges.into_iter().map(|row| SealRow { text: row.task, earned: false, hinted: false }).collect(),
        enemies: forms.chunk_by(|a, b| a == b).map(enemy).collect(),
        ..card
    }
}
