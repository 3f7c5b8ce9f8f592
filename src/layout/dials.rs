//! Toggles, choices and sliders: how a press, a click or a drag becomes an adjustment.

use bevy::prelude::*;

use super::format::Kind;
use super::host::{Feedback, Keys, Navigation, Pointer};
use super::pointer::Clicked;
use super::register::send_adjustment;
use super::{Elements, Focus, Pointed};

/// What a toggle, choice or slider shows. A view has one, named like the setting.
#[derive(Reflect, Clone, Debug, Default)]
pub struct Dial {
    /// How far through its options the setting is, from 0 to 1.
    pub value: f32,
    /// The chosen option, in words.
    pub text: String,
}

impl Dial {
    /// With `chosen` among `options`.
    pub fn at<T: PartialEq>(options: &[T], chosen: T, text: String) -> Self {
        let index = options.iter().position(|option| *option == chosen).unwrap_or(0);
        Self { value: index as f32 / (options.len().max(2) - 1) as f32, text }
    }
}

/// The player has worked a toggle, choice or slider.
#[derive(Event)]
pub struct Adjusted<D: Send + Sync + 'static> {
    /// Which one.
    pub dial: D,
    /// How.
    pub by: Adjustment,
}

/// How a setting is to move among its options.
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
    /// The option that it leads to from `current`. One that is not listed counts as the first.
    pub fn among<T: Copy + PartialEq>(self, options: &[T], current: T) -> T {
        let index = options.iter().position(|&it| it == current).unwrap_or(0);
        let count = options.len().max(1);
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
    clicked: Res<Clicked>,
    focus: Res<Focus>,
    pointed: Res<Pointed>,
    pointer: Res<Pointer>,
    mut keys: ResMut<Keys>,
    mut dragged: Local<Option<Entity>>,
) {
    let clicked = clicked.0;
    if !pointer.is_down && !pointer.moved {
        *dragged = None;
    }
    let Some(control) = clicked.or(*dragged).or(focus.control) else { return };
    let Some(element) = elements.get(control).filter(|element| element.is_enabled) else { return };
    let kind = &element.spec.kind;
    let Some((_, name)) = kind.dial() else { return };

    // How far along a named node of the dial's template the pointer is.
    let along = |name| {
        let rect = elements.rect(elements.named_under(control, name)?).filter(|rect| !rect.is_empty())?;
        Some((pointed.position?.x - rect.min.x) / rect.width())
    };
    let is_slider = matches!(kind, Kind::Slider { .. });
    let adjustment = if is_slider && (clicked.is_some() || dragged.is_some()) {
        let part = along("track").filter(|part| dragged.is_some() || (-0.1..=1.1).contains(part));
        *dragged = (part.is_some() && pointer.is_down).then_some(control);
        part.filter(|_| clicked.is_some() || pointer.moved).map(|part| Adjustment::Set(part.clamp(0.0, 1.0)))
    } else if clicked.is_some() {
        let is_on_previous = along("previous").is_some_and(|part| (0.0..=1.0).contains(&part));
        Some(Adjustment::Cycle(if is_on_previous { -1 } else { 1 }))
    } else {
        let step = if is_slider { Adjustment::Nudge } else { Adjustment::Cycle };
        let adjustment = match keys.navigation {
            Some(Navigation::Move(IVec2 { x, y: 0 })) => step(x as isize),
            Some(Navigation::Activate) => Adjustment::Cycle(1),
            _ => return,
        };
        keys.navigation = None;
        keys.controls.clear();
        Some(adjustment)
    };
    if let Some(adjustment) = adjustment {
        let name = name.clone();
        commands.queue(move |world: &mut World| send_adjustment(world, &name, adjustment));
        if !pointer.moved {
            commands.trigger(Feedback::Adjusted);
        }
    }
}
