//! A piece of music: its file, and each of its notes placed in time.

use std::collections::BTreeMap;

use bevy::math::Vec2;
use serde::Deserialize;

use super::clip::{Clip, frames, panned};
use super::instruments::{Instrument, Ornaments};
use super::notation::{self, Pitch};
use super::performance::Performance;
use crate::files::{Document, FileError, ValueError, ValuePath, unknown_name};

const MAX_SECONDS: f32 = 300.0;
const MAX_NOTES: usize = 10_000;
const MAX_HELD_SECONDS: f32 = 20.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Score")]
struct ScoreFile {
    tempo: u16,
    steps: u8,
    bar: u8,
    key: String,
    voices: Vec<Voice>,
    phrases: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Voice {
    instrument: Instrument,
    level: f32,
    #[serde(default)]
    pan: f32,
    #[serde(default)]
    octave: i8,
    play: String,
}

/// All that makes one note sound unlike another, so that each is synthesised once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tone {
    instrument: Instrument,
    pitch: Pitch,
    steps: u32,
    ornaments: Ornaments,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    /// In frames.
    pub start: usize,
    pub tone: Tone,
    /// Left and right.
    pub gain: Vec2,
}

/// A checked piece of music, with every note placed in time.
pub struct Score {
    step: f32,
    /// In frames.
    pub(super) length: usize,
    /// The earliest first.
    pub(super) notes: Vec<Note>,
}

impl Score {
    /// Refuses one that is too long, or whose voices differ in length.
    pub fn parse(file: &Document) -> Result<Self, FileError> {
        file.parse::<ScoreFile>()?.arrange().map_err(|error| file.explain(error))
    }

    /// Synthesises the whole piece, which takes a moment. The clip repeats with no seam.
    pub fn render(self) -> Clip {
        let length = self.length;
        Performance::of(self).play(length)
    }

    pub(super) fn wave(&self, tone: Tone) -> Vec<f32> {
        let held = (tone.steps as f32 * self.step).min(MAX_HELD_SECONDS);
        tone.instrument.play(tone.pitch.hertz(), held, tone.ornaments)
    }
}

impl ScoreFile {
    fn arrange(&self) -> Result<Score, ValueError> {
        let field = |name| ValuePath::default().field(name);
        if !(20..=300).contains(&self.tempo) || !(1..=12).contains(&self.steps) {
            return Err(field("tempo").error("the tempo is 20 to 300 beats a minute, and a beat is 1 to 12 steps"));
        }
        let key = Pitch::named(&self.key).map_err(|cause| field("key").error(cause))?;
        let step = 60.0 / f32::from(self.tempo) / f32::from(self.steps);
        let mut phrases = BTreeMap::new();
        for (name, text) in &self.phrases {
            let phrase = notation::read(text, Some(self.bar.into()));
            phrases.insert(name.as_str(), phrase.map_err(|cause| field("phrases").field(name).error(cause))?);
        }
        let mut placed = Vec::new();
        let mut length = None;
        let mut count = 0;
        // No player is exactly on the beat, or equally loud twice.
        let mut random = fastrand::Rng::with_seed(0);
        for (index, voice) in self.voices.iter().enumerate() {
            let place = field("voices").item(index);
            let mut played = 0;
            if !(0.0..=1.0).contains(&voice.level)
                || !(-1.0..=1.0).contains(&voice.pan)
                || !(-3..=3).contains(&voice.octave)
            {
                return Err(place.error("a level is from 0 to 1, a pan from -1 to 1, and an octave from -3 to 3"));
            }
            for name in voice.play.split_whitespace() {
                let (notes, steps) = phrases
                    .get(name)
                    .ok_or_else(|| place.field("play").error(unknown_name("phrase", name, phrases.keys().copied())))?;
                count += notes.len();
                if count > MAX_NOTES || (played + steps) as f32 * step > MAX_SECONDS {
                    return Err(place
                        .field("play")
                        .error(format!("a score has at most {MAX_NOTES} notes and {MAX_SECONDS} seconds")));
                }
                for note in notes {
                    let pitch = Pitch(key.0 + 12 * i16::from(voice.octave) + note.semitones);
                    let ornaments = note.ornaments;
                    let steps =
                        if voice.instrument == Instrument::Flute || ornaments.tremolo { note.length } else { 1 };
                    let at = (played + note.start) as f32 * step + 0.012 * random.f32();
                    let level = voice.level * note.level * (0.9 + 0.2 * random.f32());
                    let tone = Tone { instrument: voice.instrument, pitch, steps, ornaments };
                    placed.push(Note { start: frames(at), tone, gain: panned(level, voice.pan) });
                }
                played += steps;
            }
            if let Some(first) = length.replace(played).filter(|&first| first != played) {
                return Err(place
                    .field("play")
                    .error(format!("this voice lasts {played} steps, but the one before lasts {first}")));
            }
        }
        let length = length
            .filter(|&steps| steps > 0)
            .ok_or_else(|| field("voices").error("a score needs a voice that plays a phrase"))?;
        let length = frames(length as f32 * step);
        for note in &mut placed {
            note.start %= length;
        }
        placed.sort_by_key(|note| note.start);
        Ok(Score { step, length, notes: placed })
    }
}
