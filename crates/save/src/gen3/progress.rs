//! The game's progress. It lies in the padding of the nine storage sectors, and in our own save
//! runs on into the world block, which no game uses there.

use alloc::vec::Vec;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::error::Error;
use super::flash::Flash;
use super::layout::{FIRST_STORAGE_ID, Game, SLOT_SECTORS, WORLD};
use super::sector::{DATA_SIZE, FOOTER, PADDING_SIZE, Sector};
use super::store::Store;

const AREA_SIZE: usize = (SLOT_SECTORS - FIRST_STORAGE_ID) * PADDING_SIZE;
const MAGIC: [u8; 4] = *b"FLNK";
const HEADER_SIZE: usize = 12;
/// The header's versions: all in the padding, or running on.
const SHORT: u16 = 1;
const LONG: u16 = 2;
/// The length and the CRC-32 of what runs on.
const LINK_SIZE: usize = 6;

/// Where Emerald has its berry trees, secret bases, decorations and television.
const ANNEX: usize = WORLD + 0x169C;
const ANNEX_SIZE: usize = WORLD + 0x2BE0 - ANNEX;

/// The most bytes of progress that the padding holds, and so a real game's save.
pub const PROGRESS_CAPACITY: usize = AREA_SIZE - HEADER_SIZE;
/// The most bytes of progress that our own save holds.
pub const OWN_PROGRESS_CAPACITY: usize = PROGRESS_CAPACITY - LINK_SIZE + ANNEX_SIZE;

static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// What the progress area holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing, or nothing whole. A real game clears the area whenever it saves.
    Absent,
    Present(Vec<u8>),
    /// Whole, but in the format of a later release.
    Newer,
}

/// Progress as it lies on the chip.
pub(super) struct Packed {
    area: Vec<u8>,
    annex: Vec<u8>,
}

impl Packed {
    fn new(payload: &[u8]) -> Self {
        let mut area = Vec::with_capacity(AREA_SIZE);
        area.resize(HEADER_SIZE, 0);
        let (version, (head, annex)) = match payload.len() {
            ..=PROGRESS_CAPACITY => (SHORT, (payload, &[][..])),
            _ => (LONG, payload.split_at(PROGRESS_CAPACITY - LINK_SIZE)),
        };
        if version == LONG {
            area.extend((annex.len() as u16).to_le_bytes());
            area.extend(CRC_32.checksum(annex).to_le_bytes());
        }
        area.extend_from_slice(head);
        let (header, body) = area.split_at_mut(HEADER_SIZE);
        header[..4].copy_from_slice(&MAGIC);
        header[4..6].copy_from_slice(&version.to_le_bytes());
        header[6..8].copy_from_slice(&(body.len() as u16).to_le_bytes());
        let sum = checksum(&header[4..8], body);
        header[8..].copy_from_slice(&sum);
        area.resize(AREA_SIZE, 0);
        let annex = annex.to_vec();
        Self { area, annex }
    }

    /// Writes the part that falls in sector `id`.
    pub fn apply(&self, game: Game, id: usize, sector: &mut Sector) {
        if let Some(index) = id.checked_sub(FIRST_STORAGE_ID) {
            sector.0[DATA_SIZE..FOOTER]
                .copy_from_slice(&self.area[index * PADDING_SIZE..][..PADDING_SIZE]);
        } else if game == Game::Own {
            sector.span(id, ANNEX, ANNEX_SIZE).0.fill(0);
            sector.patch(id, ANNEX, &self.annex);
        }
    }
}

fn checksum(version_and_length: &[u8], payload: &[u8]) -> [u8; 4] {
    let mut digest = CRC_32.digest();
    digest.update(version_and_length);
    digest.update(payload);
    digest.finalize().to_le_bytes()
}

