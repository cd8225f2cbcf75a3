//! Capturing the sound in a file, by virtual time.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use candybar_midp::host::Sound;
use hound::{SampleFormat, WavSpec, WavWriter};
use rodio::mixer::MixerSource;

use super::mix::Mix;
use super::{CHANNELS, RATE, frames, to_pcm};
use crate::files::cannot_write;

/// The format's sizes have 32 bits.
const LONGEST: Duration = Duration::from_secs(6 * 3600);

pub struct WavFile {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    mix: Mix,
    source: MixerSource,
}

impl WavFile {
    pub fn create(path: &Path) -> Result<Self> {
        let (channels, sample_rate) = (CHANNELS.get(), RATE.get());
        let spec = WavSpec {
            channels,
            sample_rate,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::create(path, spec).with_context(|| cannot_write(path))?;
        let (mix, source) = Mix::new();
        Ok(Self { path: path.into(), writer, mix, source })
    }

    /// Takes the next sound.
    pub fn add(&mut self, sound: Sound) -> Result<()> {
        self.write_until(sound.at)?;
        self.mix.apply(sound.event);
        Ok(())
    }

    /// Completes the file, which is then as long as the run.
    pub fn finish(mut self, uptime: Duration) -> Result<()> {
        self.write_until(uptime)?;
        self.writer.finalize().with_context(|| cannot_write(&self.path))
    }

    pub fn write_until(&mut self, uptime: Duration) -> Result<()> {
        ensure!(
            uptime <= LONGEST,
            "{}: a WAV file holds at most 6 hours",
            cannot_write(&self.path)
        );
        let due = frames(uptime).saturating_sub(self.writer.duration().into())
            * u64::from(CHANNELS.get());
        let mut samples = (0..due).map(|_| self.source.next().map_or(0, to_pcm));
        samples
            .try_for_each(|sample| self.writer.write_sample(sample))
            .with_context(|| cannot_write(&self.path))
    }
}
