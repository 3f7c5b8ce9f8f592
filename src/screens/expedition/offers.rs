//! Makes the next two battles on a thread, while the player is still in this one or arranging the guild.
//!
//! It is no `Task`, as the generator never awaits, and so could not be stopped by dropping one.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use crate::campaign::Content;
use crate::expedition::{Expeditions, Fork, GenerateError, Offer, Roster, Route, generate};
use crate::rules::Outfit;
use crate::states::{Frame, MainMenu};
use crate::waker::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offers>();
    app.add_systems(Update, generate_ahead.in_set(Frame::Mirror));
}

/// Replacing its reports calls off the thread that was to fill them in.
#[derive(Resource, Default)]
pub(super) struct Offers {
    wanted: Option<([Route; 2], Vec<Outfit>)>,
    reports: Arc<[OnceLock<Result<Offer, GenerateError>>; 2]>,
    returned: usize,
}

impl Offers {
    pub fn report(&self, fork: Fork) -> Option<&Result<Offer, GenerateError>> {
        self.reports[fork as usize].get()
    }
}

fn generate_ahead(
    expeditions: Res<Expeditions>,
    content: Res<Content>,
    roster: Res<Roster>,
    waker: Res<Waker>,
    menu: Option<Res<State<MainMenu>>>,
    session: Option<Res<crate::battle::Session>>,
    mut offers: ResMut<Offers>,
) {
    let is_wanted = menu.is_some_and(|menu| matches!(menu.get(), MainMenu::Expedition | MainMenu::Guild))
        || session.is_some_and(|it| super::is_expedition(&it));
    if content.is_changed() {
        *offers = Offers::default();
    }
    if is_wanted && (expeditions.is_changed() || offers.wanted.is_none()) {
        let wanted = expeditions.run.as_ref().and_then(|run| Some((run.routes()?, run.guild.squad())));
        if wanted != offers.wanted {
            *offers = Offers { wanted: wanted.clone(), ..default() };
            let reports = Arc::downgrade(&offers.reports);
            let definitions = content.definitions.clone();
            let waker = waker.clone();
            let Some((routes, squad)) = wanted else { return };
            let roster = roster.clone();
            std::thread::spawn(move || {
                let mut watch =
                    |_| if reports.strong_count() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
                for (index, route) in routes.into_iter().enumerate() {
                    let offer = generate(route, &squad, &roster, &definitions, &mut watch);
                    let Some(reports) = reports.upgrade() else { return };
                    reports[index].get_or_init(|| offer);
                    waker.wake();
                }
            });
        }
    }
    let returned = offers.reports.iter().filter(|report| report.get().is_some()).count();
    offers.map_unchanged(|offers| &mut offers.returned).set_if_neq(returned);
}
