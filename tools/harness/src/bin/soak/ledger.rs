//! Holds the boxes in the flash against what the player was seen to ask for.

use std::{cell::RefCell, rc::Rc};

use cable::{
    Layout, Party,
    stand_in::{Bench, GameBoy},
};
use harness::{
    Gba,
    saves::{self, stored_pokemon},
};
use pokemon::{Language, Pk3, native};
use save::gen3::Place;

use crate::{Tally, game_boy::RECORDINGS};

/// The hints while Pokémon are being carried, and the way to a sort.
const MOVING: [&str; 3] = ["Put down or swap", "Fill the gaps", "Sort the boxes"];
const LAST_RELEASE_ANSWER: &str = "text Yes, release for good";
const SAVING: &str = "text Saving…";
const TRANSFERS_FOR_A_COPY: usize = 3_000;

#[derive(Default)]
struct Permits {
    moves: bool,
    /// The first question of a release that was confirmed, which names the Pokémon.
    release: Option<String>,
    deposit: bool,
    /// The last roster warned that its party had come only once.
    unchecked: bool,
    sending: bool,
    hatching: bool,
    /// The player has said how a trade that was cut off ended.
    settling: bool,
    rescue: bool,
}

pub struct Ledger {
    boxes: Vec<(Place, Pk3)>,
    /// Everything that the stand-in's parties can become.
    arrivals: Vec<Pk3>,
    /// And what they can become by a fault that only a second copy shows.
    unchecked_arrivals: Vec<Pk3>,
    /// What may be sent, if the flash is a Game Pak's.
    pub parcel: Vec<Pk3>,
    /// The gift and the arrival of the trade that the flash last showed to be open.
    trade: Option<[Vec<u8>; 2]>,
    /// The Game Boy on the cable, and whether a trade has been opened since it was plugged in.
    pub game: Option<(Rc<RefCell<GameBoy>>, bool)>,
    pub is_saving: bool,
    permits: Permits,
    release_question: String,
    /// A menu draws the row under its cursor last, so before a save this is the answer given.
    last_line: String,
}

/// In any language, by either method.
fn every_form(party: &Party) -> impl Iterator<Item = Pk3> {
    let languages = match party.layout() {
        Layout::Japanese => &[Language::Japanese][..],
        Layout::International => &Language::WESTERN,
    };
    let faithful = languages.iter().flat_map(|&it| saves::converted(party, it));
    faithful.flat_map(|it| [it, native::convert(&it).map_or(it, |native| native.pk3)])
}

impl Ledger {
    pub fn new(gba: &mut Gba) -> Self {
        let parties = RECORDINGS.map(|recording| recording.party());
        Self {
            boxes: stored_pokemon(&gba.flash()),
            arrivals: parties.iter().flat_map(every_form).collect(),
            unchecked_arrivals: Vec::new(),
            parcel: Vec::new(),
            trade: None,
            game: None,
            is_saving: false,
            permits: Permits::default(),
            release_question: String::new(),
            last_line: String::new(),
        }
    }

    /// `game` has a fault. A byte lost among Generation 1's names leaves a party of the right shape.
    pub fn note_faulty(&mut self, game: &GameBoy) {
        let mut bench = Bench::new(game.clone());
        let first_copy = (0..TRANSFERS_FOR_A_COPY).find_map(|_| {
            bench.transfer(None);
            bench.receiver.take_party()
        });
        let damaged = first_copy.filter(|party| party != game.saved_party());
        self.unchecked_arrivals
            .extend(damaged.iter().flat_map(every_form));
    }

    /// Call just before the power goes off.
    pub fn note_power_cut(&mut self, gba: &mut Gba, tally: &mut Tally) {
        self.audit(gba, tally);
        (self.permits, self.game, self.is_saving) = (Permits::default(), None, false);
        tally.count("power cuts");
    }

