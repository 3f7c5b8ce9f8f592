//! Working on the board. The pointer, the keys and a pad all move one cursor, and use the tool there.

use bevy::prelude::*;

use super::MissionWork;
use super::edits::{tile_of, unit_address};
use super::tools::Tool;
use crate::board::{Framing, tile_at};
use crate::input::MenuAction;
use crate::layout::host::{Keys, Pointer};
use crate::layout::{Elements, Focus, Pointed};
use crate::rules::map::PROPS;
use crate::rules::{Direction, Role, Tile};
use crate::states::{Desk, Frame};
use crate::workshop::Workbench;
use crate::workshop::workbench::{Page, Subject, UndoStep};

/// The button that the board is drawn behind. It takes the focus like any other.
pub(super) const NODE: &str = "editor-board";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_observer(use_keys.run_if(in_state(Desk::Mission)));
    app.add_systems(OnEnter(Desk::Lobby), |mut hand: ResMut<Hand>| *hand = default());
    app.add_systems(Update, use_pointer.run_if(in_state(Desk::Mission)).in_set(Frame::Decide));
}

#[derive(Resource)]
pub(super) struct Hand {
    pub tool: Tool,
    pub cursor: Tile,
    /// A unit's letter or a prop's glyph that has been picked up, and where from.
    pub carried: Option<(char, Tile)>,
    /// Of the next enemy: as the last was turned.
    pub facing: Direction,
    /// While the pointer's button is down on the board. All that it paints is one step for Undo.
    stroke: Option<UndoStep>,
}

impl Default for Hand {
    fn default() -> Self {
        Self { tool: default(), cursor: default(), carried: None, facing: Direction::West, stroke: None }
    }
}

impl MissionWork {
    /// One who is shown there, or else one who is put there.
    fn unit_at(&self, tile: Tile) -> Option<usize> {
        let units = 0..self.file.battle.units.len();
        let shown = self
            .mission
            .setup
            .start
            .pieces()
            .take(units.len())
            .position(|(_, piece)| piece.is_standing() && piece.tile == tile);
        shown.or_else(|| units.into_iter().find(|&unit| tile_of(&self.file.battle, unit) == Some(tile)))
    }

    fn prop_at(&self, tile: Tile) -> Option<char> {
        let start = self.mission.setup.situation(&self.mission.setup.start);
        let role = start.role(start.occupant(tile)?);
        PROPS.iter().find(|(_, other)| *other == role).map(|&(glyph, _)| glyph)
    }
}

impl Hand {
    pub fn take(&mut self, tool: Tool) {
        self.tool = tool;
        self.carried = None;
    }

    /// Whether it changed the mission.
    fn apply(&mut self, bench: &mut Workbench, step: UndoStep) -> bool {
        let Subject::Mission(work) = &bench.subject else { return false };
        let tile = self.cursor;
        let unit = work.unit_at(tile);
        let placed = unit.and_then(|unit| Some((work.file.battle.units[unit].mark, tile_of(&work.file.battle, unit)?)));
        match (&self.tool, placed) {
            (Tool::Select, _) => {
                self.carried = placed.or(work.prop_at(tile).map(|glyph| (glyph, tile)));
                select(bench, unit);
                false
            }
            (Tool::Unit(_), Some(_)) if bench.selected().first() == unit.as_ref() => {
                self.facing = bench.turn_unit().unwrap_or(self.facing);
                true
            }
            (Tool::Unit(_), Some(_)) => {
                select(bench, unit);
                false
            }
            (Tool::Unit(name), None) => {
                let kind = work.kinds().find(|kind| kind.name == *name).cloned();
                let index = work.file.battle.units.len();
                let is_placed = bench.sketch(step, |sketch| sketch.put_unit(tile, &kind?, self.facing));
                if is_placed {
                    select(bench, Some(index));
                }
                is_placed
            }
            (Tool::Erase, Some((mark, from))) => bench.sketch(step, |sketch| sketch.carry(mark, from, None)),
            (Tool::Erase, None) => bench.sketch(step, |sketch| sketch.erase(tile)),
            (&Tool::Terrain(terrain), _) => bench.sketch(step, |sketch| sketch.paint(tile, terrain)),
            (Tool::Flames, _) => bench.sketch(step, |sketch| sketch.kindle(tile)),
            (&Tool::Prop(glyph), _) => bench.sketch(step, |sketch| sketch.put_prop(tile, glyph)),
        }
    }

