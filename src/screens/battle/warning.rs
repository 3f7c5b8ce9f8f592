//! The question that End turn asks.

use bevy::prelude::*;

use super::words::{name_of, warn_of_defeat};
use crate::battle::{EndTurnRisk, Session};
use crate::layout::{Layer, LayoutApp};
use crate::locale::Locale;
use crate::profile::EndTurnWarning;
use crate::screens::loader::Preload;
use crate::screens::show;
use crate::states::{Frame, GameScene, Phase};

pub(super) const LAYOUT: &str = "layouts/warning.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Battle, LAYOUT).for_layout(LAYOUT).add_view::<WarningView>("warning");
    app.add_systems(
        Update,
        fill.run_if(resource_changed::<Locale>.and_eager(in_state(Phase::Warning))).in_set(Frame::Describe),
    );
    app.add_systems(OnEnter(Phase::Warning), (show::<WarningView>(LAYOUT, Layer::Menu, Phase::Warning), fill).chain());
}

#[derive(Component, Reflect, Default)]
struct WarningView {
    value: String,
}

fn fill(session: Res<Session>, locale: Res<Locale>, mut warning: Single<&mut WarningView>) {
    let situation = session.battle.situation();
    warning.value = match EndTurnRisk::of(situation, EndTurnWarning::IfLosingOrUnused) {
        Some(EndTurnRisk::Loses(defeat, after)) => {
            let key = if session.is_under_oath() { "warning-loses-all" } else { "warning-loses" };
            locale.format(key, [("reason", warn_of_defeat(defeat, situation.setup.situation(&after), &locale).into())])
        }
        Some(EndTurnRisk::Unused(units)) => {
            let names: Vec<String> = units.into_iter().map(|id| name_of(id, situation, &locale).to_string()).collect();
            locale.format("warning-unused", [("units", names.join(&locale.text("list-separator")).into())])
        }
        None => String::new(),
    };
}
