//! A few deals to choose between: a win's spoils, a rest, a pedlar or an event.

use bevy::prelude::*;
use strum::VariantNames;

use super::rewards::{Catalogue, DealRow};
use crate::campaign::Content;
use crate::expedition::{DealId, Expeditions, Roster, Topic};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::screens::loader::Preload;
use crate::states::{Frame, GameScene, MainMenu};

const LAYOUT: &str = "layouts/choice.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT).for_layout(LAYOUT).sees(&[super::LAYOUT]);
    app.for_layout(LAYOUT).add_view::<ChoiceView>("choice").add_actions::<ChoiceAction>();
    app.add_observer(choose);
    let is_outdated =
        state_changed::<MainMenu>.or_eager(resource_changed::<Expeditions>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, show.run_if(in_state(MainMenu::Expedition).and_eager(is_outdated)).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct ChoiceView {
    title: String,
    text: String,
    picture: String,
    deals: Vec<DealRow>,
    /// There is reason to take none.
    can_pass: bool,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "choice-")]
enum ChoiceAction {
    Take(DealId),
    Pass,
}

fn choose(action: On<ChoiceAction>, mut expeditions: ResMut<Expeditions>, roster: Res<Roster>, content: Res<Content>) {
    let chosen = match *action {
        ChoiceAction::Take(deal) => Some(deal),
        ChoiceAction::Pass => None,
    };
    if let Some(run) = &mut expeditions.run {
        run.choose(chosen, &roster, &content.definitions);
    }
}

fn show(
    mut commands: Commands,
    expeditions: Res<Expeditions>,
    catalogue: Catalogue,
    assets: Res<AssetServer>,
    screen: Option<Single<Entity, With<ChoiceView>>>,
) {
    let view = expeditions.run.as_ref().and_then(|run| {
        let choice = run.choice.as_ref()?;
        let (key, picture) = match &choice.topic {
            Topic::Spoils => ("choice-spoils".to_owned(), "baggage"),
            Topic::Rest => ("choice-rest".to_owned(), "stop-rest"),
            Topic::Trade => ("choice-trade".to_owned(), "stop-trade"),
            Topic::Event(name) => (format!("event-{name}"), "stop-event"),
        };
        Some(ChoiceView {
            title: catalogue.locale.text(&key),
            text: catalogue.locale.text(&format!("{key}-text")),
            picture: format!("art/icons/{picture}.svg"),
            deals: catalogue.deals(choice, run),
            can_pass: matches!(choice.topic, Topic::Trade | Topic::Event(_))
                || !choice.deals.iter().any(|deal| run.can_afford(deal)),
        })
    });
    match (view, screen) {
        (Some(view), Some(screen)) => {
            commands.entity(*screen).insert(view);
        }
        (Some(view), None) => {
            commands.spawn((
                Screen { layout: assets.load(LAYOUT), layer: Layer::Submenu },
                view,
                DespawnOnExit(MainMenu::Expedition),
            ));
        }
        (None, Some(screen)) => commands.entity(*screen).despawn(),
        (None, None) => {}
    }
}
