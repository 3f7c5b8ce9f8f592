//! What the inspector shows of a mission, and the names that its values are chosen from.

use bevy::prelude::default;

use super::MissionWork;
use super::edits::{tile_of, unit_address};
use crate::files::Address;
use crate::locale::Locale;
use crate::rules::{Kind, Role, Turn, Unit};
use crate::workshop::inspector::Rows;
use crate::workshop::picker::Named;
use crate::workshop::shape::{Field, Shape, Source, bare, form, list, number, optional, required, words};
use crate::workshop::workbench::Page;

fn verb() -> Shape {
    Shape::OneOf(words(&["Jump", "Dash", "Switch", "Form", "Prowl", "Tally"]))
}

fn turn() -> Shape {
    number(1.0, Turn::MAX.0.into(), 1.0)
}

fn goal() -> Shape {
    // `Fell` and `Seize` are challenges too, which are worded otherwise.
    let aimed = [("Fell-one", "Fell(<>)", Source::Enemies), ("Seize-one", "Seize(<>)", Source::Officers)];
    let aimed = aimed.map(|(name, blank, source)| bare(name, blank, Shape::Chosen(source)));
    Shape::OneOf([words(&["Hold", "Rout"]), aimed.into(), words(&["Escape", "Deliver", "Truce"])].concat())
}

fn challenge() -> Shape {
    let counted = ["Fell(1)", "Drown(1)", "Crossfire(1)", "Seize(1)", "Burst(1)", "Burn(1)", "Defect(1)"]
        .map(|blank| form(blank, number(1.0, 40.0, 1.0)));
    let others = vec![form("WinBy(2)", turn()), form("Without(Jump)", verb())];
    Shape::OneOf([words(&["Unhurt", "KeepHouses", "Spare", "Unseen"]), others, counted.into()].concat())
}

fn condition() -> Shape {
    let named = [("At(<>)", Source::Tiles), ("Holding(<>)", Source::Weapons), ("InForm(<>)", Source::Forms)];
    let named = named.map(|(blank, source)| form(blank, Shape::Chosen(source)));
    let state = Shape::OneOf([words(&["Moved", "Struck", "Prowling", "Fallen"]), named.into()].concat());
    let about = Shape::Tuple(vec![("who", Shape::Chosen(Source::Units)), ("state", state)]);
    let holding =
        vec![form("Turn(1)", turn()), form("Is(<>, Moved)", about), form("Not(Safe)", Shape::Later(condition))];
    Shape::OneOf([holding, words(&["Safe", "Commanding"])].concat())
}

