//! Changing bindings, and spelling them.

use bevy::prelude::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Action, BattleAction, Binding, BindingError, Bindings, EditorAction, Family, Input, KeyLabels, Keymap, MenuAction,
    Modifier, Rank, ReplayAction, Slot,
};

fn key(name: &str) -> Binding {
    Binding::parse(name, Family::Keys).unwrap()
}

fn first_key(action: impl Into<Action>) -> Slot {
    Slot { action: action.into(), family: Family::Keys, rank: Rank::First }
}

fn keys(bindings: &Bindings, action: impl Into<Action>) -> [String; 2] {
    Slot::pair(action, Family::Keys).map(|slot| bindings.get(slot).map(Binding::to_string).unwrap_or_default())
}

#[test]
fn a_clash_names_the_holder_and_a_swap_gives_it_the_old_binding() {
    let bindings = Bindings::default();
    let jump = first_key(BattleAction::Jump);
    assert_eq!(bindings.bound(jump, key("J")), Err(BindingError::Clash(first_key(BattleAction::Fire))));
    let swapped = bindings.swapped(jump, key("J")).unwrap();
    assert_eq!([keys(&swapped, BattleAction::Jump), keys(&swapped, BattleAction::Fire)], [["J", ""], ["Space", ""]]);
    assert_eq!(swapped.reset(BattleAction::Fire.into(), Family::Keys), Ok(bindings));
}

#[test]
fn a_binding_moves_between_its_own_actions_slots_without_a_clash() {
    let moved = Bindings::default().bound(first_key(MenuAction::Up), key("ArrowUp")).unwrap();
    assert_eq!(keys(&moved, MenuAction::Up), ["ArrowUp", "W"]);
}

#[test]
fn confirm_keeps_a_key_that_every_keyboard_has() {
    let bindings = Bindings::default();
    let confirm = first_key(MenuAction::Confirm);
    for change in
        [bindings.cleared(confirm), bindings.bound(confirm, key("F24")), bindings.bound(confirm, key("Alt+X"))]
    {
        assert_eq!(change, Err(BindingError::Essential(MenuAction::Confirm.into())));
    }
    assert_eq!(bindings.bound(confirm, key("MouseLeft")), Err(BindingError::Unfit));
}

#[test]
fn a_replays_key_follows_the_battles_until_it_is_given_its_own() {
    let moved = Bindings::default().bound(first_key(BattleAction::Undo), key("U")).unwrap();
    assert_eq!(keys(&moved, ReplayAction::StepBack), ["U", "Ctrl+Z"]);
    let own = moved.bound(first_key(ReplayAction::StepBack), key("E")).unwrap();
    let moved_again = own.bound(first_key(BattleAction::Undo), key("M")).unwrap();
    assert_eq!(
        [keys(&moved_again, ReplayAction::StepBack), keys(&moved_again, BattleAction::EndTurn)],
        [["E", "Ctrl+Z"], ["E", ""]]
    );
}

#[test]
fn a_swap_with_the_menus_is_a_swap_in_every_context() {
    let swapped = Bindings::default().swapped(first_key(MenuAction::Pause), key("Ctrl+Z")).unwrap();
    assert_eq!(
        [
            keys(&swapped, BattleAction::Undo),
            keys(&swapped, ReplayAction::StepBack),
            keys(&swapped, EditorAction::Undo)
        ],
        [["Z", "P"], ["Z", "P"], ["P", ""]]
    );
}

fn bound_to(action: impl Into<Action>, labels: &str, has_cmd: bool) -> Vec<String> {
    let labels: KeyLabels = ron::from_str(labels).unwrap();
    let keymap = Keymap::new(&Bindings::default(), &labels, has_cmd);
    let action = action.into();
    let all = keymap.within(action.context().unwrap_or(crate::states::InputContext::Game));
    all.filter(|&(other, it)| other == action && it.family() == Some(Family::Keys))
        .map(|(_, it)| it.to_string())
        .collect()
}

#[test]
fn a_default_shortcut_goes_by_its_printed_letter() {
    let french = "{KeyW: 'Z', KeyA: 'Q'}";
    let german = "{KeyY: 'Z'}";
    assert_eq!(bound_to(BattleAction::Undo, french, false), ["Z", "Ctrl+W", "Ctrl+Z"]);
    assert_eq!(bound_to(MenuAction::Quit, french, false), ["Ctrl+A"]);
    assert_eq!(
        [EditorAction::Undo, EditorAction::Redo].map(|it| bound_to(it, german, false)),
        [["Ctrl+Y"], ["Ctrl+Z"]]
    );
}

#[test]
fn on_a_mac_cmd_does_what_ctrl_does() {
    assert_eq!(bound_to(EditorAction::Save, "{}", true), ["Ctrl+S", "Super+S"]);
    assert_eq!(bound_to(MenuAction::Quit, "{}", true), ["Ctrl+Q", "Super+Q"]);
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
    let of_menus: Vec<Slot> = Slot::all().filter(|slot| slot.action.context().is_none()).collect();
    prop_oneof![select(of_menus), select(all)]
}

fn assert_sound(bindings: &Bindings) {
    for (slot, binding) in bindings.iter() {
        assert_eq!(
            (
                bindings.holders(slot.action, binding).into_iter().filter(|&other| other != slot).count(),
                binding.family()
            ),
            (0, Some(slot.family))
        );
    }
    for family in Family::ALL {
        let usable = |action| {
            bindings
                .iter()
                .any(|(slot, it)| (slot.action, slot.family) == (Action::Menu(action), family) && it.is_ordinary())
        };
        assert!(
            [MenuAction::Up, MenuAction::Down, MenuAction::Left, MenuAction::Right, MenuAction::Confirm]
                .into_iter()
                .all(usable)
        );
        assert!(usable(MenuAction::Cancel) || usable(MenuAction::Pause));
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
