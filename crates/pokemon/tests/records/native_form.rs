use dex::{Item, Move, Species, Stats};
use pokemon::native::{self, Notice, Refusal, Search};
use pokemon::{Language, Method, NameChange, Pk3};
use tinyrand::{Seeded, StdRand};

use crate::{Sample, from_hex};

const SLOWEST_UNOWN: u16 = 0xD39C;

fn moves_of(sample: Sample) -> Vec<Move> {
    sample.native().pk3.moves().into_iter().flatten().collect()
}

/// Each line is a language, a Generation 2 record with its two names and egg marker, and the result,
/// which PKHeX.Core 26.07.07 found legal. They are never made anew.
#[test]
fn the_released_vectors_match() {
    let mut table = csv::Reader::from_reader(&include_bytes!("../data/native-vectors.csv")[..]);
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert!(rows.len() > 60);
    for row in rows {
        let sample = Sample {
            language: Language::from_code(row[1].parse().unwrap()).unwrap(),
            egg: &row[2] == "egg",
            record: from_hex(&row[3]).try_into().unwrap(),
            ot_name: from_hex(&row[4]),
            nickname: from_hex(&row[5]),
        };
        let found = sample.native().pk3.to_decrypted();
        assert_eq!(found[..], from_hex(&row[6]), "{}", &row[0]);
    }
}

#[test]
fn every_species_keeps_what_is_promised() {
    let mut random = StdRand::seed(18);
    let mut caught = 0;
    for &species in &Species::ALL[..250] {
        for round in 0..40 {
            let sample = Sample::random(species, &mut random, round % 4 == 0);
            let (old, faithful) = (sample.pk2(), sample.converted().pk3);
            let new = sample.native().pk3;
            let kept = |pk3: &Pk3| {
                let looks = (pk3.species(), pk3.is_shiny(), pk3.gender(), pk3.form());
                (
                    looks,
                    pk3.hidden_power(),
                    pk3.evs(),
                    pk3.ot_id() as u16,
                    pk3.friendship(),
                )
            };
            assert_eq!(kept(&new), kept(&faithful), "{old:?}");
            if new.origin().level == 0 {
                assert_eq!((new.ivs(), new.ot_id()), (faithful.ivs(), faithful.ot_id()));
            } else {
                caught += 1;
            }
            if species != Species::Mew {
                assert_eq!(new.nickname(), faithful.nickname());
                assert_eq!(new.ot_name(), faithful.ot_name());
            }
            assert!(new.experience() >= faithful.experience() && new.moves()[0].is_some());
            assert!(
                new.moves()
                    .into_iter()
                    .flatten()
                    .all(|known| species.can_know(known))
            );
            assert_eq!(new.old_dvs(), Some(old.dvs()));
            assert_eq!(new.method(), Some(Method::Native));
            assert_eq!(native::convert(&new).unwrap().pk3, new);
            assert_eq!(native::convert_like(&faithful, &new, &mut || ()), Some(new));
        }
    }
    assert_eq!(caught, 12 * 40);
}

#[test]
fn another_pokemon_is_not_taken_for_its_native_form() {
    for species in [Species::Pikachu, Species::Unown, Species::Entei] {
        let sample = || Sample::new(species).with_dvs(0x1234);
        let faithful = sample().converted().pk3;
        for other in [sample().with_dvs(0x1235), sample().with_id(1)] {
            assert_eq!(
                native::convert_like(&faithful, &other.native().pk3, &mut || ()),
                None
            );
        }
    }
}

#[test]
fn too_low_a_level_is_raised() {
    use Species::*;
    for (species, to) in [
        (Pidgey, 5),
        (Pikachu, 6),
        (Steelix, 5),
        (Crobat, 23),
        (Jynx, 30),
        (Marill, 5),
        (Wobbuffet, 5),
        (Dragonite, 55),
        (Unown, 25),
        (Lugia, 70),
    ] {
        let new = Sample::new(species).with_level(2).native();
        assert_eq!(
            new.notices()[0],
            Notice::Level { from: 2, to },
            "{species:?}"
        );
    }
}

#[test]
fn a_move_with_no_source_gives_its_slot_to_the_latest_level_up_move() {
    let mut sample = Sample::new(Species::Bulbasaur).with_level(10);
    sample = sample.with_moves(&[Move::Headbutt, Move::Cut, Move::VineWhip, Move::Cut]);
    sample.record[0x17..0x1B].fill(0xC0);
    let new = sample.native();
    let expected = [Move::LeechSeed, Move::Cut, Move::VineWhip, Move::Growl];
    assert_eq!(new.pk3.moves(), expected.map(Some));
    assert_eq!(new.pk3.pp_ups(), [0, 3, 3, 0]);
    let words: Vec<_> = new.notices().iter().map(Notice::to_string).collect();
    assert_eq!(
        words,
        [
            "Headbutt gives way to Leech Seed.",
            "Cut gives way to Growl.",
            "Pal Park refuses it with Cut."
        ]
    );
    let ditto = Sample::new(Species::Ditto).with_moves(&[Move::Surf, Move::Transform]);
    assert_eq!(ditto.native().notices()[0], Notice::MoveLost(Move::Surf));
    assert_eq!(moves_of(ditto), [Move::Transform]);
}

