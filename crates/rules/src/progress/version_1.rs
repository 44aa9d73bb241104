//! Reads the first release's progress, whose fields lay one after another.

use super::{Count, Progress, bits::Reader};
use crate::{Category, Facility, LevelRule, Mode, shop::Borrower};

const BORROWERS: usize = 18;

pub(super) fn read(progress: &mut Progress, input: &mut Reader) -> Option<()> {
    progress.options = input.get()?;
    progress.battle_points = input.get::<Count>()?.0;
    // Whoever has earned points needs no start.
    progress.welcomed = progress.battle_points > 0;
    progress.print = input.get()?;
    progress.symbol = input.get()?;
    progress.last_team = input.get()?;
    progress.loans.owned = input.get()?;
    for _ in 0..BORROWERS {
        if input.get()? {
            progress.loans.borrowers.push(Borrower {
                id: input.get()?,
                loan: input.get()?,
                training: Default::default(),
            });
        }
    }
    for facility in [Facility::Arcade, Facility::Dome] {
        for mode in Mode::ALL {
            for level_rule in [LevelRule::Fifty, LevelRule::Open] {
                *progress.record_mut(facility, Category { mode, level_rule }) = input.get()?;
            }
        }
    }
    progress.paused_challenge = input.get()?;
    progress.paused_tournament = input.get()?;
    progress.last_tournament = input.get()?;
    Some(())
}
