//! The system's default audio device, for as long as it works and is the default.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

/// Dropping it ends the thread that feeds the device, which would spin if that had gone.
pub(super) struct Device {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    /// `on_failure` is called once, from another thread. `None` if there is no device that works.
    pub fn open_default(on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let on_error = move |error| {
            // After an underrun the stream mends itself.
            if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Ordering::Relaxed) {
                on_failure();
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, id, has_failed })
    }

    pub fn mixer(&self) -> &Mixer {
        self.sink.mixer()
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    /// On Windows and macOS, plugging headphones in changes the default and leaves the old device working.
    pub fn is_default(&self) -> bool {
        cpal::default_host().default_output_device().is_some_and(|device| device.id().ok() == self.id)
    }
}
