//! What each mod replaces, of the game's and of the mods beneath it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fluent_syntax::ast::Entry;

use crate::assets::layouts::THEME;
use crate::assets::sound::Effects;
use crate::campaign::{BattleId, Content, Looks, Story};
use crate::files::mods::Manifest;
use crate::files::{AssetFiles, Mod, entries_of, stood_in_for};
use crate::locale::{Originals, built_in_messages, language_of, parse_messages};
use crate::rules::{Charm, Definitions};

/// The files of which a mod replaces only the entries that it names.
const MERGED: [&str; 7] =
    [Definitions::UNITS, Definitions::WEAPONS, Charm::PATH, Story::PATH, Looks::PATH, THEME, Effects::PATH];

/// One file, or some of the entries in one, that a mod replaces.
#[derive(Clone, Debug)]
pub struct Override {
    /// The mod that wins.
    pub by: Arc<Mod>,
    /// The mod that loses; `None` for the game.
    pub over: Option<Arc<Mod>>,
    /// A file's path, or a language's folder.
    pub asset: String,
    /// None, if it is the whole file.
    pub entries: Vec<String>,
}

/// A file, or one entry in one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    asset: String,
    entry: Option<String>,
    /// The game has one, and this differs from it.
    changes_game: bool,
}

pub(super) fn among(mods: &[Arc<Mod>], content: Option<&Content>) -> Vec<Override> {
    let claims: Vec<BTreeSet<Claim>> = mods.iter().map(|it| claims_of(it)).collect();
    let mut overrides = Vec::new();
    for (index, by) in mods.iter().enumerate() {
        let mut grouped: BTreeMap<(Option<usize>, &str), Vec<String>> = BTreeMap::new();
        for claim in &claims[index] {
            let has_it = |&other: &usize| {
                [true, false]
                    .iter()
                    .any(|&changes_game| claims[other].contains(&Claim { changes_game, ..claim.clone() }))
            };
            let rival =
                (index + 1..mods.len()).filter(has_it).find(|&other| meet(claim, by, Some(&mods[other]), content));
            if rival.is_some() || (claim.changes_game && meet(claim, by, None, content)) {
                grouped.entry((rival, &claim.asset)).or_default().extend(claim.entry.clone());
            }
        }
        overrides.extend(grouped.into_iter().map(|((rival, asset), entries)| Override {
            by: by.clone(),
            over: rival.map(|other| mods[other].clone()),
            asset: asset.to_owned(),
            entries,
        }));
    }
    overrides
}

/// Two missions of one name, each in its own mod's campaign, do not.
fn meet(claim: &Claim, one: &Mod, other: Option<&Mod>, content: Option<&Content>) -> bool {
    let file = claim.asset.strip_prefix("missions/").or(claim.asset.strip_prefix("replays/"));
    let scene = claim.entry.as_deref().filter(|_| claim.asset == Story::PATH);
    let Some((name, content)) = file.and_then(|it| it.strip_suffix(".ron")).or(scene).zip(content) else { return true };
    let mut listings = content.listed().filter(|(id, _)| id.answers_to(name)).peekable();
    let has_say = |files: &AssetFiles, it: &Mod| files.mods().iter().any(|own| own.path == it.path);
    listings.peek().is_none()
        || listings.any(|(id, files)| {
            has_say(files, one) && other.map_or(!matches!(id, BattleId::Side(..)), |it| has_say(files, it))
        })
}

fn claims_of(supplier: &Mod) -> BTreeSet<Claim> {
    let game = AssetFiles::default();
    let mut claims = BTreeSet::new();
    for asset in supplier.assets().filter(|&asset| asset != Manifest::PATH) {
        if let Some(language) = language_of(asset) {
            let Ok(file) = supplier.document(asset) else { continue };
            let built_in = built_in_messages(language);
            let originals = Originals::of(&built_in);
            for entry in parse_messages(&file).0.body.iter().filter(|entry| !originals.has_copy(entry)) {
                if let Entry::Message(message) = entry {
                    let key = message.id.name;
                    claims.insert(Claim {
                        asset: format!("locale/{language}"),
                        entry: Some(key.to_owned()),
                        changes_game: originals.has(key),
                    });
                }
            }
        } else if MERGED.contains(&asset) {
            let originals = game.document(asset).map(|file| entries_of(&file)).unwrap_or_default();
            for own in AssetFiles::changes_in(supplier, asset).iter().flat_map(entries_of) {
                let changes_game = originals.iter().any(|it| it.list == own.list && it.name == own.name);
                claims.insert(Claim { asset: asset.to_owned(), entry: Some(own.name), changes_game });
            }
        } else {
            let path = stood_in_for(asset).filter(|svg| game.has(svg)).unwrap_or_else(|| asset.to_owned());
            let changes_game =
                game.bytes_of(&path).is_ok_and(|original| supplier.bytes(asset).is_ok_and(|own| own != original));
            claims.insert(Claim { asset: path, entry: None, changes_game });
        }
    }
    claims
}
