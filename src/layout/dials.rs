//! Toggles, choices and sliders: how a press, a click or a drag becomes an adjustment.

use bevy::prelude::*;

use super::actions::Handlers;
use super::format::Kind;
use super::{Elements, Focus, Pointed};
use crate::input::{Action, Pointer, Pressed};
use crate::states::InputHold;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Adjustment {
    /// To the next or the previous option, going round.
    Cycle(isize),
    /// Likewise, but stopping at the ends.
    Nudge(isize),
    /// To this far along, from 0 to 1.
    Set(f32),
}

impl Adjustment {
    pub fn among<T: Copy + PartialEq>(self, options: &[T], current: T) -> T {
        let (index, count) = (options.iter().position(|&it| it == current).unwrap_or(0), options.len().max(1));
        let chosen = match self {
            Self::Cycle(by) => (index as isize + by).rem_euclid(count as isize) as usize,
            Self::Nudge(by) => index.saturating_add_signed(by),
            Self::Set(part) => (part * (count - 1) as f32).round() as usize,
        };
        options.get(chosen.min(count - 1)).copied().unwrap_or(current)
    }
}

pub(super) fn adjust(
    mut commands: Commands,
    elements: Elements,
    handlers: Res<Handlers>,
    focus: Res<Focus>,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    mut pressed: ResMut<Pressed>,
    mut hold: ResMut<InputHold>,
    mut dragged: Local<Option<Entity>>,
) {
    let clicked = pointed.control.filter(|_| pressed.click);
    dragged.take_if(|_| !pointer.is_down && !pointer.moved);
    let Some(control) = clicked.or(*dragged).or(focus.control) else { return };
    let Some(kind) = elements.get(control).filter(|element| element.is_enabled).map(|element| &element.spec.kind)
    else {
        return;
    };
    let Some(system) = kind.dial().and_then(|(_, name)| handlers.dials.get(name).copied()) else { return };

    // How far along a named node of the dial's template the pointer is.
    let along = |name| {
        let rect = elements.rect(elements.named_under(control, name)?).filter(|rect| !rect.is_empty())?;
        Some((pointed.position?.x - rect.min.x) / rect.width())
    };
    let is_slider = matches!(kind, Kind::Slider { .. });
    let adjustment = if is_slider && (clicked.is_some() || dragged.is_some()) {
        let part = along("track").filter(|part| dragged.is_some() || (-0.1..=1.1).contains(part));
        *dragged = part.map(|_| control).filter(|_| pointer.is_down);
        part.filter(|_| pressed.click || pointer.moved).map(|part| Adjustment::Set(part.clamp(0.0, 1.0)))
    } else if clicked.is_some() {
        Some(Adjustment::Cycle(if along("previous").is_some_and(|part| (0.0..=1.0).contains(&part)) { -1 } else { 1 }))
    } else {
        let step = if is_slider { Adjustment::Nudge } else { Adjustment::Cycle };
        let adjustment = match pressed.action {
            Some(Action::Left) => step(-1),
            Some(Action::Right) => step(1),
            Some(Action::Confirm) => Adjustment::Cycle(1),
            _ => return,
        };
        pressed.action = None;
        Some(adjustment)
    };
    if let Some(adjustment) = adjustment {
        commands.run_system_with(system, adjustment);
        if !pointer.moved {
            commands.write_message(crate::assets::sound::Play::from("adjust"));
        }
        hold.for_next_frame();
    }
}
