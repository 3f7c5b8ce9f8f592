//! The pictures, messages, sounds and missions that data files name. Loading looks none of these up.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::finding::slip_for;
use super::{Checker, Severity};
use crate::assets::layouts::picture_error;
use crate::assets::sound::Effects;
use crate::campaign::{CampaignId, MissionId};
use crate::files::{Document, Mod, Syntax, unknown_name};
use crate::rules::{Definitions, Form};

enum Reference {
    Picture(String),
    Score(String),
    Sound(String),
    Message { key: String, is_prompt: bool },
    Kind(String),
    Form(String),
    Weapon(String),
    Speaker(String),
    Scene(String),
}

/// What a value names, by the fields that lead to it.
fn references_of(text: &str, value: &Syntax, fields: &[&str], is_weapons: bool) -> Vec<Reference> {
    let written = &text[value.value.clone()];
    let word = || Syntax::word(written);
    let messages = |key: String, suffix: &str| {
        [format!("{key}{suffix}"), key].map(|key| Reference::Message { key, is_prompt: false }).into()
    };
    let written_in = |field| value.field(text, field).map(|it| &text[it.value.clone()]);
    match (fields, &value.items[..]) {
        (_, [_, ..]) if written_in("rule").is_some() => {
            let sort = if written_in("banner") == Some("true") { "banner" } else { "charm" };
            messages(format!("{sort}-{}", Syntax::word(written_in("name").unwrap_or_default())), "-help")
        }
        (_, [key]) if written.split('(').next().map(str::trim) == Some("Tr") && key.key.is_none() => {
            let key = Syntax::word(&text[key.value.clone()]);
            vec![Reference::Message { key, is_prompt: fields.starts_with(&["prompts"]) }]
        }
        (["scenes", mission], _) if value.key.is_some() => vec![Reference::Scene(mission.to_string())],
        (_, [_, ..]) => Vec::new(),
        _ if written == "None" || written.starts_with(['[', '(', '{']) => Vec::new(),
        (["kinds", "name"], _) => vec![Reference::Kind(word())],
        (["kinds", "forms", "name"], _) => vec![Reference::Form(word())],
        (["name"], _) if is_weapons => vec![Reference::Weapon(word())],
        (["cast", name], _) => vec![Reference::Speaker(name.to_string()), Reference::Picture(word())],
        (["regions", "landscape"], _) => {
            vec![Reference::Message { key: format!("route-{}", word()), is_prompt: false }]
        }
        (["squads", "name"], _) => messages(format!("squad-{}", word()), "-help"),
        (["set_pieces", "name"], _) => messages(format!("piece-{}", word()), "-help"),
        (["feats", "name"], _) => messages(format!("feat-{}", word()), "-help"),
        (["events", "name"], _) => messages(format!("event-{}", word()), "-text"),
        (["events", "deals", "label"], _) => vec![Reference::Message { key: word(), is_prompt: false }],
        (["landscapes", "music"], _) => vec![Reference::Score(word())],
        (["transformations", _, "whirl_sound" | "spirit_sound"], _) => vec![Reference::Sound(word())],
        (
            ["kinds", "forms", "figure"]
            | ["icon" | "effect" | "map"]
            | ["fall" | "ending", "picture"]
            | ["landscapes", "backdrop" | "rock" | "trees" | "tufts" | "paving" | "ripples"]
            | ["landscapes", "sky", "picture" | "flapping"]
            | ["transformations", _, "whirl" | "spirit"],
            _,
        ) => vec![Reference::Picture(word())],
        _ => Vec::new(),
    }
}

/// Sees each value, with the names of the fields and keys that lead to it.
fn visit(text: &str, value: &Syntax, fields: &[&str], see: &mut dyn FnMut(&Syntax, &[&str])) {
    see(value, fields);
    for item in &value.items {
        match item.key_name(text) {
            Some(name) => visit(text, item, &[fields, &[name.as_str()]].concat(), see),
            None => visit(text, item, fields, see),
        }
    }
}

impl Checker {
    pub(super) fn check_references(&mut self, mods: &[Arc<Mod>]) {
        self.named.extend(CampaignId::all(&self.files).iter().map(CampaignId::message));
        for checked in mods {
            for asset in checked.assets().filter(|it| it.ends_with(".ron") && !it.starts_with("replays/")) {
                let Ok(file) = checked.document(asset) else { continue };
                self.gather_strings(&file);
                self.check_repeated_keys(&file);
                let is_data = ["rules/", "missions/", "campaigns/"].iter().any(|folder| asset.starts_with(folder));
                if is_data || crate::files::mods::TOP_FILES.contains(&asset) {
                    self.check_references_in(&file, asset == Definitions::WEAPONS);
                }
            }
        }
    }

    /// From its syntax alone, so that a fault in one file does not make all that it names look unused.
    fn gather_strings(&mut self, file: &Document) {
        let text = file.text();
        let Some(whole) = Syntax::of(text) else {
            self.named.extend(text.split('"').map(str::to_owned));
            return;
        };
        visit(text, &whole, &[], &mut |value, _| {
            if value.items.is_empty() {
                self.named.insert(Syntax::word(&text[value.value.clone()]));
            }
        });
    }

