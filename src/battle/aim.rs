//! What the player is about to do, and what would come of it.

use bevy::prelude::*;

use super::{Begin, Executed, Refused, Session, Travelled, remove};
use crate::assets::sound::Play;
use crate::input::{BattleAction, Device, PacedInput};
use crate::rules::{Act, Command, Forecast, PieceId, Preview, Reach, Refusal, Role, Side, Situation, Tile};
use crate::states::{Frame, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Battle), begin.in_set(Begin));
    app.add_systems(OnExit(GameScene::Battle), (remove::<Aim>, remove::<AimPreview>));
    app.add_observer(follow_step).add_observer(follow_travel).add_observer(complain_of_refusal).add_observer(complain);

    let is_outdated = resource_exists_and_changed::<Session>.or_else(resource_exists_and_changed::<Aim>);
    app.add_systems(
        Update,
        (sound_out.run_if(resource_exists_and_changed::<Aim>), look_ahead.run_if(is_outdated)).in_set(Frame::Mirror),
    );
}

/// Who is selected, and where the player is pointing.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Who will be given the command.
    pub selected: Option<PieceId>,
    /// With none, the cursor is where to walk, or what to fire at.
    pub armed: Option<Armed>,
    /// `None` while the pointer is off the board.
    pub cursor: Option<Tile>,
    /// What a hint has put forward. It stands in for the rest until the player steers.
    pub suggested: Option<Act>,
    /// Why the last thing asked for did not happen.
    pub complaint: Option<Complaint>,
    /// A tap put the cursor here, so another commits.
    pub is_tapped: bool,
}

/// A verb that is waiting for its direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armed {
    /// The cursor is where to land.
    Jump,
    /// The cursor is the way to run.
    Dash,
    /// The cursor is the way to fire.
    Fire,
}

/// Why something that the player asked for did not happen. Triggering one shows it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// It is against the rules.
    Refused(Refusal),
    /// A verb was committed before it was aimed.
    NoDirection,
    /// The weapon in hand cannot hit what was chosen.
    OutOfReach,
    /// The battle is at its start.
    NothingToUndo,
    /// Nothing has been undone from here.
    NothingToRedo,
    /// No unit can still move or fire.
    AllSpent,
    /// A hint was asked for under the Oath.
    OathForbidsHints,
    /// Under the Oath, a turn that has ended stays so.
    OathForbidsUndo,
}

impl Armed {
    /// The verb that an action arms, if it arms one.
    pub fn by(action: BattleAction) -> Option<Self> {
        [Self::Jump, Self::Dash, Self::Fire].into_iter().find(|armed| armed.action() == action)
    }

    /// The action that arms it.
    pub fn action(self) -> BattleAction {
        match self {
            Self::Jump => BattleAction::Jump,
            Self::Dash => BattleAction::Dash,
            Self::Fire => BattleAction::Fire,
        }
    }
}

/// The command that a verb's action stands for. One that needs aiming is aimed nowhere in particular.
pub fn command_of(action: BattleAction, actor: PieceId, situation: Situation) -> Option<Command> {
    let piece = &situation.position[actor];
    match action {
        BattleAction::Jump => Some(Command::Jump { to: piece.tile }),
        BattleAction::Dash => Some(Command::Dash { direction: piece.facing }),
        BattleAction::Fire => Some(Command::Fire { direction: piece.facing }),
        BattleAction::SwitchWeapon => Some(Command::SwitchWeapon),
        BattleAction::ChangeForm => Some(Command::ChangeForm),
        BattleAction::Prowl => Some(Command::Prowl),
        _ => None,
    }
}

/// The Fire that would hit a tile, with the weapon in hand and from where the unit stands.
fn shot_at(target: Tile, actor: PieceId, situation: Situation) -> Option<Command> {
    let from = situation.position[actor].tile;
    let direction = from.line_to(target)?;
    let (_, weapon) = situation.weapon_in_hand(actor)?;
    situation
        .strike(actor, weapon.reach, from, direction)
        .struck
        .contains(&target)
        .then_some(Command::Fire { direction })
}

impl Aim {
    /// What confirming would do now.
    pub fn act(&self, situation: Situation) -> Option<Act> {
        self.suggested.or_else(|| Some(self.command(self.selected?, situation)?.by(self.selected?)))
    }

    fn command(&self, actor: PieceId, situation: Situation) -> Option<Command> {
        let piece = &situation.position[actor];
        let aimed = self.cursor.and_then(|cursor| piece.tile.toward(cursor));
        match self.armed {
            None => {
                let to = self.cursor?;
                match situation.occupant(to) {
                    Some(id) if situation.side(id) == Some(Side::Guild) => None,
                    Some(id) if situation.role(id) != Role::House => shot_at(to, actor, situation),
                    _ => Some(Command::Walk { to }),
                }
            }
            Some(Armed::Jump) => {
                let wanted = piece.tile.distance(self.cursor?);
                let length = situation.movement(actor).jump.iter().min_by_key(|length| length.abs_diff(wanted))?;
                Some(Command::Jump { to: piece.tile.ahead(aimed?, *length) })
            }
            Some(Armed::Dash) => Some(Command::Dash { direction: aimed? }),
            Some(Armed::Fire) => {
                let needs_no_aim =
                    situation.weapon_in_hand(actor).is_some_and(|(_, weapon)| weapon.reach == Reach::Around);
                Some(Command::Fire { direction: if needs_no_aim { piece.facing } else { aimed? } })
            }
        }
    }

