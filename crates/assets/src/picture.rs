//! Sprites: Arcade panels, icons, badges, particles, prizes and hardware.

/// A picture in one of the GBA's sprite sizes.
#[derive(Debug)]
pub struct Picture {
    /// In pixels.
    pub width: u8,
    /// In pixels.
    pub height: u8,
    /// Tiles in reading order (one-dimensional mapping), 4 bits a pixel, on a word boundary.
    pub tiles: &'static [u8],
    /// RGB555; index 0 is transparent. Pictures with the same colours share one static.
    pub palette: &'static [u16; 16],
}

include!(concat!(env!("OUT_DIR"), "/pictures.rs"));

const _: () = assert!(
    PANELS.len() == 23 && OPPONENT_PANELS.len() == 9 && COUNTDOWN.len() == 3,
    "gfx/pictures needs 23 panels, 9 opponent_panels and 3 countdown pictures"
);
const _: () = assert!(
    TYPE_BADGES.len() == 18 && HITS.len() == 18 && HITS[0].len() == 2,
    "gfx/pictures needs a type badge and two frames of a hit for each of the 18 types"
);

/// The Arcade panel for an event, numbered as in [`PANELS`]; red if it is aimed at the opponent.
///
/// # Panics
/// If `event` is 23 or more.
pub fn panel(event: usize, on_opponent: bool) -> &'static Picture {
    match OPPONENT_PANELS.get(event) {
        Some(red) if on_opponent => red,
        _ => &PANELS[event],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_are_legal_sprites() {
        for (name, picture) in ALL {
            let (width, height) = (usize::from(picture.width), usize::from(picture.height));
            let legal = matches!(
                (width.min(height), width.max(height)),
                (8, 8 | 16 | 32) | (16, 16 | 32) | (32, 32 | 64) | (64, 64)
            );
            assert!(legal, "{name}");
            assert_eq!(picture.tiles.len(), width * height / 2, "{name}");
            assert_eq!(picture.tiles.as_ptr() as usize % 4, 0, "{name}");
            assert!(picture.tiles.iter().any(|&pair| pair != 0), "{name}");
        }
    }

    #[test]
    fn no_two_pictures_are_the_same() {
        for (place, (name, a)) in ALL.iter().enumerate() {
            for (other, b) in &ALL[..place] {
                assert!(
                    (a.tiles, a.palette) != (b.tiles, b.palette),
                    "{name} and {other}"
                );
            }
        }
    }

    #[test]
    fn only_the_nine_sided_events_have_a_red_panel() {
        for event in 0..23 {
            let differs = panel(event, true).tiles != panel(event, false).tiles;
            assert_eq!(differs, event < 9, "event {event}");
        }
    }
}
