//! Stat stages.

use core::hint::cold_path;

use dex::{Ability, Move};

use crate::play::Play;
use crate::{Boost, Cause, Event, Seat, SideCondition};

pub(crate) const MAX_STAGE: i8 = 6;

/// A stat at a stage: from a quarter of itself at -6 to four times itself at +6.
pub(crate) fn staged(stat: u32, stage: i8) -> u32 {
    let halves = 2 + u32::from(stage.unsigned_abs());
    if stage < 0 {
        cold_path();
        stat * 2 / halves
    } else {
        stat * halves / 2
    }
}

impl Play<'_> {
    /// Moves a stage as far as it will go, whatever guards the Pokémon. Returns whether it moved.
    pub fn shift_stage(&mut self, who: Seat, stat: Boost, by: i8, cause: Cause) -> bool {
        let stage = &mut self[who].passable.stages[stat as usize];
        let by = (*stage + by).clamp(-MAX_STAGE, MAX_STAGE) - *stage;
        *stage += by;
        if by != 0 {
            self.alert_curing_item(who);
            self.emit(Event::StageChanged {
                who,
                stat,
                by,
                cause,
            });
        }
        by != 0
    }

    /// As [`shift_stage`](Self::shift_stage), but says so if the stage can go no further.
    pub fn change_stage(&mut self, who: Seat, stat: Boost, by: i8, cause: Cause) {
        if !self.shift_stage(who, stat, by, cause) {
            self.emit(Event::StageAtLimit {
                who,
                stat,
                rising: by > 0,
            });
        }
    }

    /// Another Pokémon lowers these stats of `who`, if Mist and its ability allow.
    pub fn lower_stages(&mut self, who: Seat, stats: &[Boost], by: i8, cause: Cause) {
        let mut last_guard = None;
        for &stat in stats {
            let guard = self.stage_guard(who, stat);
            match guard {
                None => self.change_stage(who, stat, -by, cause),
                Some(cause) if guard != last_guard => self.shield(who, cause),
                Some(_) => {}
            }
            last_guard = guard;
        }
    }

    /// What keeps others from lowering this stat.
    pub fn stage_guard(&self, who: Seat, stat: Boost) -> Option<Cause> {
        if self.has_screen(who, SideCondition::Mist) {
            return Some(Cause::Move(Move::Mist));
        }
        match (self[who].ability, stat) {
            (ability @ (Ability::ClearBody | Ability::WhiteSmoke), _)
            | (ability @ Ability::KeenEye, Boost::Accuracy)
            | (ability @ Ability::HyperCutter, Boost::Attack) => Some(Cause::Ability(who, ability)),
            _ => None,
        }
    }

    pub fn shield(&mut self, who: Seat, cause: Cause) {
        if let Cause::Ability(holder, _) = cause {
            self.show_ability(holder);
        }
        self.emit(Event::Shielded { who, cause });
    }
}
