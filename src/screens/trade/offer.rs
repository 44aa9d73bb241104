//! What the Game Boy offers: shown, and stored before the trade is agreed.

use alloc::format;

use cable::trade::Pending;
use pokemon::{Language, Pk3};

use super::preview::Preview;
use crate::{
    screens::{
        migrate::{
            candidate::{self, Candidate},
            cards::Card,
            compare,
        },
        summary::Subject,
    },
    storage::Storage,
    ui::Ui,
};

/// Says whether the offered Pokémon is now safely stored. If not, the player declined or was told why.
#[inline(never)]
pub fn accept(
    ui: &mut Ui,
    storage: &mut Storage,
    pending: &Pending,
    gift: Option<&Pk3>,
    language: Language,
) -> bool {
    let mut offered = [Candidate::new(pending.arrival(), language)];
    let arrival = match offered[0].new {
        _ if storage.vault.free_places() == 0 => Err("The boxes are full. Make room first.".into()),
        Ok(new) => Ok(new.pk3),
        Err(refusal) => Err(format!("{refusal}")),
    };
    let arrival = match arrival {
        Ok(arrival) => arrival,
        Err(reason) => {
            ui.refuse(&format!("That offer is refused. {reason}"));
            return false;
        }
    };
    let mail = "It holds mail, which cannot come along and would be gone for good. To keep that, take it off first.";
    if pending.arrival().holds_mail()
        && !ui.confirm(mail, "Refuse the offer", "Go on without the mail")
    {
        return false;
    }
    ui.fade_out();
    candidate::look_up(&storage.vault, &mut offered);
    let [offered] = &offered;
    let preview = Preview {
        screen: "trade offer",
        title: &format!("Take {}?", Subject::stored(&arrival).full_name()),
        look: offered.look(),
        before: Card::old(&offered.old, offered.special),
        after: Card::new(&arrival),
        verdict: "It will leave the Game Boy for good.".into(),
        notes: compare::notes(offered),
        answers: ["Save it and accept", "Refuse"],
    };
    preview.ask(ui) && storage.open_trade(ui, pending, gift, &arrival)
}
