//! What outlives a power cycle: the boxes, and the player's progress.

mod game_pak;
mod vault;

use alloc::{boxed::Box, format, vec::Vec};

pub use game_pak::{GamePak, Refusal};
use rules::{DecodeError, Progress};
use save::gen3::{self, Game, PROGRESS_CAPACITY, Store};
pub use vault::Vault;

use crate::ui::Ui;

const _: () = assert!(Progress::MAX_LEN <= PROGRESS_CAPACITY);

pub struct Storage {
    pub vault: Vault,
    /// Change it freely, then call [`autosave`](Self::autosave).
    pub progress: Box<Progress>,
    /// The progress that a power cycle would bring back, encoded.
    saved: Vec<u8>,
    unreadable: Option<DecodeError>,
    /// The player has agreed to progress in a real game's save.
    consented: bool,
    /// The vault's count of writes when the player last went on without saving. Once another write
    /// has succeeded, it is worth trying again.
    gave_up_at: Option<u32>,
}

impl Storage {
    #[inline(never)]
    pub fn open() -> Self {
        let vault = Vault::open();
        let found = vault
            .store()
            .map_or(gen3::Progress::Absent, Store::progress);
        let decoded = match &found {
            gen3::Progress::Absent => Ok(Progress::default()),
            gen3::Progress::Present(bytes) => Progress::decode(bytes),
            gen3::Progress::Newer => Err(DecodeError::Newer),
        };
        let unreadable = decoded.as_ref().err().copied();
        let progress = Box::new(decoded.unwrap_or_default());
        Self {
            saved: encode(&progress),
            progress,
            unreadable,
            consented: found != gen3::Progress::Absent,
            gave_up_at: vault.store().is_err().then_some(0),
            vault,
        }
    }

    /// Tells the player of any trouble that opening the save met.
    pub fn greet(&self, ui: &mut Ui) {
        self.vault.report(ui);
        if let Some(error) = self.unreadable {
            ui.message(&format!("{error}"));
        }
    }

    /// A few words on where progress goes, unless that is our own save.
    pub fn status(&self) -> &'static str {
        if self.has_given_up() || !self.vault.is_writable() {
            "Not saving"
        } else {
            self.vault.real_game().map_or("", Game::name)
        }
    }

    /// Saves the progress if it has changed, unless the player has chosen to go on without.
    pub fn autosave(&mut self, ui: &mut Ui) {
        if !self.has_given_up() {
            self.save_progress(ui);
        }
    }

    /// Saves the progress if it has changed, and says whether the chip now holds it. If not, the
    /// player has been told, and the progress lasts until the power goes off.
    #[inline(never)]
    pub fn save_progress(&mut self, ui: &mut Ui) -> bool {
        let encoded = encode(&self.progress);
        if encoded == self.saved {
            return true;
        }
        let stage = |store: &mut Store<_>| store.set_progress(&encoded);
        let saved = self.may_write_progress(ui) && self.vault.save(ui, stage).is_some();
        if saved {
            self.saved = encoded;
        }
        self.gave_up_at = (!saved).then_some(self.vault.writes);
        saved
    }

    fn has_given_up(&self) -> bool {
        self.gave_up_at == Some(self.vault.writes)
    }

    fn may_write_progress(&mut self, ui: &mut Ui) -> bool {
        if let Some(error @ DecodeError::Newer) = self.unreadable {
            ui.message(&format!("Nothing was saved. {error}"));
            return false;
        }
        if !self.vault.prepare(ui) {
            return false;
        }
        let Some(game) = self.vault.real_game() else {
            return true;
        };
        let question = format!(
            "This is a real {} save. Your Frontier progress fits in a corner that the game does not use, \
             but the game will erase it when it next saves. Your Pokémon and story are not affected.",
            game.name()
        );
        self.consented =
            self.consented || ui.confirm(&question, "Do not save progress", "Save progress here");
        self.consented
    }
}

fn encode(progress: &Progress) -> Vec<u8> {
    let mut bytes = [0; Progress::MAX_LEN];
    let length = progress.encode(&mut bytes);
    bytes[..length].to_vec()
}
