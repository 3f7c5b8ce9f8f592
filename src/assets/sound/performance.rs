//! A score being played, round and round. It holds the notes that are ringing, and never the whole piece.

use std::collections::{BTreeMap, VecDeque};

use bevy::math::Vec2;

use super::clip::{Clip, gain_for};
use super::room::Room;
use super::score::{Score, Tone};

/// The loudest five seconds of every piece are brought to this.
const LEVEL: f32 = 0.085;
/// Of the tones that have been synthesised, so that they need not be again: 6 MB.
const MOST_SAMPLES_KEPT: usize = 3_000_000;
/// What a kept sample is for a wave of 1. A roll can be a few times that.
const UNIT: f32 = 8192.0;

pub struct Performance {
    score: Score,
    /// In frames from the start of the piece.
    now: usize,
    next_note: usize,
    /// The rest of every note that has begun.
    ringing: VecDeque<Vec2>,
    kept: BTreeMap<Tone, Vec<i16>>,
    room: Room,
    gain: f32,
}

impl Performance {
    /// It is played through twice, unheard: so that its end is ringing over its start, and then to find how loud it is.
    pub fn of(score: Score) -> Self {
        let length = score.length;
        let mut playing = Self {
            score,
            now: 0,
            next_note: 0,
            ringing: VecDeque::new(),
            kept: BTreeMap::new(),
            room: Room::new(),
            gain: 1.0,
        };
        for _ in 0..length {
            playing.frame();
        }
        playing.gain = gain_for((0..length).map(|_| playing.frame()), LEVEL, 5.0);
        playing
    }

    /// The next so many frames.
    pub fn play(&mut self, frames: usize) -> Clip {
        let gain = self.gain;
        Clip::of((0..frames).map(|_| self.frame()), gain)
    }

    fn frame(&mut self) -> Vec2 {
        while let Some(&note) = self.score.notes.get(self.next_note).filter(|note| note.start == self.now) {
            self.sound(note.tone, note.gain);
            self.next_note += 1;
        }
        self.now += 1;
        if self.now == self.score.length {
            self.now = 0;
            self.next_note = 0;
        }
        self.room.hear(self.ringing.pop_front().unwrap_or_default())
    }

    fn sound(&mut self, tone: Tone, gain: Vec2) {
        let wave = self.kept.remove(&tone).unwrap_or_else(|| self.synthesise(tone));
        self.ringing.resize(self.ringing.len().max(wave.len()), Vec2::ZERO);
        for (frame, &sample) in self.ringing.iter_mut().zip(&wave) {
            *frame += gain / UNIT * f32::from(sample);
        }
        if self.kept.values().map(Vec::len).sum::<usize>() + wave.len() <= MOST_SAMPLES_KEPT {
            self.kept.insert(tone, wave);
        }
    }

    /// A note that outlasts the piece is laid over itself, as its repeats would be.
    fn synthesise(&self, tone: Tone) -> Vec<i16> {
        let wave = self.score.wave(tone);
        let length = self.score.length;
        let folded = (0..wave.len().min(length)).map(|index| wave[index..].iter().step_by(length).sum::<f32>());
        folded.map(|sample| (sample * UNIT) as i16).collect()
    }
}
