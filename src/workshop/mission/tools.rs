//! The mission editor's palette, and the buttons that act on the board or on the selected unit.

use bevy::prelude::*;
use strum::VariantNames;

use super::MissionWork;
use super::edits::{self, Sketch};
use super::fields::named_kind;
use super::hand::Hand;
use crate::board::art;
use crate::campaign::lore;
use crate::input::EditorAction;
use crate::layout::LayoutApp;
use crate::locale::Locale;
use crate::rules::map::{PROPS, TERRAIN};
use crate::rules::{Direction, Role, Terrain};
use crate::states::{Desk, Frame};
use crate::workshop::workbench::{News, Subject, UndoStep};
use crate::workshop::{EDITOR, Workbench};

pub(super) fn plugin(app: &mut App) {
    app.for_layout(EDITOR).add_view::<ToolsView>("editor").add_actions::<ToolAction>();
    app.add_observer(press.run_if(in_state(Desk::Mission))).add_observer(use_key.run_if(in_state(Desk::Mission)));
    let is_outdated = resource_changed::<Workbench>.or_eager(resource_changed::<Hand>);
    app.add_systems(Update, fill.run_if(in_state(Desk::Mission).and_then(is_outdated)).in_set(Frame::Describe));
}

/// What a click on the board does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Select,
    Erase,
    Terrain(Terrain),
    Flames,
    Prop(char),
    Unit(String),
}

#[derive(Reflect, Clone, Copy)]
struct ToolIndex(usize);

#[derive(Event, Reflect, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum ToolAction {
    Tool(ToolIndex),
    Wider,
    Narrower,
    Taller,
    Shorter,
}

#[derive(Component, Reflect, Default)]
pub(in crate::workshop) struct ToolsView {
    shelves: Vec<Shelf>,
    /// The one in hand, and how it is used.
    tool: String,
    columns: String,
    board_rows: String,
    has_unit: bool,
}

#[derive(Reflect)]
struct Shelf {
    name: String,
    tools: Vec<ToolRow>,
}

#[derive(Reflect)]
struct ToolRow {
    index: ToolIndex,
    name: String,
    picture: String,
    selected: bool,
}

/// One of the palette's buttons.
struct Entry {
    tool: Tool,
    shelf: &'static str,
    name: String,
    picture: String,
}

fn palette(work: &MissionWork, locale: &Locale) -> Vec<Entry> {
    let scenery = work.content.looks.scenery(&work.file.battle.landscape);
    let entry = |tool, shelf, key: &str, picture: &str| Entry {
        tool,
        shelf,
        name: locale.text(key),
        picture: picture.to_owned(),
    };
    let mut entries = vec![
        entry(Tool::Select, "ground", "editor-tool-select", art::CURSOR),
        entry(Tool::Erase, "ground", "editor-tool-erase", "art/icons/erase.svg"),
    ];
    for (_, terrain) in TERRAIN {
        let picture = match terrain {
            Terrain::Grass => &scenery.colours.land.to_string(),
            Terrain::Road => &scenery.colours.road.to_string(),
            Terrain::Rock => &scenery.rock,
            Terrain::Bamboo => &scenery.trees,
            Terrain::Current(_) | Terrain::Waymark(_) => art::of_terrain(terrain).unwrap_or_default(),
            _ => lore::terrain_topic(terrain).map_or("", |(_, picture)| picture),
        };
        let key = lore::terrain_topic(terrain).map_or(format!("editor-tool-{terrain:?}"), |(key, _)| key.to_owned());
        entries.push(entry(Tool::Terrain(terrain), "ground", &key, picture));
    }
    entries.push(entry(Tool::Flames, "ground", lore::FLAMES.0, lore::FLAMES.1));
    let roles = PROPS.map(|(_, role)| ("ground", role)).into_iter();
    for (shelf, role) in roles.chain([("heroes", Role::Hero), ("soldiers", Role::Soldier), ("officers", Role::Officer)])
    {
        let prop = PROPS.iter().find(|(_, other)| *other == role).map(|&(glyph, _)| Tool::Prop(glyph));
        for kind in work.kinds().filter(|kind| kind.role == role).take(if prop.is_some() { 1 } else { usize::MAX }) {
            let named = named_kind(kind, locale);
            entries.push(Entry {
                tool: prop.clone().unwrap_or(Tool::Unit(kind.name.clone())),
                shelf,
                name: named.label,
                picture: named.picture,
            });
        }
    }
    entries
}

