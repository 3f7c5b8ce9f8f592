//! Changing bindings, and spelling them.

use bevy::prelude::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Action, Binding, BindingError, Bindings, Family, Input, Modifier, Rank, Slot};

fn key(name: &str) -> Binding {
    Binding::parse(name, Family::Keys).unwrap()
}

fn first_key(action: Action) -> Slot {
    Slot { action, family: Family::Keys, rank: Rank::First }
}

fn keys(bindings: &Bindings, action: Action) -> [String; 2] {
    Slot::pair(action, Family::Keys).map(|slot| bindings.get(slot).map(Binding::to_string).unwrap_or_default())
}

#[test]
fn a_clash_names_the_holder_and_a_swap_gives_it_the_old_binding() {
    let (bindings, jump) = (Bindings::default(), first_key(Action::Jump));
    assert_eq!(bindings.bound(jump, key("J")), Err(BindingError::Clash(first_key(Action::Fire))));
    let swapped = bindings.swapped(jump, key("J")).unwrap();
    assert_eq!([keys(&swapped, Action::Jump), keys(&swapped, Action::Fire)], [["J", ""], ["Space", ""]]);
    assert_eq!(swapped.reset(Action::Fire, Family::Keys), Ok(bindings));
}

#[test]
fn a_binding_moves_between_its_own_actions_slots_without_a_clash() {
    let moved = Bindings::default().bound(first_key(Action::Up), key("ArrowUp")).unwrap();
    assert_eq!(keys(&moved, Action::Up), ["ArrowUp", "W"]);
}

#[test]
fn confirm_keeps_a_key_that_every_keyboard_has() {
    let (bindings, confirm) = (Bindings::default(), first_key(Action::Confirm));
    for change in
        [bindings.cleared(confirm), bindings.bound(confirm, key("F24")), bindings.bound(confirm, key("Alt+X"))]
    {
        assert_eq!(change, Err(BindingError::Essential(Action::Confirm)));
    }
    assert_eq!(bindings.bound(confirm, key("MouseLeft")), Err(BindingError::Unfit));
}

#[test]
fn every_input_reads_back_from_its_name() {
    use bevy::input::keyboard::NativeKeyCode;
    let numbered = [
        Input::Key(KeyCode::Unidentified(NativeKeyCode::Xkb(248))),
        Input::Mouse(MouseButton::Other(9)),
        Input::Pad(GamepadButton::Other(7)),
    ];
    let inputs: Vec<Input> = Family::ALL.into_iter().flat_map(Input::named).chain(numbered).collect();
    assert!(inputs.len() > 220);
    for input in inputs {
        let binding = Binding::chord([Modifier::Shift, Modifier::Ctrl], input);
        assert_eq!(Binding::parse(&binding.to_string(), input.device().family()).unwrap(), binding);
    }
    assert_eq!([key("shift + ctrl + z"), key("Shift+Ctrl+KeyZ")].map(|it| it.to_string()), ["Ctrl+Shift+Z"; 2]);
}

/// Few enough that they often clash, and half of them no use in a menu.
fn bindings() -> impl Strategy<Value = Binding> {
    let odd = ["F24", "Ctrl+X", "MouseLeft", "WheelUp", "ShiftRight"].map(key);
    let odd_pad = [GamepadButton::Mode, GamepadButton::Other(3)].map(|button| Binding::from(Input::Pad(button)));
    let usual: Vec<Binding> = Bindings::default().iter().map(|(_, binding)| binding.clone()).collect();
    prop_oneof![select(usual), select([&odd[..], &odd_pad[..]].concat())]
}

fn slots() -> impl Strategy<Value = Slot> {
    let all: Vec<Slot> = Slot::all().collect();
    prop_oneof![select(all[..28].to_vec()), select(all)]
}

fn assert_sound(bindings: &Bindings) {
    for (slot, binding) in bindings.iter() {
        assert_eq!((bindings.slot_of(binding), binding.family()), (Some(slot), Some(slot.family)));
    }
    for family in Family::ALL {
        let usable = |action| {
            bindings.iter().any(|(slot, it)| (slot.action, slot.family) == (action, family) && it.is_ordinary())
        };
        assert!([Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm].into_iter().all(usable));
        assert!(usable(Action::Cancel) || usable(Action::Pause));
    }
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(0x4b45), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_run_of_changes_locks_the_menus(changes in vec((0..4u8, slots(), bindings()), 80)) {
        let mut bindings = Bindings::default();
        for (kind, slot, binding) in changes {
            let changed = match kind {
                0 => bindings.bound(slot, binding),
                1 => bindings.swapped(slot, binding),
                2 => bindings.cleared(slot),
                _ => bindings.reset(slot.action, slot.family),
            };
            bindings = changed.unwrap_or(bindings);
            assert_sound(&bindings);
        }
        let as_saved = Slot::all().map(|slot| (slot, bindings.get(slot).cloned()));
        prop_assert_eq!(Bindings::assemble(as_saved), (bindings.clone(), Vec::new()));
    }

    #[test]
    fn no_file_locks_the_menus(wishes in vec((slots(), proptest::option::of(bindings())), 0..120)) {
        assert_sound(&Bindings::assemble(wishes).0);
    }
}
