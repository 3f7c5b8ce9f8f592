//! What the player must be told in any scene: a dialog for each problem, and a banner while saving fails.

use bevy::prelude::*;

use super::show;
use crate::files::FileError;
use crate::layout::{AddLayoutAction, Layer, Record, Values};
use crate::locale::Locale;
use crate::profile::ProfileError;
use crate::states::{Frame, Scene};

pub(super) const NOTICES: &str = "layouts/notices.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    for scene in [Scene::Main, Scene::Battle] {
        app.add_systems(OnEnter(scene), show(NOTICES, Layer::Overlay, scene));
    }
    app.add_systems(
        Update,
        publish.run_if(resource_changed::<Notices>.or_eager(resource_changed::<Locale>)).in_set(Frame::Describe),
    );
    app.add_layout_action("dismiss-notices", |_: In<Record>, mut notices: ResMut<Notices>| notices.waiting.clear());
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    pub waiting: Vec<Notice>,
    pub unsaved: Option<FileError>,
}

pub(super) enum Notice {
    Profile(ProfileError),
    NoChineseFont,
    /// Where a replay was saved to send.
    Shared(Result<std::path::PathBuf, FileError>),
}

fn publish(notices: Res<Notices>, locale: Res<Locale>, mut values: ResMut<Values>) {
    let rows = notices.waiting.iter().map(|notice| Record::default().with("text", describe(notice, &locale)));
    values.set("notices", rows.collect::<Vec<_>>());
    let unsaved = notices
        .unsaved
        .as_ref()
        .map(|cause| locale.format("notice-unsaved", [("cause", describe_cause(cause, &locale).into())]));
    values.set("unsaved", unsaved.unwrap_or_default());
}

fn describe(notice: &Notice, locale: &Locale) -> String {
    match notice {
        Notice::Shared(Ok(path)) => locale.format("notice-shared", [("path", path.display().to_string().into())]),
        Notice::Shared(Err(cause)) => {
            locale.format("notice-not-shared", [("cause", describe_cause(cause, locale).into())])
        }
        Notice::NoChineseFont => locale.text("notice-no-chinese-font"),
        Notice::Profile(ProfileError::BadEntry(cause)) => {
            locale.format("notice-binding", [("cause", cause.headline().into())])
        }
        Notice::Profile(ProfileError::Unusable { cause, aside, has_fallback }) => {
            let place = match aside {
                Some(path) => locale.format("notice-set-aside", [("path", path.display().to_string().into())]),
                None => locale.text("notice-left-alone"),
            };
            let outcome = locale.text(if *has_fallback { "notice-fallback" } else { "notice-no-fallback" });
            [locale.format("notice-unusable", [("cause", describe_cause(cause, locale).into())]), place, outcome]
                .join("\n")
        }
    }
}

fn describe_cause(error: &FileError, locale: &Locale) -> String {
    match error {
        FileError::Newer { file } => locale.format("notice-newer", [("path", file.display().to_string().into())]),
        FileError::Unreadable { file, cause } | FileError::Unwritable { file, cause } => {
            format!("{}: {cause}", file.display())
        }
        FileError::Invalid { .. } => error.headline(),
    }
}
