//! Files that nothing will read. One that is nearly a file which something would is an error.

use super::finding::slip_for;
use super::{Checker, Severity};
use crate::assets::layouts::{FIXED, TEMPLATES};
use crate::campaign::MissionId;
use crate::files::mods::{ASSET_FOLDERS, TOP_FILES};
use crate::files::{AssetFiles, FileError, Mod, Origin, is_font, is_picture, stood_in_for};
use crate::locale::{Stamps, language_of};

const ENDINGS: [&str; 8] = ["ron", "ftl", "svg", "png", "jpg", "jpeg", "ttf", "otf"];

fn name_in<'a>(folder: &str, asset: &'a str) -> Option<&'a str> {
    asset.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".ron")
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl Checker {
    pub(super) fn check_unread(&mut self, checked: &Mod) {
        let known = AssetFiles::default().paths_under("");
        let wanted = self.named.iter().filter(|name| is_picture(name) || is_font(name)).cloned();
        let known: Vec<String> = known.into_iter().chain(wanted).chain(TOP_FILES.map(str::to_owned)).collect();
        for asset in checked.assets() {
            let is_a_packages = asset.split_once('/').is_some_and(|(top, _)| !ASSET_FOLDERS.contains(&top));
            let (severity, cause) =
                if FIXED.contains(&asset) && checked.bytes(asset).ok() != AssetFiles::default().bytes_of(asset).ok() {
                    (Severity::Warning, "the game uses only its own copy of this file; take it out".to_owned())
                } else if self.is_read(checked, asset) || (checked.origin == Origin::Loose && is_a_packages) {
                    continue;
                } else if let Some(meant) = meant_by(asset, &known).filter(|meant| !checked.has(meant)) {
                    (Severity::Error, format!("nothing reads this file; did you mean \"{meant}\"?"))
                } else if let Some(cause) = misplaced(asset) {
                    (Severity::Error, format!("nothing reads this file; {cause}"))
                } else {
                    (Severity::Warning, format!("nothing reads this file; {}, or take it out", way_to_use(asset)))
                };
            self.add(severity, FileError::of_file(&checked.file_of(asset), cause));
        }
        for stray in &checked.strays {
            let cause = format!("nothing reads this file, as it is outside {}", checked.file_of("").display());
            self.add(Severity::Warning, FileError::of_file(stray, cause));
        }
    }

    pub(super) fn is_read(&self, checked: &Mod, asset: &str) -> bool {
        let is_named = |name: &str| self.named.contains(name);
        let is_wanted = |path: &str| is_named(path) || AssetFiles::default().has(path);
        if is_wanted(asset) || TOP_FILES.contains(&asset) || language_of(asset).is_some() || Stamps::is_path(asset) {
            true
        } else if is_picture(asset) {
            let stem = asset.rsplit_once('.').map_or(asset, |(stem, _)| stem);
            let figure = ["-side", "-front", "-back"].iter().find_map(|pose| stem.strip_suffix(pose));
            // To the loose files in `mods`, a folder of pictures beside them is no package.
            is_named(&format!("{}/{asset}", checked.id.0))
                || stood_in_for(asset).is_some_and(|svg| is_wanted(&svg))
                || figure.is_some_and(|figure| ENDINGS.iter().any(|ending| is_wanted(&format!("{figure}.{ending}"))))
        } else if let Some(mission) = name_in("replays", asset) {
            self.files.has(&MissionId(mission.to_owned()).path())
        } else if let Some(mission) = name_in("missions", asset) {
            let is_listed = |content: &crate::campaign::Content| content.listed().any(|(id, _)| id.answers_to(mission));
            self.content.as_ref().is_some_and(is_listed)
                || (is_named(mission) && self.files.faults().all().next().is_some())
        } else {
            name_in("campaigns", asset).is_some_and(|name| !name.contains('/'))
                || name_in(TEMPLATES, asset).or(name_in("layouts", asset)).is_some_and(is_named)
        }
    }
}

