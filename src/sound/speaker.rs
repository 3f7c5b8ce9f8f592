//! The thread that opens the audio device, synthesises what is asked for, and plays it.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::ecs::resource::Resource;
use rodio::mixer::Mixer;

use super::{Clip, Effects, Loudness, Play, RATE, Score};
use crate::files::AssetFiles;

/// How long music takes to go from silence to full loudness, or back.
const FADE_SECONDS: f32 = 1.2;

pub(super) enum Request {
    Effect(Play),
    Music(&'static str),
    Loudness(Loudness),
}

#[derive(Resource)]
pub struct Speaker(Sender<Request>);

impl Speaker {
    /// Returns at once. With no device the thread ends, having synthesised nothing.
    pub fn open(files: AssetFiles) -> Self {
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            // ALSA would otherwise print a page about each device that it does not find.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();
            if let Ok(mut device) = rodio::DeviceSinkBuilder::open_default_sink() {
                device.log_on_drop(false);
                serve(device.mixer(), &files, &requests);
            }
        });
        Self(sender)
    }

    pub(super) fn ask(&self, request: Request) {
        // It fails only when there is no device.
        let _ = self.0.send(request);
    }
}

fn serve(mixer: &Mixer, files: &AssetFiles, requests: &Receiver<Request>) {
    let (effects, mut rendered) = (files.or_built_in(Effects::PATH, Effects::load).ok(), BTreeMap::new());
    let (mut loudness, mut music) = (Loudness::default(), Arc::new(Fader::default()));
    for request in requests {
        match request {
            Request::Loudness(wanted) => loudness = wanted,
            Request::Effect(Play(name)) => {
                let clip = rendered.entry(name).or_insert_with_key(|name| effects.as_ref()?.render(name));
                clip.iter().for_each(|clip| {
                    mixer.add(Playing { clip: clip.clone(), next: 0, gain: loudness.effects, fader: None })
                });
            }
            Request::Music(path) => {
                music = Arc::default();
                let (mixer, files, fader) = (mixer.clone(), files.clone(), Some(music.clone()));
                std::thread::spawn(move || {
                    let score = files.or_built_in(path, |files| Score::parse(&files.document(path)?));
                    score.iter().for_each(|score| {
                        mixer.add(Playing { clip: score.render(), next: 0, gain: 0.0, fader: fader.clone() })
                    });
                });
            }
        }
        music.0.store(loudness.music.to_bits(), Ordering::Relaxed);
    }
}

/// The gain that a piece of music is heading for. When the speaker lets go of it, the piece fades out and ends.
#[derive(Default)]
struct Fader(AtomicU32);

/// With a fader it is music, and repeats.
struct Playing {
    clip: Clip,
    next: usize,
    gain: f32,
    fader: Option<Arc<Fader>>,
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(fader) = self.fader.as_ref().filter(|_| self.next.is_multiple_of(2)) {
            let (is_wanted, step) = (Arc::strong_count(fader) > 1, 1.0 / (FADE_SECONDS * RATE as f32));
            if !is_wanted && self.gain <= 0.0 {
                return None;
            }
            let target = if is_wanted { f32::from_bits(fader.0.load(Ordering::Relaxed)) } else { 0.0 };
            self.gain += (target - self.gain).clamp(-step, step);
            self.next %= self.clip.0.len();
        }
        self.next += 1;
        Some(self.gain * f32::from(*self.clip.0.get(self.next - 1)?) / f32::from(i16::MAX))
    }
}

impl rodio::Source for Playing {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> rodio::ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        const { NonZero::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn music_fades_in_repeats_and_once_let_go_fades_out_and_ends() {
        let fader = Arc::new(Fader(AtomicU32::new(0.5_f32.to_bits())));
        let mut music = Playing { clip: Clip([i16::MAX; 64].into()), next: 0, gain: 0.0, fader: Some(fader.clone()) };
        let start: Vec<f32> = music.by_ref().take(2 * RATE as usize).collect();
        assert!(start.is_sorted() && start[0] < 0.001 && start.last() == Some(&0.5));
        drop(fader);
        let end: Vec<f32> = music.collect();
        assert!(end.iter().rev().is_sorted() && end[0] > 0.499 && end.last() == Some(&0.0));
    }
}
