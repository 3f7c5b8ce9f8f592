//! The Mods screen: turning mods on and off, ordering them, and seeing what each breaks and replaces.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantNames;

use super::loader::Preload;
use super::notices::{Notice, Notices};
use super::show;
use crate::check::{Finding, Override, Report, Severity};
use crate::files::{AssetFiles, Mod, ModChoices, ModId, Origin};
use crate::layout::{Layer, LayoutApp, Screen};
use crate::locale::Locale;
use crate::states::{Frame, GameScene, MainMenu};

const LAYOUT: &str = "layouts/mods.ron";
/// Of one mod's faults, and of its overrides. `check` lists every fault.
const MOST_LINES: usize = 50;
/// Of the entries of one file that a mod overrides.
const MOST_NAMED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.preload(GameScene::Main, LAYOUT).for_layout(LAYOUT).add_view::<ModsView>("mods").add_actions::<ModsAction>();
    app.add_systems(OnEnter(MainMenu::Mods), show::<(ModsView, LastMoved)>(LAYOUT, Layer::Menu, MainMenu::Mods));
    // A change to the mods loads the messages again.
    let is_outdated =
        any_match_filter::<Added<ModsView>>.or_eager(resource_changed::<Report>).or_eager(resource_changed::<Locale>);
    app.add_systems(Update, fill.run_if(is_outdated).in_set(Frame::Describe));
    app.add_observer(act);
}

#[derive(Component, Reflect, Default)]
struct ModsView {
    value: Vec<ModRow>,
    folder: String,
}

#[derive(Reflect, Default)]
struct ModRow {
    id: ModId,
    name: String,
    /// No more of it than a row has room for.
    short_name: String,
    author: String,
    description: String,
    /// Its folder or zip.
    place: String,
    /// Only these can be turned off and moved.
    is_package: bool,
    is_on: bool,
    can_raise: bool,
    can_lower: bool,
    /// Which of its buttons was just pressed, so that the focus goes with it.
    was_raised: bool,
    was_lowered: bool,
    verdict: String,
    has_errors: bool,
    findings: Vec<FindingRow>,
    overrides: Vec<OverrideRow>,
}

#[derive(Reflect)]
struct FindingRow {
    text: String,
    is_warning: bool,
}

#[derive(Reflect)]
struct OverrideRow {
    text: String,
    /// It is another mod that wins.
    is_lost: bool,
}

#[derive(Event, Reflect, VariantNames, Clone, PartialEq)]
#[strum(serialize_all = "kebab-case")]
enum ModsAction {
    ToggleMod(ModId),
    RaiseMod(ModId),
    LowerMod(ModId),
    OpenModsFolder,
}

#[derive(Component, Default)]
struct LastMoved(Option<ModsAction>);

fn packages(mods: &[Arc<Mod>]) -> Vec<ModId> {
    mods.iter().filter(|it| it.origin == Origin::Package).map(|it| it.id.clone()).collect()
}

fn act(
    action: On<ModsAction>,
    files: Res<AssetFiles>,
    mut choices: ResMut<ModChoices>,
    mut notices: ResMut<Notices>,
    mut last_moved: Single<&mut LastMoved>,
) {
    let packages = packages(&files.all_mods());
    let (id, step) = match &*action {
        ModsAction::ToggleMod(id) => return choices.toggle(id),
        ModsAction::RaiseMod(id) => (id, -1),
        ModsAction::LowerMod(id) => (id, 1),
        ModsAction::OpenModsFolder => {
            let unopened = files.installed().filter(|folder| open::that_detached(folder).is_err());
            return notices.waiting.extend(unopened.map(|folder| Notice::NotOpened(folder.to_owned())));
        }
    };
    let place = packages.iter().position(|other| other == id).and_then(|place| place.checked_add_signed(step));
    if let Some(neighbour) = place.and_then(|place| packages.get(place)) {
        choices.swap(&packages, id, neighbour);
        last_moved.0 = Some(action.clone());
    }
}

