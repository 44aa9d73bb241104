//! A trade's two writes. Each is one commit, of the boxes together with the note of the trade.

use alloc::vec::Vec;

use cable::trade::{Outcome, Pending};
use pokemon::Pk3;
use rules::OpenTrade;
use save::gen3::{Place, Store};

use super::Storage;
use crate::{device::flash::Chip, ui::Ui};

/// Reads one of the two records of an [`OpenTrade`]. The stand-in has none.
pub fn traded(bytes: &[u8]) -> Option<Pk3> {
    Pk3::from_stored(bytes.try_into().ok()?).ok()
}

fn locate(store: &Store<Chip>, bytes: &[u8]) -> Option<Place> {
    let wanted = traded(bytes)?;
    let mut alike = store.with_personality(wanted.personality());
    alike.find(|(_, it)| *it == wanted).map(|(place, _)| place)
}

impl Storage {
    /// Says whether the arrival is now in the flash, read back.
    pub fn open_trade(
        &mut self,
        ui: &mut Ui,
        pending: &Pending,
        gift: Option<&Pk3>,
        arrival: &Pk3,
    ) -> bool {
        let saved = self.save(ui, |store, progress| {
            let bytes = arrival.to_stored();
            // An earlier migration's copy will do, unless that is the one being given away.
            let was_held = gift != Some(arrival) && locate(store, &bytes).is_some();
            if !was_held {
                store.deposit(arrival)?;
            }
            progress.trade = Some(OpenTrade {
                terms: pending.to_bytes(),
                gift: gift.map_or(Vec::new(), |it| it.to_stored().into()),
                arrival: bytes.into(),
                was_held,
            });
            Ok(())
        });
        saved.is_some()
    }

    /// Deletes whichever of the two the Game Boy is known to have. Says whether that was saved.
    pub fn settle_trade(&mut self, ui: &mut Ui, outcome: Outcome) -> bool {
        let saved = self.save(ui, |store, progress| {
            let gone = progress.trade.take().and_then(|trade| match outcome {
                // Without the arrival, as after an editor's work, the gift is all that we have.
                Outcome::Traded => locate(store, &trade.arrival).and(locate(store, &trade.gift)),
                Outcome::NotTraded if !trade.was_held => locate(store, &trade.arrival),
                _ => None,
            });
            gone.map_or(Ok(()), |place| store.release(place))
        });
        saved.is_some()
    }

    /// The Pokémon of an unsettled trade, which must stay as they are.
    pub fn locked(&self) -> Vec<Pk3> {
        let records = self
            .progress
            .trade
            .iter()
            .flat_map(|it| [&it.gift, &it.arrival]);
        records.filter_map(|bytes| traded(bytes)).collect()
    }
}