    /// RON lets a map name a key twice, and keeps only the last.
    fn check_repeated_keys(&mut self, file: &Document) {
        let text = file.text();
        let Some(whole) = Syntax::of(text) else { return };
        visit(text, &whole, &[], &mut |map, _| {
            let mut seen = BTreeSet::new();
            let entries = map.items.iter().filter(|_| text[map.value.clone()].starts_with('{'));
            for (entry, name) in entries.filter_map(|entry| Some((entry, entry.key_name(text)?))) {
                if !seen.insert(name.clone()) {
                    let cause =
                        format!("\"{name}\" is here twice, and only this one counts; take one out, or rename it");
                    self.add(Severity::Warning, file.error_at(entry.start(), cause));
                }
            }
        });
    }

    pub(super) fn check_references_in(&mut self, file: &Document, is_weapons: bool) {
        let text = file.text();
        let Some(whole) = Syntax::of(text) else { return };
        visit(text, &whole, &[], &mut |value, fields| {
            for reference in references_of(text, value, fields, is_weapons) {
                let offset = if matches!(reference, Reference::Scene(_) | Reference::Speaker(_)) {
                    value.start()
                } else {
                    value.value.start
                };
                for (severity, cause) in self.faults_of(reference) {
                    self.add(severity, file.error_at(offset, cause));
                }
            }
        });
    }

    fn faults_of(&mut self, reference: Reference) -> Vec<(Severity, String)> {
        let error = |cause: Option<String>| cause.map(|cause| (Severity::Error, cause)).into_iter().collect();
        match reference {
            Reference::Picture(path) => error(picture_error(&self.files, &path)),
            Reference::Score(path) => {
                let known = self.files.paths_under("sound/music");
                error((!self.files.has(&path)).then(|| unknown_name("score", &path, known.iter().map(String::as_str))))
            }
            Reference::Sound(name) => {
                let effects = Effects::load(&self.files).unwrap_or_default();
                error((!effects.has(&name)).then(|| unknown_name("sound effect", &name, effects.names())))
            }
            Reference::Message { key, is_prompt } => {
                self.prompts.extend(is_prompt.then(|| key.clone()));
                let fault = self.catalogue.fault_of(&key);
                self.named.insert(key);
                fault.into_iter().collect()
            }
            Reference::Speaker(name) => {
                self.lacking(true, "this speaker has no name", format!("unit-{name}")).into_iter().collect()
            }
            Reference::Kind(name) => {
                self.defined.insert(("unit", name));
                Vec::new()
            }
            Reference::Form(name) => {
                self.defined.insert(("speaker", name.clone()));
                let is_met = self.is_in_some_mission(|_, form| form.name == name);
                let kinds = self.content.iter().flat_map(|content| content.definitions.kinds());
                let mut props = kinds.filter(|(_, kind)| !kind.role.is_unit()).flat_map(|(_, kind)| &kind.forms);
                let help = props.any(|form| form.name == name).then(|| format!("unit-{name}-help"));
                drop(props);
                let help = help.and_then(|key| self.lacking(is_met, "this thing has no help", key));
                self.lacking(is_met, "this unit has no name", format!("unit-{name}")).into_iter().chain(help).collect()
            }
            Reference::Weapon(name) => {
                self.defined.insert(("weapon", name.clone()));
                let is_met = self.is_in_some_mission(|all, form| form.weapons.iter().any(|&id| all[id].name == name));
                let title = self.lacking(is_met, "this weapon has no name", format!("weapon-{name}"));
                let help = self.lacking(is_met, "this weapon has no help", format!("weapon-{name}-help"));
                title.into_iter().chain(help).collect()
            }
            Reference::Scene(mission) => self.fault_of_scene(&mission).into_iter().collect(),
        }
    }

    /// A name that no player will see does no harm by being missing.
    fn lacking(&mut self, is_seen: bool, what: &str, key: String) -> Option<(Severity, String)> {
        let fault = self.catalogue.fault_of(&key).map(|(severity, _)| {
            let severity = if is_seen { severity } else { Severity::Warning };
            (severity, format!("{what}; add \"{key} = …\" to a file in locale/en"))
        });
        self.named.insert(key);
        fault
    }

    fn is_in_some_mission(&self, is_it: impl Fn(&Definitions, &Form) -> bool) -> bool {
        self.content.iter().flat_map(|content| content.missions()).any(|mission| {
            let all = &mission.setup.definitions;
            mission.setup.start.pieces().flat_map(|(_, piece)| &all[piece.kind].forms).any(|form| is_it(all, form))
        })
    }

    fn fault_of_scene(&self, mission: &str) -> Option<(Severity, String)> {
        let missions = MissionId::all(&self.files);
        let names = || missions.iter().map(|it| &*it.0);
        let severity = if slip_for(mission, names()).is_some() { Severity::Error } else { Severity::Warning };
        let cause = format!("this scene is never told: {}", unknown_name("mission", mission, names()));
        names().all(|name| name != mission).then_some((severity, cause))
    }
}
