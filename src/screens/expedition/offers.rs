//! Makes and proves the next two battles, each on a thread of its own.
//!
//! They are no `Task`s, as the generator never awaits, and so could not be stopped by dropping one.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock, Weak};

use bevy::prelude::*;

use crate::campaign::Content;
use crate::expedition::{Board, Expeditions, Fork, GenerateError, Offer, Party, Roster, Route, Site, prove, scout};
use crate::rules::{Definitions, Outfit};
use crate::states::{Frame, MainMenu};
use crate::waker::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offers>();
    let is_in_camp = in_state(MainMenu::Expedition).or_else(in_state(MainMenu::Guild));
    app.add_systems(Update, send_scouts.run_if(is_in_camp).in_set(Frame::Mirror));
}

/// Dropping one calls off the thread that was to fill it in.
type Report<T> = OnceLock<Result<T, GenerateError>>;

#[derive(Resource, Default)]
pub(super) struct Offers {
    /// One for each fork that leads to a battle.
    roads: [Option<Road>; 2],
    returned: usize,
}

struct Road {
    route: Route,
    /// It outlasts any change of party.
    board: Arc<Report<Board>>,
    party: Party,
    offer: Arc<Report<Offer>>,
}

impl Offers {
    /// `None` while the scouts are out.
    pub fn report(&self, fork: Fork) -> Option<Result<&Offer, &GenerateError>> {
        let road = self.roads[fork as usize].as_ref()?;
        match road.board.get()? {
            Ok(_) => road.offer.get().map(Result::as_ref),
            Err(error) => Some(Err(error)),
        }
    }
}

fn send_scouts(
    expeditions: Res<Expeditions>,
    content: Res<Content>,
    roster: Res<Roster>,
    waker: Res<Waker>,
    mut offers: ResMut<Offers>,
) {
    if content.is_changed() {
        *offers = Offers::default();
    }
    if expeditions.is_changed() || content.is_changed() {
        for fork in Fork::BOTH {
            let wanted = expeditions.run.as_ref().and_then(|run| {
                let stop = &run.fork(&roster)?[fork as usize];
                let mut route = run.route(stop, &roster);
                let party = run.party(&roster);
                // A hero can go with his mod. The board is then made for those who are sent in his place.
                let is_defined = |hero: &Outfit| content.definitions.kinds().any(|(_, kind)| kind.name == hero.kind);
                if !route.party.heroes.iter().all(is_defined) {
                    route.party = party.clone();
                }
                matches!(stop.site, Site::Battle { .. }).then_some((route, party))
            });
            let known = offers.roads[fork as usize].take();
            offers.roads[fork as usize] = wanted.map(|(route, party)| match known.filter(|road| road.route == route) {
                Some(road) if road.party == party => road,
                known => {
                    let road = Road {
                        route,
                        board: known.map(|road| road.board).unwrap_or_default(),
                        party,
                        offer: default(),
                    };
                    road.send_scout(roster.clone(), content.definitions.clone(), waker.clone());
                    road
                }
            });
        }
    }
    let returned = Fork::BOTH.into_iter().filter(|&fork| offers.report(fork).is_some()).count();
    offers.map_unchanged(|offers| &mut offers.returned).set_if_neq(returned);
}

impl Road {
    fn send_scout(&self, roster: Roster, definitions: Definitions, waker: Waker) {
        let route = self.route.clone();
        let party = self.party.clone();
        let board = self.board.clone();
        let offer = Arc::downgrade(&self.offer);
        std::thread::spawn(move || {
            // A thread that was sent for an earlier party may be making the board already, and this one then waits for it.
            let is_board_wanted = || Arc::strong_count(&board) > 1;
            let made = board.get_or_init(|| scout(&route, &roster, &definitions, &mut |_| go_on_if(is_board_wanted())));
            if let Ok(board) = made {
                let proved = prove(board, &party, &mut |_| go_on_if(Weak::strong_count(&offer) > 0));
                if let Some(offer) = offer.upgrade() {
                    offer.get_or_init(|| proved);
                }
            }
            waker.wake();
        });
    }
}

fn go_on_if(is_wanted: bool) -> ControlFlow<()> {
    if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
