//! `new-mod`: a small mod that works, to change into one's own.

use std::io::Write;
use std::path::Path;

use include_dir::{Dir, include_dir};

use super::CliError;
use crate::files::{FileError, slashed, write_with_folders};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/cli/starter");
/// In the starter's names and texts. Replacing it keeps two such mods from overriding each other.
const PLACEHOLDER: &str = "my-mod";
/// The mod's name in its manifest, with its quotes.
const TITLE: &str = "\"My mod\"";

pub fn new_mod(out: &mut impl Write, folder: &Path) -> Result<(), CliError> {
    if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FileError::of_file(folder, "this folder has things in it; name one that is new or empty").into());
    }
    let whole = std::path::absolute(folder).map_err(|cause| FileError::unwritable(folder, &cause))?;
    let title = whole.file_name().unwrap_or_default().to_string_lossy();
    let name = slug(&title);
    let mut waiting = vec![&STARTER];
    while let Some(inner) = waiting.pop() {
        waiting.extend(inner.dirs());
        for file in inner.files() {
            let text = file.contents_utf8().unwrap_or_default().replace(PLACEHOLDER, &name);
            let path = folder.join(slashed(file.path()).replace(PLACEHOLDER, &name));
            write_with_folders(&path, text.replace(TITLE, &ron::to_string(&title)?))?;
        }
    }
    let folder = folder.display();
    writeln!(out, "Started a mod in {folder}, with a hero, a weapon and a campaign of one mission.")?;
    writeln!(out, "  Play it:  tiger-tally --assets \"{folder}\" play {name}-ford")?;
    writeln!(out, "  Check it: tiger-tally check \"{folder}\"")?;
    Ok(())
}

/// A message's key can have only ASCII letters, digits and hyphens.
fn slug(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { PLACEHOLDER.to_owned() } else { words.join("-").to_lowercase() }
}
