//! How often each thing happened, to show that the run went somewhere.

use std::{collections::BTreeMap, fmt};

use harness::tour;

/// Screens that play for two shares with play alone, and must reach by itself.
const SHARED_SCREENS: [&str; 12] = [
    "arcade board",
    "arcade defeat",
    "arcade guide",
    "arcade matchup",
    "arcade prize",
    "arcade result",
    "arcade tally",
    "battle",
    "battle log",
    "field",
    "party",
    "summary",
];

#[derive(Default)]
pub struct Tally(BTreeMap<String, u64>);

fn place(screen: &str, is_with_a_friend: bool) -> String {
    match is_with_a_friend {
        true => format!("{screen} with a friend"),
        false => screen.to_owned(),
    }
}

impl Tally {
    pub fn count(&mut self, what: &str) {
        *self.0.entry(what.to_owned()).or_default() += 1;
    }

    pub fn count_frame(&mut self, screen: &str, is_with_a_friend: bool) {
        self.count(&format!("frames in {}", place(screen, is_with_a_friend)));
    }

    pub fn absorb(&mut self, other: Self) {
        for (what, count) in other.0 {
            *self.0.entry(what).or_default() += count;
        }
    }

    fn has_been_in(&self, place: &str) -> bool {
        self.0.contains_key(&format!("frames in {place}"))
    }

    pub fn has_been_with_a_friend_in(&self, screen: &str) -> bool {
        self.has_been_in(&place(screen, true))
    }

    /// The screens on which no random button was held.
    pub fn unreached(&self) -> anyhow::Result<Vec<String>> {
        let mut places = Vec::from_iter(tour::screen_names()?);
        places.extend(SHARED_SCREENS.map(|screen| place(screen, true)));
        places.retain(|place| !self.has_been_in(place));
        Ok(places)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = self.0.iter();
        rows.try_for_each(|(what, count)| writeln!(f, "{count:>9}  {what}"))
    }
}
