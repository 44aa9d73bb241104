//! Ready teams, for players who have no Pokémon of their own or want to fill a gap.

use dex::{
    Ability, Build,
    Item::{self, *},
    Move::{self, *},
    Nature::{self, *},
    Species::{self, *},
    Stat::{self, *},
    Stats,
};

use crate::{Member, MemberId, Team};

/// Under Open Level the CPU matches the highest level entered, but never goes below this one.
const LEVEL: u8 = 60;

/// Species, item, nature, the two stats that are fully trained, and moves.
struct Rental(Species, Item, Nature, [Stat; 2], [Move; 4]);

/// Three rental Pokémon that work together and may enter either facility.
pub struct RentalTeam {
    pub name: &'static str,
    /// One line on how to play it.
    pub blurb: &'static str,
    number: u8,
    rentals: [Rental; 3],
}

/// The abilities that a rental has whenever its species offers them.
const PREFERRED: [Ability; 7] = [
    Ability::NaturalCure,
    Ability::Guts,
    Ability::ThickFat,
    Ability::Levitate,
    Ability::Intimidate,
    Ability::WaterAbsorb,
    Ability::FlashFire,
];

impl RentalTeam {
    pub fn members(&self) -> [Member; 3] {
        core::array::from_fn(|place| {
            let Rental(species, item, nature, trained, moves) = self.rentals[place];
            let abilities = species.abilities();
            let mut evs = Stats::default();
            for stat in trained {
                evs[stat] = 252;
            }
            let build = Build {
                ability: abilities[usize::from(PREFERRED.contains(&abilities[1]))],
                nature,
                evs,
                item: Some(item),
                ..Build::new(species, LEVEL, &moves)
            };
            Member {
                id: MemberId::Rental(self.number * 3 + place as u8),
                build,
            }
        })
    }

    pub fn team(&self) -> Team {
        Team::new(&self.members()).expect("three members make a team")
    }
}

/// The Pokémon behind a [`MemberId::Rental`]: member `number % 3` of team `number / 3`.
pub fn rental(number: u8) -> Option<Member> {
    let team = RENTAL_TEAMS.get(usize::from(number / 3))?;
    Some(team.members()[usize::from(number % 3)])
}

const FAST_PHYSICAL: [Stat; 2] = [Attack, Speed];
const FAST_SPECIAL: [Stat; 2] = [SpAttack, Speed];
const BULKY_PHYSICAL: [Stat; 2] = [Hp, Attack];
const BULKY_SPECIAL: [Stat; 2] = [Hp, SpAttack];
const WALL: [Stat; 2] = [Hp, Defense];

