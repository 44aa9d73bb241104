//! A team's battle style, read from its moves. The lists are Emerald's, oddities included.

use core::fmt;

use dex::{Build, Move};

/// A kind of move. A move may have several tags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Combo,
    Raise,
    Lower,
    Rare,
    Heal,
    Risky,
    Status,
    Guard,
    Popular,
    Luck,
    LowPp,
    Strong,
    Huge,
    Damage,
    Accurate,
    Extra,
}

impl Tag {
    #[rustfmt::skip]
    pub const fn fits(self, known: Move) -> bool {
        use Move::*;
        match self {
            Self::Combo => matches!(known, BatonPass | BellyDrum | BulkUp | CalmMind | Charge | DragonDance
                | DreamEater | FocusEnergy | HydroPump | Hypnosis | Ingrain | LeechSeed | LockOn | Meditate
                | Moonlight | MorningSun | Nightmare | RainDance | Rest | Reversal | SleepTalk | Snore
                | SolarBeam | Spikes | SpitUp | Stockpile | SunnyDay | Surf | Swallow | SwordsDance
                | Synthesis | Whirlwind | Yawn),
            Self::Raise => matches!(known, AcidArmor | Agility | Amnesia | BellyDrum | CalmMind | DefenseCurl
                | DoubleTeam | DragonDance | Growth | Harden | Meditate | Minimize | PsychUp | Sharpen
                | SwordsDance | Withdraw),
            Self::Lower => matches!(known, CottonSpore | Glare | Growl | Kinesis | Leer | MudSlap | SandAttack
                | Screech | Smokescreen | SpiderWeb | StringShot | SweetScent | TailWhip),
            Self::Rare => matches!(known, Assist | BatonPass | BeatUp | Camouflage | DoomDesire | DreamEater
                | FollowMe | FutureSight | HelpingHand | HiddenPower | Imprison | Memento | Metronome | Mimic
                | MirrorMove | PainSplit | PayDay | SecretPower | Sketch | SkillSwap | Snatch | Spite | Splash
                | Substitute | Thief | Transform | Trick),
            Self::Heal => matches!(known, DreamEater | Ingrain | LeechLife | MilkDrink | Moonlight | MorningSun
                | Refresh | Rest | SlackOff | SoftBoiled | Swallow | Synthesis | Wish),
            Self::Risky => matches!(known, DestinyBond | Explosion | PerishSong | Spite),
            Self::Status => matches!(known, Attract | Bind | Constrict | Curse | Disable | Encore | LeechSeed
                | LovelyKiss | Nightmare | PoisonGas | PoisonPowder | Sing | SleepPowder | Spore | StunSpore
                | Supersonic | Taunt | ThunderWave | Torment | Toxic | WillOWisp | Yawn),
            Self::Guard => matches!(known, AcidArmor | Amnesia | Barrier | Conversion | Counter | DefenseCurl
                | Detect | DoubleTeam | Endure | Harden | Ingrain | IronDefense | LightScreen | MagicCoat
                | Minimize | MirrorCoat | Protect | Reflect | Safeguard | Sharpen | Smokescreen | Substitute
                | Withdraw),
            Self::Popular => matches!(known, Earthquake | Explosion | Flamethrower | HyperBeam | IceBeam
                | Protect | Psychic | SolarBeam | Surf | SwordsDance | Thunderbolt),
            Self::Luck => matches!(known, Assist | Counter | DynamicPunch | Fissure | Imprison | MagicCoat
                | Metronome | MirrorMove | Present | Revenge | SheerCold | Sketch | SleepTalk | Snatch
                | ZapCannon),
            Self::LowPp => known.pp() <= 5,
            Self::Strong => known.power() >= 90
                && !matches!(known, Blizzard | DoubleEdge | HydroPump | MegaKick | TakeDown | Thrash),
            Self::Huge => known.power() >= 100
                && !matches!(known, CrossChop | DoubleEdge | DreamEater | DynamicPunch | FocusPunch | HeatWave
                    | IronTail | MegaKick | Megahorn | SkullBash | SpitUp | Superpower),
            Self::Damage => known.is_damaging(),
            // Vital Throw never misses, though the table gives it 100.
            Self::Accurate => known.is_damaging() && known.accuracy() == 100 && !matches!(known, VitalThrow),
            Self::Extra => known.is_damaging() && known.effect_chance() > 0,
        }
    }

