//! Turns one old record into the new one that was asked for.

use pokemon::native::{self, Native};
use pokemon::{Language, Method, Notice, Pk2, Pk3, convert};

/// The choices that shape a new record.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conversion {
    pub hatch: bool,
    pub method: Method,
}

/// A Generation 3 record that is ready to be written.
#[derive(Clone)]
pub struct Arrival {
    pub pk3: Pk3,
    /// What an earlier run may have made of the same Pokémon.
    pub other_forms: Vec<Pk3>,
    pub notices: Vec<String>,
    /// The name of each thing that it does not bring along.
    pub left_behind: Vec<String>,
}

impl From<Pk3> for Arrival {
    fn from(pk3: Pk3) -> Self {
        Self {
            pk3,
            other_forms: Vec::new(),
            notices: Vec::new(),
            left_behind: Vec::new(),
        }
    }
}

impl Arrival {
    /// `notices` depends on what its owner has seen of it.
    pub(crate) fn into_native(
        mut self,
        notices: fn(&Native) -> Vec<native::Notice>,
    ) -> Result<Self, native::Refusal> {
        let native = native::convert(&self.pk3)?;
        self.pk3 = native.pk3;
        for form in &mut self.other_forms {
            *form = native::convert(form)?.pk3;
        }
        for notice in notices(&native) {
            use native::Notice::{ItemLeftBehind, MoveLost, MoveReplaced};
            self.notices.push(notice.to_string());
            self.left_behind.extend(match notice {
                MoveLost(lost) | MoveReplaced(lost, _) => Some(lost.name().to_owned()),
                ItemLeftBehind(item) => Some(item.name().to_owned()),
                _ => None,
            });
        }
        Ok(self)
    }
}

impl Conversion {
    /// The faithful record, or why there is none.
    pub(crate) fn apply(&self, old: &Pk2) -> Result<Arrival, String> {
        let mut arrival = self.in_its_language(old)?;
        let as_english = old.read_as(Language::English);
        if as_english != *old {
            let earlier = self.in_its_language(&as_english);
            arrival.other_forms.extend(earlier.map(|it| it.pk3));
        }
        Ok(arrival)
    }

    fn in_its_language(&self, old: &Pk2) -> Result<Arrival, String> {
        let new = convert(old).map_err(|refusal| refusal.to_string())?;
        let mut arrival = Arrival::from(new.pk3);
        for notice in new.notices.iter() {
            arrival.notices.push(notice.to_string());
            if let Notice::ItemLeftBehind(item) = notice {
                arrival.left_behind.push(item.to_string());
            }
        }
        if self.hatch && new.pk3.is_egg() {
            arrival.pk3 = new.pk3.hatched(old.language());
            arrival.notices.push("It hatches.".to_owned());
        }
        Ok(arrival)
    }
}