    /// Starts afresh, with the cursor on this unit.
    pub fn select(&mut self, id: PieceId, situation: Situation) {
        *self = Self { selected: Some(id), cursor: Some(situation.position[id].tile), ..default() };
    }

    /// Aims an act as the player would have.
    pub fn suggest(&mut self, act: Act, situation: Situation) {
        let Some(actor) = act.actor else { return };
        let from = situation.position[actor].tile;
        let (armed, cursor) = match act.command {
            Command::Walk { to } => (None, to),
            Command::Jump { to } => (Some(Armed::Jump), to),
            Command::Dash { direction } => (Some(Armed::Dash), from.next(direction)),
            Command::Fire { direction } => (Some(Armed::Fire), from.next(direction)),
            _ => (None, from),
        };
        *self = Self { selected: Some(actor), armed, cursor: Some(cursor), suggested: Some(act), ..default() };
    }

    /// Selects whoever acted, or failing that someone who can. A mouse's cursor stays under its pointer.
    pub(super) fn refocus(&mut self, situation: Situation, actor: Option<PieceId>, device: Device) {
        let cursor = self.cursor;
        let is_ours = |&id: &PieceId| situation.units(Side::Guild).any(|unit| unit == id);
        match actor.into_iter().chain(self.selected).find(is_ours).or(situation.units(Side::Guild).next()) {
            Some(id) => self.select(id, situation),
            None => *self = Self::default(),
        }
        if device == Device::Mouse {
            self.cursor = cursor;
        }
    }
}

/// The rules' answer to the current aim.
#[derive(Resource, Default)]
pub struct AimPreview {
    /// `None` if nothing is aimed.
    pub preview: Option<Result<Preview, Refusal>>,
    /// With the previewed command counted in.
    pub forecast: Option<Forecast>,
}

impl AimPreview {
    /// What is aimed, if the rules allow it.
    pub fn previewed(&self) -> Option<&Preview> {
        self.preview.as_ref()?.as_ref().ok()
    }

    /// The battle as it would be after the previewed command, or else as it is.
    pub fn ahead<'a>(&'a self, now: Situation<'a>) -> Situation<'a> {
        self.previewed().map_or(now, |preview| now.setup.situation(&preview.after))
    }
}

fn begin(mut commands: Commands, session: Res<Session>) {
    let mut aim = Aim::default();
    aim.refocus(session.battle.situation(), None, Device::Keyboard);
    commands.insert_resource(aim);
    commands.init_resource::<AimPreview>();
}

fn look_ahead(session: Res<Session>, aim: Res<Aim>, mut outlook: ResMut<AimPreview>) {
    let situation = session.battle.situation();
    outlook.preview = aim.act(situation).map(|act| situation.preview(act));
    outlook.forecast = outlook.ahead(situation).forecast();
}

/// Switching weapon keeps the aim, to compare the two.
fn follow_step(executed: On<Executed>, session: Res<Session>, device: Res<Device>, mut aim: ResMut<Aim>) {
    let act = executed.0.act;
    aim.suggested = None;
    aim.is_tapped = false;
    if act.command != Command::SwitchWeapon {
        aim.refocus(session.battle.situation(), act.actor, *device);
    }
}

fn follow_travel(travel: On<Travelled>, session: Res<Session>, device: Res<Device>, mut aim: ResMut<Aim>) {
    let history = session.battle.history();
    let nearest = if travel.is_onward(history) { history.past().next() } else { history.future().next() };
    aim.refocus(session.battle.situation(), nearest.and_then(|step| step.act.actor), *device);
}

fn complain_of_refusal(refused: On<Refused>, mut commands: Commands) {
    commands.trigger(Complaint::Refused(refused.0));
}

fn complain(complaint: On<Complaint>, mut aim: ResMut<Aim>, mut sounds: MessageWriter<Play>) {
    aim.suggested = None;
    aim.complaint = Some(*complaint);
    sounds.write("refuse".into());
}

/// A moving pointer is silent, and a step and a complaint have sounds of their own.
fn sound_out(
    aim: Res<Aim>,
    input: Res<PacedInput>,
    session: Res<Session>,
    mut sounds: MessageWriter<Play>,
    mut before: Local<Aim>,
) {
    let before = std::mem::replace(&mut *before, *aim);
    let is_by_a_press = input.just_pressed().is_some() || input.is_repeating();
    if !is_by_a_press || session.is_changed() || aim.complaint.is_some() {
        return;
    }
    let name = match aim.armed {
        Some(_) if aim.armed != before.armed => "arm",
        _ if aim.selected != before.selected => "select",
        None if before.armed.is_some() => "back",
        _ if aim.cursor != before.cursor => "focus",
        _ => return,
    };
    sounds.write(name.into());
}
