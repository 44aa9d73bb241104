use dex::Item::{self, *};

use super::Stage;
use crate::{Random, random::pick};

/// The item and the Berry that the board hands out, to either side, throughout one challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gifts {
    pub item: Item,
    pub berry: Item,
}

#[rustfmt::skip]
static ITEMS: [&[Item]; 3] = [
    &[KingsRock, QuickClaw, BrightPowder, Metronome, BigRoot, FocusBand, FocusSash, Leftovers,
      IronBall, LaggingTail, BlackSludge],
    &[IronBall, LaggingTail, BlackSludge, WhiteHerb, PowerHerb, MuscleBand, WiseGlasses, ShellBell,
      ScopeLens, WideLens, ZoomLens, ExpertBelt, LifeOrb],
    &[FocusBand, FocusSash, Leftovers, ScopeLens, WideLens, ZoomLens, ExpertBelt, LifeOrb,
      ChoiceBand, ChoiceScarf, ChoiceSpecs],
];

#[rustfmt::skip]
static BERRIES: [&[Item]; 3] = [
    &[CheriBerry, ChestoBerry, PechaBerry, RawstBerry, AspearBerry, PersimBerry, SitrusBerry, LumBerry],
    &[PersimBerry, SitrusBerry, LumBerry, OccaBerry, PasshoBerry, WacanBerry, RindoBerry, YacheBerry,
      ChopleBerry, KebiaBerry, ShucaBerry, CobaBerry, PayapaBerry, TangaBerry, ChartiBerry, KasibBerry,
      HabanBerry, ColburBerry, BabiriBerry, ChilanBerry],
    &[PersimBerry, SitrusBerry, LumBerry, LiechiBerry, GanlonBerry, SalacBerry, PetayaBerry,
      ApicotBerry, LansatBerry, StarfBerry],
];

impl Gifts {
    /// The group, 1 to 3, that this stage's gifts come from.
    pub const fn group(stage: Stage) -> usize {
        match stage.challenge {
            0..=2 => 1,
            3..=6 => 2,
            _ => 3,
        }
    }

    pub fn draw(stage: Stage, random: &mut Random) -> Self {
        let group = Self::group(stage) - 1;
        Self {
            item: pick(random, ITEMS[group]),
            berry: pick(random, BERRIES[group]),
        }
    }

    /// What a gift does, in a line.
    pub fn effect(gift: Item) -> &'static str {
        match gift {
            Metronome => "Repeating a move makes it stronger.",
            BigRoot => "Draining moves heal 30% more.",
            FocusSash => "Survives one hit from full HP.",
            IronBall => "Halves Speed; Ground moves always reach.",
            LaggingTail => "The holder acts last.",
            BlackSludge => "Heals Poison types and hurts all others.",
            PowerHerb => "Skips a move's charging turn, once.",
            MuscleBand => "Physical moves are 10% stronger.",
            WiseGlasses => "Special moves are 10% stronger.",
            WideLens => "Moves are 10% more accurate.",
            ZoomLens => "20% more accurate when acting second.",
            ExpertBelt => "Super-effective hits do 20% more.",
            LifeOrb => "30% more damage, at 1/10 HP an attack.",
            ChoiceScarf => "Speed x1.5, but locked into one move.",
            ChoiceSpecs => "Sp. Atk x1.5, but locked into one move.",
            PechaBerry => "Cures poison, once.",
            AspearBerry => "Cures freezing, once.",
            SitrusBerry => "Heals 1/4 of max HP at half HP, once.",
            GanlonBerry => "Raises Defense at 1/4 HP, once.",
            ApicotBerry => "Raises Sp. Def at 1/4 HP, once.",
            LansatBerry => "More critical hits at 1/4 HP.",
            StarfBerry => "Raises a random stat by 2 at 1/4 HP.",
            OccaBerry => "Halves one super-effective Fire hit.",
            PasshoBerry => "Halves one super-effective Water hit.",
            WacanBerry => "Halves one super-effective Electric hit.",
            RindoBerry => "Halves one super-effective Grass hit.",
            YacheBerry => "Halves one super-effective Ice hit.",
            ChopleBerry => "Halves one super-effective Fighting hit.",
            KebiaBerry => "Halves one super-effective Poison hit.",
            ShucaBerry => "Halves one super-effective Ground hit.",
            CobaBerry => "Halves one super-effective Flying hit.",
            PayapaBerry => "Halves one super-effective Psychic hit.",
            TangaBerry => "Halves one super-effective Bug hit.",
            ChartiBerry => "Halves one super-effective Rock hit.",
            KasibBerry => "Halves one super-effective Ghost hit.",
            HabanBerry => "Halves one super-effective Dragon hit.",
            ColburBerry => "Halves one super-effective Dark hit.",
            BabiriBerry => "Halves one super-effective Steel hit.",
            ChilanBerry => "Halves one Normal hit.",
            _ => crate::shop::ware_for(gift).map_or("", |ware| ware.effect),
        }
    }
}
