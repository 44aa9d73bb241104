//! A console that comes for one life of play for two.

use dex::{Move, Species};
use harness::{Gba, saves};
use rules::{Progress, RENTAL_TEAMS, TextSpeed};
use tinyrand::Wyrand;

use crate::{
    Console,
    chance::{one_in, pick},
};

/// A streak together that one more win takes to a prize.
pub const BEFORE_A_PRIZE: u16 = 6;
pub const STREAKS: [u16; 4] = [0, 5, BEFORE_A_PRIZE, 48];

/// They often win with any of their moves.
const SLUGGERS: [Species; 3] = [Species::Dragonite, Species::Tyranitar, Species::Snorlax];
const BLOWS: [Move; 4] = [
    Move::Strength,
    Move::BodySlam,
    Move::Flamethrower,
    Move::Thunderbolt,
];

pub fn console(streak: u16, random: &mut Wyrand) -> Console {
    let sluggers = SLUGGERS.map(|species| saves::specialist(species, species.name(), BLOWS));
    let mut progress = Progress::default();
    progress.welcome(pick(random, &["A", "KRIS", "WWWWWWW"]));
    progress.options.text_speed = match one_in(random, 2) {
        true => pick(random, &TextSpeed::ALL),
        false => TextSpeed::Instant,
    };
    progress.options.animations = one_in(random, 2);
    (progress.together.current, progress.together.best) = (streak, streak);
    progress.last_team = match one_in(random, 3) {
        true => pick(random, &RENTAL_TEAMS.each_ref()).team().ids(),
        false => sluggers.map(|it| Some(saves::member_id(&it))),
    };
    let mut boxes = saves::sample_pokemon(pick(random, &[0, 400]));
    boxes.extend(sluggers);
    Console::new(Gba::boot_with_save(&saves::own_save(&boxes, &progress)))
}
