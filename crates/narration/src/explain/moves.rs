//! Chances, targets and priorities come from the dex, so that the words cannot drift from it.

use alloc::{format, string::String};

use dex::{
    Move::{self, *},
    Target,
};

pub fn move_(move_: Move) -> String {
    let added = added_effect(move_).map(|effect| match move_.effect_chance() {
        100 => format!("Each hit will {effect}."),
        chance => format!("{chance}% chance to {effect}."),
    });
    let reach = match move_.target() {
        Target::BothFoes => Some("Hits both foes."),
        Target::AllOthers => Some("Hits the ally too."),
        _ => None,
    };
    let order = match move_.priority() {
        0 => None,
        1.. => Some("Goes first."),
        _ => Some("Goes last."),
    };
    let sentences = [effect(move_), added.as_deref(), reach, order];
    let mut text = String::new();
    for sentence in sentences.into_iter().flatten() {
        text.extend([if text.is_empty() { "" } else { " " }, sentence]);
    }
    if text.is_empty() {
        text.push_str("Deals damage, with no other effect.");
    }
    text
}

/// What a hit may do besides its damage.
const fn added_effect(move_: Move) -> Option<&'static str> {
    Some(match move_ {
        FirePunch | Ember | Flamethrower | FireBlast | HeatWave | BlazeKick | FlameWheel
        | SacredFire => "burn",
        IcePunch | IceBeam | Blizzard | PowderSnow => "freeze",
        ThunderPunch | BodySlam | ThunderShock | Thunderbolt | Thunder | Lick | ZapCannon
        | Spark | DragonBreath | SecretPower | Bounce => "paralyse",
        PoisonSting | Smog | Sludge | SludgeBomb | PoisonTail | Twineedle => "poison",
        PoisonFang => "poison badly",
        TriAttack => "burn, freeze or paralyse",
        Psybeam | Confusion | DizzyPunch | DynamicPunch | SignalBeam | WaterPulse => "confuse",
        RollingKick | Headbutt | Bite | BoneClub | RockSlide | HyperFang | Snore | Stomp
        | NeedleArm | Astonish | Extrasensory | Twister | SkyAttack => "make it flinch",
        AuroraBeam => "lower Attack",
        Acid | IronTail | RockSmash | CrushClaw => "lower Defense",
        BubbleBeam | Constrict | Bubble | IcyWind | RockTomb | MudShot => "lower Speed",
        MistBall => "lower Sp. Atk",
        Psychic | Crunch | ShadowBall | LusterPurge => "lower Sp. Def",
        MudSlap | Octazooka | MuddyWater => "lower accuracy",
        MetalClaw | MeteorMash => "raise the user's Attack",
        SteelWing => "raise the user's Defense",
        AncientPower | SilverWind => "raise all five of the user's stats",
        _ => return None,
    })
}

fn effect(move_: Move) -> Option<&'static str> {
    if move_.is_damaging() {
        of_attack(move_)
    } else {
        of_status_move(move_)
    }
}