/// The path that a file was surely meant to have.
fn meant_by(asset: &str, known: &[String]) -> Option<String> {
    let mended = mend(asset);
    let known = || known.iter().map(String::as_str);
    let same = known().find(|it| it.eq_ignore_ascii_case(&mended));
    let (folder, name) = mended.rsplit_once('/').unwrap_or(("", &mended));
    let neighbours = known().filter(|it| it.rsplit_once('/').map_or("", |(own, _)| own) == folder);
    let stem = |name: &'_ str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
    let neighbours: Vec<(String, &str)> = neighbours.map(|path| (stem(file_name(path)), path)).collect();
    // A mission of a mod's own may well be named nearly like one of the game's.
    let misspelt = slip_for(&stem(name), neighbours.iter().map(|(stem, _)| stem.as_str()))
        .filter(|_| !matches!(folder, "missions" | "replays"))
        .and_then(|meant| neighbours.iter().find(|(stem, _)| stem == meant))
        .map(|&(_, path)| path);
    // Many pictures have one name, so only a file that lies in no likely folder is taken for a namesake.
    let is_astray = !ASSET_FOLDERS.iter().any(|top| mended.starts_with(top)) || ["rules", "layouts"].contains(&folder);
    let namesake =
        known().filter(|it| is_astray && !it.starts_with("locale/") && file_name(it) == name).min_by_key(|it| it.len());
    let found = same.or(namesake).or(misspelt).map(str::to_owned);
    // A bitmap stands in for the SVG of its name, and so keeps its own ending.
    let ending = mended.rsplit_once('.').map(|(_, ending)| ending).filter(|_| stood_in_for(&mended).is_some());
    let found = found
        .map(|path| path.strip_suffix("svg").zip(ending).map_or(path.clone(), |(stem, own)| format!("{stem}{own}")));
    found.or_else(|| Some(mended.clone())).filter(|meant| meant != asset)
}

/// With its first folder spelt right, and with no capitals in its ending, nor a second ending after that.
fn mend(asset: &str) -> String {
    let mut path = match asset.split_once('/') {
        Some((top, rest)) => {
            format!("{}/{rest}", slip_for(top, ASSET_FOLDERS).filter(|_| !ASSET_FOLDERS.contains(&top)).unwrap_or(top))
        }
        None => asset.to_owned(),
    };
    let is_ending = |ending: &str| ENDINGS.iter().any(|it| it.eq_ignore_ascii_case(ending));
    if let Some((rest, last)) = path.clone().rsplit_once('.') {
        match rest.rsplit_once('.') {
            Some((_, inner)) if is_ending(inner) && (last.eq_ignore_ascii_case("txt") || last == inner) => {
                path = rest.to_owned()
            }
            _ if is_ending(last) && !is_picture(asset) => path = format!("{rest}.{}", last.to_lowercase()),
            _ => {}
        }
    }
    path
}

/// What is wrong with a file that can only have been meant for the game.
fn misplaced(asset: &str) -> Option<&'static str> {
    match asset.rsplit_once('.')?.1 {
        "ftl" => Some("messages go in locale/TAG/, with a tag such as \"en\" or \"pt-BR\""),
        "ron" if asset.starts_with("rules/") => {
            Some("rules go in rules/units.ron, rules/weapons.ron and rules/charms.ron, which need only what is new")
        }
        "ron" if asset.starts_with("campaigns/") => Some("a campaign goes in campaigns/ itself"),
        "txt" if asset.starts_with("locale/") => Some("the name of a file of messages ends in .ftl"),
        _ => None,
    }
}

fn way_to_use(asset: &str) -> &'static str {
    match asset.split('/').next().unwrap_or_default() {
        _ if is_picture(asset) => "name it in a layout or a unit",
        _ if is_font(asset) => "name it as a style's `face`",
        _ if !asset.ends_with(".ron") => "the game reads RON, FTL, SVG, PNG, JPEG, TTF and OTF; convert it",
        "missions" => "list it in a campaign",
        "replays" => "name it like the mission whose hints it is for",
        "layouts" if asset.starts_with(TEMPLATES) => "use it as a Template(…)",
        "layouts" => "give some screen a button with Open(…)",
        "sound" => "name it as a landscape's `music`",
        _ => "put it where `export` puts its kind",
    }
}
