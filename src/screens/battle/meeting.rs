//! Who meets whom, and where.

use alloc::{format, string::String};
use core::fmt::Display;

use assets::{Backdrop, Picture, backdrop, portrait};
use battle::{Battle, Format, Seat, Setup, Side, cpu::Skill};
use dex::Build;
use rules::{Member, Trainer};
use sprites::Look;

use crate::screens::summary;

/// Another trainer as the battle shows them.
pub struct Person {
    /// With the class before it.
    name: String,
    bust: &'static Picture,
}

impl Person {
    pub fn new(name: impl Display, [bust, _]: &'static [Picture; 2]) -> Self {
        Self {
            name: format!("{name}"),
            bust,
        }
    }
}

impl From<Trainer> for Person {
    fn from(trainer: Trainer) -> Self {
        Self::new(trainer, portrait::of_class(trainer.class()))
    }
}

#[derive(Clone, Copy)]
pub enum Venue {
    Arcade,
    Dome,
    Free,
}

impl Venue {
    pub(super) fn backdrop(self) -> &'static Backdrop {
        match self {
            Self::Arcade => &backdrop::ARCADE_FIELD,
            Self::Dome => &backdrop::DOME_FIELD,
            Self::Free => &backdrop::FREE_FIELD,
        }
    }
}

pub struct Match<'a> {
    pub setup: Setup<'a>,
    /// The player's seat. Its side is drawn at the bottom, and is theirs alone but in a Multi battle.
    pub viewpoint: Seat,
    /// Of the opponents.
    pub skill: Skill,
    /// One trainer, or two in a Multi battle.
    pub opponents: &'a [Person],
    pub partner: Option<&'a Person>,
    /// For each side's party. A Pokémon that has none goes by its species.
    pub nicknames: [&'a [String]; 2],
    /// The player's own, wherever they fight.
    pub team: &'a [Member],
    pub venue: Venue,
    /// Whether the opponent is a Frontier Brain, who has other music.
    pub brain: bool,
}

impl<'a> Match<'a> {
    pub(super) fn name(&self, battle: &Battle, side: Side, member: u8) -> &'a str {
        let member = usize::from(member);
        let species = battle.party(side)[member].build.species;
        let nickname = self.nicknames[side as usize].get(member);
        nickname.map_or(species.name(), String::as_str)
    }

    pub(super) fn look(&self, build: &Build) -> Look {
        let is_it =
            |own: &&Member| (own.build.species, own.build.ivs) == (build.species, build.ivs);
        self.team
            .iter()
            .find(is_it)
            .map_or(build.into(), summary::look_of)
    }

    pub(super) fn side(&self) -> Side {
        self.viewpoint.side()
    }

    /// Where on the screen a seat is drawn: the player's side has the `Player` places.
    pub(super) fn place(&self, seat: Seat) -> Seat {
        match self.side() {
            Side::Player => seat,
            Side::Opponent => seat.opposite(),
        }
    }

    /// `None` for a seat that the player commands.
    fn person(&self, seat: Seat) -> Option<&'a Person> {
        match self.place(seat) {
            _ if self.is_players(seat) => None,
            Seat::PlayerLeft | Seat::PlayerRight => self.partner,
            Seat::OpponentLeft => self.opponents.first(),
            Seat::OpponentRight => self.opponents.last(),
        }
    }

    pub(super) fn trainer(&self, seat: Seat) -> Option<&'a str> {
        self.person(seat).map(|person| &*person.name)
    }

    /// The trainer who stands in a seat before the battle, if one does.
    pub(super) fn portrait(&self, seat: Seat) -> Option<&'static Picture> {
        let bust = self
            .person(seat)
            .map_or(&portrait::CHALLENGER[0], |person| person.bust);
        (seat.is_left() || self.setup.format == Format::Multi).then_some(bust)
    }

    pub(super) fn is_players(&self, seat: Seat) -> bool {
        seat == self.viewpoint
            || seat == self.viewpoint.ally() && self.setup.format != Format::Multi
    }

    /// Whether a friend commands the seat, if the battle is linked.
    pub(super) fn is_friends(&self, seat: Seat) -> bool {
        match self.setup.format {
            Format::Multi => seat == self.viewpoint.ally(),
            _ => seat.side() != self.side(),
        }
    }

    pub(super) fn greeting(&self) -> String {
        let first = self.opponents.first().map_or("", |first| &first.name);
        match self.opponents {
            [_, second] => format!("{first} and {} take the field!", second.name),
            _ => format!("{first} takes the field!"),
        }
    }
}
