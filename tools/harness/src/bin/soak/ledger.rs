//! Holds the boxes in the flash against what the player was seen to ask for.

use cable::Layout;
use harness::{
    Gba,
    saves::{self, stored_pokemon},
};
use pokemon::{Language, Pk3};
use save::gen3::Place;

use crate::{Tally, monkey::RECORDINGS};

/// The hint while a Pokémon is being carried.
const CARRYING: &str = "text Put down or swap";
const LAST_RELEASE_ANSWER: &str = "text Yes, release for good";
const SAVING: &str = "text Saving…";

#[derive(Default)]
struct Permits {
    moves: bool,
    /// The first question of a release that was confirmed, which names the Pokémon.
    release: Option<String>,
    deposit: bool,
}

pub struct Ledger {
    boxes: Vec<(Place, Pk3)>,
    /// Everything that the stand-in's parties can become.
    arrivals: Vec<Pk3>,
    permits: Permits,
    release_question: String,
    /// A menu draws the row under its cursor last, so before a save this is the answer given.
    last_line: String,
}

impl Ledger {
    pub fn new(gba: &mut Gba) -> Self {
        let arrivals = RECORDINGS.into_iter().flat_map(|recording| {
            let party = recording.party();
            let languages = match party.layout() {
                Layout::Japanese => &[Language::Japanese][..],
                Layout::International => &Language::WESTERN,
            };
            languages
                .iter()
                .flat_map(move |&language| saves::converted(&party, language))
        });
        Self {
            boxes: stored_pokemon(&gba.flash()),
            arrivals: arrivals.collect(),
            permits: Permits::default(),
            release_question: String::new(),
            last_line: String::new(),
        }
    }

    pub fn forget_permits(&mut self) {
        self.permits = Permits::default();
    }

    /// Takes each line of the ROM's log.
    pub fn read(&mut self, line: &str, gba: &mut Gba, tally: &mut Tally) {
        match line {
            CARRYING => self.permits.moves = true,
            SAVING if self.last_line == LAST_RELEASE_ANSWER => {
                self.permits.release = Some(self.release_question.clone());
            }
            SAVING => self.permits.deposit = gba.screen() == "roster",
            "save ends" => {
                self.audit(gba, tally);
                self.permits.release = None;
                self.permits.deposit = false;
                tally.add("saves", 1);
            }
            "screen menu" => {
                self.audit(gba, tally);
                self.forget_permits();
            }
            _ if line.starts_with("text Release ") => line.clone_into(&mut self.release_question),
            _ => {}
        }
        line.clone_into(&mut self.last_line);
    }

    pub fn audit(&mut self, gba: &mut Gba, tally: &mut Tally) {
        let now = stored_pokemon(&gba.flash());
        let mut left: Vec<_> = self.boxes.iter().filter(|old| !now.contains(old)).collect();
        for new @ (place, pokemon) in &now {
            if self.boxes.contains(new) {
                continue;
            }
            if let Some(index) = left
                .iter()
                .position(|(_, old)| old == pokemon && self.permits.moves)
            {
                left.swap_remove(index);
                tally.add("Pokémon moved", 1);
            } else if self.permits.deposit && self.arrivals.contains(pokemon) {
                tally.add("Pokémon migrated", 1);
            } else {
                gba.fail(&format!(
                    "{} appeared unasked in {place}",
                    pokemon.nickname()
                ));
            }
        }
        for (place, pokemon) in left {
            let question = self.permits.release.take();
            if !question.is_some_and(|question| question.contains(pokemon.species().name())) {
                gba.fail(&format!(
                    "{} has gone unasked from {place}",
                    pokemon.nickname()
                ));
            }
            tally.add("Pokémon released", 1);
        }
        self.boxes = now;
    }
}
