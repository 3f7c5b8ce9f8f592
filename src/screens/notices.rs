//! What the player must be told in any scene: a dialog for each problem, and a banner while saving fails.

use bevy::prelude::*;
use strum::VariantNames;

use super::loader::Preload;
use super::show;
use crate::files::FileError;
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::{Language, Locale};
use crate::profile::ProfileError;
use crate::states::{Frame, GameScene, scene_began};

const LAYOUT: &str = "layouts/notices.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_view::<NoticesView>("").add_observer(dismiss);
    app.for_layout(LAYOUT).sees_all().add_actions::<NoticesAction>();
    for scene in [GameScene::Main, GameScene::Battle, GameScene::Workshop] {
        app.preload(scene, LAYOUT).add_systems(OnEnter(scene), show::<NoticesView>(LAYOUT, Layer::Overlay, scene));
    }
    let is_outdated = scene_began.or_eager(resource_changed::<Notices>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
}

#[derive(Component, Reflect, Default)]
struct NoticesView {
    notices: Vec<NoticeRow>,
    unsaved: String,
}

#[derive(Reflect)]
struct NoticeRow {
    text: String,
}

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum NoticesAction {
    DismissNotices,
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    pub waiting: Vec<Notice>,
    pub unsaved: Option<FileError>,
}

pub(super) enum Notice {
    Profile(ProfileError),
    NoFont(Language),
    /// The system has nothing to show this folder with.
    NotOpened(std::path::PathBuf),
    /// Where a replay was saved to send.
    Shared(Result<std::path::PathBuf, FileError>),
}

fn fill(notices: Res<Notices>, locale: Res<Locale>, mut view: Single<&mut NoticesView>) {
    let unsaved = |cause| locale.format("notice-unsaved", [("cause", describe_cause(cause, &locale).into())]);
    view.notices = notices.waiting.iter().map(|notice| NoticeRow { text: describe(notice, &locale) }).collect();
    view.unsaved = notices.unsaved.as_ref().map(unsaved).unwrap_or_default();
}

fn dismiss(_: On<NoticesAction>, mut notices: ResMut<Notices>, mut screen: Single<&mut Screen, With<NoticesView>>) {
    notices.waiting.clear();
    // A hidden dialog keeps its rows, and this screen lasts a whole scene, so it is built anew.
    screen.set_changed();
}

fn describe(notice: &Notice, locale: &Locale) -> String {
    match notice {
        Notice::Shared(Ok(path)) => locale.format("notice-shared", [("path", path.display().to_string().into())]),
        Notice::Shared(Err(cause)) => {
            locale.format("notice-not-shared", [("cause", describe_cause(cause, locale).into())])
        }
        Notice::NotOpened(folder) => {
            locale.format("notice-not-opened", [("path", folder.display().to_string().into())])
        }
        Notice::NoFont(language) => {
            locale.format("notice-no-chinese-font", [("language", language.to_string().into())])
        }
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
        FileError::Invalid { .. } | FileError::Unsuitable { .. } => error.headline(),
    }
}
