//! Each instrument as a handful of sine waves that die away at their own rates, and some noise.

use std::f32::consts::{PI, TAU};

use bevy::math::Vec2;
use serde::Deserialize;

use super::clip::{RATE, frames};

/// Pitch and loudness are worked out once for this many frames.
const BLOCK: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Instrument {
    Zither,
    Lute,
    Flute,
    Drum,
    Block,
    Gong,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ornaments {
    /// Up from this many semitones below.
    pub slide: u8,
    pub vibrato: bool,
    pub tremolo: bool,
}

impl Ornaments {
    /// The pitch at a moment, as a multiple of the written one.
    fn bend(self, time: f32) -> f32 {
        let slide = -f32::from(self.slide) * (1.0 - time / 0.16).max(0.0).powi(2);
        let vibrato =
            if self.vibrato { 0.22 * ((time - 0.15) / 0.3).clamp(0.0, 1.0) * (TAU * 5.2 * time).sin() } else { 0.0 };
        ((slide + vibrato) / 12.0).exp2()
    }
}

impl Instrument {
    /// One note, which begins and ends in silence. Only the flute and a tremolo heed how long it is `held`.
    pub fn play(self, hertz: f32, held: f32, ornaments: Ornaments) -> Vec<f32> {
        if ornaments.tremolo && self != Self::Flute {
            return roll(&self.play(hertz, held, Ornaments::default()), held);
        }
        let bend = |time| ornaments.bend(time);
        let mut wave = match self {
            Self::Zither => pluck(hertz, 0.16, (1.1 * (262.0 / hertz).sqrt()).min(1.7), bend),
            Self::Lute => pluck(hertz, 0.09, (0.38 * (262.0 / hertz).sqrt()).min(0.7), bend),
            Self::Flute => blow(hertz, held, bend),
            Self::Drum => {
                let sag = |time: f32| 1.0 + 0.7 * (-time / 0.03).exp();
                strike(
                    72.0,
                    &[(1.0, 1.0, 0.2), (1.59, 0.5, 0.11), (2.14, 0.35, 0.07), (2.92, 0.25, 0.04)],
                    sag,
                    (700.0, 0.5),
                )
            }
            Self::Block => {
                strike(830.0, &[(1.0, 0.7, 0.028), (2.43, 0.25, 0.013), (3.9, 0.1, 0.007)], |_| 1.0, (2400.0, 0.2))
            }
            Self::Gong => {
                let modes = [
                    (1.0, 0.5, 1.1),
                    (1.01, 0.2, 1.0),
                    (1.52, 0.3, 0.9),
                    (2.33, 0.25, 0.8),
                    (3.18, 0.18, 0.6),
                    (4.47, 0.12, 0.5),
                    (6.1, 0.08, 0.3),
                ];
                strike(138.0, &modes, |time| 1.0 + 0.03 * (-time / 0.5).exp(), (900.0, 0.15))
            }
        };
        taper(&mut wave, 0.0015, 0.04);
        wave
    }
}

/// A string plucked this far along: that silences some harmonics, and the high ones die first.
fn pluck(hertz: f32, place: f32, life: f32, bend: impl Fn(f32) -> f32 + Copy) -> Vec<f32> {
    let harmonic = |number: f32| {
        let level = 0.36 * (PI * number * place).sin() / (PI * place).sin() / number.powf(1.6);
        let own_life = life / (1.0 + 0.3 * (number - 1.0).powf(1.3));
        (number, level, own_life)
    };
    let modes: Vec<(f32, f32, f32)> = (1..=14_u8).map(f32::from).map(harmonic).collect();
    strike(hertz, &modes, bend, (3200.0, 0.12))
}

/// Each mode is a multiple of the pitch, a loudness, and the seconds in which it falls by a factor of e.
fn strike(
    hertz: f32,
    modes: &[(f32, f32, f32)],
    bend: impl Fn(f32) -> f32 + Copy,
    (click_hertz, click): (f32, f32),
) -> Vec<f32> {
    const LIVES: f32 = 5.0;
    let longest_life = modes.iter().map(|mode| mode.2).fold(0.03, f32::max);
    let mut wave = vec![0.0; frames(LIVES * longest_life)];
    for &(multiple, level, life) in modes {
        let end = frames(1.6 * LIVES * life).min(wave.len());
        sine(&mut wave[..end], |time| hertz * multiple * bend(time), |time| level * (-time / life).exp());
    }
    noise(&mut wave[..frames(0.05)], 1.0, |_| click_hertz, |time| click * (-time / 0.008).exp());
    wave
}

fn blow(hertz: f32, held: f32, bend: impl Fn(f32) -> f32 + Copy) -> Vec<f32> {
    const RELEASE: f32 = 0.07;
    let breath = |time: f32| {
        let attack = (time / 0.06).min(1.0);
        let release = ((held + RELEASE - time) / (2.0 * RELEASE)).clamp(0.0, 1.0);
        let swell = 0.8 + 0.2 * (PI * time / held).sin();
        attack * release * swell
    };
    let mut wave = vec![0.0; frames(held + RELEASE)];
    for (multiple, level) in [(1.0, 0.25), (2.0, 0.07), (3.0, 0.05), (4.0, 0.012), (5.0, 0.008)] {
        sine(&mut wave, |time| hertz * multiple * bend(time), |time| level * breath(time));
    }
    noise(&mut wave, 4.0, |_| 2.0 * hertz, |time| breath(time) * (0.03 + 0.12 * (-time / 0.06).exp()));
    wave
}

/// Each stroke damps the one before.
fn roll(stroke: &[f32], held: f32) -> Vec<f32> {
    const APART: f32 = 0.085;
    let count = (held / APART).max(2.0) as usize;
    let mut damped = stroke[..stroke.len().min(frames(2.0 * APART))].to_vec();
    taper(&mut damped, 0.0, APART);
    let mut wave = vec![0.0; count * frames(APART) + stroke.len()];
    for number in 0..count {
        let stroke = if number + 1 == count { stroke } else { &damped };
        let level: f32 = [0.62, 0.45, 0.54][number % 3];
        for (sum, sample) in wave[number * frames(APART)..].iter_mut().zip(stroke) {
            *sum += level * sample;
        }
    }
    wave
}

/// Adds a sine wave, by turning a point round a circle.
pub fn sine(wave: &mut [f32], hertz: impl Fn(f32) -> f32, level: impl Fn(f32) -> f32) {
    let mut point = Vec2::X;
    for (number, block) in wave.chunks_mut(BLOCK).enumerate() {
        let [time, next] = [number, number + 1].map(|number| (number * BLOCK) as f32 / RATE as f32);
        let turns = hertz(time) / RATE as f32;
        let step = Vec2::from_angle(TAU * turns);
        let slope = (level(next) - level(time)) / BLOCK as f32;
        let mut loudness = level(time);
        // Any higher would fold back as another pitch.
        if turns < 0.45 {
            for sample in block {
                *sample += loudness * point.y;
                point = point.rotate(step);
                loudness += slope;
            }
        }
        point = point.normalize();
    }
}

/// Adds noise round a pitch, by a state-variable filter. A greater `focus` keeps it nearer.
pub fn noise(wave: &mut [f32], focus: f32, hertz: impl Fn(f32) -> f32, level: impl Fn(f32) -> f32) {
    let mut random = fastrand::Rng::with_seed(wave.len() as u64);
    let mut low = 0.0;
    let mut band = 0.0;
    for (number, block) in wave.chunks_mut(BLOCK).enumerate() {
        let time = (number * BLOCK) as f32 / RATE as f32;
        let turns = (hertz(time) / RATE as f32).min(1.0 / 6.0);
        let pace = 2.0 * (PI * turns).sin();
        let loudness = level(time);
        for sample in block {
            low += pace * band;
            band += pace * (2.0 * random.f32() - 1.0 - low - band / focus);
            *sample += loudness * band / (focus * pace).sqrt();
        }
    }
}

/// Fades in and out over these many seconds, so that neither end clicks.
pub fn taper(wave: &mut [f32], start: f32, end: f32) {
    let (start, end) = (frames(start), frames(end));
    for (index, sample) in wave.iter_mut().take(start).enumerate() {
        *sample *= index as f32 / start as f32;
    }
    for (index, sample) in wave.iter_mut().rev().take(end).enumerate() {
        *sample *= index as f32 / end as f32;
    }
}
