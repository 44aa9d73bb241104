use pack::{Album, Cry, Entry, Error, Pack, Picture, Spots, View, number, rom};

fn picture(view: View, shade: u16) -> Picture {
    Picture {
        tiles: vec![shade as u8; view.bytes()],
        palette: [shade; 16],
    }
}

fn album(extras: bool) -> Album {
    let entry = |number: u16| {
        let pair = |view, from| [0, 1].map(|shiny| picture(view, from + number + shiny * 7));
        Entry {
            front: pair(View::Front, 0),
            back: extras.then(|| pair(View::Back, 100)),
            icon: pair(View::Icon, 200),
            cry: extras.then(|| Cry {
                samples: vec![1; usize::from(number) + 1],
                rate: 10_512,
            }),
        }
    };
    Album {
        entries: (0..number::COUNT).map(entry).collect(),
        spots: extras.then_some(Spots([9; Spots::SIZE])),
    }
}

const PACK_AT: usize = 400;

/// The program holds the magic too, to compare with.
fn built_rom() -> Vec<u8> {
    let mut rom = b"FRONTIERLINK ART".to_vec();
    rom.resize(PACK_AT, 0xAA);
    rom.extend(album(false).pack());
    rom.resize(1 << 20, 0);
    rom
}

#[test]
fn an_album_comes_back_from_its_pack() {
    for album in [album(false), album(true)] {
        assert!(Album::unpack(Pack::new(&album.pack()).unwrap()) == Ok(album));
    }
}

#[test]
fn added_art_is_shown_and_can_be_replaced() {
    let original = built_rom();
    let added = rom::with_art(&original, &album(true)).unwrap();
    assert!(rom::shown(&added).and_then(Album::unpack) == Ok(album(true)));
    assert!(rom::built_in(&added).and_then(Album::unpack) == Ok(album(false)));
    let changed = (0..original.len()).filter(|&at| original[at] != added[at]);
    assert_eq!(Vec::from_iter(changed), [PACK_AT + 30]);
    assert!(rom::with_art(&added, &album(false)) == rom::with_art(&original, &album(false)));
}

#[test]
fn a_rom_that_cannot_take_art_says_why() {
    let refusal = |rom: &[u8]| rom::with_art(rom, &album(false)).err();
    let mut rom = built_rom();
    assert_eq!(refusal(&rom[..PACK_AT]), Some(Error::Absent));
    assert_eq!(refusal(&rom[..1 << 16]), Some(Error::Damaged));
    assert_eq!(refusal(&rom[..rom.len() - 4]), Some(Error::Damaged));
    rom.resize(rom::LARGEST, 0);
    assert_eq!(refusal(&rom), Some(Error::TooLarge));
    rom[PACK_AT + 24] = 2;
    assert_eq!(refusal(&rom), Some(Error::Version(2)));
}

#[test]
fn numbers_and_species_agree() {
    for number in 0..number::EGG {
        let (national, form) = number::species(number).unwrap();
        assert_eq!(number::of(national, form), number);
    }
    assert_eq!(number::species(number::EGG), None);
}

#[test]
fn a_picture_stands_as_high_as_keeps_it_whole() {
    let mut dot = picture(View::Front, 0);
    dot.palette[2] = 31;
    // x 9, y 10.
    dot.tiles[256 + 32 + 8] = 0x20;
    assert_eq!(
        dot.rgba()[(10 * 64 + 9) * 4..][..8],
        [255, 0, 0, 255, 0, 0, 0, 0]
    );
    assert_eq!((dot.stand(0), dot.margins()), (53, (63, 0)));
    assert_eq!((dot.stand(8), dot.margins()), (-8, (55, 8)));
    assert_eq!((dot.stand(99), dot.margins()), (-55, (0, 63)));
}

#[test]
fn each_byte_of_the_personality_moves_one_spot() {
    let mut spots = Spots([0; Spots::SIZE]);
    for (record, corner) in spots
        .0
        .chunks_mut(36)
        .zip([[16, 8], [40, 9], [2, 2], [63, 63]])
    {
        // The second pixel of the second row.
        record[..5].copy_from_slice(&[corner[0], corner[1], 0, 0, 2]);
    }
    let spotted = |coat: u16| {
        let mut front = picture(View::Front, coat * 0x11);
        spots.paint(&mut front, 0xFF_00_F0_21);
        let changed = (0..).zip(front.indices()).filter(|it| it.1 != coat as u8);
        Vec::from_iter(changed.map(|(at, index)| (at % 64, at / 64, index)))
    };
    assert_eq!(spotted(3), [(10, 3, 7), (33, 17, 7)]);
    assert_eq!(spotted(4), []);
}