fn fill(bench: Res<Workbench>, hand: Res<Hand>, locale: Res<Locale>, mut view: Single<&mut ToolsView>) {
    let Subject::Mission(work) = &bench.subject else { return };
    let entries: Vec<(usize, Entry)> = palette(work, &locale).into_iter().enumerate().collect();
    let row = |(index, entry): &(usize, Entry)| ToolRow {
        index: ToolIndex(*index),
        name: entry.name.clone(),
        picture: entry.picture.clone(),
        selected: entry.tool == hand.tool,
    };
    let shelf = |entries: &[(usize, Entry)]| Shelf {
        name: locale.text(&format!("editor-shelf-{}", entries[0].1.shelf)),
        tools: entries.iter().map(row).collect(),
    };
    let name = entries.iter().find(|(_, entry)| entry.tool == hand.tool).map_or("", |(_, entry)| &entry.name);
    let how = match hand.tool {
        _ if hand.carried.is_some() => "editor-how-drop",
        Tool::Select => "editor-how-select",
        Tool::Erase => "editor-how-erase",
        Tool::Unit(_) => "editor-how-place",
        Tool::Terrain(_) | Tool::Flames | Tool::Prop(_) => "editor-how-paint",
    };
    let ground = &work.mission.setup.ground;
    **view = ToolsView {
        shelves: entries.chunk_by(|a, b| a.1.shelf == b.1.shelf).map(shelf).collect(),
        tool: locale.format("editor-how", [("tool", name.into()), ("how", locale.text(how).into())]),
        columns: ground.width().to_string(),
        board_rows: ground.height().to_string(),
        has_unit: !bench.selected().is_empty(),
    };
}

fn press(action: On<ToolAction>, mut bench: ResMut<Workbench>, mut hand: ResMut<Hand>, locale: Res<Locale>) {
    let Subject::Mission(work) = &bench.subject else { return };
    let (columns, rows) = match *action {
        ToolAction::Tool(ToolIndex(index)) => {
            return hand
                .take(palette(work, &locale).into_iter().nth(index).map(|entry| entry.tool).unwrap_or_default());
        }
        ToolAction::Wider => (1, 0),
        ToolAction::Narrower => (-1, 0),
        ToolAction::Taller => (0, 1),
        ToolAction::Shorter => (0, -1),
    };
    bench.sketch(UndoStep::New, |sketch| sketch.resize(columns, rows));
}

fn use_key(action: On<EditorAction>, mut bench: ResMut<Workbench>, mut hand: ResMut<Hand>, locale: Res<Locale>) {
    let Subject::Mission(work) = &bench.subject else { return };
    let tools: Vec<Tool> = palette(work, &locale).into_iter().map(|entry| entry.tool).collect();
    let index = tools.iter().position(|tool| *tool == hand.tool).unwrap_or(0);
    match *action {
        EditorAction::NextTool => hand.take(tools[(index + 1) % tools.len()].clone()),
        EditorAction::PreviousTool => hand.take(tools[(index + tools.len() - 1) % tools.len()].clone()),
        EditorAction::Turn => hand.facing = bench.turn_unit().unwrap_or(hand.facing),
        EditorAction::Delete => {
            let unit = bench.selected().first().and_then(|&unit| {
                Some((work.file.battle.units.get(unit)?.mark, edits::tile_of(&work.file.battle, unit)?))
            });
            if let Some((mark, tile)) = unit {
                bench.sketch(UndoStep::New, |sketch| sketch.carry(mark, tile, None));
            }
        }
        _ => {}
    }
}

impl Workbench {
    /// Whether the edit was made and changed anything.
    pub(super) fn sketch(&mut self, step: UndoStep, edit: impl FnOnce(&mut Sketch) -> Option<()>) -> bool {
        let Subject::Mission(work) = &self.subject else { return false };
        let battle = work.file.battle.clone();
        let before = self.draft.ron().text().clone();
        let mut loses_a_unit = false;
        let is_accepted = self.edit(step, |ron, selected| {
            Sketch::edit(ron, &battle, edit)?;
            loses_a_unit = ron.find(&edits::unit_address(battle.units.len() - 1)).is_none();
            // The index would then be another's.
            if loses_a_unit {
                selected.clear();
            }
            Some(())
        });
        if loses_a_unit && !is_accepted {
            self.news = News::Refusal("editor-unit-is-needed");
        }
        before != *self.draft.ron().text()
    }

    /// The way that the selected enemy now faces.
    pub(super) fn turn_unit(&mut self) -> Option<Direction> {
        let Subject::Mission(work) = &self.subject else { return None };
        let enemy = self
            .selected()
            .first()
            .copied()
            .filter(|&unit| work.kind_of(&work.file.battle.units[unit]).is_some_and(|it| it.role.is_enemy()));
        let Some(unit) = enemy else {
            self.news = News::Refusal("editor-only-enemies-turn");
            return None;
        };
        let opening = work.file.battle.units[unit].opening;
        let facing = work.mission.setup.start.pieces().nth(unit).map(|(_, piece)| piece.facing)?;
        self.edit(UndoStep::New, |ron, _| edits::turn(ron, unit, opening, facing)).then_some(facing.clockwise())
    }
}