    /// How many of the team's moves have this tag.
    pub fn count(self, team: &[Build; 3]) -> usize {
        let moves = team.iter().flat_map(|build| &build.moves).flatten();
        moves.filter(|&&known| self.fits(known)).count()
    }
}

/// A style's name, its line on the card, and the least count of each tag that it needs.
struct Row(&'static str, &'static str, &'static [(u8, Tag)]);

#[rustfmt::skip]
static STYLES: [Row; 24] = {
    use Tag::*;
    [
        Row("Daredevil", "Will go down to take you along.", &[(1, Risky)]),
        Row("Staller", "Digs in and waits you out.", &[(2, Heal), (1, Status), (2, Guard)]),
        Row("All-rounder", "Has an answer for everything.", &[(1, Combo), (1, Raise), (1, Lower), (1, Heal), (1, Status), (1, Guard)]),
        Row("Combo master", "Chains one move into the next.", &[(3, Combo)]),
        Row("Full of tricks", "Expect the unexpected.", &[(2, Rare)]),
        Row("Has a trick", "Keeps one surprise in hand.", &[(1, Rare)]),
        Row("Healer", "Wins back the HP you take.", &[(3, Heal)]),
        Row("Builds up", "Grows stronger, then recovers.", &[(1, Raise), (1, Heal)]),
        Row("Saboteur", "Weakens you before striking.", &[(1, Lower), (1, Status)]),
        Row("Gambler", "Leaves much to luck.", &[(2, Luck)]),
        Row("Short fuse", "Big moves that soon run out.", &[(3, LowPp)]),
        Row("Hinder and boost", "Ties you up, then powers up.", &[(1, Raise), (1, Status)]),
        Row("Survivor", "Very hard to finish off.", &[(2, Heal), (2, Guard)]),
        Row("Disruptor", "Spoils your plans with status.", &[(2, Status)]),
        Row("Reliable hitter", "Hits hard and rarely misses.", &[(3, Accurate), (3, Strong)]),
        Row("Heavy hitter", "Trusts in sheer force.", &[(4, Strong)]),
        Row("Defender", "Keeps the guard up.", &[(3, Guard)]),
        Row("Crowd-pleaser", "Plays the big, famous moves.", &[(3, Huge), (3, Popular)]),
        Row("Combo user", "Sets up before striking.", &[(2, Combo)]),
        Row("Steady", "Sure hits and a little healing.", &[(1, Heal), (3, Accurate)]),
        Row("Showy", "Only the biggest moves will do.", &[(4, Huge)]),
        Row("Attacker", "Attacks, then attacks again.", &[(7, Damage)]),
        Row("Side effects", "Hits that leave a mark.", &[(4, Extra)]),
        Row("Mixed", "Hard to pin down.", &[]),
    ]
};

/// One of the 24 battle styles. Displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleStyle(u8);

impl BattleStyle {
    /// The first style whose needs the team meets.
    pub fn of(team: &[Build; 3]) -> Self {
        let mut counts = [None; Tag::Extra as usize + 1];
        let mut meets = |&(needed, tag): &(u8, Tag)| {
            *counts[tag as usize].get_or_insert_with(|| tag.count(team) as u8) >= needed
        };
        Self(
            STYLES
                .iter()
                .take_while(|Row(_, _, needs)| !needs.iter().all(&mut meets))
                .count() as u8,
        )
    }

    /// 1 to 24.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn name(self) -> &'static str {
        STYLES[usize::from(self.0)].0
    }

    /// What to expect, in a line.
    pub fn description(self) -> &'static str {
        STYLES[usize::from(self.0)].1
    }
}

impl fmt::Display for BattleStyle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
