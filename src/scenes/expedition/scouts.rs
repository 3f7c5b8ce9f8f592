//! Makes the next two battles on a thread, while the player is still in this one or arranging the guild.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use crate::campaign::Campaign;
use crate::expedition::{Expeditions, Offer, Route, Unmade, generate};
use crate::flow::{Frame, MainMenu};
use crate::rest::Alarm;
use crate::rules::Outfit;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scouts>();
    app.add_systems(Update, send_out.in_set(Frame::Mirror));
}

/// Replacing its reports calls off the thread that was to fill them in.
#[derive(Resource, Default)]
pub(super) struct Scouts {
    errand: Option<([Route; 2], Vec<Outfit>)>,
    reports: Arc<[OnceLock<Result<Offer, Unmade>>; 2]>,
    returned: usize,
}

impl Scouts {
    pub fn report(&self, route: usize) -> Option<&Result<Offer, Unmade>> {
        self.reports.get(route)?.get()
    }
}

fn send_out(
    expeditions: Res<Expeditions>,
    campaign: Res<Campaign>,
    alarm: Res<Alarm>,
    menu: Option<Res<State<MainMenu>>>,
    session: Option<Res<crate::battle::Session>>,
    mut scouts: ResMut<Scouts>,
) {
    let is_wanted = menu.is_some_and(|menu| matches!(menu.get(), MainMenu::Expedition | MainMenu::Guild))
        || session.is_some_and(|it| super::is_expedition(&it));
    if is_wanted && (expeditions.is_changed() || scouts.errand.is_none()) {
        let errand = expeditions.run.as_ref().and_then(|run| Some((run.routes()?, run.guild.squad())));
        if errand != scouts.errand {
            *scouts = Scouts { errand: errand.clone(), ..default() };
            let (reports, definitions, alarm) =
                (Arc::downgrade(&scouts.reports), campaign.definitions.clone(), alarm.clone());
            let Some((routes, squad)) = errand else { return };
            std::thread::spawn(move || {
                let mut watch =
                    |_| if reports.strong_count() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
                for (index, route) in routes.into_iter().enumerate() {
                    let offer = generate(route, &squad, &definitions, &mut watch);
                    reports
                        .upgrade()
                        .into_iter()
                        .zip([offer])
                        .for_each(|(reports, offer)| _ = reports[index].set(offer));
                    alarm.ring();
                }
            });
        }
    }
    let returned = scouts.reports.iter().filter(|report| report.get().is_some()).count();
    scouts.map_unchanged(|scouts| &mut scouts.returned).set_if_neq(returned);
}
