//! The end of a battle, won or lost.

use std::cmp::Ordering;

use bevy::prelude::*;
use strum::VariantNames;

use super::challenge_rows;
use super::words::{describe_defeat, describe_goal};
use crate::battle::Session;
use crate::campaign::{BattleId, Content};
use crate::expedition::{DealId, Expeditions, Underway};
use crate::layout::{Layer, LayoutApp};
use crate::locale::Locale;
use crate::profile::{Profile, Progress, Request};
use crate::rules::Outcome;
use crate::screens::expedition::{Catalogue, ChosenSpoils, DealRow, is_expedition};
use crate::screens::feats::{FeatRow, NewFeats, feat_row};
use crate::screens::loader::{Destination, Preload, SceneLoader};
use crate::screens::seals::{KeptSeals, counts_for};
use crate::screens::{Opening, show};
use crate::states::{Frame, GameScene, MainMenu, Phase};

pub(super) const LAYOUT: &str = "layouts/result.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Battle, LAYOUT).for_layout(LAYOUT).add_view::<ResultView>("result");
    // Any of the battle's screens may offer these.
    app.for_layout(super::hud::LAYOUT).add_actions::<ResultAction>();
    app.add_systems(
        Update,
        fill.run_if(resource_changed::<Locale>.and_eager(in_state(Phase::Ended))).in_set(Frame::Describe),
    );
    app.add_systems(OnEnter(Phase::Ended), (show::<ResultView>(LAYOUT, Layer::Menu, Phase::Ended), fill).chain());
    app.add_observer(act.run_if(in_state(GameScene::Battle)));
}

#[derive(Component, Reflect, Default)]
struct ResultView {
    won: bool,
    reason: String,
    /// How the steps of a win compare with those of the mission's own; empty if it has none.
    par: String,
    has_hinted_seal: bool,
    seals: Vec<SealRow>,
    /// What an expedition's win offers, of which one is taken.
    spoils: Vec<DealRow>,
    /// What it has paid and cost the expedition.
    toll: String,
    /// Those that it has earned.
    feats: Vec<FeatRow>,
    can_undo: bool,
    has_next: bool,
    /// It was an expedition's, and hints have cost it its score.
    is_hinted: bool,
    /// It is a replay of no mission here, so it earns nothing.
    is_unsealed: bool,
    /// There is nothing to do but leave.
    is_final: bool,
    /// The game's own campaign is over.
    is_ending: bool,
}

#[derive(Reflect)]
struct SealRow {
    text: String,
    met: bool,
    earned: bool,
    /// It has been earned, but never without a hint.
    hinted: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum ResultAction {
    NextMission,
    /// And goes on to camp.
    TakeSpoils(DealId),
    WatchBest,
}

fn fill(
    session: Res<Session>,
    locale: Res<Locale>,
    kept: Res<KeptSeals>,
    progress: Res<Progress>,
    expeditions: Res<Expeditions>,
    content: Res<Content>,
    catalogue: Catalogue,
    new_feats: Res<NewFeats>,
    mut result: Single<&mut ResultView>,
) {
    let situation = session.battle.situation();
    let won = situation.position.outcome() == Some(Outcome::Victory);
    let is_last = content.after(&session.mission.id).is_none();
    let history = session.battle.history();
    let is_settled = session.is_settled();
    let reason = match situation.position.outcome() {
        Some(Outcome::Defeat(defeat)) => {
            let key = if is_settled { "result-lost-for-good" } else { "result-lost" };
            locale.format(key, [("reason", describe_defeat(defeat, situation, &locale).into())])
        }
        _ => locale.format("result-steps", [("steps", history.steps_to(history.current()).into())]),
    };
    let challenges = challenge_rows(situation, kept.0, &locale).into_iter().map(|row| row.text);
    let tasks = [describe_goal(situation, &locale)].into_iter().chain(challenges);
    let seals = tasks.zip(situation.seals().0).zip(situation.seals().among(kept.0).0);

    let battle = counts_for(&session, &content);
    let unaided = if is_expedition(&session) { kept.0 } else { progress.unaided_seals(battle) };
    let seals: Vec<SealRow> = seals
        .zip(unaided.0)
        .map(|(((text, met), earned), unaided)| SealRow { text, met, earned, hinted: earned && !unaided })
        .collect();
    let par = content.par(
        content
            .mission(battle)
            .filter(|it| it.setup.is_same_battle(session.battle.setup()))
            .unwrap_or(&session.mission),
    );
    let run = expeditions.run.as_ref().filter(|_| won && is_expedition(&session));
    let underway = run.and_then(|run| run.underway.as_ref());
    let spoils = underway.and_then(|underway| underway.spoils.as_ref());
    let feats = catalogue.roster.feats.iter().filter(|feat| won && new_feats.0.contains(&feat.name));
    **result = ResultView {
        spoils: spoils.zip(run).map(|(spoils, run)| catalogue.deals(spoils, run)).unwrap_or_default(),
        toll: spoils.and(underway).map(|underway| describe_toll(underway, &locale)).unwrap_or_default(),
        feats: feats.map(|feat| feat_row(feat, true, &catalogue)).collect(),
        par: par
            .filter(|_| won)
            .map(|par| describe_par(history.steps_to(history.current()), par, &locale))
            .unwrap_or_default(),
        has_hinted_seal: seals.iter().any(|seal| seal.hinted),
        won,
        reason,
        seals,
        can_undo: !is_settled,
        has_next: won && !is_last,
        is_hinted: won && is_expedition(&session) && expeditions.underway().is_some_and(|underway| underway.is_hinted),
        is_unsealed: won && matches!(battle, BattleId::Replay(_)),
        is_final: (won && is_last) || is_settled,
        is_ending: won && is_last && content.main.chapter_index(&session.mission.id).is_some(),
    };
}

fn act(
    action: On<ResultAction>,
    session: Res<Session>,
    content: Res<Content>,
    profile: Res<Profile>,
    mut spoils: ResMut<ChosenSpoils>,
    mut loader: SceneLoader,
) {
    match *action {
        ResultAction::NextMission => {
            if let Some(mission) = content.after(&session.mission.id) {
                loader.go_to(Destination::Mission(mission.clone(), Opening::Resume));
            }
        }
        ResultAction::TakeSpoils(deal) => {
            spoils.0 = Some(deal);
            loader.go_to(Destination::Main(MainMenu::Expedition));
        }
        ResultAction::WatchBest => {
            profile.ask(Request::FindBest(counts_for(&session, &content).clone(), session.battle.setup().clone()))
        }
    }
}

fn describe_par(steps: usize, par: usize, locale: &Locale) -> String {
    let key = match steps.cmp(&par) {
        Ordering::Less => "result-under-par",
        Ordering::Equal => "result-on-par",
        Ordering::Greater => "result-over-par",
    };
    locale.format(key, [("par", par.into()), ("by", steps.abs_diff(par).into())])
}

fn describe_toll(underway: &Underway, locale: &Locale) -> String {
    let wounds: usize = underway.toll.wounds.iter().map(|(_, wounds)| usize::from(wounds.0)).sum();
    let coins = underway.scored.unwrap_or_default().count();
    locale.format(
        "result-toll",
        [("coins", coins.into()), ("wounds", wounds.into()), ("houses", underway.toll.houses.into())],
    )
}