const fn of_attack(move_: Move) -> Option<&'static str> {
    Some(match move_ {
        Swift | FaintAttack | ShadowPunch | AerialAce | MagicalLeaf | ShockWave | VitalThrow => {
            "Ignores accuracy and evasion."
        }
        KarateChop | RazorLeaf | Crabhammer | Slash | Aeroblast | CrossChop | AirCutter
        | LeafBlade | BlazeKick | PoisonTail => "Critical hits come twice as often.",
        FlameWheel | SacredFire => "Thaws a frozen user.",
        Thunder => "Sure to hit in rain, 50% in sun.",
        SkyUppercut => "Reaches a target in Fly or Bounce.",
        Gust | Twister => "Double damage against Fly.",
        Earthquake => "Double damage against Dig.",
        Surf => "Double damage against Dive.",
        Stomp | NeedleArm | Astonish | Extrasensory => "Double damage after Minimize.",
        FalseSwipe => "Leaves the target at least 1 HP.",
        Pursuit => "Catches a foe that is switching out, for double damage.",
        FakeOut => "Makes the target flinch. Works only on the user's first turn.",
        Snore => "Works only while asleep.",
        Superpower => "Lowers the user's Attack and Defense.",
        Overheat | PsychoBoost => "Lowers the user's Sp. Atk by 2.",
        Rage => "While the user keeps to Rage, each hit that it takes raises its Attack.",
        PayDay => "Scatters coins, which are worth nothing here.",

        Flail | Reversal => "Power 20 to 200: the less HP the user has, the stronger.",
        Eruption | WaterSpout => "Power 150 at full HP, and falls with it.",
        Return => "Power up to 102: the friendlier the user, the stronger.",
        Frustration => "Power up to 102: the less friendly the user, the stronger.",
        LowKick => "Power 20 to 120: the heavier the target, the stronger.",
        Magnitude => "Power 10 to 150 by luck, doubled against Dig.",
        HiddenPower => "Its type and its power of 30 to 70 come from the user's IVs.",
        WeatherBall => "In any weather it doubles, and takes that weather's type.",
        FuryCutter => "Doubles with each hit, up to power 160, until it misses.",
        Present => "Power 40, 80 or 120, but 1 time in 5 it heals 1/4 of the target's HP.",
        SpitUp => "Spends the user's Stockpiles, for power 100 each.",
        Facade => "Double damage if the user is burned, poisoned or paralysed.",
        Revenge => "Double damage if the target has hurt the user this turn.",
        SmellingSalt => "Double damage to a paralysed target, which it cures.",

        SonicBoom => "Always takes 20 HP.",
        DragonRage => "Always takes 40 HP.",
        SeismicToss | NightShade => "Takes as much HP as the user's level.",
        SuperFang => "Takes half of the HP that the target has.",
        Psywave => "Takes HP of 1/2 to 3/2 of the user's level.",
        Endeavor => "Cuts the target's HP down to the user's.",
        Counter => "Returns double the damage of a physical hit this turn.",
        MirrorCoat => "Returns double the damage of a special hit this turn.",
        Guillotine | HornDrill | Fissure | SheerCold => {
            "Knocks out in one hit. Fails against a higher level."
        }

        DoubleSlap | CometPunch | FuryAttack | PinMissile | SpikeCannon | Barrage | FurySwipes
        | BoneRush | ArmThrust | BulletSeed | IcicleSpear | RockBlast => "Hits 2 to 5 times.",
        DoubleKick | Bonemerang | Twineedle => "Hits twice.",
        TripleKick => "Hits with power 10, 20 and 30, until it misses.",
        BeatUp => "One hit for each party member that can fight and has no status.",

        RazorWind => "Charges for a turn first.",
        SolarBeam => "Charges for a turn first, except in sun. Half damage in other weather.",
        SkullBash => "Charges for a turn first, which raises the user's Defense.",
        SkyAttack => "Charges for a turn first. Often critical.",
        Fly | Bounce | Dig | Dive => "Hides for a turn, then strikes.",
        FocusPunch => "Fails if the user is hurt earlier in the turn.",
        HyperBeam | BlastBurn | HydroCannon | FrenzyPlant => {
            "If it hits, the user loses its next turn."
        }
        Thrash | PetalDance | Outrage => "Goes on for 2 or 3 turns, then confuses the user.",
        Uproar => "Goes on for 2 to 5 turns, in which nobody can sleep.",
        Rollout | IceBall => "Goes on for 5 hits, doubling each time. Defense Curl doubles it too.",
        Bide => "Waits 2 turns, then returns double the damage taken.",
        FutureSight | DoomDesire => "Strikes 2 turns later, whatever the target's type.",

        TakeDown | Submission => "The user takes 1/4 of the damage dealt.",
        Struggle => "Used when no other move can be. The user takes 1/4 of the damage.",
        DoubleEdge | VoltTackle => "The user takes 1/3 of the damage dealt.",
        JumpKick | HiJumpKick => "If it misses, the user takes half of the damage itself.",
        SelfDestruct | Explosion => "The user faints. The targets' Defense counts half.",
        Absorb | MegaDrain | LeechLife | GigaDrain => "Heals the user by half of the damage dealt.",
        DreamEater => "Works only on a sleeper. Heals the user by half of the damage dealt.",

        Bind | Wrap | FireSpin | Clamp | SandTomb | Whirlpool => {
            "Traps the target for 2 to 5 turns, taking 1/16 of its HP in each."
        }
        BrickBreak => "Breaks the foes' Reflect and Light Screen before it hits.",
        RapidSpin => "Frees the user from Spikes, Leech Seed, Wrap and its like.",
        Thief | Covet => "Steals the target's item, if the user has none.",
        KnockOff => "The target loses its item for the rest of the battle.",
        _ => return None,
    })
}