fn decode(area: &[u8], read_annex: impl FnOnce(&mut [u8])) -> Option<Progress> {
    let (header, rest) = area.split_at(HEADER_SIZE);
    let body = rest.get(..u16::from_le_bytes([header[6], header[7]]).into())?;
    if header[..4] != MAGIC || header[8..] != checksum(&header[4..8], body) {
        return None;
    }
    match u16::from_le_bytes([header[4], header[5]]) {
        ..LONG => Some(Progress::Present(body.to_vec())),
        LONG => {
            let (link, head) = body.split_first_chunk::<LINK_SIZE>()?;
            let length = usize::from(u16::from_le_bytes([link[0], link[1]])).min(ANNEX_SIZE);
            let mut payload = head.to_vec();
            payload.resize(head.len() + length, 0);
            read_annex(&mut payload[head.len()..]);
            let sum = CRC_32.checksum(&payload[head.len()..]);
            (link[2..] == sum.to_le_bytes()).then_some(Progress::Present(payload))
        }
        _ => Some(Progress::Newer),
    }
}

impl<F: Flash> Store<F> {
    pub fn progress(&self) -> Progress {
        let found = match (&self.edits.progress, &self.survey.live) {
            (Some(staged), _) => decode(&staged.area, |annex| annex.copy_from_slice(&staged.annex)),
            (None, Some(live)) => {
                let mut area = alloc::vec![0; AREA_SIZE];
                for (id, padding) in (FIRST_STORAGE_ID..).zip(area.chunks_exact_mut(PADDING_SIZE)) {
                    self.flash().read(live.sector(id), DATA_SIZE, padding);
                }
                decode(&area, |annex| live.read_at(self.flash(), ANNEX, annex))
            }
            (None, None) => None,
        };
        found.unwrap_or(Progress::Absent)
    }

    /// The most bytes of progress that this save holds.
    pub fn progress_capacity(&self) -> usize {
        match self.game() {
            Game::Own => OWN_PROGRESS_CAPACITY,
            _ => PROGRESS_CAPACITY,
        }
    }

    /// Stages new progress that any save could hold: at most [`PROGRESS_CAPACITY`] bytes.
    pub fn set_progress(&mut self, payload: &[u8]) -> Result<(), Error> {
        self.writable()?;
        match payload.len() {
            ..=PROGRESS_CAPACITY => self.set_long_progress(payload),
            _ => Err(Error::ProgressTooLong),
        }
    }

    /// Stages new progress of up to [`progress_capacity`](Self::progress_capacity) bytes.
    pub fn set_long_progress(&mut self, payload: &[u8]) -> Result<(), Error> {
        self.writable()?;
        self.edits.progress = Some(self.pack(payload)?);
        Ok(())
    }

    pub(super) fn pack(&self, payload: &[u8]) -> Result<Packed, Error> {
        let fits = payload.len() <= self.progress_capacity();
        fits.then(|| Packed::new(payload))
            .ok_or(Error::ProgressTooLong)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unpack(packed: &Packed) -> Option<Progress> {
        decode(&packed.area, |annex| annex.copy_from_slice(&packed.annex))
    }

    #[test]
    fn every_flipped_bit_loses_the_progress() {
        let payload = [7; PROGRESS_CAPACITY + 9];
        let mut packed = Packed::new(&payload);
        assert_eq!(unpack(&packed), Some(Progress::Present(payload.to_vec())));
        for bit in 0..(AREA_SIZE + packed.annex.len()) * 8 {
            let flip = |packed: &mut Packed| {
                let mut bytes = packed.area.iter_mut().chain(&mut packed.annex);
                *bytes.nth(bit / 8).unwrap() ^= 1 << (bit % 8);
            };
            flip(&mut packed);
            assert_eq!(unpack(&packed), None, "bit {bit}");
            flip(&mut packed);
        }
    }

    #[test]
    fn a_later_version_is_recognised_but_not_read() {
        let mut packed = Packed::new(b"x");
        packed.area[4] = LONG as u8 + 1;
        let sum = checksum(&packed.area[4..8], b"x");
        packed.area[8..12].copy_from_slice(&sum);
        assert_eq!(unpack(&packed), Some(Progress::Newer));
    }
}
