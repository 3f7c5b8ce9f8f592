//! What the player is about to do, and what would come of it.

use bevy::prelude::*;

use super::{Begin, Session, remove};
use crate::assets::sound::Play;
use crate::input::{Action, Pressed};
use crate::rules::{Command, Forecast, PieceId, Preview, Reach, Refusal, Side, Tile, View};
use crate::states::{Frame, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Battle), begin.in_set(Begin));
    app.add_systems(OnExit(Scene::Battle), (remove::<Aim>, remove::<AimPreview>));
    app.add_systems(Update, sound_out.run_if(resource_exists_and_changed::<Aim>).in_set(Frame::Mirror));
    app.add_systems(
        Update,
        look_ahead
            .run_if(resource_exists_and_changed::<Session>.or_else(resource_exists_and_changed::<Aim>))
            .in_set(Frame::Mirror),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub selected: Option<PieceId>,
    pub armed: Option<Armed>,
    pub cursor: Option<Tile>,
    /// What a hint has put forward. It stands in for the rest until the player steers.
    pub suggested: Option<Command>,
    /// Why the last thing asked for did not happen.
    pub complaint: Option<Complaint>,
}

/// A verb that is waiting for its direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armed {
    Jump,
    Dash,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complaint {
    Refused(Refusal),
    NoDirection,
    NothingToUndo,
    NothingToRedo,
    AllSpent,
    OathForbidsHints,
    OathForbidsUndo,
}

impl Armed {
    pub fn by(action: Action) -> Option<Self> {
        match action {
            Action::Jump => Some(Self::Jump),
            Action::Dash => Some(Self::Dash),
            Action::Fire => Some(Self::Fire),
            _ => None,
        }
    }
}

/// The command that a verb's action stands for. One that needs aiming is aimed nowhere in particular.
pub fn command_of(action: Action, actor: PieceId, view: View) -> Option<Command> {
    let (to, direction) = (view.position[actor].tile, view.position[actor].facing);
    match action {
        Action::Jump => Some(Command::Jump { actor, to }),
        Action::Dash => Some(Command::Dash { actor, direction }),
        Action::Fire => Some(Command::Fire { actor, direction }),
        Action::SwitchWeapon => Some(Command::SwitchWeapon { actor }),
        Action::ChangeForm => Some(Command::ChangeForm { actor }),
        Action::Prowl => Some(Command::Prowl { actor }),
        _ => None,
    }
}

impl Aim {
    /// What confirming would do now.
    pub fn command(&self, view: View) -> Option<Command> {
        if self.suggested.is_some() {
            return self.suggested;
        }
        let actor = self.selected?;
        let from = view.position[actor].tile;
        let aimed = self.cursor.and_then(|cursor| from.toward(cursor));
        match self.armed {
            None => self
                .cursor
                .filter(|&to| view.occupant(to).and_then(|id| view.side(id)) != Some(Side::Guild))
                .map(|to| Command::Walk { actor, to }),
            Some(Armed::Jump) => {
                let wanted = from.distance(self.cursor?);
                let length = view.movement(actor).jump.iter().min_by_key(|length| length.abs_diff(wanted))?;
                Some(Command::Jump { actor, to: from.ahead(aimed?, *length) })
            }
            Some(Armed::Dash) => Some(Command::Dash { actor, direction: aimed? }),
            Some(Armed::Fire) => {
                let needs_no_aim = view.weapon_in_hand(actor).is_some_and(|(_, weapon)| weapon.reach == Reach::Around);
                Some(Command::Fire {
                    actor,
                    direction: if needs_no_aim { view.position[actor].facing } else { aimed? },
                })
            }
        }
    }

    pub fn select(&mut self, id: PieceId, view: View) {
        *self =
            Self { selected: Some(id), cursor: Some(view.position[id].tile), complaint: self.complaint, ..default() };
    }

    /// Aims a command as the player would have.
    pub fn suggest(&mut self, command: Command, view: View) {
        let Some(actor) = command.actor() else { return };
        let from = view.position[actor].tile;
        let (armed, cursor) = match command {
            Command::Walk { to, .. } => (None, to),
            Command::Jump { to, .. } => (Some(Armed::Jump), to),
            Command::Dash { direction, .. } => (Some(Armed::Dash), from.next(direction)),
            Command::Fire { direction, .. } => (Some(Armed::Fire), from.next(direction)),
            _ => (None, from),
        };
        *self = Self { selected: Some(actor), armed, cursor: Some(cursor), suggested: Some(command), complaint: None };
    }
}

/// The rules' answer to the current aim.
#[derive(Resource, Default)]
pub struct AimPreview {
    pub preview: Option<Result<Preview, Refusal>>,
    /// With the previewed command counted in.
    pub forecast: Option<Forecast>,
}

impl AimPreview {
    pub fn previewed(&self) -> Option<&Preview> {
        self.preview.as_ref()?.as_ref().ok()
    }

    /// The battle as it would be after the previewed command, or else as it is.
    pub fn ahead<'a>(&'a self, now: View<'a>) -> View<'a> {
        self.previewed().map_or(now, |preview| now.setup.view(&preview.after))
    }
}

fn begin(mut commands: Commands, session: Res<Session>) {
    let view = session.battle.view();
    let mut aim = Aim::default();
    view.units(Side::Guild).take(1).for_each(|first| aim.select(first, view));
    commands.insert_resource(aim);
    commands.init_resource::<AimPreview>();
}

fn look_ahead(session: Res<Session>, aim: Res<Aim>, mut outlook: ResMut<AimPreview>) {
    let view = session.battle.view();
    outlook.preview = aim.command(view).map(|command| view.preview(command));
    outlook.forecast = outlook.ahead(view).forecast();
}

fn sound_out(
    aim: Res<Aim>,
    pressed: Res<Pressed>,
    session: Res<Session>,
    mut sounds: MessageWriter<Play>,
    mut before: Local<Aim>,
) {
    let before = std::mem::replace(&mut *before, *aim);
    let name = match *aim {
        _ if pressed.action.is_none() && !pressed.click => return,
        Aim { complaint: Some(_), .. } => "refuse",
        // A step has sounds of its own.
        _ if session.is_changed() => return,
        Aim { armed: Some(_), .. } if aim.armed != before.armed => "arm",
        _ if aim.selected != before.selected => "select",
        _ if aim.armed != before.armed => "back",
        _ if aim.cursor != before.cursor => "focus",
        _ => return,
    };
    sounds.write(name.into());
}
