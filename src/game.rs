//! Puts the game together.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use crate::assets::layouts::LayoutCompiler;
use crate::campaign::{BattleId, Content};
use crate::engine::Engine;
use crate::expedition::Roster;
use crate::files::AssetFiles;
use crate::layout::Vocabulary;
use crate::profile::{Contents, Folders, Profile};
use crate::screens::{Destination, FirstScene, Languages};
use crate::trace::Trace;
use crate::{assets, battle, board, check, interface, screens, window, workshop};

/// Checks layouts against these files, and against the views and actions of every screen that there is.
pub fn layout_compiler(files: AssetFiles) -> LayoutCompiler {
    // An app that is never run, only asked what its plugins have introduced.
    static VOCABULARY: LazyLock<Arc<Vocabulary>> = LazyLock::new(|| {
        Arc::new(Vocabulary::of(App::new().add_plugins((interface::plugin, screens::plugin, workshop::plugin))))
    });
    LayoutCompiler { files, vocabulary: VOCABULARY.clone() }
}

/// All that one run of the game starts from.
pub struct Game {
    /// Loaded beforehand, as the first scene may be one of its missions.
    pub content: Content,
    /// Those that do not come from the settings.
    pub languages: Languages,
    /// Where to load from and save to.
    pub profile: Folders,
    /// The default one logs nothing.
    pub trace: Trace,
    /// The title, unless the command line names a battle.
    pub first_scene: Destination,
}

impl Game {
    /// Opens the profile and adds the game's plugins. The app has not yet run a frame.
    pub fn into_app(self, engine: Engine) -> App {
        let roster = Roster::load(&engine.layouts.files).unwrap_or_default();
        let mut app = engine.into_app(|windows| windows.close_when_requested = false);
        app.insert_resource(self.content).insert_resource(roster).insert_resource(self.trace);
        app.insert_resource(workshop::Home::of(&self.profile));
        let (profile, contents) = Profile::open(self.profile);
        let Contents { preferences, progress, key_labels, expeditions, placement, mods } = contents;
        app.insert_resource(profile).insert_resource(progress).insert_resource(self.languages);
        app.insert_resource(preferences.settings).insert_resource(preferences.bindings).insert_resource(key_labels);
        app.insert_resource(expeditions).insert_resource(placement).insert_resource(mods);
        if let Destination::Mission(mission, _) = &self.first_scene
            && let BattleId::File(file) = &mission.id
        {
            assets::watch_file(&mut app, file.clone());
        }
        app.insert_resource(FirstScene(self.first_scene));
        app.add_plugins((
            window::plugin,
            check::plugin,
            board::plugin,
            battle::plugin,
            screens::plugin,
            workshop::plugin,
        ));
        app
    }
}
