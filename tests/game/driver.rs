//! Gives a command as a player would: by buttons alone, or by the mouse alone.

use bevy::prelude::*;
use tiger_tally::battle::{Actor, GuildRoot};
use tiger_tally::board::{Framing, tile_centre};
use tiger_tally::input::{Action, BattleAction, MenuAction};
use tiger_tally::rules::{Act, Command, Direction, PieceId, Tile};

use crate::harness::Harness;

/// The default keys, written out so that the tests would notice a change to them.
pub fn press_default_key(game: &mut Harness, action: Action) {
    game.tap(match action.name() {
        "up" => KeyCode::KeyW,
        "down" => KeyCode::ArrowDown,
        "left" => KeyCode::KeyA,
        "right" => KeyCode::ArrowRight,
        "confirm" => KeyCode::Enter,
        "jump" => KeyCode::Space,
        "dash" => KeyCode::ShiftLeft,
        "fire" => KeyCode::KeyJ,
        "switch" => KeyCode::KeyK,
        "form" => KeyCode::KeyT,
        "prowl" => KeyCode::KeyC,
        "end-turn" => KeyCode::KeyE,
        other => panic!("the driver does not use {other}"),
    });
}

pub fn verb_of(command: Command) -> Option<BattleAction> {
    match command {
        Command::Walk { .. } => None,
        Command::Jump { .. } => Some(BattleAction::Jump),
        Command::Dash { .. } => Some(BattleAction::Dash),
        Command::Fire { .. } => Some(BattleAction::Fire),
        Command::SwitchWeapon => Some(BattleAction::SwitchWeapon),
        Command::ChangeForm => Some(BattleAction::ChangeForm),
        Command::Prowl => Some(BattleAction::Prowl),
        Command::EndTurn => Some(BattleAction::EndTurn),
    }
}

pub fn target_of(command: Command, from: Tile) -> Option<Tile> {
    match command {
        Command::Walk { to } | Command::Jump { to } => Some(to),
        Command::Dash { direction } | Command::Fire { direction } => Some(from.next(direction)),
        _ => None,
    }
}

fn toward(from: Tile, to: Tile) -> Action {
    Action::Menu(match from.toward(to).unwrap() {
        Direction::North => MenuAction::Up,
        Direction::East => MenuAction::Right,
        Direction::South => MenuAction::Down,
        Direction::West => MenuAction::Left,
    })
}

impl Harness {
    /// Straight onto its actor, for a test that is not about input and has the whole campaign to get through.
    pub fn command(&mut self, act: Act) {
        self.issue(act);
        self.frames(3);
    }

    pub fn issue(&mut self, act: Act) {
        let entity = self.entity_of(act.actor);
        self.app.world_mut().entity_mut(entity).insert(act.command);
    }

    /// With no piece, the guild's own.
    pub fn entity_of(&mut self, piece: Option<PieceId>) -> Entity {
        let world = self.app.world_mut();
        let mut actors = world.query_filtered::<(Entity, Option<&Actor>), Or<(With<Actor>, With<GuildRoot>)>>();
        actors.iter(world).find(|(_, actor)| actor.map(|it| it.0) == piece).unwrap().0
    }

    pub fn command_by_keys(&mut self, act: Act) {
        self.command_by(press_default_key, act);
    }

    pub fn command_by(&mut self, press: impl Fn(&mut Self, Action) + Copy, Act { actor, command }: Act) {
        let from = actor.map(|actor| self.battle().position()[actor].tile).unwrap_or_default();
        if actor.is_some() && self.aim().selected != actor {
            self.steer(press, from, None);
            press(self, MenuAction::Confirm.into());
        }
        if let Some(verb) = verb_of(command) {
            press(self, verb.into());
        }
        if let Some(target) = target_of(command, from) {
            self.steer(press, target, verb_of(command).map(|_| from));
            press(self, MenuAction::Confirm.into());
        }
    }

    /// An armed verb is aimed from its actor; a free cursor moves from where it is.
    fn steer(&mut self, press: impl Fn(&mut Self, Action), target: Tile, aimed_from: Option<Tile>) {
        for _ in 0..24 {
            match self.aim().cursor {
                Some(cursor) if cursor == target => return,
                Some(cursor) => press(self, toward(aimed_from.unwrap_or(cursor), target)),
                // The mouse left it off the board.
                None => press(self, MenuAction::Up.into()),
            }
        }
        panic!("the cursor cannot reach {target}");
    }

    pub fn command_by_mouse(&mut self, Act { actor, command }: Act) {
        let Some(actor) = actor else { return self.click("end-turn") };
        let from = self.battle().position()[actor].tile;
        self.click_tile(from, MouseButton::Left);
        if let Some(verb) = verb_of(command) {
            let button = self.elements(move |elements| {
                let is_for_verb = |&button: &Entity| elements.id(button) == Some(&verb);
                elements.rect(elements.controls().into_iter().find(is_for_verb)?)
            });
            self.click_at(button.unwrap().center(), MouseButton::Left);
        }
        if let Some(target) = target_of(command, from) {
            // A roar may be "aimed" off the board; any tile commits it.
            let on_board = self.battle().setup().ground.contains(target);
            self.click_tile(if on_board { target } else { from }, MouseButton::Left);
        }
    }

    pub fn position_of(&mut self, tile: Tile) -> Vec2 {
        let world = self.app.world_mut();
        world.query::<&Framing>().single(world).unwrap().window_position(tile_centre(tile))
    }

    pub fn point_at_tile(&mut self, tile: Tile) {
        let position = self.position_of(tile);
        self.point_at(position);
        self.frames(3);
    }

    pub fn click_tile(&mut self, tile: Tile, button: MouseButton) {
        let position = self.position_of(tile);
        self.click_at(position, button);
    }
}
