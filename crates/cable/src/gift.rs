//! The party of one that we send. The game trusts it blindly, and crashes on an unterminated list.

use pokemon::{Pk1, Pk2};

use crate::{
    Generation, Party, Record,
    shape::{LONGEST_NAME, Shape},
    wire::{END, FILLER, NAME_END, PATCH_LEAD, PATCH_PART},
};

/// "GBA".
const NAME: [u8; LONGEST_NAME] = {
    let mut name = [NAME_END; LONGEST_NAME];
    [name[0], name[1], name[2]] = [0x86, 0x81, 0x80];
    name
};
const TRAINER_ID: u8 = 1;
/// Level 5, knowing Splash.
const MAGIKARP_1: [u8; Pk1::PARTY_SIZE] = [
    0x85, 0x00, 0x11, 0x05, 0x00, 0x15, 0x15, 0xFF, 0x96, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00,
    0x9C, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00,
    0x00, 0x05, 0x00, 0x11, 0x00, 0x06, 0x00, 0x0A, 0x00, 0x0D, 0x00, 0x07,
];
const MAGIKARP_2: [u8; Pk2::PARTY_SIZE] = [
    0x81, 0x00, 0x96, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x9C, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x00, 0x46, 0x00, 0x00, 0x00, 0x05,
    0x00, 0x00, 0x00, 0x11, 0x00, 0x11, 0x00, 0x06, 0x00, 0x0A, 0x00, 0x0D, 0x00, 0x06, 0x00, 0x07,
];
/// The first list covers our record, and the second its two names. Each has a terminator.
const MOST_PATCHES: usize = Pk2::PARTY_SIZE + 1;

/// The Pokémon that we show in the trade menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gift(pub(crate) Record);

impl Gift {
    /// For the game that sent `party`, from a party record and two names in that game's format.
    pub fn new(party: &Party, record: &[u8], ot_name: &[u8], nickname: &[u8], egg: bool) -> Self {
        Self(Record::new(party.shape, [record, ot_name, nickname], egg))
    }

    /// The Magikarp that we show when nothing is on offer.
    pub fn stand_in(party: &Party) -> Self {
        Self::magikarp(party.shape)
    }

    pub fn record(&self) -> &Record {
        &self.0
    }

    fn magikarp(shape: Shape) -> Self {
        let record: &[u8] = match shape.generation {
            Generation::One => &MAGIKARP_1,
            Generation::Two => &MAGIKARP_2,
        };
        Self(Record::new(shape, [record, &NAME, &NAME], false))
    }
}

/// Our side of one exchange of the blocks.
#[derive(Clone)]
pub struct Outgoing {
    gift: Option<Gift>,
    /// The two patch lists, each filled up with its terminator.
    patches: [[u8; MOST_PATCHES]; 2],
    lengths: [usize; 2],
}

impl Outgoing {
    pub const fn new(gift: Option<Gift>) -> Self {
        Self {
            gift,
            patches: [[END; MOST_PATCHES]; 2],
            lengths: [0; 2],
        }
    }

    /// The game drops an `FE`, so it goes as `FF` and is listed. The games themselves never list
    /// one in a name, the digit 8, but they follow a list that does.
    pub fn party_byte(&mut self, shape: Shape, at: usize) -> u8 {
        let byte = self.unpatched(shape, at);
        if byte != FILLER {
            return byte;
        }
        if let Some(offset) = at.checked_sub(shape.patched().start) {
            let part = usize::from(offset >= PATCH_PART);
            self.patches[part][self.lengths[part]] = (offset - part * PATCH_PART + 1) as u8;
            self.lengths[part] += 1;
        }
        END
    }

    pub fn patch_byte(&self, at: usize) -> u8 {
        let [first, second] = [0, 1].map(|part| &self.patches[part][..=self.lengths[part]]);
        let entry = at.checked_sub(PATCH_LEAD).and_then(|at| {
            let in_second = || second.get(at - first.len());
            first.get(at).or_else(in_second)
        });
        entry.copied().unwrap_or(0)
    }

    fn unpatched(&mut self, shape: Shape, at: usize) -> u8 {
        // The layout is not known until the end of a Japanese name.
        if at < shape.name_size() {
            return NAME[at];
        }
        self.gift.take_if(|gift| gift.0.shape != shape);
        let Gift(gift) = self.gift.get_or_insert_with(|| Gift::magikarp(shape));
        let (list, first) = (shape.species_list(), shape.record(0));
        match at {
            _ if at < list => 1,
            _ if at == list => gift.listed(),
            _ if at == list + 1 => END,
            _ if at + 1 == first.start && shape.generation == Generation::Two => TRAINER_ID,
            _ if first.contains(&at) => gift.bytes[at - first.start],
            _ if at < shape.names() || at >= shape.party_size() => 0,
            _ => {
                let name = match at {
                    _ if shape.ot_name(0).contains(&at) => &gift.ot_name,
                    _ if shape.nickname(0).contains(&at) => &gift.nickname,
                    _ => &NAME,
                };
                name[(at - shape.names()) % shape.name_size()]
            }
        }
    }
}
