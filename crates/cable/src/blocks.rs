//! The blocks: random numbers, party, patch list and, in Generation 2, mail.
//!
//! There is no checksum, so the shape is all there is to check. Bodies go by count alone, and a
//! byte lost or gained shows when the next preamble is not exactly where it belongs.

use crate::{
    Generation, Layout, Party, Problem,
    gift::{Gift, Outgoing},
    shape::SLOTS,
    wire::{
        END, FILLER, KOREAN_MAIL_PREAMBLE, MAIL_PREAMBLE, MAIL_PREAMBLE_SIZE, NAME_END, OPEN_LINE,
        PATCH_LEAD, PATCH_PART, PATCH_SIZE, PREAMBLE, RANDOM_SIZE,
    },
};

/// A game that hears us ends a preamble after about ten bytes.
const LONGEST_PREAMBLE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Random,
    Party,
    Patch,
    Mail,
}

pub enum Progress {
    /// Send this byte.
    Answer(u8),
    /// The party is whole. Send a zero for the last byte.
    Finished { line_dead: bool },
}

#[derive(Clone)]
pub struct Blocks {
    place: Place,
    outgoing: Outgoing,
}

#[derive(Clone)]
struct Place {
    block: Block,
    preamble_length: usize,
    /// Bytes of this block's body so far.
    position: usize,
    /// Patch lists that have ended.
    lists_ended: u8,
    last_patch_entry: u8,
}

impl Blocks {
    /// With the first preamble already begun.
    pub const fn new(gift: Option<Gift>) -> Self {
        let mut place = Place::at(Block::Random);
        place.preamble_length = 1;
        let outgoing = Outgoing::new(gift);
        Self { place, outgoing }
    }

    /// `party` has its generation set, and is filled in.
    pub fn receive(&mut self, byte: u8, party: &mut Party) -> Result<Progress, Problem> {
        let place = &mut self.place;
        if place.position == 0
            && let Some(answer) = place.preamble(byte)?
        {
            return Ok(Progress::Answer(answer));
        }
        let at = place.position;
        place.position += 1;
        let answer = match place.block {
            Block::Random => place.random(byte)?,
            Block::Party => {
                place.party(at, byte, party)?;
                self.outgoing.party_byte(party.shape, at)
            }
            Block::Patch => {
                place.patch(at, byte, party)?;
                if place.block == Block::Mail && party.generation() == Generation::One {
                    return Ok(Progress::Finished { line_dead: false });
                }
                self.outgoing.patch_byte(at)
            }
            Block::Mail if byte == FILLER => return Err(Problem::Overrun),
            Block::Mail if place.position == party.shape.mail_size() => {
                let line_dead = byte == OPEN_LINE;
                return Ok(Progress::Finished { line_dead });
            }
            Block::Mail if at == party.shape.mail_patch_list() => END,
            Block::Mail => 0,
        };
        Ok(Progress::Answer(answer))
    }
}

impl Place {
    const fn at(block: Block) -> Self {
        Self {
            block,
            preamble_length: 0,
            position: 0,
            lists_ended: 0,
            last_patch_entry: 0,
        }
    }

    /// The answer to a preamble byte, or `None` if the body starts with this one.
    fn preamble(&mut self, byte: u8) -> Result<Option<u8>, Problem> {
        let seen = self.preamble_length;
        self.preamble_length += 1;
        match (self.block, byte) {
            (Block::Mail, _) if seen == MAIL_PREAMBLE_SIZE => Ok(None),
            (Block::Mail, MAIL_PREAMBLE) => Ok(Some(MAIL_PREAMBLE)),
            (Block::Mail, KOREAN_MAIL_PREAMBLE) if seen == 0 => Err(Problem::Korean),
            // The first byte has proved the patch list whole, so a pulled cable costs only mail.
            (Block::Mail, OPEN_LINE) if seen > 0 => Ok(Some(MAIL_PREAMBLE)),
            (Block::Mail, _) => Err(unexpected(byte)),
            _ if seen == LONGEST_PREAMBLE => Err(Problem::Garbled),
            (Block::Random, FILLER) | (_, PREAMBLE) => Ok(Some(PREAMBLE)),
            _ if seen == 0 => Err(unexpected(byte)),
            _ => Ok(None),
        }
    }

    fn random(&mut self, byte: u8) -> Result<u8, Problem> {
        if byte >= PREAMBLE {
            return Err(unexpected(byte));
        }
        if self.position == RANDOM_SIZE {
            *self = Self::at(Block::Party);
        }
        Ok(0)
    }

    fn party(&mut self, at: usize, byte: u8, party: &mut Party) -> Result<(), Problem> {
        // The layouts, and our answers, are alike until a Japanese game sends its member count.
        if at == Layout::Japanese.name_size() {
            let is_count = (1..=SLOTS).contains(&byte.into());
            party.shape.layout = if is_count && party.bytes[..at].contains(&NAME_END) {
                Layout::Japanese
            } else {
                Layout::International
            };
        }
        let shape = party.shape;
        if at < shape.party_size() {
            // In names, `FE` is the digit 8.
            if byte == FILLER && (shape.name_size()..shape.names()).contains(&at) {
                return Err(Problem::Overrun);
            }
            party.bytes[at] = byte;
        } else if byte != 0 && shape.generation == Generation::Two {
            return Err(unexpected(byte));
        } else if self.position == shape.party_size() + shape.padding() {
            party.bytes[shape.party_size()..].fill(0);
            *self = Self::at(Block::Patch);
        }
        Ok(())
    }

    fn patch(&mut self, at: usize, byte: u8, party: &mut Party) -> Result<(), Problem> {
        // Asked only now, so that a shifted party has been reported as what it is.
        if at == 0 && !party.is_consistent() {
            return Err(Problem::Garbled);
        }
        if at < PATCH_LEAD || self.lists_ended == 2 {
            match byte {
                0 => {}
                MAIL_PREAMBLE | KOREAN_MAIL_PREAMBLE => return Err(Problem::ByteLost),
                _ => return Err(unexpected(byte)),
            }
        } else if byte == END {
            self.lists_ended += 1;
            self.last_patch_entry = 0;
        } else if byte <= self.last_patch_entry || usize::from(byte) > PATCH_PART {
            return Err(unexpected(byte));
        } else {
            self.last_patch_entry = byte;
            let offset = usize::from(self.lists_ended) * PATCH_PART + usize::from(byte) - 1;
            match party.bytes[party.shape.patched()].get_mut(offset) {
                Some(patched @ &mut END) => *patched = FILLER,
                _ => return Err(Problem::Garbled),
            }
        }
        if self.position == PATCH_SIZE {
            if self.lists_ended < 2 {
                return Err(Problem::Garbled);
            }
            *self = Self::at(Block::Mail);
        }
        Ok(())
    }
}

/// The likeliest reason for a byte that has no place where it came.
fn unexpected(byte: u8) -> Problem {
    match byte {
        OPEN_LINE => Problem::PulledInParty,
        FILLER => Problem::Overrun,
        PREAMBLE => Problem::ByteLost,
        _ => Problem::Garbled,
    }
}
