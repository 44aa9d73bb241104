use std::{cell::Cell, sync::LazyLock};

use dex::Species;
use game_art::{
    Error, Icons, Image, Part,
    stand_in::{self, Game, SHORTEST_CRY},
};
use pack::{Album, number};
use tinyrand::{RandRange, Seeded, Xorshift};

static OURS: LazyLock<Album> = LazyLock::new(|| Album::unpack(sprites::built_in()).unwrap());

fn read(game: &[u8]) -> Result<Album, Error> {
    Ok(game_art::read(game, OURS.clone())?.1)
}

fn entry(species: Species, form: u8) -> usize {
    number::of(species.national(), form).into()
}

#[test]
fn every_picture_comes_from_its_slot_and_stands_where_it_should() {
    let art = read(&stand_in::image(Game::FireRed, &OURS)).unwrap();
    let mut floating = vec![
        (entry(Species::Butterfree, 0), 8),
        (entry(Species::Beedrill, 0), 8),
    ];
    floating.extend(
        [(0, 13), (1, 14), (2, 13), (3, 13)]
            .map(|(form, height)| (entry(Species::Castform, form), height)),
    );
    let pairs = art.entries.iter().zip(&OURS.entries).enumerate();
    for (number, (read, ours)) in pairs.take(number::SUBSTITUTE.into()) {
        let height = floating
            .iter()
            .find(|it| it.0 == number)
            .map_or(0, |it| it.1);
        for shiny in 0..2 {
            let mut front = ours.front[shiny].clone();
            front.stand(height);
            assert!(read.front[shiny] == front, "front {number}");
            let back = &read.back.as_ref().unwrap()[shiny];
            assert_eq!((back.margins().1, back.palette), (0, front.palette));
            assert!(back.tiles != front.tiles, "back {number}");
        }
        let icon = match number::species(number as u16) {
            Some((351, _)) => &OURS.entries[entry(Species::Castform, 0)].icon[0],
            _ => &ours.icon[0],
        };
        assert!(read.icon[1].tiles == icon.tiles, "icon {number}");
    }
    assert!(art.entries.last() == OURS.entries.last());
}

#[test]
fn cries_are_found_by_slot_and_through_the_list() {
    let art = read(&stand_in::image(Game::FireRed, &OURS)).unwrap();
    let cry = |number: usize| art.entries[number].cry.as_ref();
    for (species, form, expected) in [
        (Species::Bulbasaur, 0, 0),
        (Species::Unown, 27, 200),
        (Species::Treecko, 0, 273),
        (Species::Chimecho, 0, 385),
    ] {
        let cry = cry(entry(species, form)).unwrap();
        assert_eq!(
            (cry.samples.len(), cry.rate),
            (SHORTEST_CRY + expected, 10_512)
        );
        assert_eq!(cry.samples[62..66], [120, 124, 128, 132]);
    }
    assert_eq!(cry(number::EGG.into()), None);
}

#[test]
fn spinda_s_spots_move_down_with_it() {
    let art = read(&stand_in::image(Game::FireRed, &OURS)).unwrap();
    let fall = OURS.entries[entry(Species::Spinda, 0)].front[0].margins().0 / 2;
    assert_eq!(art.spots.unwrap().0[36..38], [40, 24 + fall as u8]);
}

#[test]
fn the_header_and_the_shapes_lead_to_the_same_art_however_the_dump_is_padded() {
    let expected = read(&stand_in::image(Game::FireRed, &OURS));
    for game in [Game::Ruby, Game::Emerald] {
        let mut image = stand_in::image(game, &OURS);
        assert!(read(&image) == expected, "{game:?}");
        image.resize(game_art::GAME_SIZE, 0xFF);
        assert!(read(&image) == expected, "{game:?}, padded");
    }
}

#[test]
fn a_dump_that_is_cut_off_anywhere_is_told_so() {
    for game in [Game::Ruby, Game::FireRed] {
        let image = stand_in::image(game, &OURS);
        for length in [
            0xC0,
            0x130,
            21_000,
            40_000,
            image.len() / 2,
            image.len() - 9000,
        ] {
            assert_eq!(
                read(&image[..length]).err(),
                Some(Error::CutOff),
                "{length}"
            );
        }
        assert_eq!(read(&image[..0xB0]).err(), Some(Error::NotARom));
    }
}

#[test]
fn a_changed_table_or_stream_is_refused() {
    let mut image = stand_in::image(Game::FireRed, &OURS);
    image.resize(game_art::GAME_SIZE / 2, 0xFF);
    let follow = |at: usize| image.word(at).unwrap() as usize - 0x0800_0000;
    for (at, error) in [
        (follow(0x12C) + 439 * 8 + 6, Error::NoTable(Part::Pictures)),
        (follow(0x128) + 25 * 8 + 3, Error::NoTable(Part::Pictures)),
        (
            follow(follow(0x128) + 25 * 8) + 2,
            Error::Damaged(Part::Pictures),
        ),
        (follow(0x13C) + 25, Error::NoTable(Part::Icons)),
        (follow(0x140) + 44, Error::NoTable(Part::Icons)),
    ] {
        let mut image = image.clone();
        image[at] ^= 0x44;
        assert_eq!(read(&image).err(), Some(error), "at {at}");
    }
}

#[test]
fn damage_to_the_tables_gives_whole_art_or_a_refusal() {
    let mut random = Xorshift::seed(14);
    let mut refusals = 0;
    for game in [Game::Ruby, Game::Emerald].repeat(10) {
        let mut image = stand_in::image(game, &OURS);
        for _ in 0..3 {
            image[random.next_range(0x100..60_000_usize)] = random.next_range(0..256_u16) as u8;
        }
        match read(&image) {
            Ok(art) => assert!(Album::unpack(pack::Pack::new(&art.pack()).unwrap()) == Ok(art)),
            Err(_) => refusals += 1,
        }
    }
    assert!((1..20).contains(&refusals), "{refusals}");
}

/// A cartridge whose bus gives back addresses, as an empty slot does, for some of its reads.
struct Loose<'a> {
    game: &'a [u8],
    reads: Cell<usize>,
    absent: std::ops::Range<usize>,
}

impl Image for Loose<'_> {
    fn word(&self, offset: usize) -> Option<u32> {
        let half = (offset as u32 / 2) & 0xFFFF;
        match self
            .absent
            .contains(&self.reads.replace(self.reads.get() + 1))
        {
            true => Some(half | (half + 1) << 16),
            false => self.game.word(offset),
        }
    }
}

#[test]
fn a_cartridge_that_is_pulled_or_slips_never_gives_a_wrong_icon() {
    let game = &stand_in::image(Game::Ruby, &OURS)[..];
    let icons = Icons::find(game, 0..game.len()).unwrap();
    let read = |absent| {
        let reads = Cell::new(0);
        let cartridge = Loose {
            game,
            reads,
            absent,
        };
        (icons.read(&cartridge, 24).ok(), cartridge.reads.get())
    };
    let (icon, reads) = read(0..0);
    assert!(icon.is_some());
    for first in 0..reads {
        assert_eq!(read(first..usize::MAX).0, None, "pulled at read {first}");
        let slipped = read(first..first + 1).0;
        assert!(
            slipped.is_none() || slipped == icon,
            "slipped at read {first}"
        );
    }
}
