//! The effects' file: each is a few layers of tone, noise and notes.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use serde::Deserialize;

use super::clip::{Clip, Mix, RATE, frames};
use super::instruments::{Instrument, noise, sine, taper};
use super::notation::{self, Pitch};
use crate::files::{AssetFiles, Document, FileError, ValueError, ValuePath};

/// The loudest tenth of a second of an effect whose `level` is 1.
const LEVEL: f32 = 0.16;
const MAX_SECONDS: f32 = 5.0;
const MAX_LAYERS: usize = 16;
const MAX_STEPS: usize = 32;

/// How to make each sound effect, by its name.
#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    effects: BTreeMap<String, SoundEffect>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename = "Effect")]
struct SoundEffect {
    level: f32,
    layers: Vec<Layer>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Layer {
    of: Waveform,
    at: f32,
    length: f32,
    level: f32,
    /// The part of its length that it takes to reach full loudness.
    swell: f32,
    /// How many times a second it trembles.
    flutter: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self { of: Waveform::Tone(440.0, 440.0), at: 0.0, length: 0.2, level: 1.0, swell: 0.0, flutter: 0.0 }
    }
}

#[derive(Clone, Deserialize)]
enum Waveform {
    /// Each slides from one pitch to another, in hertz.
    Tone(f32, f32),
    Buzz(f32, f32),
    Noise(f32, f32),
    /// With a key, notes, and the seconds in a step.
    Notes(Instrument, String, String, f32),
}

impl Effects {
    /// Where the file is among the assets.
    pub const PATH: &str = "sound/effects.ron";

    /// One file by itself, with every number checked to be in range.
    pub fn parse(file: &Document) -> Result<Self, FileError> {
        let parsed: Self = file.parse()?;
        for (name, effect) in &parsed.effects {
            effect.validate(&ValuePath::default().field("effects").field(name)).map_err(|error| file.explain(error))?;
        }
        Ok(parsed)
    }

    /// Each mod's effects lie over the built-in ones.
    pub fn load(files: &AssetFiles) -> Result<Self, FileError> {
        files.merged(Self::PATH, |below: &Self, file| {
            let mut all = below.clone();
            all.effects.extend(Self::parse(file)?.effects);
            Ok(all)
        })
    }

    /// In alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.effects.keys().map(String::as_str)
    }

    /// Whether anything sounds for this name.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn find(&self, name: &str) -> Option<&SoundEffect> {
        let mut names = std::iter::successors(Some(name), |name| name.rsplit_once('.').map(|(general, _)| general));
        names.find_map(|name| self.effects.get(name))
    }

    /// With no `fire.line.bow`, it is `fire.line` that sounds, or else `fire`.
    pub fn render(&self, name: &str) -> Option<Clip> {
        let effect = self.find(name)?;
        let seconds = effect.layers.iter().map(|layer| layer.at + layer.length).fold(0.0, f32::max);
        let mut mix = Mix::new(seconds + 0.005);
        for layer in &effect.layers {
            mix.add(&layer.wave(), layer.at, layer.level, 0.0);
        }
        Some(mix.finish(LEVEL * effect.level, 0.1))
    }
}

impl SoundEffect {
    fn validate(&self, place: &ValuePath) -> Result<(), ValueError> {
        if self.layers.len() > MAX_LAYERS || !(0.0..=2.0).contains(&self.level) {
            return Err(place.error(format!("an effect has a level of 0 to 2, and at most {MAX_LAYERS} layers")));
        }
        for (index, layer) in self.layers.iter().enumerate() {
            let error = |cause: String| place.field("layers").item(index).error(cause);
            let mut numbers = vec![
                (layer.at, 0.0, MAX_SECONDS),
                (layer.length, 0.01, MAX_SECONDS),
                (layer.level, 0.0, 10.0),
                (layer.swell, 0.0, 1.0),
                (layer.flutter, 0.0, 500.0),
            ];
            match &layer.of {
                Waveform::Tone(from, to) | Waveform::Buzz(from, to) | Waveform::Noise(from, to) => {
                    numbers.extend([from, to].map(|&hertz| (hertz, 20.0, 12_000.0)))
                }
                Waveform::Notes(_, key, notes, step) => {
                    let (notes, steps) = Pitch::named(key)
                        .and_then(|_| notation::read(notes, None))
                        .map_err(|cause| error(cause.to_string()))?;
                    let count = notes.len().max(steps as usize);
                    numbers.extend([(*step, 0.01, 1.0), (count as f32, 0.0, MAX_STEPS as f32)]);
                }
            }
            for (number, least, most) in numbers {
                if !(least..=most).contains(&number) {
                    return Err(error(format!("{number} is out of range here, which is from {least} to {most}")));
                }
            }
        }
        Ok(())
    }
}

impl Layer {
    fn wave(&self) -> Vec<f32> {
        let mut wave = vec![0.0; frames(self.length)];
        let slide = |from: f32, to: f32| move |time: f32| from * (to / from).powf(time / self.length);
        let level = |time: f32| {
            let part = (time / self.length).min(1.0);
            let shape = if part < self.swell {
                part / self.swell
            } else {
                ((1.0 - part) / (1.0 - self.swell).max(0.01)).powi(2)
            };
            shape * (0.7 + 0.3 * (TAU * self.flutter * time).cos())
        };
        match self.of {
            Waveform::Tone(from, to) => sine(&mut wave, slide(from, to), level),
            Waveform::Buzz(from, to) => {
                for number in (1..=16_u8).map(f32::from) {
                    sine(&mut wave, slide(number * from, number * to), |time| 0.6 * level(time) / number);
                }
            }
            Waveform::Noise(from, to) => noise(&mut wave, 1.5, slide(from, to), level),
            Waveform::Notes(instrument, ref key, ref notes, step) => {
                let key = Pitch::named(key).unwrap_or(Pitch(60));
                let (notes, _) = notation::read(notes, None).unwrap_or_default();
                for note in notes {
                    let hertz = Pitch(key.0 + note.semitones).hertz();
                    let played = instrument.play(hertz, note.length as f32 * step, note.ornaments);
                    let start = frames(note.start as f32 * step);
                    for (sum, sample) in wave.iter_mut().skip(start).zip(played) {
                        *sum += 2.0 * note.level * sample;
                    }
                }
            }
        }
        let fade = wave.len() as f32 / RATE as f32 / 3.0;
        taper(&mut wave, 0.002, fade);
        wave
    }
}
