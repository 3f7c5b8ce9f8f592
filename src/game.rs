//! Puts the game together.

use bevy::prelude::*;

use crate::campaign::Campaign;
use crate::engine::Engine;
use crate::expedition::Roster;
use crate::locale::Language;
use crate::profile::{Contents, Folders, Profile};
use crate::screens::{Destination, SystemLanguage};
use crate::trace::Trace;
use crate::{battle, board, mods, screens, window};

pub struct Game {
    pub campaign: Campaign,
    pub system_language: Language,
    pub profile: Folders,
    pub trace: Trace,
    pub first_scene: Destination,
}

impl Game {
    pub fn into_app(self, engine: Engine) -> App {
        let roster = engine.files.or_built_in(Roster::PATH, Roster::load).unwrap_or_default();
        let mut app = engine.into_app(|windows| windows.close_when_requested = false);
        app.insert_resource(self.campaign).insert_resource(roster).insert_resource(self.trace);
        let (profile, Contents { preferences, progress, key_labels, expeditions, placement }) =
            Profile::open(self.profile);
        app.insert_resource(profile).insert_resource(progress).insert_resource(SystemLanguage(self.system_language));
        app.insert_resource(preferences.settings).insert_resource(preferences.bindings).insert_resource(key_labels);
        app.insert_resource(expeditions).insert_resource(placement);
        app.add_plugins((
            window::plugin,
            mods::plugin(None),
            board::plugin,
            battle::plugin,
            screens::plugin(self.first_scene),
        ));
        app
    }
}
