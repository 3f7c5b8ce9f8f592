//! Between battles: the map, the two roads ahead, and the choice of one.

use bevy::prelude::*;
use strum::VariantNames;

use super::chart::{Chart, StopRow};
use super::offers::Offers;
use super::rewards::{Catalogue, Pip, RewardRow};
use super::route_card::RouteCard;
use super::{LastFinish, battle_of, describe_stage};
use crate::campaign::ExpeditionBattleId;
use crate::expedition::{Depth, Expeditions, Fork, Map, Roster, Run, Stop, StopId};
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::screens::loader::SceneLoader;
use crate::screens::trail::{self, Trail};
use crate::states::{Frame, MainMenu};

pub(super) fn plugin(app: &mut App) {
    app.for_layout(super::LAYOUT).add_view::<CampView>("expedition").add_actions::<CampAction>();
    app.add_observer(take_route).add_observer(give_up);
    let is_outdated = any_match_filter::<Added<CampView>>
        .or_eager(resource_changed::<Expeditions>)
        .or_eager(resource_changed::<Offers>)
        .or_eager(resource_changed::<Trail>)
        .or_eager(resource_changed::<Locale>);
    let draw = draw_map.pipe(trail::draw).run_if(in_state(MainMenu::Expedition));
    app.add_systems(Update, (fill, draw).run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
pub(super) struct CampView {
    is_on: bool,
    is_underway: bool,
    stops: Vec<StopRow>,
    routes: Vec<RouteCard>,
    stage: String,
    stages: Vec<StageRow>,
    standing: String,
    coins: String,
    houses: String,
    members: Vec<MemberRow>,
    has_spare_banner: bool,
    /// What in the guild is new, or not in use.
    notice: String,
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
    health: Vec<Pip>,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum CampAction {
    /// Or goes back to the battle on the one that was taken.
    TakeRoute(Fork),
    /// The road to it, if it is one of the next two.
    TakeStop(StopId),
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
    let Some(run) = &mut expeditions.run else { return };
    let leads_to =
        |id| Fork::BOTH.into_iter().zip(run.fork(&roster)?).find(|(_, stop)| stop.id == id).map(|(fork, _)| fork);
    let fork = match *action {
        CampAction::TakeRoute(fork) => Some(fork),
        CampAction::TakeStop(id) => leads_to(id),
        CampAction::GiveUp => None,
    };
    let Some(fork) = fork else { return };
    let offer = offers.report(fork).and_then(Result::ok);
    run.take(fork, offer.map(|offer| (ExpeditionBattleId(fastrand::u64(1..)), offer)), &roster, &progress.feats);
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

fn draw_map(expeditions: Res<Expeditions>, roster: Res<Roster>, trail: Res<Trail>) -> String {
    match &expeditions.run {
        Some(run) => Chart::new(run, Map::new(&run.terms, &roster), trail.size).svg(),
        None => trail::curves(trail.size, []),
    }
}

fn fill(
    expeditions: Res<Expeditions>,
    offers: Res<Offers>,
    trail: Res<Trail>,
    catalogue: Catalogue,
    mut view: Single<&mut CampView>,
) {
    let Some(run) = &expeditions.run else {
        **view = CampView::default();
        return;
    };
    let Catalogue { roster, locale, .. } = &catalogue;
    let stage = |index: usize| StageRow {
        score: run.scores.get(index).map(u8::to_string).unwrap_or_default(),
        present: index == run.scores.len(),
    };
    let member = |id| {
        let RewardRow { name, icon, .. } = catalogue.hero(&run.guild[id].kind);
        MemberRow { name, icon, goes: run.guild.goes(id), health: catalogue.health(&run.guild, id) }
    };
    let standing = [("seed", run.terms.seed.0.to_string().into()), ("score", run.score().into())];
    **view = CampView {
        is_on: true,
        is_underway: run.underway.is_some(),
        stops: Chart::new(run, Map::new(&run.terms, roster), trail.size).rows(&catalogue),
        routes: routes(run, &offers, &catalogue),
        stage: describe_stage(run, locale),
        stages: (0..Depth::LAST.number().into()).map(stage).collect(),
        standing: locale.format("expedition-standing", standing),
        coins: locale.format("expedition-coins", [("count", run.coins.into())]),
        houses: locale.format("expedition-houses", [("count", run.houses.into())]),
        members: run.guild.ids().map(member).collect(),
        has_spare_banner: run.guild.spare_charms.iter().any(|name| roster.charm(name).is_some_and(|it| it.banner)),
        notice: notice(run, &catalogue),
    };
}

fn routes(run: &Run, offers: &Offers, catalogue: &Catalogue) -> Vec<RouteCard> {
    if let Some(underway) = &run.underway {
        let map = Map::new(&run.terms, &catalogue.roster);
        let card =
            run.path.last().and_then(|&id| map.stop(id)).map(|stop| RouteCard::new(Fork::Left, stop.site, catalogue));
        return card.map(|card| card.with_battle(&underway.setup, underway.help, catalogue)).into_iter().collect();
    }
    let offered = |(fork, stop): (Fork, Stop)| {
        let card = RouteCard::new(fork, stop.site, catalogue);
        match offers.report(fork) {
            Some(Ok(offer)) => card.with_battle(&offer.setup, offer.help, catalogue),
            Some(Err(error)) => card.with_news(error.to_string().lines().take(1).collect()),
            None => card,
        }
    };
    Fork::BOTH.into_iter().zip(run.fork(&catalogue.roster).into_iter().flatten()).map(offered).collect()
}

fn notice(run: &Run, catalogue: &Catalogue) -> String {
    let unused = run.guild.spare_charms.len() + run.guild.spare_weapons.len();
    match run.unseen.last().and_then(|reward| catalogue.thing(reward)) {
        Some(latest) => catalogue
            .locale
            .format("guild-news", [("name", latest.name.into()), ("more", (run.unseen.len() - 1).into())]),
        None if unused > 0 => catalogue.locale.format("guild-unused", [("count", unused.into())]),
        None => String::new(),
    }
}
