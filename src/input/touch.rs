//! Tells a tap from a drag and from a long press, and queues each as what a pointer would do.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Input;
use super::queue::{InputEvent, InputQueue};
use crate::layout::host::Click;

/// How far a tap may slip, in logical pixels.
const SLIP: f32 = 14.0;
const LONG_PRESS: Duration = Duration::from_millis(450);

/// The first finger that is down. Any other is ignored.
#[derive(Default)]
pub(super) struct Finger(Option<Touch>);

struct Touch {
    id: u64,
    start: Vec2,
    since: Duration,
    gesture: Gesture,
}

#[derive(Clone, Copy, PartialEq)]
enum Gesture {
    /// So far.
    Tap,
    Drag,
    LongPress,
}

impl Finger {
    pub fn is_down(&self) -> bool {
        self.0.is_some()
    }

    pub fn follow(&mut self, event: &TouchInput, now: Duration, queue: &mut InputQueue) {
        if event.phase == TouchPhase::Started && self.0.as_ref().is_none_or(|touch| touch.id == event.id) {
            self.0 = Some(Touch { id: event.id, start: event.position, since: now, gesture: Gesture::Tap });
        }
        let Some(touch) = self.0.as_mut().filter(|touch| touch.id == event.id) else { return };
        match event.phase {
            TouchPhase::Started => {}
            TouchPhase::Moved => touch.move_to(event.position, queue),
            TouchPhase::Ended | TouchPhase::Canceled => {
                touch.lift(event.phase == TouchPhase::Ended, queue);
                self.0 = None;
            }
        }
    }

    pub fn let_time_pass(&mut self, now: Duration, queue: &mut InputQueue) {
        let is_due = |touch: &&mut Touch| touch.gesture == Gesture::Tap && now - touch.since >= LONG_PRESS;
        if let Some(touch) = self.0.as_mut().filter(is_due) {
            touch.gesture = Gesture::LongPress;
            queue.push(InputEvent::FingerAt(touch.start));
            queue.push(InputEvent::LongPress);
        }
    }
}

impl Touch {
    fn move_to(&mut self, position: Vec2, queue: &mut InputQueue) {
        let moved = (position - self.start).abs();
        if self.gesture != Gesture::Drag && moved.length() > SLIP {
            self.gesture = Gesture::Drag;
            queue.push(InputEvent::FingerAt(self.start));
            queue.push(InputEvent::Click(if moved.y > moved.x { Click::Swipe } else { Click::Drag }));
        }
        if self.gesture == Gesture::Drag {
            queue.push(InputEvent::FingerAt(position));
        }
    }

    fn lift(&self, is_meant: bool, queue: &mut InputQueue) {
        match self.gesture {
            // The pointer stays, so that what it brought up can be read with the finger out of the way.
            Gesture::LongPress => return,
            Gesture::Tap if is_meant => {
                queue.push(InputEvent::FingerAt(self.start));
                queue.push(InputEvent::Click(Click::First));
            }
            Gesture::Tap | Gesture::Drag => {}
        }
        queue.push(InputEvent::Up(Input::CLICK));
        queue.push(InputEvent::FingerLifted);
    }
}
