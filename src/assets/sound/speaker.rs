//! The thread that opens the audio device, synthesises what is asked for, and plays it.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bevy::ecs::resource::Resource;

use super::device::Device;
use super::performance::Performance;
use super::{Clip, Effects, Loudness, Play, RATE, Score};
use crate::files::AssetFiles;

/// How long music takes to go from silence to full loudness, or back.
const FADE_SECONDS: f32 = 1.2;
/// How many frames of music are made at a time.
const STRETCH: usize = RATE as usize;
/// How often it looks for a device, or for a new default.
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub(super) enum Request {
    Effect(Play),
    Music(String),
    Loudness(Loudness),
    /// The file of effects has changed.
    ForgetEffects,
    /// The device has reported a fault.
    CheckDevice,
    Close,
}

/// The game's end of the sound thread, which ends when this is dropped.
#[derive(Resource)]
pub struct Speaker(Sender<Request>);

impl Speaker {
    /// Returns at once. Nothing is synthesised until there is a device to play it on.
    pub fn open(files: AssetFiles) -> Self {
        let (sender, requests) = mpsc::channel();
        let to_itself = sender.clone();
        std::thread::spawn(move || {
            // ALSA would otherwise print a page about each device that it does not find.
            #[cfg(target_os = "linux")]
            let _error_handler = alsa::Output::local_error_handler();
            Player::new(files, to_itself).serve(&requests);
        });
        Self(sender)
    }

    pub(super) fn ask(&self, request: Request) {
        // The thread listens until it is told to close.
        let _ = self.0.send(request);
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.ask(Request::Close);
    }
}

struct Player {
    files: AssetFiles,
    to_itself: Sender<Request>,
    device: Option<Device>,
    loudness: Loudness,
    effects: OnceLock<Option<Effects>>,
    rendered: BTreeMap<String, Option<Clip>>,
    music: Option<Piece>,
}

/// The music that should be playing. It outlasts any one device.
struct Piece {
    path: String,
    fader: Arc<Fader>,
}

impl Player {
    fn new(files: AssetFiles, to_itself: Sender<Request>) -> Self {
        Self {
            files,
            to_itself,
            device: None,
            loudness: Loudness::default(),
            effects: OnceLock::new(),
            rendered: BTreeMap::new(),
            music: None,
        }
    }

    fn serve(mut self, requests: &Receiver<Request>) {
        let mut next_look = Instant::now();
        loop {
            if Instant::now() >= next_look {
                self.follow_default_device();
                next_look = Instant::now() + LOOK_EVERY;
            }
            match requests.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
                Ok(Request::Effect(Play(name))) => self.play_effect(name),
                Ok(Request::Music(path)) => {
                    self.music = Some(Piece { path, fader: Arc::default() });
                    self.start_music();
                }
                Ok(Request::Loudness(loudness)) => {
                    self.loudness = loudness;
                    self.set_music_gain();
                }
                Ok(Request::ForgetEffects) => {
                    self.effects = OnceLock::new();
                    self.rendered.clear();
                }
                Ok(Request::CheckDevice) => {
                    if self.device.as_ref().is_some_and(Device::has_failed) {
                        self.device = None;
                    }
                }
                Ok(Request::Close) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    fn follow_default_device(&mut self) {
        if self.device.as_ref().is_some_and(Device::is_default) {
            return;
        }
        // Some devices can be opened only once at a time.
        self.device = None;
        let to_itself = self.to_itself.clone();
        self.device = Device::open_default(move || {
            let _ = to_itself.send(Request::CheckDevice);
        });
        self.start_music();
    }

    fn play_effect(&mut self, name: String) {
        let Some(device) = &self.device else { return };
        let effects = self.effects.get_or_init(|| Effects::load(&self.files).ok());
        if let Some(clip) = self.rendered.entry(name).or_insert_with_key(|name| effects.as_ref()?.render(name)) {
            device.mixer().add(Playing { clip: clip.clone(), next: 0, gain: self.loudness.effects, music: None });
        }
    }

    /// A piece takes a moment to synthesise, which effects must not wait for.
    fn start_music(&mut self) {
        let (Some(device), Some(piece)) = (&self.device, &mut self.music) else { return };
        piece.fader = Arc::default();
        let mixer = device.mixer().clone();
        let files = self.files.clone();
        let path = piece.path.clone();
        let fader = piece.fader.clone();
        std::thread::spawn(move || {
            let Ok(score) = files.first_sound(&path, Score::parse) else { return };
            let mut performance = Performance::of(score);
            let (sender, coming) = mpsc::sync_channel(1);
            let clip = performance.play(STRETCH);
            mixer.add(Playing { clip, next: 0, gain: 0.0, music: Some(Stream { fader, coming }) });
            // Until the piece has faded out, or its device has gone.
            while sender.send(performance.play(STRETCH)).is_ok() {}
        });
        self.set_music_gain();
    }

    fn set_music_gain(&self) {
        if let Some(piece) = &self.music {
            piece.fader.0.store(self.loudness.music.to_bits(), Ordering::Relaxed);
        }
    }
}

/// The gain that a piece of music is heading for. When the speaker lets go of it, the piece fades out and ends.
#[derive(Default)]
struct Fader(AtomicU32);

/// Music, which comes a stretch at a time.
struct Stream {
    fader: Arc<Fader>,
    coming: Receiver<Clip>,
}

struct Playing {
    clip: Clip,
    next: usize,
    gain: f32,
    music: Option<Stream>,
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(Stream { fader, coming }) = &self.music
            && self.next.is_multiple_of(2)
        {
            let is_wanted = Arc::strong_count(fader) > 1;
            let step = 1.0 / (FADE_SECONDS * RATE as f32);
            if !is_wanted && self.gain <= 0.0 {
                return None;
            }
            let target = if is_wanted { f32::from_bits(fader.0.load(Ordering::Relaxed)) } else { 0.0 };
            self.gain += (target - self.gain).clamp(-step, step);
            if self.next == self.clip.0.len() {
                // The device cannot wait, so a stretch that is late leaves a silence.
                self.clip = coming.try_recv().unwrap_or_else(|_| Clip([0; 256].into()));
                self.next = 0;
            }
        }
        let sample = self.clip.0.get(self.next).copied();
        self.next += 1;
        Some(self.gain * f32::from(sample?) / f32::from(i16::MAX))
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
    fn music_fades_in_goes_on_and_once_let_go_fades_out_and_ends() {
        let fader = Arc::new(Fader(AtomicU32::new(0.5_f32.to_bits())));
        let stretch = Clip([i16::MAX; 640].into());
        let (sender, coming) = mpsc::channel();
        for _ in 0..200 {
            sender.send(stretch.clone()).unwrap();
        }
        let mut music =
            Playing { clip: stretch, next: 0, gain: 0.0, music: Some(Stream { fader: fader.clone(), coming }) };
        let start: Vec<f32> = music.by_ref().take(2 * RATE as usize).collect();
        assert!(start.is_sorted() && start[0] < 0.001 && start.last() == Some(&0.5));
        drop(fader);
        let end: Vec<f32> = music.collect();
        assert!(end.iter().rev().is_sorted() && end[0] > 0.499 && end.last() == Some(&0.0));
    }
}
