//! Opening a file in whichever editor fits it.

use std::path::Path;

use bevy::prelude::App;

use super::campaign::{self, CampaignWork};
use super::layout::{self, LayoutWork};
use super::mission::{self, MissionWork};
use super::workbench::{Page, Subject};
use super::{Draft, Home, Workbench};
use crate::assets::layouts::LayoutCompiler;
use crate::assets::watch_file;
use crate::campaign::Content;
use crate::files::{Address, FileError};
use crate::locale::Locale;

/// What a draft is checked against.
#[derive(Clone, Copy)]
pub struct Materials<'a> {
    /// For a mission.
    pub content: &'a Content,
    /// For a layout.
    pub compiler: &'a LayoutCompiler,
    /// For the name of something new.
    pub locale: &'a Locale,
    /// For the theme of a layout that is in no mod.
    pub home: &'a Home,
}

impl Workbench {
    /// A file that is not there is a new mission or campaign if its folder is for those, and otherwise a new layout.
    pub fn open(path: &Path, materials: Materials) -> Result<Self, FileError> {
        // The folders round it say which mod it is in.
        let path = &std::path::absolute(path).map_err(|cause| FileError::unreadable(path, &cause))?;
        let is_in = |folder| path.parent().is_some_and(|it| it.ends_with(folder));
        if path.ends_with("theme.ron") {
            // A theme is edited with a screen to see it on.
            let title = materials.compiler.files.document("layouts/title.ron")?;
            let draft = Draft { is_for_theme: true, ..Draft::open(&path.with_file_name("title.ron"), title.text())? };
            return Self::of_layout(draft, path, materials).map(|bench| Self { page: Page::Theme, ..bench });
        }
        let blank = match () {
            () if is_in("missions") => mission::blank(materials.locale),
            () if is_in("campaigns") => campaign::blank(materials.locale),
            () => layout::BLANK.to_owned(),
        };
        Self::of(Draft::open(path, &blank)?, materials)
    }

    /// For a game that starts in the Workshop. Its file is watched, wherever that is.
    pub fn install(self, app: &mut App) {
        watch_file(app, self.draft.path().to_owned());
        app.insert_resource(self);
    }

    pub(super) fn of(mut draft: Draft, materials: Materials) -> Result<Self, FileError> {
        let ron = draft.ron();
        let subject = if ron.find(&Address::default().field("battle")).is_some() {
            Subject::Mission(Box::new(MissionWork::new(&draft, materials.content)?))
        } else if ron.effective(&Address::default()).starts_with('[') {
            Subject::Campaign(CampaignWork::new(&mut draft)?)
        } else {
            let folder = draft.path().ancestors().skip(1).take(3).find(|folder| folder.ends_with("layouts"));
            let theme = folder.map_or(materials.home.root.join("layouts"), Path::to_owned).join("theme.ron");
            return Self::of_layout(draft, &theme, materials);
        };
        Ok(Self::new(draft, subject))
    }

    fn of_layout(mut draft: Draft, theme: &Path, materials: Materials) -> Result<Self, FileError> {
        let work = LayoutWork::new(&mut draft, theme, materials.compiler)?;
        Ok(Self::new(draft, Subject::Layout(Box::new(work))))
    }
}
