//! The question that End turn asks.

use bevy::prelude::*;

use super::words::{describe_defeat, name_of};
use crate::battle::{EndTurnRisk, Session};
use crate::layout::{Layer, LayoutApp};
use crate::locale::Locale;
use crate::profile::EndTurnWarning;
use crate::screens::loader::Preload;
use crate::screens::show;
use crate::states::{Phase, Scene};

const LAYOUT: &str = "layouts/warning.ron";

pub(super) fn plugin(app: &mut App) {
    app.preload(Scene::Battle, LAYOUT).add_view::<WarningView>("warning");
    app.add_systems(OnEnter(Phase::Warning), (show::<WarningView>(LAYOUT, Layer::Menu, Phase::Warning), fill).chain());
}

#[derive(Component, Reflect, Default)]
struct WarningView {
    value: String,
}

fn fill(session: Res<Session>, locale: Res<Locale>, mut warning: Single<&mut WarningView>) {
    let view = session.battle.view();
    warning.value = match EndTurnRisk::of(view, EndTurnWarning::IfLosingOrUnused) {
        Some(EndTurnRisk::Loses(defeat, after)) => {
            let key = if session.is_under_oath() { "warning-loses-all" } else { "warning-loses" };
            locale.format(key, [("reason", describe_defeat(defeat, view.setup.view(&after), &locale).into())])
        }
        Some(EndTurnRisk::Unused(units)) => {
            let names: Vec<String> = units.into_iter().map(|id| name_of(id, view, &locale)).collect();
            locale.format("warning-unused", [("units", names.join(&locale.text("list-separator")).into())])
        }
        None => String::new(),
    };
}