    /// Takes each line of the ROM's log.
    pub fn read(&mut self, line: &str, gba: &mut Gba, tally: &mut Tally) {
        self.is_saving = line == "save begins" || self.is_saving && line != "save ends";
        match line {
            _ if MOVING.iter().any(|words| line.contains(words)) => self.permits.moves = true,
            _ if line.contains("Hatch") => self.permits.hatching = true,
            "text Yes, I have seen it" => self.permits.settling = true,
            "screen roster" => self.permits.unchecked = false,
            "text One copy: unchecked" => self.permits.unchecked = true,
            "text Get them back" => self.permits.rescue = true,
            SAVING if self.last_line == LAST_RELEASE_ANSWER => {
                self.permits.release = Some(self.release_question.clone());
            }
            SAVING if gba.screen() == "found" => self.permits.sending = true,
            SAVING => self.permits.deposit = matches!(gba.screen(), "roster" | "trade offer"),
            "save ends" => {
                self.audit(gba, tally);
                self.permits.release = None;
                (self.permits.deposit, self.permits.sending) = (false, false);
                tally.count("saves");
            }
            "screen menu" => {
                self.audit(gba, tally);
                self.permits = Permits::default();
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
                tally.count("Pokémon moved");
            } else if let Some(index) = left.iter().position(|(_, egg)| {
                self.permits.hatching && egg.is_egg() && egg.personality() == pokemon.personality()
            }) {
                left.swap_remove(index);
                tally.count("eggs hatched");
            } else if self.permits.deposit && self.is_from_the_cable(pokemon) {
                tally.count("Pokémon migrated");
            } else if self.permits.deposit
                && self.permits.unchecked
                && self.unchecked_arrivals.contains(pokemon)
            {
                tally.count("Pokémon taken from one damaged copy, after the warning");
            } else if self.permits.sending && self.parcel.contains(pokemon) {
                tally.count("Pokémon sent to a Game Pak");
            } else if self.permits.rescue {
                tally.count("Pokémon taken back from a damaged copy");
            } else {
                gba.fail(&format!(
                    "{} appeared unasked in {place}",
                    pokemon.nickname()
                ));
            }
        }
        for (place, pokemon) in left {
            if self.has_gone_to_the_game(pokemon) {
                tally.count("trades settled");
                continue;
            }
            let question = self.permits.release.take();
            if !question.is_some_and(|question| question.contains(pokemon.species().name())) {
                gba.fail(&format!(
                    "{} has gone unasked from {place}",
                    pokemon.nickname()
                ));
            }
            tally.count("Pokémon released");
        }
        self.boxes = now;
        let open = saves::progress_of(&gba.flash()).trade;
        self.trade = open.map(|trade| [trade.gift, trade.arrival]);
        if let Some((game, may_trade)) = &mut self.game {
            *may_trade |= self.trade.is_some();
            if game.borrow().traded && !*may_trade {
                gba.fail("the Game Boy made a trade that was never agreed");
            }
        }
    }

    fn in_the_game(&self) -> Vec<Pk3> {
        let languages = Language::WESTERN.into_iter().chain([Language::Japanese]);
        let games = languages.flat_map(|language| Some((language, &self.game.as_ref()?.0)));
        let convert = |(language, game): (_, &Rc<RefCell<GameBoy>>)| {
            saves::converted(game.borrow().saved_party(), language)
        };
        games.flat_map(convert).collect()
    }

    fn is_from_the_cable(&self, pokemon: &Pk3) -> bool {
        let both_forms = |it: &Pk3| {
            it == pokemon || native::convert(it).is_ok_and(|native| native.pk3 == *pokemon)
        };
        self.arrivals.contains(pokemon) || self.in_the_game().iter().any(both_forms)
    }

    /// One of an open trade may go once the Game Boy has saved it, or the player says that it has.
    fn has_gone_to_the_game(&self, pokemon: &Pk3) -> bool {
        let bytes = pokemon.to_stored();
        let has_traded = self
            .game
            .as_ref()
            .is_some_and(|(game, _)| game.borrow().traded);
        self.trade.as_ref().is_some_and(|[gift, arrival]| {
            *gift == bytes && (has_traded || self.permits.settling)
                || *arrival == bytes
                    && (self.permits.settling
                        || self.is_from_the_cable(pokemon) && !has_traded
                        || self.in_the_game().contains(pokemon))
        })
    }
}
