//! An expedition on screen: setting out, the camp, the guild, and what is at stake in its battles.

mod camp;
mod chart;
mod choice;
mod guild;
mod guild_view;
mod offers;
mod outset;
mod record;
mod rewards;
mod route_card;
mod seed;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use rewards::{Catalogue, DealRow};

use super::loader::{Destination, Preload};
use super::{Opening, show};
use crate::battle::{Hints, Session};
use crate::campaign::{BattleId, Content, Mission, Stakes};
use crate::expedition::{DealId, Depth, Expeditions, Finish, Roster, Run, Underway};
use crate::layout::{Layer, LayoutApp};
use crate::locale::Locale;
use crate::profile::{Playing, Progress};
use crate::states::{Frame, GameScene, MainMenu};

const LAYOUT: &str = "layouts/expedition.ron";
const GUILD_LAYOUT: &str = "layouts/guild.ron";

/// What both of its screens can show.
type Views = (outset::OutsetView, seed::SeedView, record::RecordView, camp::CampView);

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT).preload(GameScene::Main, GUILD_LAYOUT);
    app.for_layout(GUILD_LAYOUT).sees(&[LAYOUT]);
    app.add_systems(OnEnter(MainMenu::Expedition), show::<Views>(LAYOUT, Layer::Menu, MainMenu::Expedition));
    app.add_systems(
        OnEnter(MainMenu::Guild),
        show::<(Views, guild_view::GuildView, guild::CarriedView)>(GUILD_LAYOUT, Layer::Menu, MainMenu::Guild),
    );
    app.init_resource::<LastFinish>().init_resource::<ChosenSpoils>();
    app.add_plugins((
        outset::plugin,
        seed::plugin,
        record::plugin,
        camp::plugin,
        choice::plugin,
        guild::plugin,
        offers::plugin,
    ));
    app.add_systems(OnEnter(MainMenu::Expedition), arrive_in_camp);
    app.add_systems(
        Update,
        keep_score.run_if(in_state(GameScene::Battle)).before(super::seals::find_kept).in_set(Frame::Mirror),
    );
}

/// The expedition that has just ended, until the player has seen how it did.
#[derive(Resource, Default)]
struct LastFinish(Option<Finish>);

/// What was picked on the victory screen, to be taken on coming to camp.
#[derive(Resource, Default)]
pub(super) struct ChosenSpoils(pub Option<DealId>);

pub(super) fn is_expedition(session: &Session) -> bool {
    matches!(session.mission.id, BattleId::Expedition(_))
}

fn battle_of(run: &Run, underway: &Underway) -> Destination {
    let mission = Mission {
        line: underway.line.clone(),
        stakes: if run.terms.oath { Stakes::Oath } else { Stakes::Score },
        ..Mission::outside_campaign(BattleId::Expedition(underway.id), underway.name.clone(), underway.setup.clone())
    };
    Destination::Mission(Arc::new(mission), Opening::Continue)
}

/// Where Continue leads, if an expedition is what was last played.
pub(super) fn where_left(expeditions: &Expeditions, progress: &Progress) -> Option<Destination> {
    let run = expeditions.run.as_ref().filter(|_| progress.playing == Some(Playing::Expedition))?;
    let unfinished = run.underway.as_ref().filter(|underway| underway.scored.is_none());
    Some(unfinished.map_or(Destination::Main(MainMenu::Expedition), |underway| battle_of(run, underway)))
}

pub(super) fn describe_stage(run: &Run, locale: &Locale) -> String {
    locale.format(
        if run.terms.oath { "expedition-stage-sworn" } else { "expedition-stage" },
        [("battle", (run.scores.len() + 1).into()), ("battles", Depth::LAST.number().into())],
    )
}

fn arrive_in_camp(
    roster: Res<Roster>,
    content: Res<Content>,
    mut spoils: ResMut<ChosenSpoils>,
    mut expeditions: ResMut<Expeditions>,
    mut last: ResMut<LastFinish>,
    mut progress: ResMut<Progress>,
) {
    let Some(run) = &mut expeditions.run else { return };
    run.move_on();
    if let Some(deal) = spoils.0.take() {
        run.choose(Some(deal), &roster, &content.definitions);
    }
    if run.is_won() {
        last.0 = expeditions.finish();
    } else {
        progress.playing = Some(Playing::Expedition);
    }
}

/// As it happens, so that quitting at once changes nothing.
fn keep_score(
    session: Res<Session>,
    hints: Res<Hints>,
    mut expeditions: ResMut<Expeditions>,
    mut last: ResMut<LastFinish>,
) {
    if !is_expedition(&session) || !(session.is_changed() || hints.is_changed()) {
        return;
    }
    let mut now = expeditions.clone();
    let seals = session.battle.situation().seals();
    let Some(run) = &mut now.run else { return };
    let Some(underway) =
        run.underway.as_mut().filter(|underway| session.mission.id == BattleId::Expedition(underway.id))
    else {
        return;
    };
    underway.is_hinted |= hints.is_used;
    if seals.is_won() {
        run.win(&session.battle);
    } else if session.is_settled() && underway.scored.is_none() {
        last.0 = now.finish();
    }
    expeditions.set_if_neq(now);
}
