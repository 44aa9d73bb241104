//! Writes a tune as Rust source. agb's own macro would give each tune a copy of every sample.

use crate::waves::Waves;
use agb_tracker_interop::{PatternEffect, Sample, Track};
use quote::{ToTokens, quote};

pub fn compile(mut track: Track, waves: &mut Waves) -> String {
    merge_ticks(&mut track);
    let samples = String::from_iter(track.samples.iter().map(|it| sample(it, waves)));
    format!(
        "{{
            static SAMPLES: &[Sample] = &[{samples}];
            static ENVELOPES: &[Envelope] = {};
            static SLOTS: [PatternSlot; {}] = {};
            Track {{
                samples: Cow::Borrowed(SAMPLES), envelopes: Cow::Borrowed(ENVELOPES),
                pattern_data: Cow::Borrowed(&SLOTS), patterns: Cow::Borrowed({}),
                patterns_to_play: Cow::Borrowed({}), repeat: {}, num_channels: {},
                frames_per_tick: Num::from_raw({}), ticks_per_step: {},
            }}
        }}",
        slice(&track.envelopes),
        track.pattern_data.len(),
        array(&track.pattern_data),
        slice(&track.patterns),
        slice(&track.patterns_to_play),
        track.repeat,
        track.num_channels,
        track.frames_per_tick.to_raw(),
        track.ticks_per_step
    )
}

fn slice(items: &[impl ToTokens]) -> String {
    format!("&{}", array(items))
}

fn array(items: &[impl ToTokens]) -> String {
    quote!([#(#items),*]).to_string()
}

/// The tracker reads the pattern on every tick, which only a tune with effects needs.
fn merge_ticks(track: &mut Track) {
    let slots = track.pattern_data.iter();
    let mut effects = slots.flat_map(|slot| [&slot.effect1, &slot.effect2]);
    if effects.all(|effect| matches!(effect, PatternEffect::None | PatternEffect::Stop)) {
        track.frames_per_tick *= std::mem::replace(&mut track.ticks_per_step, 1);
    }
}

fn sample(sample: &Sample, waves: &mut Waves) -> String {
    format!(
        "Sample {{
            data: Cow::Borrowed({}), should_loop: {}, restart_point: {},
            volume: Num::from_raw({}), volume_envelope: {:?}, fadeout: Num::from_raw({}),
        }},",
        waves.add(&sample.data),
        sample.should_loop,
        sample.restart_point,
        sample.volume.to_raw(),
        sample.volume_envelope,
        sample.fadeout.to_raw()
    )
}
