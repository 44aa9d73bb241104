//! A retail cartridge that may take Pokémon, or the reason why the one in the slot may not.

use alloc::{format, string::String};

use save::{
    game_pak::{Inserted, Retail},
    gen3::{Contents, Error, Trainer, Unknown},
};

use super::Vault;
use crate::device::{flash::Unusable, slot};

/// One of the five games, with a whole save of its own that can be written.
pub struct GamePak {
    pub retail: Retail,
    pub trainer: Trainer,
    pub vault: Vault,
}

pub struct Refusal {
    pub cause: &'static str,
    pub advice: String,
}

fn refusal(cause: &'static str, advice: impl Into<String>) -> Refusal {
    let advice = advice.into();
    Refusal { cause, advice }
}

impl GamePak {
    /// Reads the cartridge in the slot and changes nothing on it. Only a game known by its header
    /// gets a flash command.
    #[inline(never)]
    pub fn open() -> Result<Self, Refusal> {
        let inserted = slot::inserted();
        let retail = retail(inserted)?;
        let vault = Vault::open();
        if slot::inserted() != inserted {
            return Err(refusal(
                "Game Pak moved",
                "It was changed or pulled while being read. Push it in firmly, and hold still.",
            ));
        }
        let trainer = owner(&vault, retail)?;
        Ok(Self {
            retail,
            trainer,
            vault,
        })
    }
}

fn retail(inserted: Inserted) -> Result<Retail, Refusal> {
    const GAMES: &str = "Ruby, Sapphire, Emerald, FireRed or LeafGreen";
    Err(match inserted {
        Inserted::Pokemon(retail) => return Ok(retail),
        Inserted::Nothing => refusal("The slot is empty", format!("Push {GAMES} all the way in.")),
        Inserted::Unreadable => refusal(
            "Unreadable cartridge",
            "Its header came out garbled. Take it out, clean its contacts and push it in firmly.",
        ),
        Inserted::FrontierLink => refusal(
            "Still Frontier Link",
            format!("Pull this cartridge out, and put in {GAMES}."),
        ),
        Inserted::Other(title) => {
            refusal("Another game", format!("This is {title}. Put in {GAMES}."))
        }
    })
}

fn owner(vault: &Vault, Retail { name, game, .. }: Retail) -> Result<Trainer, Refusal> {
    let store = vault.store().map_err(|unusable| {
        let cause = match unusable {
            Unusable::Missing => "No flash chip",
            Unusable::Small(_) => "A 64 KiB chip",
            Unusable::Unknown(_) => "An unknown chip",
        };
        refusal(
            cause,
            format!("{unusable} This may be a reproduction. If not, clean its contacts."),
        )
    })?;
    match (store.contents(), store.writable(), store.trainer()) {
        (Contents::Save(found), Ok(()), Some(trainer)) if found == game => Ok(trainer),
        (Contents::Save(found), ..) if found != game => Err(refusal(
            "Another game's save",
            format!(
                "This {name} holds a save from {}. Start {name} itself and save once.",
                found.name()
            ),
        )),
        (_, Ok(()) | Err(Error::Unknown(Unknown::Foreign)), _) => Err(refusal(
            "No save yet",
            format!("Start {name} and save once, at any point in the story. Then come back."),
        )),
        (_, Err(error), _) => Err(refusal("Unusable save", format!("{error}"))),
    }
}

/// What to say when a deposit in a Game Pak has failed.
pub(super) fn describe_failure(error: Error) -> String {
    let cause = match error {
        Error::Changed => "The Game Pak was changed or pulled out after it was read. Put the same one back.".into(),
        Error::WriteFailed => "This Game Pak does not take a write, like many a reproduction. If it is an original, clean its contacts.".into(),
        _ => format!("{error}"),
    };
    cause + " Its save is as it was."
}
