//! Finds, in a converted record, the Game Boy Pokémon that it was.

use crate::{Dvs, Method, Pk3, convert, native};

impl Pk3 {
    /// Its exact DVs, if either method made it. Training and evolution do not hide them.
    pub fn old_dvs(&self) -> Option<Dvs> {
        convert::dvs_in_secret_id(self).or_else(|| native::dvs_of_caught(self))
    }

    /// The method that made it; `None` for one that a Generation 3 game made.
    pub fn method(&self) -> Option<Method> {
        if convert::is_faithful(self) {
            Some(Method::Faithful)
        } else {
            self.old_dvs().map(|_| Method::Native)
        }
    }
}
