//! Sound while it is being mixed, and once it is finished.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use bevy::math::Vec2;

/// Frames a second.
pub const RATE: u32 = 32_000;
/// The loudest that any sample gets, which leaves room for several clips at once.
const CEILING: f32 = 0.7;

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Left and right by turns.
#[derive(Clone)]
pub struct Clip(pub Arc<[i16]>);

impl Clip {
    pub(super) fn of(sound: impl Iterator<Item = Vec2>, gain: f32) -> Self {
        let samples = sound.flat_map(|frame| (frame * gain).to_array());
        Self(samples.map(|sample| (sample.clamp(-CEILING, CEILING) * f32::from(i16::MAX)) as i16).collect())
    }

    /// The bytes of a 16-bit stereo WAV file.
    pub fn to_wav(&self) -> Result<Vec<u8>, hound::Error> {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        for &sample in self.0.iter() {
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}

/// An effect, mixed whole. What runs past its end sounds over its start.
pub struct Mix(Vec<Vec2>);

impl Mix {
    pub fn new(seconds: f32) -> Self {
        Self(vec![Vec2::ZERO; frames(seconds).max(1)])
    }

    /// `pan` runs from -1, the left, to 1.
    pub fn add(&mut self, samples: &[f32], at: f32, level: f32, pan: f32) {
        let gain = panned(level, pan);
        let length = self.0.len();
        let round_the_ring = (frames(at) % length..length).chain((0..length).cycle());
        for (sample, index) in samples.iter().zip(round_the_ring) {
            self.0[index] += gain * *sample;
        }
    }

    /// Brings the loudest stretch of `window` seconds to this root-mean-square level, or as near as its peaks allow.
    pub fn finish(self, level: f32, window: f32) -> Clip {
        let gain = gain_for(self.0.iter().copied(), level, window);
        Clip::of(self.0.into_iter(), gain)
    }
}

/// `pan` runs from -1, the left, to 1.
pub fn panned(level: f32, pan: f32) -> Vec2 {
    Vec2::from_angle((pan + 1.0) * FRAC_PI_4) * level
}

/// What brings the loudest stretch of `window` seconds to a root-mean-square level, or as near as the peaks allow.
pub fn gain_for(sound: impl Iterator<Item = Vec2>, level: f32, window: f32) -> f32 {
    let mut peak = f32::EPSILON;
    let mut loudest = f32::EPSILON;
    let mut power = 0.0;
    for (index, frame) in sound.enumerate() {
        if index % frames(window) == 0 {
            power = 0.0;
        }
        power += frame.length_squared() / 2.0 / frames(window) as f32;
        loudest = loudest.max(power);
        peak = peak.max(frame.abs().max_element());
    }
    (level / loudest.sqrt()).min(CEILING / peak)
}
