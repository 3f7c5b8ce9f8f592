//! Damped echoes of unrelated lengths, alternately left and right, which blur into a room.

use bevy::math::Vec2;

use super::clip::frames;

const DELAYS: [f32; 8] = [0.0437, 0.0479, 0.0571, 0.0613, 0.0739, 0.0797, 0.0929, 0.1013];
const DIES_IN: f32 = 1.9;
const WETNESS: f32 = 0.1;

pub struct Room([Echo; 8]);

/// A ring of the samples that are on their way back.
struct Echo {
    line: Vec<f32>,
    head: usize,
    damped: f32,
    feedback: f32,
}

impl Room {
    pub fn new() -> Self {
        Self(DELAYS.map(|delay| Echo {
            line: vec![0.0; frames(delay)],
            head: 0,
            damped: 0.0,
            feedback: 0.001_f32.powf(delay / DIES_IN),
        }))
    }

    /// The next frame, as it is heard in the room.
    pub fn hear(&mut self, dry: Vec2) -> Vec2 {
        let mut wet = Vec2::ZERO;
        for (number, Echo { line, head, damped, feedback }) in self.0.iter_mut().enumerate() {
            *damped += 0.45 * (line[*head] - *damped);
            wet[number % 2] += *damped;
            line[*head] = dry.element_sum() / 2.0 + *damped * *feedback;
            *head = if *head + 1 == line.len() { 0 } else { *head + 1 };
        }
        dry + WETNESS * wet
    }
}
