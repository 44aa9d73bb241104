//! The board as the hardware shows it: positions from OAM, pictures from video memory.

use assets::picture;
use harness::{Gba, Keys, Sprite};
use rules::arcade::{Impact, PANELS, Panel};

const SPRITE_TILES: u32 = 0x0601_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Number(usize),
    Panel(Panel),
}

/// All but the mark of a save that runs behind the game.
pub fn board_sprites(gba: &Gba) -> Vec<Sprite> {
    let sprites = gba.sprites().into_iter();
    sprites.filter(|sprite| sprite.y < 148).collect()
}

fn place_of(sprite: &Sprite) -> usize {
    let (x, y) = (sprite.x - 8, sprite.y - 18);
    assert_eq!((x % 32, y % 32, sprite.width), (0, 0, 32), "{sprite:?}");
    (y / 32 * 4 + x / 32) as usize
}

fn pixels_of(gba: &Gba, sprite: &Sprite) -> Vec<u8> {
    gba.read(SPRITE_TILES + 32 * u32::from(sprite.tile), 32 * 32 / 2)
}

/// Every panel that there is.
pub fn all_panels() -> impl Iterator<Item = Panel> {
    let of = |impact: Impact| {
        impact
            .events()
            .iter()
            .map(move |&event| Panel { impact, event })
    };
    Impact::ALL.into_iter().flat_map(of)
}

fn face_of(gba: &Gba, sprite: &Sprite) -> Face {
    let pixels = pixels_of(gba, sprite);
    if let Some(at) = picture::COUNTDOWN.iter().position(|it| it.tiles == pixels) {
        return Face::Number(at + 1);
    }
    let drawn = |it: &Panel| picture::panel(it.event as usize, it.impact == Impact::Opponent).tiles;
    let panel = all_panels().find(|panel| drawn(panel) == pixels);
    Face::Panel(panel.expect("a panel's picture"))
}

/// The panels' sprites, which come last in OAM, in reading order.
fn panel_sprites(gba: &Gba) -> Option<[Sprite; PANELS]> {
    let sprites = *board_sprites(gba).last_chunk()?;
    assert!(sprites.iter().map(place_of).eq(0..PANELS));
    Some(sprites)
}

/// `None` while the board is loading.
pub fn faces(gba: &Gba) -> Option<[Face; PANELS]> {
    Some(panel_sprites(gba)?.map(|sprite| face_of(gba, &sprite)))
}

pub fn panels(gba: &Gba) -> [Panel; PANELS] {
    faces(gba).expect("a board").map(|face| match face {
        Face::Panel(panel) => panel,
        Face::Number(_) => gba.fail("the countdown is still on"),
    })
}

/// Whether all 16 panels show one picture.
pub fn is_uniform(gba: &Gba) -> bool {
    panel_sprites(gba).is_some_and(|all| all.iter().all(|it| it.tile == all[0].tile))
}

/// The panel under the cursor, which is the one sprite in front of them.
pub fn cursor(gba: &Gba) -> Option<usize> {
    let sprites = board_sprites(gba);
    (sprites.len() == PANELS + 1).then(|| place_of(&sprites[0]))
}

/// Runs to frame 0 of the spin.
pub fn await_spin(gba: &mut Gba) {
    gba.wait_for_screen("arcade board");
    gba.run(2);
    gba.wait_until("the spin", |gba| cursor(gba).is_some());
    let pixels = pixels_of(gba, &board_sprites(gba)[0]);
    assert_eq!(pixels, picture::PANEL_CURSOR.tiles);
}

/// Where the cursor is on this frame and on those after it, `frames` in all.
pub fn follow(gba: &mut Gba, frames: usize) -> Vec<usize> {
    let mut path = vec![cursor(gba).expect("a spin")];
    while path.len() < frames {
        gba.run(1);
        path.push(cursor(gba).expect("a spin"));
    }
    path
}

/// Presses A as the cursor arrives at `place`, and returns the result. At one frame a step, that
/// is the next panel.
pub fn stop_at(gba: &mut Gba, place: usize) -> Panel {
    gba.wait_until("another panel", |gba| cursor(gba) != Some(place));
    gba.wait_until("the panel", |gba| {
        is_uniform(gba) || cursor(gba) == Some(place)
    });
    gba.press(Keys::A);
    assert!(is_uniform(gba));
    panels(gba)[0]
}