const fn of_status_move(move_: Move) -> Option<&'static str> {
    Some(match move_ {
        Meditate | Sharpen | Howl => "Raises the user's Attack.",
        SwordsDance => "Raises the user's Attack by 2.",
        Harden | Withdraw => "Raises the user's Defense.",
        Barrier | AcidArmor | IronDefense => "Raises the user's Defense by 2.",
        Agility => "Raises the user's Speed by 2.",
        Growth => "Raises the user's Sp. Atk.",
        TailGlow => "Raises the user's Sp. Atk by 2.",
        Amnesia => "Raises the user's Sp. Def by 2.",
        DoubleTeam => "Raises the user's evasion.",
        BulkUp => "Raises the user's Attack and Defense.",
        DragonDance => "Raises the user's Attack and Speed.",
        CalmMind => "Raises the user's Sp. Atk and Sp. Def.",
        CosmicPower => "Raises the user's Defense and Sp. Def.",
        DefenseCurl => "Raises the user's Defense, and doubles its Rollout and Ice Ball.",
        Minimize => "Raises the user's evasion, but Stomp and its like then hit it double.",
        BellyDrum => "Costs half of max HP, and raises the user's Attack to the limit.",
        Curse => "Attack and Defense up, Speed down. A Ghost pays half its HP to take 1/4 a turn.",
        FocusEnergy => "Makes the user's critical hits four times as likely.",
        Charge => "Doubles the user's Electric move on the next turn.",
        Stockpile => "Stores energy for Spit Up or Swallow, up to 3 times.",

        Growl => "Lowers the target's Attack.",
        Charm | FeatherDance => "Lowers the target's Attack by 2.",
        TailWhip | Leer => "Lowers the target's Defense.",
        Screech => "Lowers the target's Defense by 2.",
        StringShot => "Lowers the target's Speed.",
        CottonSpore | ScaryFace => "Lowers the target's Speed by 2.",
        FakeTears | MetalSound => "Lowers the target's Sp. Def by 2.",
        SandAttack | Smokescreen | Kinesis | Flash => "Lowers the target's accuracy.",
        SweetScent => "Lowers the target's evasion.",
        Tickle => "Lowers the target's Attack and Defense.",
        Memento => "The user faints, and lowers the target's Attack and Sp. Atk by 2.",
        Haze => "Undoes everyone's stat changes.",
        PsychUp => "Copies the target's stat changes.",

        Sing | SleepPowder | Hypnosis | LovelyKiss | Spore | GrassWhistle => {
            "Puts the target to sleep for 1 to 4 turns."
        }
        Yawn => "The target falls asleep at the end of the next turn, unless it leaves.",
        PoisonPowder | PoisonGas => "Poisons the target: it loses 1/8 of its HP each turn.",
        Toxic => "Poisons badly: the target loses 1/16 of its HP, then more each turn.",
        StunSpore | ThunderWave | Glare => {
            "Paralyses the target: it has 1/4 of its Speed and loses 1 turn in 4."
        }
        WillOWisp => {
            "Burns the target: half physical damage, and it loses 1/8 of its HP each turn."
        }
        Supersonic | ConfuseRay | SweetKiss => {
            "Confuses the target: for 1 to 4 turns it hits itself half of the time."
        }
        TeeterDance => "Confuses both foes.",
        Swagger => "Confuses the target, but raises its Attack by 2.",
        Flatter => "Confuses the target, but raises its Sp. Atk.",
        Attract => "A target of the other gender falls in love, and loses half of its turns.",
        Nightmare => "A sleeping target loses 1/4 of its HP each turn until it wakes.",
        LeechSeed => "Drains 1/8 of the target's HP each turn. Fails against Grass.",
        PerishSong => "All who hear it, the user too, faint in 3 turns unless they leave.",

        Recover | SlackOff | SoftBoiled | MilkDrink => "Heals half of the user's max HP.",
        MorningSun | Synthesis | Moonlight => {
            "Heals half of max HP: 2/3 in sun, and 1/4 in other weather."
        }
        Swallow => "Spends 1, 2 or 3 Stockpiles to heal 1/4, 1/2 or all of max HP.",
        Rest => "The user is fully healed and cured, and sleeps for 2 turns.",
        Wish => "After the next turn, heals half the HP of whoever is in the user's place.",
        Ingrain => "Heals 1/16 of max HP each turn, but the user cannot switch out.",
        PainSplit => "The user and the target share their HP equally.",
        Refresh => "Cures the user's burn, poison or paralysis.",
        HealBell | Aromatherapy => "Cures the status of the whole party.",

        SpiderWeb | MeanLook | Block => "The target cannot switch out while the user stays.",
        Disable => "Bars the target's last move for 2 to 5 turns.",
        Encore => "The target must repeat its last move for 3 to 6 turns.",
        Taunt => "The target can only attack, this turn and the next.",
        Torment => "The target cannot use a move twice in a row.",
        Imprison => "Foes cannot use any move that the user knows.",
        Spite => "Takes 2 to 5 PP from the target's last move.",
        Grudge => "If the user is knocked out before it next acts, that move loses all its PP.",
        DestinyBond => "If the user is knocked out before it next acts, the attacker faints too.",

        Protect | Detect => "Blocks moves this turn. Often fails if repeated.",
        Endure => "Survives any hit this turn. Often fails if repeated.",
        Substitute => "Spends 1/4 of max HP on a decoy that takes hits and blocks status.",
        MagicCoat => "Bounces back a move that gives a status or lowers stats.",
        Snatch => "Steals a healing or stat-raising move this turn.",
        FollowMe => "Draws the foes' moves to the user this turn.",
        HelpingHand => "The ally's attack is ×1.5 this turn.",
        MindReader | LockOn => "The user's move on the next turn is sure to hit the target.",
        Foresight | OdorSleuth => {
            "Cancels the target's evasion. Normal and Fighting can hit a Ghost."
        }

        SunnyDay => "Sun for 5 turns: Fire moves ×1.5, and Water moves halved.",
        RainDance => "Rain for 5 turns: Water moves ×1.5, and Fire moves halved.",
        Sandstorm => "For 5 turns, all but Rock, Ground and Steel lose 1/16 of their HP a turn.",
        Hail => "For 5 turns, all but Ice types lose 1/16 of their HP a turn.",
        Reflect => "For 5 turns the team takes half physical damage, or 2/3 as a pair.",
        LightScreen => "For 5 turns the team takes half special damage, or 2/3 as a pair.",
        Mist => "For 5 turns, foes cannot lower the team's stats.",
        Safeguard => "For 5 turns, moves cannot give the team a status or confuse it.",
        Spikes => "A foe that comes in on foot loses 1/8 of its HP, or up to 1/4 with 3 layers.",
        MudSport => "Halves Electric moves while the user stays.",
        WaterSport => "Halves Fire moves while the user stays.",
        Roar | Whirlwind => "Forces the target out for a random reserve.",
        BatonPass => "Switches out, passing on stat changes, a substitute and the like.",

        Transform => "The user becomes a copy of the target, but keeps its own HP.",
        Mimic => "Copies the target's last move until the user leaves.",
        Sketch => "Copies the target's last move for the rest of the battle.",
        RolePlay => "Copies the target's ability.",
        SkillSwap => "Swaps abilities with the target.",
        Trick => "Swaps held items with the target.",
        Recycle => "Brings back the last item used up.",
        Conversion => "The user takes the type of one of its moves.",
        Conversion2 => "The user takes a type that resists the move that just hit it.",
        Camouflage => "The user becomes Normal, as every battle here is indoors.",
        NaturePower => "Uses Swift, as every battle here is indoors.",
        Metronome => "Uses a random move.",
        MirrorMove => "Uses the last move that was aimed at the user.",
        SleepTalk => "While asleep, uses one of the user's other moves at random.",
        Assist => "Uses a random move of another party member.",
        Teleport => "Always fails in a battle between trainers.",
        Splash => "Does nothing at all.",
        _ => return None,
    })
}
