use battle::Status;
use dex::Build;
use sprites::Look;

/// The Pokémon that stands in a seat, or last did.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub name: &'a str,
    pub build: Build,
    pub look: Look,
    pub hp: u16,
    pub max_hp: u16,
    pub status: Option<Status>,
    pub on_field: bool,
    pub hiding: bool,
    pub substitute: bool,
}
