//! Every screen, as the mods would have it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::finding::slip_for;
use super::{Checker, Severity};
use crate::assets::layouts::{FIXED, TEMPLATES, THEME, screen_path};
use crate::campaign::MissionId;
use crate::files::{AssetFiles, Document, FileError, Mod, ValuePath, entries_of};
use crate::layout::{Strictness, Theme};

impl Checker {
    pub(super) fn check_layouts(&mut self, mods: &[Arc<Mod>]) {
        if !mods.iter().flat_map(|it| it.assets()).any(|asset| asset.starts_with("layouts/")) {
            return;
        }
        let Some(theme) = self.check_theme() else { return };
        let mut templates = BTreeSet::new();
        let screens = self.screens(&theme);
        for (path, shown_as) in &screens {
            let copies = mods.iter().filter(|it| it.has(path)).map(|it| it.document(path));
            let built_in = (!self.files.is_modded(path)).then(|| self.files.document(path));
            for file in copies.chain(built_in).collect::<Vec<_>>() {
                match file {
                    Ok(file) => templates.extend(self.check_layout(&file, &theme, &Vec::from_iter(shown_as.clone()))),
                    Err(fault) => self.errors([fault]),
                }
            }
        }
        // What no screen uses is checked by itself.
        let used: BTreeSet<String> = templates.iter().map(|name| format!("{TEMPLATES}/{name}.ron")).collect();
        let is_spare = |asset: &&str| {
            let is_layout = asset.starts_with("layouts/") && asset.ends_with(".ron") && *asset != THEME;
            is_layout && !FIXED.contains(asset) && !used.contains(*asset) && !screens.contains_key(*asset)
        };
        for checked in mods {
            for asset in
                checked.assets().filter(is_spare).filter(|asset| !asset.starts_with("layouts/templates/editor/"))
            {
                match checked.document(asset) {
                    Ok(file) => drop(self.check_layout(&file, &theme, &[])),
                    Err(fault) => self.errors([fault]),
                }
            }
        }
        self.named.extend(templates);
        for file in mods.iter().filter_map(|it| it.document(THEME).ok()) {
            self.check_unworn(&file);
        }
    }

    /// A style or a colour that is new, and that nothing names.
    fn check_unworn(&mut self, theme: &Document) {
        let originals = AssetFiles::default().document(THEME).map(|file| entries_of(&file)).unwrap_or_default();
        let own = entries_of(theme);
        for entry in own.iter().filter(|it| it.list != "faces") {
            let known = || originals.iter().filter(|it| it.list == entry.list).map(|it| it.name.as_str());
            if self.named.contains(&entry.name) || known().any(|name| name == entry.name) {
                continue;
            }
            let cause = format!("\"{}\" overrides nothing, and nothing uses it", entry.name);
            let (severity, cause) =
                match slip_for(&entry.name, known().filter(|&name| own.iter().all(|it| it.name != name))) {
                    Some(meant) => (Severity::Error, format!("{cause}; did you mean \"{meant}\"?")),
                    None => (Severity::Warning, format!("{cause}; use it, or take it out")),
                };
            self.add(severity, theme.explain(ValuePath::default().field(&entry.list).field(&entry.name).error(cause)));
        }
    }

    pub(super) fn check_theme(&mut self) -> Option<Theme> {
        let theme = self.compiler.theme();
        let faults: Vec<FileError> =
            self.files.faults().all().filter(|it| it.file().ends_with(THEME)).cloned().collect();
        self.errors(faults);
        theme.ok()
    }

    /// Each layout that can be on show, with those of the game's that it is, or is opened from.
    fn screens(&self, theme: &Theme) -> BTreeMap<String, BTreeSet<&'static str>> {
        let own = self.compiler.vocabulary.scopes.layouts().filter(|path| !FIXED.contains(path));
        let mut waiting: Vec<(String, &'static str)> = own.map(|path| (path.to_owned(), path)).collect();
        let mut screens: BTreeMap<String, BTreeSet<&'static str>> = BTreeMap::new();
        while let Some((path, first)) = waiting.pop() {
            if screens.entry(path.clone()).or_default().insert(first)
                && let Ok(file) = self.files.document(&path)
                && let Ok(layout) = self.compiler.compile_with(&file, theme, None)
            {
                waiting.extend(layout.mentions.screens.iter().map(|name| (screen_path(name), first)));
            }
        }
        screens
    }

    /// Gives the names of the templates that it uses.
    pub(super) fn check_layout(&mut self, file: &Document, theme: &Theme, shown_as: &[&str]) -> BTreeSet<String> {
        let strictness = Strictness {
            shown_as,
            message_error: &|key| self.catalogue.fault_of(key).filter(|it| it.0 == Severity::Error).map(|it| it.1),
            mission_error: &|name| {
                let content = self.content.as_ref()?;
                let path = MissionId(name.to_owned()).path();
                let cause = match self.files.all_mods().iter().find(|it| !it.is_on && it.has(&path)) {
                    Some(owner) => {
                        format!("the mission \"{name}\" is in the mod \"{}\", which is off; turn that on", owner.name())
                    }
                    None => content.describe_unknown(name),
                };
                content.listed().all(|(id, _)| !id.answers_to(name)).then_some(cause)
            },
        };
        let strict = self.compiler.compile_with(file, theme, Some(&strictness));
        let layout =
            strict.map_err(|faults| self.errors(faults)).or_else(|()| self.compiler.compile_with(file, theme, None));
        let Ok(layout) = layout else { return BTreeSet::new() };
        let mentions = layout.mentions;
        let needs = &self.compiler.vocabulary.needs;
        let lacking =
            needs.iter().find(|(screen, node)| file.name().ends_with(screen) && !mentions.nodes.contains(*node));
        let cause =
            lacking.map(|(_, node)| format!("the game draws into a node named \"{node}\"; give this screen one"));
        self.errors(cause.map(|cause| file.explain(ValuePath::default().error(cause))));
        self.named.extend(mentions.pictures.into_iter().chain(mentions.messages).chain(mentions.screens));
        mentions.templates
    }
}
