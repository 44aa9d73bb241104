//! What outlives a power cycle: the boxes, and the player's progress.

mod behind;
mod career;
mod eggs;
mod game_pak;
mod rescue;
mod trade;
mod vault;

use alloc::{boxed::Box, format, vec::Vec};

pub use career::member_id;
pub use eggs::accepts_plain_hatchlings;
pub use game_pak::{GamePak, Refusal};
use rules::{DecodeError, Encoded, Progress};
use save::gen3::{self, Error, Game, OWN_PROGRESS_CAPACITY, Store};
pub use trade::traded;
pub use vault::Vault;

use crate::{device::flash::Chip, ui::Ui};

const _: () = assert!(Progress::MAX_LEN == OWN_PROGRESS_CAPACITY);

pub struct Storage {
    pub vault: Vault,
    /// Change it freely, then call [`autosave`](Self::autosave).
    pub progress: Box<Progress>,
    /// The progress that is saved or being saved, encoded.
    saved: Vec<u8>,
    /// What the player has been told does not fit.
    left_out: Vec<&'static str>,
    unreadable: Option<DecodeError>,
    /// The player has agreed to progress in a real game's save.
    consented: bool,
    /// The vault's count of writes when the player last went on without saving. Once another write
    /// has succeeded, it is worth trying again.
    gave_up_at: Option<u32>,
}

impl Storage {
    #[inline(never)]
    pub fn open(ui: &mut Ui) -> Self {
        let mut vault = Vault::open();
        vault.catch_up(ui);
        let found = vault
            .store()
            .map_or(gen3::Progress::Absent, Store::progress);
        let decoded = match &found {
            gen3::Progress::Absent => Ok(Progress::default()),
            gen3::Progress::Present(bytes) => Progress::decode(bytes),
            gen3::Progress::Newer => Err(DecodeError::Newer),
        };
        let unreadable = decoded.as_ref().err().copied();
        let mut progress = Box::new(decoded.unwrap_or_default());
        // This needs no save of its own: until there is one, it comes out the same at each start.
        career::welcome(&mut progress, &vault);
        Self {
            saved: encode(&progress, vault.store().ok()).bytes,
            left_out: Vec::new(),
            progress,
            unreadable,
            consented: found != gen3::Progress::Absent,
            gave_up_at: vault.store().is_err().then_some(0),
            vault,
        }
    }

    /// Tells the player of any trouble that opening the save met.
    pub fn greet(&mut self, ui: &mut Ui) {
        self.vault.report(ui);
        if let Some(error) = self.unreadable {
            ui.message(&format!("{error}"));
        }
        // A real game's save is not written unasked, so there the offer can wait.
        if self.vault.is_writable() && self.vault.real_game().is_none() {
            self.vault.offer_rescue(ui);
            self.vault.catch_up(ui);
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

    /// Saves the progress behind the game if it has changed, unless the player has chosen to go on
    /// without.
    #[inline(never)]
    pub fn autosave(&mut self, ui: &mut Ui) {
        self.mind_failure(ui);
        if self.has_given_up() {
            return;
        }
        let encoded = encode(&self.progress, self.vault.store().ok());
        if encoded.bytes != self.saved {
            if !self.may_write_progress(ui) {
                return self.gave_up_at = Some(self.vault.writes);
            }
            self.saved.clone_from(&encoded.bytes);
            self.vault.save_behind(ui, encoded.bytes);
        }
        if self.consented || self.vault.real_game().is_none() {
            self.mention(ui, encoded.left_out);
        }
    }

    /// If a save behind the game has failed, says so and offers another try. Says whether it had.
    pub fn mind_failure(&mut self, ui: &mut Ui) -> bool {
        let Some(error) = self.vault.take_failure(ui) else {
            return false;
        };
        if !(vault::wants_another_try(ui, error) && self.try_again(ui)) {
            self.gave_up_at = Some(self.vault.writes);
        }
        true
    }

    fn try_again(&mut self, ui: &mut Ui) -> bool {
        match self.vault.behind.progress {
            Some(_) => self.save_progress(ui),
            None => self.vault.save(ui, Store::touch).is_some(),
        }
    }

    /// Saves the progress while the player waits, and says whether the chip now holds it. If not, the
    /// player has been told, and the progress lasts until the power goes off.
    #[inline(never)]
    pub fn save_progress(&mut self, ui: &mut Ui) -> bool {
        let unchanged = encode(&self.progress, self.vault.store().ok()).bytes == self.saved;
        let saved = (unchanged && self.vault.behind.progress.is_none())
            || self.save(ui, |_, _| Ok(())).is_some();
        self.gave_up_at = (!saved).then_some(self.vault.writes);
        saved
    }

    /// As [`Vault::save`], with the progress in the same commit. If that fails, the progress is as it
    /// was before.
    pub fn save<T>(
        &mut self,
        ui: &mut Ui,
        mut stage: impl FnMut(&mut Store<Chip>, &mut Progress) -> Result<T, Error>,
    ) -> Option<T> {
        if !self.may_write_progress(ui) {
            return None;
        }
        self.vault.halt();
        let overtaken = self.vault.behind.progress.take();
        let saved = self.vault.save(ui, |store| {
            let mut progress = self.progress.clone();
            let staged = stage(store, &mut progress)?;
            let encoded = encode(&progress, Some(store));
            store.set_long_progress(&encoded.bytes)?;
            Ok((staged, progress, encoded))
        });
        let Some((staged, progress, encoded)) = saved else {
            self.vault.behind.progress = overtaken;
            return None;
        };
        (self.progress, self.saved) = (progress, encoded.bytes);
        self.mention(ui, encoded.left_out);
        Some(staged)
    }

    /// Says what does not fit, the first time that it does not.
    fn mention(&mut self, ui: &mut Ui, mut left_out: Vec<&'static str>) {
        left_out.retain(|name| !self.left_out.contains(name));
        if !left_out.is_empty() {
            let save = self.vault.real_game().map_or("full", Game::name);
            ui.message(&format!(
                "This {save} save has no room for {}. That part lasts until you switch off; the rest is saved.",
                left_out.join(" or ")
            ));
        }
        self.left_out.extend(left_out);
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

fn encode(progress: &Progress, store: Option<&Store<Chip>>) -> Encoded {
    progress.encode_within(store.map_or(Progress::MAX_LEN, Store::progress_capacity))
}