/// Saves refer to rentals by number, so new teams go at the end.
#[rustfmt::skip]
pub static RENTAL_TEAMS: [RentalTeam; 14] = [
    RentalTeam { number: 0, name: "Headliners", blurb: "Hit hard and fast. A good first team.", rentals: [
        Rental(Latios, LumBerry, Timid, FAST_SPECIAL, [Move::Psychic, Thunderbolt, IceBeam, DragonClaw]),
        Rental(Metagross, QuickClaw, Adamant, BULKY_PHYSICAL, [MeteorMash, Earthquake, ShadowBall, AerialAce]),
        Rental(Swampert, Leftovers, Brave, BULKY_PHYSICAL, [Earthquake, Surf, IceBeam, RockSlide]),
    ] },
    RentalTeam { number: 1, name: "Kanto Classic", blurb: "Fire, water, grass: switch to the right one.", rentals: [
        Rental(Charizard, Charcoal, Timid, FAST_SPECIAL, [Flamethrower, DragonClaw, AerialAce, BrickBreak]),
        Rental(Blastoise, Leftovers, Modest, BULKY_SPECIAL, [Surf, IceBeam, Bite, MirrorCoat]),
        Rental(Venusaur, LumBerry, Quiet, BULKY_SPECIAL, [GigaDrain, SludgeBomb, SleepPowder, LeechSeed]),
    ] },
    RentalTeam { number: 2, name: "Johto Journey", blurb: "Wide coverage from three old friends.", rentals: [
        Rental(Typhlosion, PetayaBerry, Hasty, FAST_SPECIAL, [Flamethrower, ThunderPunch, Earthquake, Overheat]),
        Rental(Feraligatr, LumBerry, Naughty, FAST_PHYSICAL, [SwordsDance, Earthquake, RockSlide, Surf]),
        Rental(Meganium, Leftovers, Bold, WALL, [GigaDrain, LeechSeed, BodySlam, Synthesis]),
    ] },
    RentalTeam { number: 3, name: "Hoenn Heat", blurb: "Strike first, with the right type.", rentals: [
        Rental(Sceptile, ScopeLens, Timid, FAST_SPECIAL, [LeafBlade, DragonClaw, ThunderPunch, Crunch]),
        Rental(Blaziken, WhiteHerb, Naughty, FAST_PHYSICAL, [Overheat, SkyUppercut, Earthquake, RockSlide]),
        Rental(Milotic, Leftovers, Bold, WALL, [Surf, IceBeam, Recover, Toxic]),
    ] },
    RentalTeam { number: 4, name: "Dragon Dance", blurb: "Dance once, then sweep.", rentals: [
        Rental(Salamence, LumBerry, Adamant, FAST_PHYSICAL, [DragonDance, AerialAce, Earthquake, RockSlide]),
        Rental(Tyranitar, CheriBerry, Adamant, FAST_PHYSICAL, [DragonDance, RockSlide, Earthquake, AerialAce]),
        Rental(Gyarados, Leftovers, Adamant, FAST_PHYSICAL, [DragonDance, Return, Earthquake, HydroPump]),
    ] },
    RentalTeam { number: 5, name: "Downpour", blurb: "Rain doubles their Speed and guides Thunder.", rentals: [
        Rental(Zapdos, Magnet, Modest, FAST_SPECIAL, [RainDance, Thunder, DrillPeck, Thunderbolt]),
        Rental(Kingdra, LumBerry, Modest, FAST_SPECIAL, [RainDance, Surf, IceBeam, DragonBreath]),
        Rental(Ludicolo, Leftovers, Modest, FAST_SPECIAL, [RainDance, Surf, GigaDrain, IceBeam]),
    ] },
    RentalTeam { number: 6, name: "High Noon", blurb: "In sun, Solar Beam needs no charging.", rentals: [
        Rental(Houndoom, Charcoal, Timid, FAST_SPECIAL, [SunnyDay, Flamethrower, SolarBeam, Crunch]),
        Rental(Exeggutor, LumBerry, Modest, FAST_SPECIAL, [SunnyDay, SolarBeam, Move::Psychic, SleepPowder]),
        Rental(Flygon, SoftSand, Naive, FAST_PHYSICAL, [Earthquake, RockSlide, FireBlast, DragonClaw]),
    ] },
    RentalTeam { number: 7, name: "Sandstorm", blurb: "The sand wears down all but your own.", rentals: [
        Rental(Tyranitar, LumBerry, Brave, BULKY_PHYSICAL, [RockSlide, Earthquake, Crunch, Flamethrower]),
        Rental(Aerodactyl, ChoiceBand, Jolly, FAST_PHYSICAL, [RockSlide, Earthquake, DoubleEdge, AerialAce]),
        Rental(Skarmory, Leftovers, Impish, WALL, [DrillPeck, SteelWing, Toxic, Rest]),
    ] },
    RentalTeam { number: 8, name: "Iron Wall", blurb: "Poison, heal and outlast.", rentals: [
        Rental(Suicune, ChestoBerry, Bold, WALL, [CalmMind, Surf, IceBeam, Rest]),
        Rental(Blissey, Leftovers, Bold, WALL, [SeismicToss, Toxic, SoftBoiled, IceBeam]),
        Rental(Weezing, LumBerry, Impish, WALL, [SludgeBomb, WillOWisp, Flamethrower, PainSplit]),
    ] },
    RentalTeam { number: 9, name: "Mind Games", blurb: "Very fast, very frail. Do not get hit.", rentals: [
        Rental(Starmie, ShellBell, Timid, FAST_SPECIAL, [Surf, Move::Psychic, Thunderbolt, IceBeam]),
        Rental(Gengar, LumBerry, Timid, FAST_SPECIAL, [Thunderbolt, IcePunch, FirePunch, DestinyBond]),
        Rental(Alakazam, TwistedSpoon, Timid, FAST_SPECIAL, [Move::Psychic, FirePunch, ThunderPunch, CalmMind]),
    ] },
    RentalTeam { number: 10, name: "Heavyweights", blurb: "Raw power. Slaking rests every other turn.", rentals: [
        Rental(Slaking, ChoiceBand, Jolly, FAST_PHYSICAL, [Return, Earthquake, ShadowBall, BrickBreak]),
        Rental(Heracross, SalacBerry, Jolly, FAST_PHYSICAL, [Megahorn, BrickBreak, RockSlide, Earthquake]),
        Rental(Snorlax, ChestoBerry, Adamant, WALL, [Curse, BodySlam, ShadowBall, Rest]),
    ] },
    RentalTeam { number: 11, name: "Eevee Club", blurb: "One family, three ways to win.", rentals: [
        Rental(Jolteon, Magnet, Timid, FAST_SPECIAL, [Thunderbolt, Bite, ThunderWave, DoubleKick]),
        Rental(Vaporeon, Leftovers, Bold, WALL, [Surf, IceBeam, Wish, Protect]),
        Rental(Espeon, LumBerry, Timid, FAST_SPECIAL, [Move::Psychic, CalmMind, Bite, MorningSun]),
    ] },
    RentalTeam { number: 12, name: "Quake Duo", blurb: "For Doubles: Earthquake beside a flier.", rentals: [
        Rental(Marowak, ThickClub, Adamant, BULKY_PHYSICAL, [Earthquake, RockSlide, DoubleEdge, Protect]),
        Rental(Gyarados, LumBerry, Adamant, FAST_PHYSICAL, [DragonDance, Return, ThunderWave, Protect]),
        Rental(Latias, Leftovers, Timid, FAST_SPECIAL, [Move::Psychic, Thunderbolt, IceBeam, HelpingHand]),
    ] },
    RentalTeam { number: 13, name: "Status Guts", blurb: "For the Arcade: a bad panel helps them.", rentals: [
        Rental(Swellow, SilkScarf, Jolly, FAST_PHYSICAL, [Facade, AerialAce, SteelWing, QuickAttack]),
        Rental(Machamp, QuickClaw, Adamant, BULKY_PHYSICAL, [CrossChop, Facade, RockSlide, Earthquake]),
        Rental(Milotic, Leftovers, Modest, BULKY_SPECIAL, [Surf, IceBeam, Recover, MirrorCoat]),
    ] },
];
