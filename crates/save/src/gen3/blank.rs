//! Whether a chip without a whole save holds anything that formatting would lose.

use super::flash::{ERASED, Flash, SECTOR_COUNT};
use super::layout::{Game, SLOT_SECTORS};
use super::own::{FIRST_COUNTER, FIRST_ROTATION, FIRST_SLOT, NAME};
use super::pace::Pace;
use super::sector::{FOOTER, Footer, Sector};

/// Nothing that we write has so many erased words in a row.
const GAP_WORDS: usize = 32;

/// True if the chip is all 0xFF or all zero, but for what a power cut left of our first save.
pub(super) async fn is_blank(flash: &impl Flash, buffer: &mut Sector, pace: &mut Pace<'_>) -> bool {
    let first = FIRST_SLOT * SLOT_SECTORS;
    // The first sector is the commit sector, which is erased first and gets its id last.
    let commit = Footer::read(flash, first);
    let begun = commit.id != 0 && usize::from(commit.id) != id_at(0);
    // The trainer's sector is the first to be written.
    let mut name = [0; NAME.len()];
    flash.read(first + FIRST_ROTATION, 0, &mut name);
    let is_ours = begun && name[0] != ERASED && is_cut_from(&name, &NAME);
    let mut fill = None;
    for sector in 0..SECTOR_COUNT {
        buffer.load(flash, sector, pace).await;
        let harmless = match buffer.blank_byte() {
            Some(ERASED) if begun && sector >= first => true,
            Some(byte) => byte == *fill.get_or_insert(byte),
            None if is_ours && sector / SLOT_SECTORS == FIRST_SLOT => {
                is_begun(buffer, id_at(sector - first), pace).await
            }
            None => false,
        };
        if !harmless {
            return false;
        }
    }
    true
}

fn id_at(position: usize) -> usize {
    (position + SLOT_SECTORS - FIRST_ROTATION) % SLOT_SECTORS
}

/// Whether the sector is a first save's up to some byte, and erased after that byte.
async fn is_begun(sector: &mut Sector, id: usize, pace: &mut Pace<'_>) -> bool {
    let is_gap = |words: &[[u8; 4]]| words.iter().all(|word| *word == [ERASED; 4]);
    let mut from_gap = sector
        .words()
        .chunks(GAP_WORDS)
        .skip_while(|words| !is_gap(words));
    if !from_gap.all(is_gap) {
        return false;
    }
    pace.pause().await;
    let found: [u8; 12] = core::array::from_fn(|at| sector.0[FOOTER + at]);
    sector.seal(Game::Own, id, FIRST_COUNTER);
    let wanted = &sector.0[FOOTER..];
    let id_on_its_way = found[0] & wanted[0] == wanted[0];
    id_on_its_way && is_cut_from(&found[2..], &wanted[2..])
}

/// Whether programming `wanted` in order could have left `found`.
fn is_cut_from(found: &[u8], wanted: &[u8]) -> bool {
    let mut rest = found.iter().zip(wanted).skip_while(|(a, b)| a == b);
    rest.next().is_none_or(|(cut, whole)| cut & whole == *whole)
        && rest.all(|(&byte, _)| byte == ERASED)
}
