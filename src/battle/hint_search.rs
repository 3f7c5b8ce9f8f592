//! The search for a hint, on a thread of its own.
//!
//! Bevy's task pools do not fit: a search never awaits, so dropping its `Task` would not stop it, and on a small
//! machine it would take the pool's only thread.

use std::ops::ControlFlow;

use async_channel::Receiver;

use crate::rules::Battle;
use crate::solver::{Advice, Guide, Wanted};

/// Dropping it calls the search off.
pub struct HintSearch(Receiver<(Guide, Advice)>);

impl HintSearch {
    pub(super) fn begin(guide: Guide, battle: &Battle, wanted: Wanted) -> Self {
        Self::with_thread(guide, battle, wanted).0
    }

    /// The advice, with all that was learnt on the way to it, once there is some.
    pub(super) fn answer(&self) -> Option<(Guide, Advice)> {
        self.0.try_recv().ok()
    }

    /// The thread gives whether it was called off.
    fn with_thread(mut guide: Guide, battle: &Battle, wanted: Wanted) -> (Self, std::thread::JoinHandle<bool>) {
        let (sender, receiver) = async_channel::bounded(1);
        let setup = battle.setup().clone();
        let trail = Guide::trail(battle);
        let thread = std::thread::spawn(move || {
            let mut was_stopped = false;
            let advice = guide.advise(&setup, &trail, wanted, &mut |_| {
                was_stopped = sender.is_closed();
                if was_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            // It fails only if no one is waiting any more.
            let _ = sender.try_send((guide, advice));
            was_stopped
        });
        (Self(receiver), thread)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Content;
    use crate::files::AssetFiles;

    #[test]
    fn a_search_stops_when_it_is_dropped_and_otherwise_answers() {
        let content = Content::load(&AssetFiles::default()).unwrap();
        let search = |mission, wanted| {
            HintSearch::with_thread(
                Guide::default(),
                &Battle::new(content.named(mission).unwrap().setup.clone()),
                wanted,
            )
        };
        let (dropped, thread) = search("true-tally", Wanted::ALL_SEALS);
        drop(dropped);
        assert!(thread.join().unwrap());

        let (kept, thread) = search("two-strings", Wanted::WIN);
        assert!(!thread.join().unwrap());
        assert!(matches!(kept.answer(), Some((_, Advice::Do(_)))));
    }
}
