//! What the player is told. The notices come from comparing the two records, so none can be forgotten.

use alloc::vec::Vec;
use core::fmt;

use dex::{Item, Move, Nature};

use super::Native;
use crate::convert::FATEFUL_ENCOUNTER;
use crate::{Name, NameChange};

/// Why a Pokémon has no native form. It still has its faithful one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    Celebi,
    /// An egg of a species that does not hatch.
    ImpossibleEgg,
    /// Its IVs no longer follow from its DVs.
    Edited,
    /// The search reached its bound.
    NoEncounter,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Celebi => "A native Celebi is always another trainer's gift.",
            Self::ImpossibleEgg => "No Generation 3 egg holds this species.",
            Self::Edited => "Its IVs or ID were edited after it migrated.",
            Self::NoEncounter => "No Generation 3 encounter fits its DVs.",
        })
    }
}

impl core::error::Error for Refusal {}

/// Something that the native form loses, or that its owner should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    Level {
        from: u8,
        to: u8,
    },
    MoveReplaced(Move, Move),
    MoveLost(Move),
    MoveGained(Move),
    PpUpsLost,
    /// It keeps the move.
    Hm(Move),
    ItemLeftBehind(Item),
    Nickname(NameChange),
    OtName(NameChange),
    BecomesJapanese,
    OtBecomesMale,
    Ivs,
    EvsLost,
    Pokerus,
    HatchesSooner,
    ShinyEgg,
    Nature {
        from: Nature,
        to: Nature,
    },
    SecretId,
    RibbonsLost,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, words, second, end) = match *self {
            Self::Level { from, to } => return write!(f, "Level {from} becomes level {to}."),
            Self::Nickname(change) => return crate::Notice::Nickname(change).fmt(f),
            Self::OtName(change) => return crate::Notice::OtName(change).fmt(f),
            Self::MoveReplaced(old, new) => (old.name(), " gives way to ", new.name(), "."),
            Self::MoveLost(old) => ("", "It forgets ", old.name(), "."),
            Self::MoveGained(new) => ("", "It learns ", new.name(), "."),
            Self::Hm(known) => ("", "Pal Park refuses it with ", known.name(), "."),
            Self::ItemLeftBehind(item) => (item.name(), " stays behind.", "", ""),
            Self::Nature { from, to } => (from.name(), " nature becomes ", to.name(), "."),
            Self::PpUpsLost => ("It loses PP Ups.", "", "", ""),
            Self::BecomesJapanese => ("Its language becomes Japanese.", "", "", ""),
            Self::OtBecomesMale => ("Its OT becomes male.", "", "", ""),
            Self::Ivs => ("Its IVs change a little.", "", "", ""),
            Self::EvsLost => ("The egg loses its EVs.", "", "", ""),
            Self::Pokerus => ("Its Pokérus is shortened or removed.", "", "", ""),
            Self::HatchesSooner => ("It hatches sooner.", "", "", ""),
            Self::ShinyEgg => ("Hatch it first, or it will not be shiny.", "", "", ""),
            Self::SecretId => ("Its secret ID changes.", "", "", ""),
            Self::RibbonsLost => ("Ribbons and contest stats stay behind.", "", "", ""),
        };
        [first, words, second, end]
            .into_iter()
            .try_for_each(|part| f.write_str(part))
    }
}

impl Native {
    /// For one that comes from a Game Boy, beside the faithful conversion's own notices.
    pub fn notices(&self) -> Vec<Notice> {
        self.compare(false)
    }

    /// For one that has been in the boxes, whose owner also knows its nature, IVs and secret ID.
    pub fn notices_from_boxes(&self) -> Vec<Notice> {
        self.compare(true)
    }

    fn compare(&self, boxed: bool) -> Vec<Notice> {
        let (old, new) = (&self.source, &self.pk3);
        let mut notices = Vec::new();
        let (from, to) = (old.level(), new.level());
        notices.extend((from != to).then_some(Notice::Level { from, to }));
        self.compare_moves(&mut notices);
        notices.extend((old.item().filter(|_| new.item().is_none())).map(Notice::ItemLeftBehind));
        notices.extend(name_change(old.nickname(), new.nickname()).map(Notice::Nickname));
        notices.extend(name_change(old.ot_name(), new.ot_name()).map(Notice::OtName));

        // A Game Boy's DVs say nothing of an IV's two low bits.
        let least = if boxed { 1 } else { 4 };
        let mut ivs = old.ivs().0.into_iter().zip(new.ivs().0);
        let ribbons = old.ribbons() & !new.ribbons() & !FATEFUL_ENCOUNTER != 0;
        let (from, to) = (old.nature(), new.nature());
        let mut note = |happens: bool, notice| notices.extend(happens.then_some(notice));
        note(old.language() != new.language(), Notice::BecomesJapanese);
        note(
            old.origin().ot_is_female != new.origin().ot_is_female,
            Notice::OtBecomesMale,
        );
        note(ivs.any(|(old, new)| old ^ new >= least), Notice::Ivs);
        note(old.evs() != new.evs(), Notice::EvsLost);
        note(old.pokerus() != new.pokerus(), Notice::Pokerus);
        note(old.friendship() != new.friendship(), Notice::HatchesSooner);
        note(new.is_egg() && new.is_shiny(), Notice::ShinyEgg);
        note(boxed && from != to, Notice::Nature { from, to });
        note(boxed && old.ot_id() != new.ot_id(), Notice::SecretId);
        note(
            ribbons || old.has_contest_stats() != new.has_contest_stats(),
            Notice::RibbonsLost,
        );
        let known = new.moves().into_iter().flatten();
        notices.extend(known.filter(|known| known.is_hm()).map(Notice::Hm));
        notices
    }

    fn compare_moves(&self, notices: &mut Vec<Notice>) {
        let (old, new) = (self.source.moves(), self.pk3.moves());
        if old == new && self.source.pp_ups() == self.pk3.pp_ups() {
            return;
        }
        let mut gained = (new.into_iter().flatten()).filter(|&known| !old.contains(&Some(known)));
        let mut pp_ups_lost = false;
        for (slot, known) in old.into_iter().enumerate() {
            let Some(known) = known else { continue };
            let repeat = old[..slot].contains(&Some(known));
            match new.iter().position(|&kept| kept == Some(known)) {
                Some(to) if !repeat => {
                    pp_ups_lost |= self.pk3.pp_ups()[to] < self.source.pp_ups()[slot];
                }
                _ => notices.push(match gained.next() {
                    Some(other) => Notice::MoveReplaced(known, other),
                    None => Notice::MoveLost(known),
                }),
            }
        }
        notices.extend(gained.map(Notice::MoveGained));
        notices.extend(pp_ups_lost.then_some(Notice::PpUpsLost));
    }
}

fn name_change(old: Name, new: Name) -> Option<NameChange> {
    if new.bytes().len() < old.bytes().len() {
        Some(NameChange::Cut)
    } else {
        (new.bytes() != old.bytes()).then_some(NameChange::Respelled)
    }
}
