use alloc::{format, string::String};

use battle::{resist_berry, type_boost};
use dex::{
    Item::{self, *},
    Type,
};

pub fn item(item: Item) -> String {
    let resisted = |&type_: &Type| resist_berry(type_) == Some(item);
    if let Some((type_, percent)) = type_boost(item) {
        return format!("{} moves are {}% stronger.", type_.name(), percent - 100);
    }
    match Type::ALL.into_iter().find(resisted) {
        Some(Type::Normal) => "Halves a Normal hit, once.".into(),
        Some(type_) => format!("Halves a super effective {} hit, once.", type_.name()),
        None => one_of_a_kind(item).into(),
    }
}

const fn one_of_a_kind(item: Item) -> &'static str {
    match item {
        CheriBerry => "Cures paralysis, once.",
        ChestoBerry => "Cures sleep, once.",
        PechaBerry => "Cures poison, once.",
        RawstBerry => "Cures a burn, once.",
        AspearBerry => "Thaws its holder, once.",
        PersimBerry => "Cures confusion, once.",
        LumBerry => "Cures any status or confusion, once.",
        MentalHerb => "Cures infatuation, once.",
        WhiteHerb => "Restores lowered stats, once.",
        LeppaBerry => "Gives 10 PP to a move that has none, once.",

        OranBerry => "Heals 10 HP at half HP or less, once.",
        BerryJuice => "Heals 20 HP at half HP or less, once.",
        SitrusBerry => "Heals 30 HP at half HP or less, once. In the Arcade it heals 1/4.",
        FigyBerry => "Heals 1/8 at half HP, once. Confuses a nature that lowers Attack.",
        IapapaBerry => "Heals 1/8 at half HP, once. Confuses a nature that lowers Defense.",
        MagoBerry => "Heals 1/8 at half HP, once. Confuses a nature that lowers Speed.",
        WikiBerry => "Heals 1/8 at half HP, once. Confuses a nature that lowers Sp. Atk.",
        AguavBerry => "Heals 1/8 at half HP, once. Confuses a nature that lowers Sp. Def.",
        Leftovers => "Heals 1/16 of max HP each turn.",
        BlackSludge => "Each turn, heals a Poison type by 1/16 and hurts any other by 1/8.",
        ShellBell => "Heals 1/8 of the damage dealt.",
        BigRoot => "Draining moves, Leech Seed and Ingrain heal 30% more.",

        LiechiBerry => "Raises Attack at 1/4 HP or less, once.",
        GanlonBerry => "Raises Defense at 1/4 HP or less, once.",
        SalacBerry => "Raises Speed at 1/4 HP or less, once.",
        PetayaBerry => "Raises Sp. Atk at 1/4 HP or less, once.",
        ApicotBerry => "Raises Sp. Def at 1/4 HP or less, once.",
        LansatBerry => "At 1/4 HP or less, makes critical hits four times as likely.",
        StarfBerry => "Raises a random stat by 2 at 1/4 HP or less, once.",

        ChoiceBand => "Attack ×1.5, but only the first move used can be chosen.",
        ChoiceSpecs => "Sp. Atk ×1.5, but only the first move used can be chosen.",
        ChoiceScarf => "Speed ×1.5, but only the first move used can be chosen.",
        MuscleBand => "Physical moves are 10% stronger.",
        WiseGlasses => "Special moves are 10% stronger.",
        ExpertBelt => "Super effective hits are 20% stronger.",
        LifeOrb => "Attacks are 30% stronger, but each costs 1/10 of max HP.",
        Metronome => "A move gains 10% each time that it is repeated, up to double.",
        ScopeLens => "Critical hits come twice as often.",
        KingsRock => "Many attacks gain a 10% chance to make the target flinch.",
        PowerHerb => "Skips a move's charging turn, once.",

        WideLens => "The holder's accuracy is ×1.1.",
        ZoomLens => "Accuracy ×1.2 against a target that has already acted this turn.",
        BrightPowder => "Moves aimed at the holder lose 1/10 of their accuracy.",
        LaxIncense => "Moves aimed at the holder lose 1/20 of their accuracy.",
        FocusBand => "A 10% chance to hang on with 1 HP.",
        FocusSash => "From full HP, survives any hit with 1 HP, once.",
        QuickClaw => "A 20% chance to outrun any Speed.",
        LaggingTail => "The holder acts last, whatever its Speed.",
        MachoBrace => "Halves Speed.",
        IronBall => "Halves Speed, and lets Ground moves hit the holder.",

        ThickClub => "Doubles Cubone's or Marowak's Attack.",
        LightBall => "Doubles Pikachu's Sp. Atk.",
        DeepSeaTooth => "Doubles Clamperl's Sp. Atk.",
        DeepSeaScale => "Doubles Clamperl's Sp. Def.",
        MetalPowder => "Doubles Ditto's Defense until it transforms.",
        LuckyPunch => "Chansey lands 1 critical hit in 4.",
        Stick => "Farfetch'd lands 1 critical hit in 4.",
        SoulDew => "Latias and Latios have Sp. Atk and Sp. Def ×1.5, but not in the Frontier.",

        _ if item.is_mail() => "Does nothing in battle, but cannot be stolen or swapped.",
        _ => "Does nothing when held in battle.",
    }
}
