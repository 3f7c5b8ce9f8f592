//! A file by itself. A RON file's kind is told by its fields, so it may have any name and be anywhere.

use std::path::Path;

use super::Checker;
use super::missions::{check_roster, parse_mission};
use crate::assets::art::read_font;
use crate::assets::sound::{Effects, Score};
use crate::campaign::{CampaignFile, Content, MissionId, Story};
use crate::files::mods::Manifest;
use crate::files::{Document, FileError, Syntax, ValuePath, is_font, is_picture, read_asset, unknown_name};
use crate::layout::Vocabulary;
use crate::locale::{Stamps, parse_messages};
use crate::profile;
use crate::rules::{Charm, Replay};

impl Checker {
    pub(super) fn check_lone_file(&mut self, path: &Path) -> Result<(), FileError> {
        let name = path.to_string_lossy().to_lowercase();
        if is_picture(&name) {
            return self.check_picture(path, &read_asset(path)?);
        } else if is_font(&name) {
            return read_font(path, read_asset(path)?).map(drop);
        }
        let file = Document::read(path)?;
        if name.ends_with(".ftl") {
            self.errors(parse_messages(&file).1);
            return Ok(());
        }
        if path.ends_with("stamps.ron") {
            return file.parse::<Stamps>().map(drop);
        }
        let text = file.text();
        let Some(syntax) = Syntax::of(text) else { return file.parse::<serde::de::IgnoredAny>().map(drop) };
        let has = |field: &str| syntax.field(text, field).is_some();
        let lists =
            |field: &str| syntax.items.iter().any(|item| item.key.is_none() && item.field(text, field).is_some());

        if has("steps") && !has("voices") {
            Replay::verify(&file)?;
        } else if has("format") {
            self.errors(profile::check_file(&file, has));
        } else if has("voices") {
            Score::parse(&file)?;
        } else if has("effects") {
            Effects::parse(&file)?;
        } else if has("actions") {
            file.parse::<Vocabulary>()?;
        } else if path.ends_with(Manifest::PATH) {
            file.parse::<Manifest>()?;
        } else if has("colours") || has("faces") || path.ends_with("theme.ron") {
            self.compiler.theme_with(&self.compiler.theme()?, &file)?;
        } else if let Some(result) = self.check_data(&file, has, lists) {
            result?;
            self.check_references_in(&file, lists("reach"));
        } else if let Some(theme) = self.check_theme() {
            let scopes = &self.compiler.vocabulary.scopes;
            let shown_as: Vec<&str> = scopes.layouts().filter(|layout| path.ends_with(layout)).collect();
            self.check_layout(&file, &theme, &shown_as);
        }
        Ok(())
    }

    /// `None` if it is not a mission, nor any of the files that missions are made from.
    fn check_data(
        &self,
        file: &Document,
        has: impl Fn(&str) -> bool,
        lists: impl Fn(&str) -> bool,
    ) -> Option<Result<(), FileError>> {
        let is_in_missions = file.name().parent().is_some_and(|folder| folder.ends_with("missions"));
        let check: fn(&Self, &Document, &Content) -> Result<(), FileError> =
            if has("battle") || has("prompts") || is_in_missions {
                |_, file, content| parse_mission(file, content).map(drop)
            } else if has("landscapes") || has("transformations") {
                |_, file, content| content.looks.with(file).map(drop)
            } else if has("regions") {
                |checker, file, content| check_roster(file, content, &checker.files)
            } else if lists("rule") {
                |_, file, _| Charm::lay_over(&[], file).map(drop)
            } else if has("kinds") || has("prowl") {
                |_, file, content| content.definitions.with_units(file).map(drop)
            } else if lists("reach") {
                |_, file, content| content.definitions.with_weapons(file).map(drop)
            } else if lists("missions") {
                |checker, file, _| checker.check_campaign(file)
            } else if has("scenes") || has("cast") {
                |checker, file, content| {
                    Story::load(&checker.files, &content.definitions)?.with(file, &content.definitions).map(drop)
                }
            } else {
                return None;
            };
        Some(match &self.content {
            Some(content) => check(self, file, content),
            None => Content::load(&self.files).map(drop),
        })
    }

    fn check_campaign(&self, file: &Document) -> Result<(), FileError> {
        let known = MissionId::all(&self.files);
        for (number, chapter) in CampaignFile::parse(file)?.chapters.iter().enumerate() {
            if let Some((index, name)) = chapter.missions.iter().enumerate().find(|(_, name)| !known.contains(name)) {
                let place = ValuePath::default().item(number).field("missions").item(index);
                return Err(file.explain(place.error(unknown_name("mission", &name.0, known.iter().map(|it| &*it.0)))));
            }
        }
        Ok(())
    }
}