fn fill(
    files: Res<AssetFiles>,
    report: Res<Report>,
    locale: Res<Locale>,
    screen: Single<(&mut ModsView, &mut LastMoved, &mut Screen)>,
) {
    let (mut view, mut last_moved, mut screen) = screen.into_inner();
    let mods = files.all_mods();
    let packages = packages(&mods);
    // Rows keep their entities, so only a new tree lets the focus follow a mod to its new place.
    let moved = last_moved.0.take_if(|_| locale.is_changed());
    if moved.is_some() {
        screen.set_changed();
    }
    let owner_of =
        |file: &Path| mods.iter().filter(|it| file.starts_with(&it.path)).max_by_key(|it| it.path.as_os_str().len());
    let findings_of = |owner: Option<&Path>| -> Vec<&Finding> {
        report.findings.iter().filter(|it| owner_of(it.fault.file()).map(|it| it.path.as_path()) == owner).collect()
    };

    let row = |it: &Arc<Mod>| {
        let is_package = it.origin == Origin::Package;
        ModRow {
            id: it.id.clone(),
            name: name_of(it, &locale),
            short_name: shorten(name_of(it, &locale)),
            author: it.manifest.author.clone(),
            description: it.manifest.description.clone(),
            place: it.path.display().to_string(),
            is_package,
            is_on: it.is_on,
            can_raise: is_package && packages.first() != Some(&it.id),
            can_lower: is_package && packages.last() != Some(&it.id),
            was_raised: moved == Some(ModsAction::RaiseMod(it.id.clone())),
            was_lowered: moved == Some(ModsAction::LowerMod(it.id.clone())),
            overrides: report
                .overrides
                .iter()
                .filter_map(|over| override_row(over, it, &locale))
                .take(MOST_LINES)
                .collect(),
            ..with_findings(&findings_of(Some(&it.path)), &it.path, it.is_on, &locale)
        }
    };
    view.value = mods.iter().map(row).collect();
    // A mod's rules can break one of the game's own missions.
    let in_game = findings_of(None);
    if !in_game.is_empty() {
        let row = with_findings(&in_game, Path::new(""), true, &locale);
        view.value.push(ModRow {
            name: locale.text("mods-game"),
            short_name: locale.text("mods-game"),
            is_on: true,
            ..row
        });
    }
    view.folder = files.installed().map(|folder| folder.display().to_string()).unwrap_or_default();
}

fn name_of(it: &Mod, locale: &Locale) -> String {
    let is_nameless = it.origin == Origin::Loose && it.manifest.name.is_none();
    if is_nameless { locale.text("mods-loose") } else { it.name().to_owned() }
}

fn shorten(name: String) -> String {
    const ROOM: usize = 22;

    let mut width = 0;
    let fits = |letter: &char| {
        width += if letter.len_utf8() > 2 { 2 } else { 1 };
        width <= ROOM
    };
    let short: String = name.replace('\n', " ").chars().take_while(fits).collect();
    if short.len() < name.len() { short + "…" } else { short }
}

fn with_findings(findings: &[&Finding], root: &Path, is_on: bool, locale: &Locale) -> ModRow {
    let errors = findings.iter().filter(|it| it.severity == Severity::Error).count();
    let verdict = match (errors, findings.len() - errors) {
        _ if !is_on => String::new(),
        (0, 0) => locale.text("mods-sound"),
        (0, warnings) => locale.format("mods-warnings", [("count", warnings.into())]),
        _ => locale.format("mods-errors", [("count", errors.into())]),
    };
    let prefix = root.join("").display().to_string();
    let row = |it: &&Finding| FindingRow {
        text: it.fault.headline().replacen(&prefix, "", 1),
        is_warning: it.severity == Severity::Warning,
    };
    ModRow {
        verdict,
        has_errors: errors > 0,
        findings: findings.iter().take(MOST_LINES).map(row).collect(),
        ..default()
    }
}

/// `None` if the mod has no part in it.
fn override_row(Override { by, over, asset, entries }: &Override, it: &Mod, locale: &Locale) -> Option<OverrideRow> {
    let named = entries[..entries.len().min(MOST_NAMED)].join(&locale.text("list-separator"));
    let more = entries.len().saturating_sub(MOST_NAMED);
    let what = match entries.len() {
        0 => asset.clone(),
        _ => locale
            .format("mods-entries", [("file", asset.as_str().into()), ("names", named.into()), ("more", more.into())]),
    };
    let with =
        |key, other: &Mod| locale.format(key, [("what", what.as_str().into()), ("mod", name_of(other, locale).into())]);
    let is_lost = over.as_ref().is_some_and(|loser| loser.path == it.path);
    let text = match over {
        _ if is_lost => with("mods-overridden", by),
        _ if by.path != it.path => return None,
        Some(loser) => with("mods-overrides-mod", loser),
        None => locale.format("mods-overrides-game", [("what", what.as_str().into())]),
    };
    Some(OverrideRow { text, is_lost })
}
