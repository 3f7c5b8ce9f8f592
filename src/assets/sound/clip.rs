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

/// A ring: what runs past its end sounds over its start, so a piece of music has no seam.
pub struct Mix(Vec<Vec2>);

/// One echo: a ring of the samples that are on their way back.
struct Echo {
    line: Vec<f32>,
    head: usize,
    damped: f32,
    feedback: f32,
}

impl Mix {
    pub fn new(seconds: f32) -> Self {
        Self(vec![Vec2::ZERO; frames(seconds).max(1)])
    }

    /// `pan` runs from -1, the left, to 1.
    pub fn add(&mut self, samples: &[f32], at: f32, level: f32, pan: f32) {
        let gain = Vec2::from_angle((pan + 1.0) * FRAC_PI_4) * level;
        let length = self.0.len();
        let round_the_ring = (frames(at) % length..length).chain((0..length).cycle());
        for (sample, index) in samples.iter().zip(round_the_ring) {
            self.0[index] += gain * *sample;
        }
    }

    /// Damped echoes of unrelated lengths, alternately left and right, which blur into a room.
    pub fn reverberate(&mut self, wetness: f32) {
        const ECHOES: [f32; 8] = [0.0437, 0.0479, 0.0571, 0.0613, 0.0739, 0.0797, 0.0929, 0.1013];
        const DIES_IN: f32 = 1.9;
        let mut echoes = ECHOES.map(|delay| Echo {
            line: vec![0.0; frames(delay)],
            head: 0,
            damped: 0.0,
            feedback: 0.001_f32.powf(delay / DIES_IN),
        });
        let mut echo = |dry: Vec2| {
            let mut wet = Vec2::ZERO;
            for (number, Echo { line, head, damped, feedback }) in echoes.iter_mut().enumerate() {
                *damped += 0.45 * (line[*head] - *damped);
                wet[number % 2] += *damped;
                line[*head] = dry.element_sum() / 2.0 + *damped * *feedback;
                *head = if *head + 1 == line.len() { 0 } else { *head + 1 };
            }
            dry + wetness * wet
        };
        // The room is already ringing with the end when the start is played.
        let end = self.0.len().saturating_sub(frames(2.0 * DIES_IN));
        for &frame in &self.0[end..] {
            echo(frame);
        }
        for frame in &mut self.0 {
            *frame = echo(*frame);
        }
    }

    /// Brings the loudest stretch of `window` seconds to this root-mean-square level, or as near as its peaks allow.
    pub fn finish(self, level: f32, window: f32) -> Clip {
        let power = |stretch: &[Vec2]| {
            stretch.iter().map(|frame| frame.length_squared() / 2.0).sum::<f32>() / frames(window) as f32
        };
        let loudest = self.0.chunks(frames(window)).map(power).fold(f32::EPSILON, f32::max).sqrt();
        let peak = self.0.iter().map(|frame| frame.abs().max_element()).fold(f32::EPSILON, f32::max);
        let gain = (level / loudest).min(CEILING / peak) * f32::from(i16::MAX);
        Clip(self.0.iter().flat_map(|frame| (*frame * gain).to_array().map(|sample| sample as i16)).collect())
    }
}
