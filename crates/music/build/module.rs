//! Reads an XM module with agb's converter, so that our mixer plays what a tracker plays.

use crate::RATE;
use agb_tracker_interop::{PatternEffect, Track};
use anyhow::{Context, Result};
use std::{fs, panic, path::Path};
use xmrs::{prelude::*, xm::xmmodule::XmModule};

/// The mixer multiplies in sixteenths. With samples this much softer and volumes this much louder,
/// each of XM's 64 volumes is one step of output.
const HEADROOM: i16 = 8;
/// The mixing rate that the converter tunes for.
const CONVERTER_RATE: f32 = 32_768.0;
/// At this tempo a tick lasts one frame.
const FRAME_TEMPO: u16 = 150;
/// The converter times envelopes as if it were this one.
const ENVELOPE_FRAME_TEMPO: u16 = 250;
/// The converter makes an instrument's vibrato this much shallower than a tracker does.
const VIBRATO_SHORTFALL: f32 = 7.5;

pub fn read(path: &Path) -> Result<Track> {
    let bytes = fs::read(path)?;
    // Both libraries panic at some faults, such as a file that is cut off.
    let track = panic::catch_unwind(|| Some(convert(XmModule::load(&bytes).ok()?.to_module())));
    let track = track.ok().flatten();
    track.context("it is not a readable XM module: save it again as XM, with mono samples")
}

fn convert(mut module: Module) -> Track {
    let tempo = module.default_bpm;
    module.default_bpm = tempo * (ENVELOPE_FRAME_TEMPO / 10) / (FRAME_TEMPO / 10);
    module.frequency_type = FrequencyType::LinearFrequencies;
    for instrument in &mut module.instrument {
        if let InstrumentType::Default(instrument) = &mut instrument.instr_type {
            instrument.volume_fadeout *= f32::from(HEADROOM);
            instrument.vibrato.depth *= VIBRATO_SHORTFALL;
            for sample in &mut instrument.sample {
                sample.finetune += 12.0 * (CONVERTER_RATE / RATE).log2();
                sample.volume *= f32::from(HEADROOM);
            }
        }
    }
    let mut track = agb_xm_core::parse_module(&module);
    track.frames_per_tick = agb_fixnum::Num::new(FRAME_TEMPO.into()) / u32::from(tempo);
    let samples = track.samples.to_mut().iter_mut();
    for byte in samples.flat_map(|sample| sample.data.to_mut()) {
        *byte = (f32::from(*byte as i8) / f32::from(HEADROOM)).round() as i8 as u8;
    }
    let slots = track.pattern_data.to_mut().iter_mut();
    for effect in slots.flat_map(|slot| [&mut slot.effect1, &mut slot.effect2]) {
        if let PatternEffect::VolumeSlide(by, _) | PatternEffect::FineVolumeSlide(by) = effect {
            *by *= HEADROOM;
        }
    }
    track
}
