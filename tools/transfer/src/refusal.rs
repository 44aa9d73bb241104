//! Errors say what is wrong in words that suit any user. The way out may be an option of the
//! command or a control on the page, so each words that for itself.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Give the source as the destination, or copy it without converting.
    AlreadyGeneration3,
    /// Convert it.
    NotGeneration3,
    /// Exchange the source and the destination.
    Swap,
    /// Start a Frontier Link save.
    NewSave,
    /// Take fewer.
    Fewer,
    /// Choose one of the games with these titles: [`Reading::game`](crate::Reading::game).
    ChooseGame(Vec<String>),
    /// Decide on [`Placing::stranded`](crate::Placing::stranded).
    DecideOnStranded,
}

impl Remedy {
    pub fn of(error: &anyhow::Error) -> Option<&Self> {
        error.downcast_ref().map(|Refusal { remedy, .. }| remedy)
    }

    pub(crate) fn after(self, message: String) -> anyhow::Error {
        anyhow::Error::msg(Refusal {
            message,
            remedy: self,
        })
    }
}

#[derive(Debug)]
struct Refusal {
    message: String,
    remedy: Remedy,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
