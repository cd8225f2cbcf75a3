//! Samples as a source for rodio.

use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

/// Samples whose format never changes.
pub struct Steady<I> {
    pub samples: I,
    pub channels: ChannelCount,
    pub rate: SampleRate,
}

impl<I: Iterator<Item = f32>> Iterator for Steady<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Steady<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
