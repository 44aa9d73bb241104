//! What the targets do with a Pokémon that they have got hold of.

use std::hint::black_box;

use pokemon::{Pk2, Pk3, convert};
use transfer::{File, Listing, Reading};

/// Reads all that a screen would, and converts it. A conversion must survive being stored.
pub fn examine_old(old: &Pk2) {
    black_box((old.stats(), old.gender(), old.hidden_power()));
    black_box(format!("{} {}", old.nickname(), old.ot_name()));
    let Ok(new) = convert(old) else { return };
    new.notices
        .iter()
        .for_each(|notice| drop(notice.to_string()));
    assert_eq!(Pk3::from_stored(&new.pk3.to_stored()), Ok(new.pk3));
    assert_eq!(
        (new.pk3.is_shiny(), new.pk3.gender()),
        (old.is_shiny(), old.gender())
    );
    examine_new(&new.pk3);
}

pub fn examine_new(new: &Pk3) {
    black_box((
        new.build().stats(),
        new.form(),
        new.origin(),
        new.language(),
    ));
    black_box(format!("{} {}", new.nickname(), new.ot_name()));
}

/// Reads a file as `frontier list` does. A refusal is one line, safe to print.
pub fn examine_file(bytes: &[u8], game: Option<String>) {
    let file = File {
        path: "file".as_ref(),
        bytes,
    };
    if let Err(error) = Listing::of(
        file,
        &Reading {
            language: None,
            game,
        },
    ) {
        assert!(!format!("{error:#}").contains(char::is_control));
    }
}
