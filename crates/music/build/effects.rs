//! Turns an effect's file into layers, which have a step for each frame.

use crate::{RATE, waves::Waves};
use agb_tracker_interop::{PatternEffect, Track};
use anyhow::{Context, Result, bail, ensure};
use hound::{SampleFormat, WavReader};
use std::path::Path;

const SAMPLES_A_FRAME: usize = 304;
/// A recording's full scale. At a volume of 1 the mixer halves it, to what the tunes leave free.
const PEAK: f32 = 78.0;
/// With 8 fraction bits.
const ONE: usize = 256;

fn layer(wave: &[u8], steps: &str, waves: &mut Waves) -> String {
    format!("Layer {{ wave: {}, steps: &[{steps}] }},", waves.add(wave))
}

/// A layer for each channel of a module, which costs a few bytes where a recording costs thousands.
pub fn jingle(track: &Track, waves: &mut Waves) -> Result<String> {
    let frames_a_row = (track.frames_per_tick * track.ticks_per_step).floor() as usize;
    let width = track.num_channels;
    let rows = track.patterns_to_play.iter().flat_map(|&number| {
        let pattern = &track.patterns[number];
        track.pattern_data[pattern.start_position..][..pattern.length * width].chunks(width)
    });
    let mut layers = String::new();
    for channel in 0..width {
        let (mut playing, mut speed, mut volume, mut steps) = (None, 0, 0, String::new());
        for slot in rows.clone().map(|row| &row[channel]) {
            if let Some(number) = usize::from(slot.sample).checked_sub(1) {
                let sample = &track.samples[number];
                ensure!(
                    *playing.get_or_insert(number) == number && sample.should_loop,
                    "give each channel one looped sample, or make the effect a WAV"
                );
                (speed, volume) = (slot.speed.to_raw(), sample.volume.to_raw());
            }
            for effect in [&slot.effect1, &slot.effect2] {
                match effect {
                    PatternEffect::None => {}
                    PatternEffect::Stop => volume = 0,
                    PatternEffect::Volume(set) => volume = set.to_raw(),
                    _ => bail!("use only notes and volumes, or make the effect a WAV"),
                }
            }
            steps += &format!("step({speed}, {volume}),").repeat(frames_a_row);
        }
        if let Some(number) = playing {
            layers += &layer(&track.samples[number].data, &steps, waves);
        }
    }
    Ok(format!("&[{layers}]"))
}

/// One layer, whose steps end before its wave comes round again.
pub fn recording(path: &Path, waves: &mut Waves) -> Result<String> {
    if cfg!(feature = "no-recordings") {
        return Ok("&[]".into());
    }
    let (samples, rate) = read_wav(path).context("it is not a readable WAV: export it as PCM")?;
    let speed = (rate as f32 / RATE * ONE as f32).round().max(1.0) as usize;
    let frames = (samples.len() * ONE).div_ceil(speed * SAMPLES_A_FRAME);
    let mut wave = Vec::from_iter(samples.iter().map(|it| (it * PEAK).round() as i8 as u8));
    wave.resize((frames * speed * SAMPLES_A_FRAME).div_ceil(ONE), 0);
    let steps = format!("step({speed}, {ONE}),").repeat(frames);
    Ok(format!("&[{}]", layer(&wave, &steps, waves)))
}

/// Mono samples from -1 to 1, and how many there are in a second.
fn read_wav(path: &Path) -> hound::Result<(Vec<f32>, u32)> {
    let mut reader = WavReader::open(path)?;
    let spec = reader.spec();
    let full_scale = f32::from(spec.bits_per_sample - 1).exp2();
    let samples: hound::Result<Vec<f32>> = match spec.sample_format {
        SampleFormat::Float => reader.samples().collect(),
        SampleFormat::Int => (reader.samples::<i32>())
            .map(|sample| Ok(sample? as f32 / full_scale))
            .collect(),
    };
    let mixed = |all: &[f32]| (all.iter().sum::<f32>() / all.len() as f32).clamp(-1.0, 1.0);
    let mono = samples?.chunks(spec.channels.into()).map(mixed).collect();
    Ok((mono, spec.sample_rate))
}
