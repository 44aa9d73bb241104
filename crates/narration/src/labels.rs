//! Names for a battle's states, as menus and tags show them.

use alloc::{format, string::String};

use battle::{Boost, Condition, Lasting, SideCondition, Status, Weather};

/// Three letters, for a health box.
pub const fn status(status: Status) -> &'static str {
    match status {
        Status::Sleep => "SLP",
        Status::Poison => "PSN",
        Status::BadPoison => "TOX",
        Status::Burn => "BRN",
        Status::Freeze => "FRZ",
        Status::Paralysis => "PAR",
    }
}

pub const fn weather(weather: Weather) -> &'static str {
    match weather {
        Weather::Sun => "Sun",
        Weather::Rain => "Rain",
        Weather::Sand => "Sandstorm",
        Weather::Hail => "Hail",
        Weather::Fog => "Fog",
    }
}

pub const fn boost(stat: Boost) -> &'static str {
    match stat {
        Boost::Attack => "Attack",
        Boost::Defense => "Defense",
        Boost::Speed => "Speed",
        Boost::SpAttack => "Sp. Atk",
        Boost::SpDefense => "Sp. Def",
        Boost::Accuracy => "Accuracy",
        Boost::Evasion => "Evasion",
    }
}

pub const fn side_condition(condition: SideCondition) -> &'static str {
    match condition {
        SideCondition::Reflect => "Reflect",
        SideCondition::LightScreen => "Light Screen",
        SideCondition::Mist => "Mist",
        SideCondition::Safeguard => "Safeguard",
        SideCondition::Spikes => "Spikes",
    }
}

/// `name` with the turns that are left of it, counting the one being chosen.
pub fn with_turns(name: &str, turns: u8) -> String {
    match turns {
        1 => format!("{name} (last turn)"),
        _ => format!("{name} ({turns} turns)"),
    }
}

pub fn lasting(lasting: Lasting) -> String {
    match lasting {
        Lasting::Counting(Condition::PerishSong, count) => format!("Perish count {count}"),
        Lasting::Counting(what @ (Condition::Wish | Condition::Foresaw(_)), turns) => {
            let when = if turns == 1 { "this" } else { "next" };
            format!("{} ({when} turn)", condition(what))
        }
        Lasting::Counting(what, turns) => with_turns(&condition(what), turns),
        Lasting::Has(what) => condition(what),
        Lasting::InTheMiddleOf(move_) => format!("Using {}", move_.name()),
        Lasting::Recharging => "Recharging".into(),
        Lasting::After(move_) => move_.name().into(),
        Lasting::Committed(move_) => format!("Only {}", move_.name()),
    }
}

fn condition(condition: Condition) -> String {
    use Condition::*;
    let name = match condition {
        Bound(move_) => return format!("Caught in {}", move_.name()),
        Disabled(move_) => return format!("{} disabled", move_.name()),
        Stockpile(total) => return format!("Stockpile ×{total}"),
        Foresaw(move_) => move_.name(),
        Confusion => "Confused",
        Infatuation(_) => "In love",
        NoEscape => "Cannot escape",
        Drowsy => "Drowsy",
        Identified => "Seen through",
        LockedOn(_) => "Locked on to",
        Curse => "Cursed",
        Substitute => "Substitute",
        LeechSeed => "Leech Seed",
        Nightmare => "Nightmare",
        Encore => "Encore",
        Taunt => "Taunt",
        Torment => "Torment",
        PerishSong => "Perish Song",
        FocusEnergy => "Focus Energy",
        Ingrain => "Ingrain",
        Charge => "Charge",
        Uproar => "Uproar",
        Bide => "Bide",
        DestinyBond => "Destiny Bond",
        Grudge => "Grudge",
        Imprison => "Imprison",
        MudSport => "Mud Sport",
        WaterSport => "Water Sport",
        FlashFire => "Flash Fire",
        Protect => "Protect",
        Endure => "Endure",
        MagicCoat => "Magic Coat",
        Snatch => "Snatch",
        FollowMe => "Follow Me",
        HelpingHand => "Helping Hand",
        Wish => "Wish",
    };
    name.into()
}
