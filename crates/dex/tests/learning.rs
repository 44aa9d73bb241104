use dex::EvolutionMethod::*;
use dex::Species::*;
use dex::{Evolution, Move, Species};

#[test]
fn evolutions_lead_both_ways() {
    for (species, from, method) in [
        (Dragonite, Dragonair, Level(55)),
        (Crobat, Golbat, Friendship),
        (Marill, Azurill, Friendship),
        (Milotic, Feebas, Beauty),
        (Raichu, Pikachu, Stone),
        (Gorebyss, Clamperl, Trade),
    ] {
        assert_eq!(species.evolution(), Some(Evolution { from, method }));
    }
    assert!(Raichu.stages().eq([Raichu, Pikachu, Pichu]));
    assert!(Nincada.next_stages().eq([Ninjask, Shedinja]));
    assert_eq!(Eevee.next_stages().count(), 5);
    assert_eq!(Snorlax.evolution(), None, "Munchlax came later");
    let evolved = Species::ALL.iter().filter_map(|one| one.evolution());
    assert_eq!(evolved.count(), 184);
}

#[test]
fn egg_groups_and_cycles() {
    assert!(Skitty.egg_groups().overlap(Wailord.egg_groups()));
    assert!(!Skitty.egg_groups().overlap(Pidgey.egg_groups()));
    assert!(Pichu.egg_groups().is_empty());
    assert!(!Mew.egg_groups().overlap(Pichu.egg_groups()));
    assert_eq!([Magikarp, Snorlax].map(Species::hatch_cycles), [5, 40]);
}

#[test]
fn a_learnset_tells_its_sources_apart() {
    let learnset = Bulbasaur.learnset();
    assert_eq!(learnset.level_up().last(), Some((46, Move::SolarBeam)));
    assert_eq!(learnset.level_of(Move::VineWhip), Some(10));
    assert_eq!(learnset.level_of(Move::PetalDance), None);
    assert!(learnset.egg_moves().any(|one| one == Move::PetalDance));
    assert!(learnset.first_moves().eq([Move::Tackle, Move::Growl]));
    assert!(learnset.is_taught(Move::Cut) && learnset.is_taught(Move::BodySlam));
    assert!(!learnset.is_taught(Move::Surf) && !learnset.is_taught(Move::Tackle));
    assert_eq!(Ivysaur.learnset().first_moves().count(), 0);
}

#[test]
fn every_species_starts_with_a_move_and_learns_in_order() {
    for &species in Species::ALL {
        let levels: Vec<_> = species.learnset().level_up().map(|(at, _)| at).collect();
        assert!(levels[0] == 1 && levels.is_sorted(), "{species:?}");
        assert_eq!(species.old_learnset().is_some(), species <= Celebi);
    }
}

#[test]
fn there_are_50_tms_and_8_hms() {
    let count = |test: fn(Move) -> bool| Move::ALL.iter().filter(|&&one| test(one)).count();
    assert_eq!([count(Move::has_machine), count(Move::is_hm)], [58, 8]);
    assert!(Move::Dive.is_hm() && !Move::Whirlpool.has_machine());
}

#[test]
fn possible_moves_come_from_every_source_and_stage() {
    for (species, known) in [
        (Breloom, Move::Spore),
        (Raichu, Move::VoltTackle),
        (Azumarill, Move::BellyDrum),
        (Azumarill, Move::Sing),
        (Shedinja, Move::BatonPass),
        (Charizard, Move::BlastBurn),
        (Deoxys, Move::Superpower),
        (Deoxys, Move::Spikes),
    ] {
        assert!(species.can_know(known), "{species:?} {known:?}");
    }
    assert!(!Charmeleon.can_know(Move::BlastBurn));
    assert!(Unown.possible_moves().eq([Move::HiddenPower]));
    assert_eq!(Smeargle.possible_moves().count(), Move::ALL.len() - 1);
}
