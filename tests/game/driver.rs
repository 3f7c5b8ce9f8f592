//! Gives a command as a player would: by buttons alone, or by the mouse alone.

use bevy::prelude::*;
use tiger_tally::battle::Actor;
use tiger_tally::board::{Framing, tile_centre};
use tiger_tally::input::Action;
use tiger_tally::rules::{Command, Direction, Tile};

use crate::harness::Harness;

/// The default keys, written out so that the tests would notice a change to them.
pub fn press_default_key(game: &mut Harness, action: Action) {
    game.tap(match action {
        Action::Up => KeyCode::KeyW,
        Action::Down => KeyCode::ArrowDown,
        Action::Left => KeyCode::KeyA,
        Action::Right => KeyCode::ArrowRight,
        Action::Confirm => KeyCode::Enter,
        Action::Jump => KeyCode::Space,
        Action::Dash => KeyCode::ShiftLeft,
        Action::Fire => KeyCode::KeyJ,
        Action::SwitchWeapon => KeyCode::KeyK,
        Action::ChangeForm => KeyCode::KeyT,
        Action::Prowl => KeyCode::KeyC,
        Action::EndTurn => KeyCode::KeyE,
        other => panic!("the driver does not use {other:?}"),
    });
}

fn verb_of(command: Command) -> Option<Action> {
    match command {
        Command::Walk { .. } => None,
        Command::Jump { .. } => Some(Action::Jump),
        Command::Dash { .. } => Some(Action::Dash),
        Command::Fire { .. } => Some(Action::Fire),
        Command::SwitchWeapon { .. } => Some(Action::SwitchWeapon),
        Command::ChangeForm { .. } => Some(Action::ChangeForm),
        Command::Prowl { .. } => Some(Action::Prowl),
        Command::EndTurn => Some(Action::EndTurn),
    }
}

fn target_of(command: Command, from: Tile) -> Option<Tile> {
    match command {
        Command::Walk { to, .. } | Command::Jump { to, .. } => Some(to),
        Command::Dash { direction, .. } | Command::Fire { direction, .. } => Some(from.next(direction)),
        _ => None,
    }
}

fn toward(from: Tile, to: Tile) -> Action {
    match from.toward(to).unwrap() {
        Direction::North => Action::Up,
        Direction::East => Action::Right,
        Direction::South => Action::Down,
        Direction::West => Action::Left,
    }
}

impl Harness {
    /// Straight onto its actor, for a test that is not about input and has the whole campaign to get through.
    pub fn command(&mut self, command: Command) {
        self.issue(command);
        self.frames(3);
    }

    pub fn issue(&mut self, command: Command) {
        let world = self.app.world_mut();
        let actors =
            world.query::<(Entity, &Actor)>().iter(world).map(|(entity, actor)| (entity, actor.0)).collect::<Vec<_>>();
        let (actor, _) = actors.iter().find(|(_, id)| Some(*id) == command.actor()).unwrap_or(&actors[0]);
        world.entity_mut(*actor).insert(command);
    }

    pub fn command_by_keys(&mut self, command: Command) {
        self.command_by(press_default_key, command);
    }

    pub fn command_by(&mut self, press: impl Fn(&mut Self, Action) + Copy, command: Command) {
        let from = command.actor().map(|actor| self.battle().position()[actor].tile).unwrap_or_default();
        if command.actor().is_some_and(|actor| self.aim().selected != Some(actor)) {
            self.steer(press, from, None);
            press(self, Action::Confirm);
        }
        verb_of(command).into_iter().for_each(|verb| press(self, verb));
        if let Some(target) = target_of(command, from) {
            self.steer(press, target, verb_of(command).map(|_| from));
            press(self, Action::Confirm);
        }
    }

    /// An armed verb is aimed from its actor; a free cursor moves from where it is.
    fn steer(&mut self, press: impl Fn(&mut Self, Action), target: Tile, aimed_from: Option<Tile>) {
        for _ in 0..24 {
            match self.aim().cursor {
                Some(cursor) if cursor == target => return,
                Some(cursor) => press(self, toward(aimed_from.unwrap_or(cursor), target)),
                // The mouse left it off the board.
                None => press(self, Action::Up),
            }
        }
        panic!("the cursor cannot reach {target}");
    }

    pub fn command_by_mouse(&mut self, command: Command) {
        let Some(actor) = command.actor() else { return self.click("end-turn") };
        let from = self.battle().position()[actor].tile;
        self.click_tile(from, MouseButton::Left);
        if let Some(verb) = verb_of(command) {
            let button = self.elements(move |elements| {
                let is_for_verb =
                    |&button: &Entity| elements.rows(button).any(|row| row.text("action") == Some(verb.name()));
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

    pub fn click_tile(&mut self, tile: Tile, button: MouseButton) {
        let position = self.position_of(tile);
        self.click_at(position, button);
    }
}
