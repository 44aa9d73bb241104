//! What a screen tells the browser, and what it hears back.

use assets::{Picture, picture};
use rules::shop::Loans;
use save::gen3::Place;
use sprites::Look;

use super::resident::Resident;
use crate::{screens::summary::Subject, ui::Colour};

/// What a screen makes of one Pokémon, with a word or two for the card.
#[derive(Clone, Copy)]
pub enum Mark {
    Plain,
    Ticked(&'static str),
    Barred(&'static str),
}

impl Mark {
    pub(super) fn picture(self) -> Option<&'static Picture> {
        match self {
            Self::Plain => None,
            Self::Ticked(_) => Some(&picture::TICK),
            Self::Barred(_) => Some(&picture::CROSS),
        }
    }

    pub(super) fn face(self) -> Colour {
        match self {
            Self::Plain => Colour::Shade,
            Self::Ticked(_) => Colour::Gold,
            Self::Barred(_) => Colour::Grey,
        }
    }
}

pub type Judge<'a> = &'a dyn Fn(Option<Place>, &Resident) -> Mark;

/// What the browser is being used for.
#[derive(Default)]
pub struct Purpose<'a> {
    pub screen: &'a str,
    pub title: &'a str,
    /// What A does, in a word.
    pub choose: &'a str,
    /// Asked once for each Pokémon, until [`Browser::reload`](super::Browser::reload). Those that it
    /// does not bar are eligible; without it, those that may enter the Frontier are.
    pub mark: Option<Judge<'a>>,
    /// If given, Pokémon are shown as they would fight.
    pub loans: Option<&'a Loans>,
    /// How many may be ticked at once. While any is, A ticks and unticks.
    pub most_ticks: usize,
    /// The screen's own entries for START's menu. They come first while anything is ticked.
    pub commands: &'a [&'a str],
    /// Hovers over the cursor, which then stays in the grid.
    pub carried: Option<Look>,
}

impl Purpose<'_> {
    pub(super) fn subject(&self, resident: Resident) -> Subject {
        match self.loans {
            Some(loans) => resident.with(loans),
            None => resident.subject,
        }
    }
}

pub enum Action {
    Choose,
    /// The number of one of the purpose's commands.
    Command(usize),
    /// A tick has changed, and with it perhaps the screen's title or commands.
    Ticked,
    Back,
}
