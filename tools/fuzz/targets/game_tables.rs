//! The search for a game's tables. Random bytes would never get past the header, so the input is a
//! list of changes to a whole stand-in game.
#![no_main]

use std::sync::LazyLock;

use game_art::stand_in::{self, Game};
use libfuzzer_sys::fuzz_target;
use pack::{Album, Entry, Picture, View, number};

/// Blank pictures keep the game small, so that most changes meet a table or the head of a stream.
static BLANK: LazyLock<Album> = LazyLock::new(|| {
    let pair = |view: View| {
        [0, 1].map(|shade| Picture {
            tiles: vec![0; view.bytes()],
            palette: [shade; 16],
        })
    };
    let entry = Entry {
        front: pair(View::Front),
        back: None,
        icon: pair(View::Icon),
        cry: None,
    };
    Album {
        entries: vec![entry; number::COUNT.into()],
        spots: None,
    }
});
static GAMES: LazyLock<[Vec<u8>; 2]> =
    LazyLock::new(|| [Game::Ruby, Game::Emerald].map(|game| stand_in::image(game, &BLANK)));

fuzz_target!(|input: (bool, Option<u32>, Vec<(u32, bool, u32)>)| {
    let (has_header, cut, changes) = input;
    let mut game = GAMES[usize::from(has_header)].clone();
    for (place, in_tables, word) in changes {
        let span = if in_tables {
            stand_in::TABLES_END
        } else {
            game.len()
        };
        game[place as usize % (span - 4)..][..4].copy_from_slice(&word.to_le_bytes());
    }
    game.truncate(cut.map_or(usize::MAX, |cut| cut as usize % game.len()));
    if let Ok((_, art)) = game_art::read(&game, BLANK.clone()) {
        let bytes = art.pack();
        assert!(pack::Pack::new(&bytes).and_then(Album::unpack) == Ok(art));
    }
});
