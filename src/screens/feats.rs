//! Feats: earning them, and the list of them all.

use bevy::prelude::*;
use strum::VariantNames;

use super::SaveSlot;
use super::expedition::{Catalogue, is_expedition};
use super::loader::Preload;
use crate::battle::{Hints, Session};
use crate::campaign::{BattleId, Content};
use crate::expedition::{Expeditions, Feat, Prize, Roster};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::states::{Frame, GameScene};

const LAYOUT: &str = "layouts/feats.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewFeats>();
    app.preload(GameScene::Main, LAYOUT).for_layout(LAYOUT).sees_all();
    app.for_layout(LAYOUT).add_view::<FeatsView>("feats").add_actions::<FeatsAction>().opened_by(&["feats"]);
    app.add_observer(open_or_close);
    app.add_systems(OnExit(GameScene::Battle), |mut new: ResMut<NewFeats>| new.0.clear());
    app.add_systems(
        Update,
        earn.run_if(in_state(GameScene::Battle).and_then(resource_exists_and_changed::<Session>)).in_set(Frame::Mirror),
    );
    let is_outdated = any_match_filter::<Added<FeatsView>>.or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

/// Those that this battle has earned, by name.
#[derive(Resource, Default)]
pub(super) struct NewFeats(pub Vec<String>);

#[derive(Component, Reflect, Default)]
struct FeatsView {
    value: Vec<FeatRow>,
    count: String,
}

#[derive(Reflect)]
pub(super) struct FeatRow {
    name: String,
    help: String,
    /// What it opens, in words and in a picture.
    opens: String,
    icon: String,
    earned: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum FeatsAction {
    Feats,
    CloseFeats,
}

/// Only the game's own missions and expeditions count, as any feat is easy on a board that is made for it.
fn earn(
    session: Res<Session>,
    slot: Res<SaveSlot>,
    hints: Res<Hints>,
    content: Res<Content>,
    roster: Res<Roster>,
    expeditions: Res<Expeditions>,
    mut progress: ResMut<Progress>,
    mut new: ResMut<NewFeats>,
) {
    let id = &session.mission.id;
    if !session.battle.situation().seals().is_won() || matches!(*slot, SaveSlot::Nowhere | SaveSlot::Trial) {
        return;
    }
    let run = expeditions.run.as_ref().filter(|_| is_expedition(&session));
    let counts = match run.and_then(|run| run.underway.as_ref()) {
        Some(underway) => !underway.is_hinted,
        None => matches!(id, BattleId::Campaign(_)) && content.mission(id).is_some() && !progress.hinted.contains(id),
    };
    for feat in roster.feats.iter().filter(|_| counts && !hints.is_used) {
        if !progress.feats.contains(&feat.name) && feat.is_earned(&session.battle, run) {
            progress.feats.insert(feat.name.clone());
            new.0.push(feat.name.clone());
        }
    }
}

pub(super) fn feat_row(feat: &Feat, earned: bool, catalogue: &Catalogue) -> FeatRow {
    let locale = &catalogue.locale;
    let (opens, icon) = match &feat.opens {
        Some(Prize::Squad(name)) => {
            let squad = catalogue.roster.squads.iter().find(|squad| squad.name == *name);
            let opens = locale.format("feat-opens-squad", [("name", locale.text(&format!("squad-{name}")).into())]);
            (opens, squad.map(|squad| catalogue.hero(&squad.heroes[0]).icon).unwrap_or_default())
        }
        Some(Prize::Charm(name)) => {
            let charm = catalogue.charm(name);
            (locale.format("feat-opens-charm", [("name", charm.name.into())]), charm.icon)
        }
        None => default(),
    };
    FeatRow {
        name: locale.text(&format!("feat-{}", feat.name)),
        help: locale.text(&format!("feat-{}-help", feat.name)),
        opens,
        icon,
        earned,
    }
}

fn open_or_close(
    action: On<FeatsAction>,
    mut commands: Commands,
    open: Query<Entity, With<FeatsView>>,
    assets: Res<AssetServer>,
    scene: Res<State<GameScene>>,
) {
    for screen in &open {
        commands.entity(screen).despawn();
    }
    if let FeatsAction::Feats = *action {
        let screen = Screen { layout: assets.load(LAYOUT), layer: Layer::Submenu };
        commands.spawn((screen, FeatsView::default(), DespawnOnExit(*scene.get())));
    }
}

fn fill(progress: Res<Progress>, catalogue: Catalogue, mut view: Single<&mut FeatsView>) {
    let feats = &catalogue.roster.feats;
    let value: Vec<FeatRow> =
        feats.iter().map(|feat| feat_row(feat, progress.feats.contains(&feat.name), &catalogue)).collect();
    let earned = value.iter().filter(|row| row.earned).count();
    let count = catalogue.locale.format("feats-count", [("earned", earned.into()), ("total", feats.len().into())]);
    **view = FeatsView { value, count };
}
