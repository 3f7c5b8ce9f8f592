//! What a mod looks like from outside, so that one can be told from the folder that it was unzipped into.

use std::collections::BTreeSet;
use std::path::Path;

use super::Manifest;

/// The folders that a mod has at its top.
pub const ASSET_FOLDERS: [&str; 9] =
    ["art", "campaigns", "fonts", "layouts", "locale", "missions", "replays", "rules", "sound"];
/// The files that it has there.
pub const TOP_FILES: [&str; 5] = [Manifest::PATH, "campaign.ron", "looks.ron", "roster.ron", "story.ron"];
/// How many folders down a mod is still found.
const MAX_DEPTH: usize = 3;

/// Whether a folder has, at its top, something that only a mod has.
pub fn is_mod_root(folder: &Path) -> bool {
    ASSET_FOLDERS.iter().any(|name| folder.join(name).is_dir())
        || TOP_FILES.iter().any(|name| folder.join(name).is_file())
}

/// What systems and editors leave about, and what is there for people to read.
pub(super) fn is_clutter(path: &str) -> bool {
    let path = path.to_lowercase();
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_prose =
        ["readme", "licence", "license", "copying", "changelog", "ofl"].iter().any(|it| name.starts_with(it))
            && (name.ends_with(".txt") || !name.contains('.'));
    path.split('/').any(|part| part.starts_with('.') || part == "__macosx")
        || ["thumbs.db", "desktop.ini"].contains(&name)
        || name.ends_with(".md")
        || name.ends_with('~')
        || is_prose
}

/// The folders on the way to a file, if it shows that a mod begins after them.
fn root_shown_by(path: &str) -> Option<&str> {
    let starts = std::iter::once(0).chain(path.match_indices('/').map(|(slash, _)| slash + 1));
    let begins_mod = |&start: &usize| match path[start..].split_once('/') {
        Some((folder, _)) => ASSET_FOLDERS.contains(&folder),
        None => TOP_FILES.contains(&&path[start..]),
    };
    starts.take(MAX_DEPTH + 1).find(begins_mod).map(|start| &path[..start])
}

/// The one folder that is the mod, or else nothing.
pub(super) fn root_of(paths: &[String]) -> String {
    let roots: BTreeSet<&str> = paths.iter().filter_map(|path| root_shown_by(path)).collect();
    let first = roots.first().copied().unwrap_or_default();
    if roots.iter().all(|root| root.starts_with(first)) { first.to_owned() } else { String::new() }
}

/// Of all that is in the profile's `mods`, keeps what belongs to no mod of its own.
pub(super) fn leave_out_packages(paths: &mut Vec<String>) {
    let top = |path: &str| path.split('/').next().unwrap_or_default().to_owned();
    let packages: BTreeSet<String> = paths.iter().filter_map(|path| root_shown_by(path)).map(top).collect();
    paths.retain(|path| !packages.contains(&top(path)) && !super::installed::is_zip(path.as_ref()));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn root(paths: &[&str]) -> String {
        root_of(&paths.iter().map(|&path| path.to_owned()).collect::<Vec<_>>())
    }

    #[test]
    fn a_mod_is_found_inside_the_folders_that_it_was_unzipped_into() {
        assert_eq!(root(&["layouts/title.ron", "old/layouts/title.ron"]), "");
        assert_eq!(root(&["night/night-1.2/art/a.png", "night/night-1.2/mod.ron", "shot.png"]), "night/night-1.2/");
        assert_eq!(root(&["Layouts/Title.ron"]), "");
        assert_eq!(root(&["one/story.ron", "two/story.ron"]), "");
    }
}