    /// On a tile it moves there. On an officer, an enemy goes under him, or leaves him if he was under him.
    fn drop(&mut self, bench: &mut Workbench) {
        let (Some((mark, from)), Subject::Mission(work)) = (self.carried.take(), &bench.subject) else { return };
        let units = &work.file.battle.units;
        let own = units.iter().position(|unit| unit.mark == mark);
        let there = work.unit_at(self.cursor);
        let officer =
            there.map(|it| &units[it]).filter(|it| work.kind_of(it).is_some_and(|kind| kind.role == Role::Officer));
        match own.zip(officer) {
            _ if from == self.cursor || (own.is_some() && own == there) => false,
            Some((own, officer)) => {
                let under = unit_address(own).field("under");
                let value = Some(format!("'{}'", officer.mark)).filter(|_| units[own].under != Some(officer.mark));
                bench.edit(UndoStep::New, |ron, _| match value {
                    Some(value) => ron.put(&under, &value),
                    None => ron.remove(&under),
                })
            }
            None => bench.sketch(UndoStep::New, |sketch| sketch.carry(mark, from, Some(self.cursor))),
        };
    }
}

fn select(bench: &mut Workbench, unit: Option<usize>) {
    bench.select(unit.into_iter().collect());
    match unit {
        Some(_) => bench.page = Page::Unit,
        None if bench.page == Page::Unit => bench.page = Page::Mission,
        None => {}
    }
}

fn use_pointer(
    pointer: Res<Pointer>,
    pointed: Res<Pointed>,
    elements: Elements,
    framing: Single<&Framing>,
    mut hand: ResMut<Hand>,
    mut bench: ResMut<Workbench>,
) {
    let Subject::Mission(work) = &bench.subject else { return };
    let is_on_board = pointed.control.is_some() && pointed.control == elements.named(NODE);
    let tile = pointer.position.filter(|_| is_on_board).map(|at| tile_at(framing.point_under(at)));
    let tile = tile.filter(|&tile| work.mission.setup.ground.contains(tile));
    let is_click = pointer.click.is_some() && tile.is_some();
    let entered = tile.filter(|&tile| (pointer.moved || is_click) && tile != hand.cursor);
    if let Some(tile) = entered {
        hand.cursor = tile;
    }
    let paints = entered.is_some() && !matches!(hand.tool, Tool::Select | Tool::Unit(_));
    if let Some(step) = if is_click { Some(UndoStep::New) } else { hand.stroke.filter(|_| paints) } {
        hand.stroke = Some(if hand.apply(&mut bench, step) { UndoStep::Same } else { step });
    }
    if !pointer.is_down && hand.stroke.is_some() {
        hand.stroke = None;
        hand.carried = hand.carried.filter(|_| tile.is_some());
        hand.drop(&mut bench);
    }
}

/// At the board's edge, a direction moves the focus on as it does anywhere.
fn use_keys(
    action: On<MenuAction>,
    elements: Elements,
    focus: Res<Focus>,
    mut keys: ResMut<Keys>,
    mut hand: ResMut<Hand>,
    mut bench: ResMut<Workbench>,
) {
    let Subject::Mission(work) = &bench.subject else { return };
    let ground = &work.mission.setup.ground;
    let cursor = Tile::new(hand.cursor.column.min(ground.width() - 1), hand.cursor.row.min(ground.height() - 1));
    let next = action.heading().map(|by| Tile::new(cursor.column + by.x as i8, cursor.row + by.y as i8));
    let next = next.filter(|&tile| ground.contains(tile));
    hand.cursor = cursor;
    match (*action, next) {
        (MenuAction::Cancel, _) if hand.carried.is_some() => hand.carried = None,
        (MenuAction::Cancel, _) => hand.take(Tool::Select),
        _ if focus.control != elements.named(NODE) => {}
        (MenuAction::Confirm, _) if hand.carried.is_some() => hand.drop(&mut bench),
        (MenuAction::Confirm, _) => {
            hand.apply(&mut bench, UndoStep::New);
        }
        (_, Some(tile)) => {
            hand.cursor = tile;
            keys.navigation = None;
        }
        (_, None) => {}
    }
}
