//! The HUD: a view for each of its panels. The battle's other screens can show any of them too.

mod callout;
mod cards;
mod chain;
mod forecast;
mod hint;
mod prompt;
mod reason;
pub mod seals;
mod strip;
mod titles;
mod tooltip;
mod verbs;

use bevy::prelude::*;
use strum::VariantNames;

pub(super) use callout::describe_complaint;
pub(super) use chain::victims;
pub(super) use forecast::ForecastView;
pub(super) use hint::HintView;
pub(super) use prompt::{PromptView, with_keys};
pub(super) use tooltip::{TooltipView, about_order};

use super::{replay, timeline};
use crate::battle::{Aim, AimPreview, GoTo, Hand, Hints, Inspected, Session, TakeWeapon};
use crate::board::{Framing, Playback};
use crate::input::{BattleAction, KeyCaps};
use crate::layout::{Layer, LayoutApp, Magnification, Pointed, Screen};
use crate::locale::Locale;
use crate::rules::{PieceId, Side, StepId};
use crate::screens::loader::Preload;
use crate::screens::seals::KeptSeals;
use crate::screens::show;
use crate::states::{Frame, GameScene, Phase, scene_began};

pub(super) const LAYOUT: &str = "layouts/battle.ron";
pub(super) const COMPACT_LAYOUT: &str = "layouts/battle-compact.ron";

pub(super) fn plugin(app: &mut App) {
    for layout in [LAYOUT, COMPACT_LAYOUT, timeline::LAYOUT, replay::LAYOUT] {
        app.preload(GameScene::Battle, layout).require_node(layout, "board");
    }
    app.for_layout(LAYOUT)
        .add_view::<callout::CalloutView>("callout")
        .add_view::<cards::CardsView>("")
        .add_view::<chain::ChainView>("chain")
        .add_view::<forecast::ForecastView>("forecast")
        .add_view::<forecast::EndTurnView>("end-turn")
        .add_view::<hint::HintView>("hint")
        .add_view::<prompt::PromptView>("prompt")
        .add_view::<seals::SealsView>("")
        .add_view::<strip::StripView>("")
        .add_view::<titles::TitlesView>("")
        .add_view::<tooltip::TooltipView>("tooltip")
        .add_view::<verbs::VerbsView>("verbs")
        .add_actions::<HudAction>();
    app.add_observer(act.run_if(in_state(GameScene::Battle)));
    app.add_systems(OnEnter(GameScene::Battle), show::<Hud>(LAYOUT, Layer::Hud, GameScene::Battle));

    let panels = (
        (
            cards::fill,
            verbs::fill,
            strip::fill,
            seals::fill,
            tooltip::fill,
            callout::fill,
            hint::fill,
            forecast::fill_end_turn,
        ),
        // These look ahead from the real position, which would give away the end of an animation.
        (chain::fill, forecast::fill, prompt::fill).run_if(playback_is_idle),
        (forecast::fill_as_unfolding, prompt::clear).run_if(enemy_is_acting),
    );
    app.add_systems(
        Update,
        (
            panels.run_if(is_outdated.or_eager(KeyCaps::changed)),
            titles::fill.run_if(scene_began.or_eager(resource_changed::<Locale>)),
            choose_layout,
        )
            .run_if(in_state(GameScene::Battle))
            .in_set(Frame::Describe),
    );
}

#[derive(Component, Default)]
#[require(callout::CalloutView, cards::CardsView, chain::ChainView, forecast::ForecastView, forecast::EndTurnView)]
#[require(hint::HintView, prompt::PromptView, seals::SealsView, strip::StripView, titles::TitlesView)]
#[require(tooltip::TooltipView, verbs::VerbsView)]
struct Hud;

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum HudAction {
    SelectUnit(PieceId),
    TakeWeapon(PieceId, Hand),
    RowAction(BattleAction),
    GoTo(Option<StepId>),
}

/// On a row: the title and the text that the tooltip has while the pointer is on it.
#[derive(Reflect, Clone, Default, PartialEq)]
pub struct Help(String, String);

fn act(action: On<HudAction>, mut commands: Commands, session: Res<Session>, mut aim: ResMut<Aim>) {
    let situation = session.battle.situation();
    match *action {
        HudAction::SelectUnit(id) if situation.units(Side::Guild).any(|unit| unit == id) => aim.select(id, situation),
        HudAction::SelectUnit(_) => {}
        HudAction::TakeWeapon(actor, hand) => commands.trigger(TakeWeapon { actor, hand }),
        HudAction::RowAction(verb) => commands.trigger(verb),
        HudAction::GoTo(point) => commands.trigger(GoTo::Point(point)),
    }
}

/// The tree and the replay viewer each take the HUD's place.
fn choose_layout(
    phase: Res<State<Phase>>,
    magnification: Res<Magnification>,
    assets: Res<AssetServer>,
    hud: Single<&mut Screen, With<Hud>>,
) {
    let wanted = assets.load(match phase.get() {
        Phase::Timeline => timeline::LAYOUT,
        Phase::Watching => replay::LAYOUT,
        _ if magnification.is_compact() => COMPACT_LAYOUT,
        _ => LAYOUT,
    });
    hud.into_inner().map_unchanged(|hud| &mut hud.layout).set_if_neq(wanted);
}

fn is_outdated(
    outlook: Option<Res<AimPreview>>,
    hints: Option<Res<Hints>>,
    inspected: Res<Inspected>,
    kept: Res<KeptSeals>,
    pointed: Res<Pointed>,
    changed_boards: Query<(), Or<(Changed<Playback>, Changed<Framing>)>>,
) -> bool {
    outlook.is_some_and(|it| it.is_changed())
        || hints.is_some_and(|it| it.is_changed())
        || inspected.is_changed()
        || kept.is_changed()
        || pointed.is_changed()
        || !changed_boards.is_empty()
}

fn playback_is_idle(boards: Query<&Playback>) -> bool {
    boards.iter().any(Playback::is_idle)
}

fn enemy_is_acting(boards: Query<&Playback>) -> bool {
    boards.iter().any(|playback| playback.orders_are_firing().is_some())
}