fn speeches(name: &str) -> Field {
    let speech = Shape::Tuple(vec![("speaker", Shape::Chosen(Source::Speakers)), ("text", Shape::Phrase)]);
    optional(name, list(speech, r#"(<>, "")"#), "[]")
}

impl MissionWork {
    pub(super) fn kind_of(&self, unit: &Unit) -> Option<&Kind> {
        self.kinds().find(|kind| kind.name == unit.kind)
    }

    pub(super) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.content.definitions.kinds().map(|(_, kind)| kind)
    }

    pub fn inspect(&self, page: Page, selected: &[usize], rows: &mut Rows) {
        let top = Address::default();
        match (page, selected.first()) {
            (Page::Unit, Some(&unit)) => {
                rows.fields(&unit_address(unit), &self.unit_fields(unit).unwrap_or_default(), 0)
            }
            (Page::Unit, None) => rows.heading("no-unit"),
            (Page::Story, _) => {
                rows.fields(&top.field_or("story", "(\n)"), &[speeches("before"), speeches("after")], 0);
                let prompt = vec![
                    required("text", Shape::Phrase),
                    optional("at", Shape::Chosen(Source::Tiles), ""),
                    optional("when", list(condition(), ""), "[]"),
                ];
                rows.fields(&top, &[optional("prompts", list(Shape::Struct(prompt), r#"(text: "")"#), "[]")], 0);
            }
            _ => {
                rows.fields(&top, &[required("name", Shape::Phrase), optional("summary", Shape::Phrase, "")], 0);
                let battle = [
                    required("goal", goal()),
                    required("turns", turn()),
                    optional("houses_to_spare", number(0.0, 40.0, 1.0), "0"),
                    optional("landscape", Shape::Chosen(Source::Landscapes), "River"),
                    optional("challenges", list(challenge(), ""), "[]"),
                    optional("withheld", list(verb(), ""), "[]"),
                ];
                rows.fields(&top.field("battle"), &battle, 0);
                rows.fields(&top, &[optional("teaches", verb(), "")], 0);
            }
        }
    }

    fn unit_fields(&self, unit: usize) -> Option<Vec<Field>> {
        let kind = self.kind_of(self.file.battle.units.get(unit)?)?;
        let health = optional("health", number(1.0, kind.health.0.into(), 1.0), &kind.health.0.to_string());
        let mut fields = vec![required("kind", Shape::Chosen(Source::Kinds)), health];
        if kind.role.is_enemy() {
            let facing = || Shape::OneOf(words(&["North", "East", "South", "West"]));
            let opening = ["Fire(West)", "Face(West)", "Sleep(West)", "Watch(West)"].map(|blank| form(blank, facing()));
            let opening = [opening.into(), words(&["Plan"])].concat();
            fields.extend([
                optional("opening", Shape::OneOf(opening), "Plan"),
                optional("under", Shape::Chosen(Source::Officers), ""),
                optional("army", Shape::OneOf(words(&["Red", "White"])), "Red"),
                optional("arrives", number(1.0, self.file.battle.turns.0.into(), 1.0), "1"),
            ]);
        }
        Some(fields)
    }

    pub fn names(&self, source: Source, locale: &Locale) -> Vec<Named> {
        let figure = |name: &str, picture: &String| Named {
            label: locale.text(&format!("unit-{name}")),
            picture: picture.clone(),
            ..Named::string(name)
        };
        let forms = || self.file.battle.units.iter().filter_map(|unit| self.kind_of(unit)).flat_map(|kind| &kind.forms);
        let mut names: Vec<Named> = match source {
            Source::Kinds => {
                self.kinds().filter(|kind| kind.role.is_unit()).map(|kind| named_kind(kind, locale)).collect()
            }
            Source::Units => self.units(|_| true, locale),
            Source::Enemies => self.units(Role::is_enemy, locale),
            Source::Officers => self.units(|role| role == Role::Officer, locale),
            Source::Speakers => {
                let is_prop = |name: &str| self.kinds().any(|kind| kind.name == name && !kind.role.is_unit());
                self.content
                    .story
                    .speakers()
                    .filter(|(name, _)| !is_prop(name))
                    .map(|(name, portrait)| figure(name, portrait))
                    .collect()
            }
            Source::Forms => forms().map(|form| figure(&form.name, &form.figure)).collect(),
            Source::Weapons => {
                let weapons = forms().flat_map(|form| &form.weapons).map(|&id| &self.content.definitions[id]);
                weapons
                    .map(|it| Named {
                        label: locale.text(&format!("weapon-{}", it.name)),
                        picture: it.icon.clone(),
                        ..Named::string(&it.name)
                    })
                    .collect()
            }
            Source::Tiles => {
                self.mission.setup.ground.tiles().map(|(tile, _)| Named::string(tile.to_string())).collect()
            }
            Source::Landscapes => {
                let landscapes = self.content.looks.landscapes().iter();
                landscapes
                    .map(|it| {
                        let key = format!("inspect-{}", it.name);
                        let label = if locale.has(&key) { locale.text(&key) } else { it.name.to_string() };
                        Named {
                            label,
                            picture: it.trees.clone(),
                            ron: ron::to_string(&it.name).unwrap_or_default(),
                            ..default()
                        }
                    })
                    .collect()
            }
            _ => Vec::new(),
        };
        let mut seen = std::collections::BTreeSet::new();
        names.retain(|named| seen.insert(named.ron.clone()));
        names
    }

    fn units(&self, is_wanted: impl Fn(Role) -> bool, locale: &Locale) -> Vec<Named> {
        let named = |(index, unit): (usize, &Unit)| {
            let kind = named_kind(self.kind_of(unit).filter(|kind| is_wanted(kind.role))?, locale);
            Some(Named {
                label: format!("{} {}", kind.label, tile_of(&self.file.battle, index)?),
                ron: format!("'{}'", unit.mark),
                ..kind
            })
        };
        self.file.battle.units.iter().enumerate().filter_map(named).collect()
    }
}

pub(super) fn named_kind(kind: &Kind, locale: &Locale) -> Named {
    let (name, picture) = kind.forms.first().map(|form| (form.name.as_str(), form.figure.clone())).unwrap_or_default();
    Named { label: locale.text(&format!("unit-{name}")), picture, ..Named::string(&kind.name) }
}
