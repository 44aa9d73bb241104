//! Version 2 of the saved progress: sections, each a tag, a 16-bit length and packed bits.
//!
//! To save something new, give [`Progress`] a field that is [`Packed`](super::bits::Packed) and add
//! a row with a new tag to [`SECTIONS`]. A released tag never changes its layout.

use alloc::vec::Vec;

use super::{
    Count, Progress,
    bits::{Reader, Writer},
};

const HEADER_SIZE: usize = 3;

struct Section {
    tag: u8,
    /// For telling the player that it did not fit.
    name: &'static str,
    /// A section that is not needed is left out, and reads as its default.
    needed: fn(&Progress) -> bool,
    write: fn(&Progress, &mut Writer),
    read: fn(&mut Progress, &mut Reader) -> Option<()>,
}

fn is_set<T: Default + PartialEq>(value: &T) -> bool {
    *value != T::default()
}

macro_rules! section {
    ($tag:literal, $name:literal, $($($field:ident).+),+) => {
        Section {
            tag: $tag,
            name: $name,
            needed: |progress| $(is_set(&progress.$($field).+))||+,
            write: |progress, out| { $(out.put(&progress.$($field).+);)+ },
            read: |progress, input| {
                $(progress.$($field).+ = input.get()?;)+
                Some(())
            },
        }
    };
}

/// Where there is not room for all, as in a real game's save, the later ones give way.
static SECTIONS: &[Section] = &[
    section!(14, "the unsettled trade", trade),
    section!(1, "the options", options),
    Section {
        tag: 2,
        name: "the Battle Points",
        needed: |progress| progress.battle_points > 0,
        write: |progress, out| out.put(&Count(progress.battle_points)),
        read: |progress, input| {
            input
                .get()
                .map(|Count(count)| progress.battle_points = count)
        },
    },
    section!(3, "the Prints and Symbols", print, symbol),
    section!(4, "what you have bought", loans.owned),
    section!(5, "the records", records),
    section!(6, "your name", name, welcomed),
    section!(15, "the two-player records", rivalry, together),
    section!(7, "the paused challenge", paused_challenge),
    section!(8, "the paused tournament", paused_tournament),
    section!(9, "the last team", last_team),
    section!(10, "the named teams", teams),
    section!(11, "the oldest loans", loans.borrowers),
    section!(12, "the last bracket", last_tournament),
    section!(13, "the teams in Records", best_teams),
];

/// The progress as it is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    /// What did not fit, in a player's words.
    pub left_out: Vec<&'static str>,
}

pub(super) fn write(progress: &Progress, room: usize) -> Encoded {
    let mut bytes = alloc::vec![Progress::VERSION];
    let mut left_out = Vec::new();
    if progress.unknown_sections.len() < room {
        bytes.extend(&progress.unknown_sections);
    } else {
        left_out.push("what a later release added");
    }
    for section in SECTIONS.iter().filter(|section| (section.needed)(progress)) {
        let mut out = Writer::new(room.saturating_sub(bytes.len() + HEADER_SIZE));
        (section.write)(progress, &mut out);
        if !out.fits() || out.has_cut_a_list() {
            left_out.push(section.name);
        }
        if out.fits() {
            bytes.push(section.tag);
            bytes.extend((out.bytes().len() as u16).to_le_bytes());
            bytes.extend(out.bytes());
        }
    }
    Encoded { bytes, left_out }
}

pub(super) fn read(progress: &mut Progress, mut bytes: &[u8]) -> Option<()> {
    while !bytes.is_empty() {
        let &[tag, low, high] = bytes.first_chunk()?;
        let length = usize::from(u16::from_le_bytes([low, high]));
        let (whole, rest) = bytes.split_at_checked(HEADER_SIZE + length)?;
        match SECTIONS.iter().find(|section| section.tag == tag) {
            Some(section) => (section.read)(progress, &mut Reader::new(&whole[HEADER_SIZE..]))?,
            None => progress.unknown_sections.extend(whole),
        }
        bytes = rest;
    }
    Some(())
}

#[test]
fn no_tag_is_used_twice() {
    for (index, section) in SECTIONS.iter().enumerate() {
        assert!(
            SECTIONS[..index]
                .iter()
                .all(|other| other.tag != section.tag)
        );
    }
}