#[test]
fn inherited_moves_need_one_father() {
    use Move::*;
    let kept = |species, moves: &[Move]| {
        let mut new = moves_of(Sample::new(species).with_level(5).with_moves(moves));
        new.retain(|known| moves.contains(known));
        new
    };
    // Smeargle can father anything in its egg group.
    assert_eq!(
        kept(Species::Eevee, &[Flail, Charm, Curse]),
        [Flail, Charm, Curse]
    );
    assert_eq!(
        kept(Species::Bulbasaur, &[SkullBash, PetalDance]),
        [SkullBash]
    );
    assert_eq!(
        kept(Species::Bulbasaur, &[Growth, RazorLeaf]),
        [Growth, RazorLeaf]
    );
    assert_eq!(kept(Species::NidoranM, &[HornDrill]), [HornDrill]);
    assert_eq!(kept(Species::Tauros, &[TakeDown]), []);
    assert_eq!(kept(Species::Charmander, &[Rage]), []);
    assert_eq!(kept(Species::Voltorb, &[MirrorCoat]), []);
}

#[test]
fn an_egg_is_as_the_day_care_would_give_it() {
    use Move::*;
    let mut sample = Sample::new(Species::Eevee).with_dvs(0xAAAA);
    sample = sample.with_moves(&[Bite, Toxic, Tackle, Charm]);
    (sample.egg, sample.record[1]) = (true, 146);
    sample.record[0x0B] = 1;
    sample.record[0x1B..0x1D].copy_from_slice(&[120, 0x11]);
    let new = sample.native();
    let egg = new.pk3;
    assert!(egg.is_egg() && egg.item().is_none() && egg.evs() == Stats::default());
    assert_eq!(
        (egg.experience(), egg.friendship(), egg.pokerus()),
        (125, 35, 0)
    );
    assert_eq!(egg.moves(), [HelpingHand, Charm, Toxic, Bite].map(Some));
    for notice in [
        Notice::MoveReplaced(Tackle, HelpingHand),
        Notice::ItemLeftBehind(Item::Leftovers),
        Notice::EvsLost,
        Notice::Pokerus,
        Notice::HatchesSooner,
        Notice::ShinyEgg,
    ] {
        assert!(new.notices().contains(&notice), "{notice}");
    }
}

#[test]
fn refusals_give_their_reason() {
    let refusal = |sample: &Sample| native::convert(&sample.converted().pk3).err();
    assert_eq!(
        refusal(&Sample::new(Species::Celebi)),
        Some(Refusal::Celebi)
    );
    let refused_eggs = Species::ALL[..251].iter().filter(|&&species| {
        let egg = Sample {
            egg: true,
            ..Sample::new(species)
        };
        refusal(&egg) == Some(Refusal::ImpossibleEgg)
    });
    assert_eq!(refused_eggs.count(), 251 - 116);

    let mut bytes = Sample::new(Species::Mewtwo).converted().pk3.to_decrypted();
    bytes[7] = 0xFF;
    let edited = Pk3::from_file(&bytes).unwrap();
    assert_eq!(native::convert(&edited), Err(Refusal::Edited));
}

#[test]
fn mew_becomes_japanese_and_a_beasts_trainer_male() {
    let mut sample = Sample::new(Species::Mew).with_moves(&[Move::Pound]);
    sample.ot_name = vec![0x80, 0x81, 0x82, 0x83, 0x84, 0x85];
    sample.nickname = vec![0x8C, 0xEA];
    let mew = sample.native();
    assert_eq!(mew.pk3.ot_name().to_string(), "ＡＢＣＤＥ");
    assert_eq!(
        mew.notices(),
        [
            Notice::Nickname(NameChange::Respelled),
            Notice::OtName(NameChange::Cut),
            Notice::BecomesJapanese
        ]
    );
    let mut sample = Sample::new(Species::Entei).with_moves(&[Move::Bite]);
    sample.record[0x1E] = 0x80;
    assert_eq!(sample.native().notices(), [Notice::OtBecomesMale]);
    assert!(
        sample
            .native()
            .notices_from_boxes()
            .contains(&Notice::SecretId)
    );
}

#[test]
fn a_long_search_reports_its_progress() {
    let source = Sample::new(Species::Unown)
        .with_dvs(SLOWEST_UNOWN)
        .converted()
        .pk3;
    let mut search = Search::new(&source);
    let mut seen = vec![search.percent()];
    let result = loop {
        match search.step() {
            Some(result) => break result,
            None => seen.push(search.percent()),
        }
    };
    assert_eq!(result, native::convert(&source));
    assert!(result.unwrap().notices().contains(&Notice::Ivs));
    assert!(seen.is_sorted() && seen.len() > 300);
    assert_eq!((seen[0], seen[seen.len() - 1]), (0, 100));
}
