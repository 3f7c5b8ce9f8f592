//! The `Main` scene: the title, the chapter map and the credits.

use std::sync::Arc;

use bevy::prelude::*;

use super::loader::{Destination, Travel};
use super::manual::MANUAL;
use super::notices::NOTICES;
use super::settings::SETTINGS;
use super::{Opening, show};
use crate::campaign::{Campaign, Mission};
use crate::expedition::Expeditions;
use crate::input::{Action, Pressed};
use crate::layout::{AddLayoutAction, Layer, Record, Values};
use crate::locale::Locale;
use crate::profile::Progress;
use crate::states::{Frame, MainMenu, Scene};

const TITLE: &str = "layouts/title.ron";
const MISSIONS: &str = "layouts/missions.ron";
const CREDITS: &str = "layouts/credits.ron";
const EXPEDITION: &str = "layouts/expedition.ron";
const GUILD: &str = "layouts/guild.ron";
pub(super) const LAYOUTS: [&str; 8] = [TITLE, EXPEDITION, GUILD, MISSIONS, CREDITS, MANUAL, SETTINGS, NOTICES];

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Progress>.or_eager(resource_changed::<Locale>);
    app.add_systems(Update, publish.run_if(outdated).in_set(Frame::Describe));
    for (menu, layout, name) in [
        (MainMenu::Title, TITLE, "title"),
        (MainMenu::Missions, MISSIONS, "missions"),
        (MainMenu::Credits, CREDITS, "credits"),
        (MainMenu::Expedition, EXPEDITION, "expedition"),
        (MainMenu::Guild, GUILD, "guild"),
    ] {
        app.add_systems(OnEnter(menu), show(layout, Layer::Menu, menu)).add_layout_action(name, open(menu));
    }
    app.add_systems(Update, back_to_title.run_if(in_state(Scene::Main)).in_set(Frame::Decide));
    app.add_layout_action("play", play_next);
}

/// The one after the furthest win; at the end, the first not yet won, or else the first with a seal to give.
pub(super) fn next_mission<'a>(campaign: &'a Campaign, progress: &Progress) -> Option<&'a Arc<Mission>> {
    let seals = |mission: &Mission| progress.seals(&mission.id);
    let furthest = campaign.missions().filter(|mission| seals(mission).is_won()).last();
    furthest.and_then(|mission| campaign.after(&mission.id)).or_else(|| {
        campaign.missions().min_by_key(|it| (seals(it).is_won(), seals(it).count() > it.setup.challenges.len()))
    })
}

fn publish(campaign: Res<Campaign>, progress: Res<Progress>, locale: Res<Locale>, mut values: ResMut<Values>) {
    let earned: usize = campaign.missions().map(|mission| progress.seals(&mission.id).count()).sum();
    let total: usize = campaign.missions().map(|mission| 1 + mission.setup.challenges.len()).sum();
    values.set("seal-count", locale.format("missions-seals", [("earned", earned.into()), ("total", total.into())]));
    values.set(
        "play",
        locale.text(if earned > 0 || progress.playing.is_some() { "title-continue" } else { "title-play" }),
    );
    values.set("version", env!("CARGO_PKG_VERSION"));
}

fn back_to_title(pressed: Res<Pressed>, mut menu: ResMut<NextState<MainMenu>>) {
    if pressed.is(Action::Cancel) {
        NextState::set_if_neq(&mut menu, MainMenu::Title);
    }
}

fn open(menu: MainMenu) -> impl Fn(In<Record>, Res<State<Scene>>, ResMut<NextState<MainMenu>>, Travel) {
    move |_, scene, mut next, mut travel| match scene.get() {
        Scene::Main => next.set(menu),
        Scene::Start | Scene::Battle => travel.to(Destination::Main(menu)),
    }
}

fn play_next(
    _: In<Record>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    expeditions: Res<Expeditions>,
    mut travel: Travel,
) {
    if let Some(destination) = super::expedition::where_left(&expeditions, &progress) {
        travel.to(destination);
    } else if let Some(mission) = next_mission(&campaign, &progress) {
        travel.to(Destination::Mission(mission.clone(), Opening::Continue));
    }
}
