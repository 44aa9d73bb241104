//! What the Pokémon in the save mean for the career: a name, a welcome, and a team to suggest.

use alloc::vec::Vec;

use pokemon::Pk3;
use rules::{LevelRule, Member, MemberId, Progress, suggest::Scout};
use save::gen3::Place;

use super::{Storage, Vault};
use crate::ui;

pub fn member_id(record: &Pk3) -> MemberId {
    MemberId::Stored {
        personality: record.personality(),
        ot_id: record.ot_id(),
        species: record.species(),
    }
}

impl Vault {
    /// Everyone in the party and then the boxes, eggs aside.
    fn hatched(&self) -> impl Iterator<Item = Pk3> {
        let records = self.store().into_iter().flat_map(|store| {
            let boxed = Place::all().filter_map(|place| store.record(place));
            store.party().into_iter().chain(boxed)
        });
        records
            .flat_map(|record| Pk3::from_stored(&record))
            .filter(|it| !it.is_egg())
    }

    /// The best first. Loans are left out of account, since anyone can have them.
    pub fn strongest(&self) -> &[MemberId] {
        self.strongest.get_or_init(|| rank(self.hatched()))
    }
}

fn rank(pokemon: impl Iterator<Item = Pk3>) -> Vec<MemberId> {
    let mut scout = Scout::new(LevelRule::Even);
    for record in pokemon {
        scout.consider(Member {
            id: member_id(&record),
            build: record.build(),
        });
    }
    scout.ranking().iter().map(|member| member.id).collect()
}

/// Some were traded in, so the player is the trainer of most of the first dozen.
pub(super) fn welcome(progress: &mut Progress, vault: &Vault) {
    if progress.is_welcomed() {
        return;
    }
    let first: Vec<_> = vault.hatched().take(12).collect();
    let share = |one: &&Pk3| first.iter().filter(|it| it.ot_id() == one.ot_id()).count();
    if let Some(typical) = first.iter().rev().max_by_key(share) {
        progress.welcome(&ui::name(typical.trainer_name()));
    }
}

impl Storage {
    /// Makes those who have just come over the cable the suggested team.
    pub fn welcome_arrivals(&mut self) {
        let places = core::mem::take(&mut self.vault.arrivals);
        let Ok(store) = self.vault.store() else {
            return;
        };
        let records = places.iter().filter_map(|&place| store.record(place));
        let whole = records.flat_map(|record| Pk3::from_stored(&record));
        let ranking = rank(whole.filter(|it| !it.is_egg()));
        welcome(&mut self.progress, &self.vault);
        if !ranking.is_empty() {
            self.progress.last_team = core::array::from_fn(|place| ranking.get(place).copied());
        }
    }

    /// What the screens call the player.
    pub fn player(&self) -> &str {
        Some(&self.progress.name[..])
            .filter(|name| !name.is_empty())
            .unwrap_or("You")
    }
}
