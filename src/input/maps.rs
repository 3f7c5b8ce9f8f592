//! leafwing's side: a map for each action set that is on, and the paced input that it resolves against them.

use bevy::prelude::*;
use leafwing_input_manager::buttonlike::ButtonValue;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::updating::CentralInputStore;
use leafwing_input_manager::prelude::*;
use leafwing_input_manager::user_input::gamepad::{SpecificGamepadAxis, SpecificGamepadButton};

use super::guarded::Guarded;
use super::pacing::{Chords, mute_held};
use super::{
    Action, ActionSet, BattleAction, Binding, EditorAction, Input, InputSystems, Keymap, Lean, MenuAction, Modifier,
    PacedInput, ReplayAction, Stick,
};
use crate::states::InputContext;

/// The one pad that leafwing is told about, which stands for all that are connected.
const ANY_PAD: Entity = Entity::PLACEHOLDER;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        action_set::<MenuAction>,
        action_set::<BattleAction>,
        action_set::<ReplayAction>,
        action_set::<EditorAction>,
    ));
    app.world_mut().spawn((Name::new("menu actions"), InputMap::<MenuAction>::default()));
    app.add_systems(OnEnter(InputContext::Game), spawn_map::<BattleAction>);
    app.add_systems(OnEnter(InputContext::Replay), spawn_map::<ReplayAction>);
    app.add_systems(OnEnter(InputContext::Editor), spawn_map::<EditorAction>);
    app.add_systems(PreUpdate, (list_chords, mute_held).run_if(is_outdated).in_set(InputSystems::Map));

    // In this set leafwing would read the devices for itself, unpaced.
    app.configure_sets(PreUpdate, InputManagerSystem::Unify.run_if(|| false));
    app.configure_sets(
        PreUpdate,
        InputSystems::Feed.after(InputManagerSystem::Tick).before(InputManagerSystem::Update),
    );
    app.add_systems(PreUpdate, feed_store.in_set(InputSystems::Feed));
}

fn action_set<A: ActionSet + bevy::reflect::GetTypeRegistration>(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<A>::default());
    app.add_systems(
        PreUpdate,
        (fill_map::<A>.run_if(is_outdated).in_set(InputSystems::Map), release_all::<A>.in_set(InputSystems::Feed)),
    );
}

fn is_outdated(keymap: Res<Keymap>, context: Res<State<InputContext>>) -> bool {
    keymap.is_changed() || context.is_changed()
}

fn spawn_map<A: ActionSet>(mut commands: Commands, context: Res<State<InputContext>>) {
    commands.spawn((Name::new("context's actions"), InputMap::<A>::default(), DespawnOnExit(*context.get())));
}

fn fill_map<A: ActionSet>(keymap: Res<Keymap>, context: Res<State<InputContext>>, mut map: Single<&mut InputMap<A>>) {
    let enabled: Vec<(Action, &Binding)> = keymap.within(*context.get()).collect();
    **map = InputMap::default().with_gamepad(ANY_PAD);
    for action in A::iter() {
        for (owner, binding) in enabled.iter().filter(|(owner, _)| *owner == action.into()) {
            map.insert(action, Guarded { input: buttonlike(binding), unless: spoilers(*owner, binding, &enabled) });
        }
    }
}

/// What keeps a binding from firing while it is also down.
fn spoilers(owner: Action, binding: &Binding, enabled: &[(Action, &Binding)]) -> Vec<Box<dyn Buttonlike>> {
    // Shift, and a modifier that is an action's key in its own right, may be held over from the last press.
    let is_harmless = |modifier| {
        modifier == Modifier::Shift || enabled.iter().any(|(_, bound)| bound.input.as_modifier() == Some(modifier))
    };
    let strangers = Modifier::ALL
        .into_iter()
        .filter(|&modifier| !binding.modifiers().contains(&modifier) && !is_harmless(modifier));

    // leafwing prefers the longer of two chords, but only within one map.
    let is_longer = |other: &Binding| {
        other != binding
            && other.input == binding.input
            && binding.modifiers().iter().all(|modifier| other.modifiers().contains(modifier))
    };
    let rivals = enabled.iter().filter(|(action, other)| action.context() != owner.context() && is_longer(other));

    strangers.map(|modifier| Box::new(modifier) as _).chain(rivals.map(|(_, other)| buttonlike(other))).collect()
}

fn list_chords(keymap: Res<Keymap>, context: Res<State<InputContext>>, mut chords: ResMut<Chords>) {
    let bindings = keymap.within(*context.get()).map(|(_, binding)| binding);
    chords.0 = bindings.filter(|binding| !binding.modifiers().is_empty()).cloned().collect();
}

/// Otherwise a second press of one action, in the very next frame, would read as holding it.
fn release_all<A: ActionSet>(input: Res<PacedInput>, mut state: Single<&mut ActionState<A>>) {
    if input.just_pressed().is_some() {
        state.reset_all();
    }
}

fn feed_store(input: Res<PacedInput>, mut store: ResMut<CentralInputStore>) {
    let Some(press) = input.for_leafwing() else { return };
    let down = ButtonValue::from_pressed(true);
    for &modifier in press.modifiers() {
        store.update_buttonlike(modifier, down);
    }
    match press.input {
        Input::Key(code) => store.update_buttonlike(code, down),
        Input::Mouse(button) => store.update_buttonlike(button, down),
        Input::Wheel(lean) => {
            store.update_dualaxislike(MouseScroll::default(), scroll_direction(lean).direction.full_active_value())
        }
        Input::Pad(button) => store.update_buttonlike(SpecificGamepadButton::new(ANY_PAD, button), down),
        Input::Stick(stick, lean) => {
            let pushed = stick_direction(stick, lean);
            store.update_axislike(SpecificGamepadAxis::new(ANY_PAD, pushed.axis), pushed.direction.full_active_value());
        }
    }
}

pub(super) fn buttonlike(binding: &Binding) -> Box<dyn Buttonlike> {
    fn with_modifiers(input: impl Buttonlike, modifiers: &[Modifier]) -> Box<dyn Buttonlike> {
        match modifiers {
            [] => Box::new(input),
            _ => Box::new(ButtonlikeChord::new(modifiers.iter().copied()).with(input)),
        }
    }
    match binding.input {
        Input::Key(code) => with_modifiers(code, binding.modifiers()),
        Input::Mouse(button) => with_modifiers(button, binding.modifiers()),
        Input::Wheel(lean) => with_modifiers(scroll_direction(lean), binding.modifiers()),
        Input::Pad(button) => with_modifiers(button, binding.modifiers()),
        Input::Stick(stick, lean) => with_modifiers(stick_direction(stick, lean), binding.modifiers()),
    }
}

fn scroll_direction(lean: Lean) -> MouseScrollDirection {
    match lean {
        Lean::Up => MouseScrollDirection::UP,
        Lean::Down => MouseScrollDirection::DOWN,
        Lean::Left => MouseScrollDirection::LEFT,
        Lean::Right => MouseScrollDirection::RIGHT,
    }
}

fn stick_direction(stick: Stick, lean: Lean) -> GamepadControlDirection {
    let (across, along) = match stick {
        Stick::Left => (GamepadAxis::LeftStickX, GamepadAxis::LeftStickY),
        Stick::Right => (GamepadAxis::RightStickX, GamepadAxis::RightStickY),
    };
    match lean {
        Lean::Up => GamepadControlDirection::positive(along),
        Lean::Down => GamepadControlDirection::negative(along),
        Lean::Left => GamepadControlDirection::negative(across),
        Lean::Right => GamepadControlDirection::positive(across),
    }
}
