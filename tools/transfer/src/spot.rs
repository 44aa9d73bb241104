//! Places in a file, and a choice among them.

use std::fmt;

use save::{gen2, gen3};
use serde::{Serialize, Serializer};

/// Where a Pokémon is in its file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// The file holds this one alone.
    File,
    Party(usize),
    Box(usize, usize),
    DayCare(usize),
    /// Only a damaged slot of the save holds it.
    Stranded(usize),
}

impl From<gen2::Place> for Spot {
    fn from(place: gen2::Place) -> Self {
        match place.box_number {
            Some(box_number) => Self::Box(box_number, place.number),
            None => Self::Party(place.number),
        }
    }
}

impl From<gen3::Place> for Spot {
    fn from(place: gen3::Place) -> Self {
        Self::Box(place.box_number(), place.number())
    }
}

impl From<gen3::Location> for Spot {
    fn from(location: gen3::Location) -> Self {
        match location {
            gen3::Location::Party(index) => Self::Party(index + 1),
            gen3::Location::Box(place) => place.into(),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => f.write_str("file"),
            Self::Party(number) => write!(f, "party/{number}"),
            Self::Box(box_number, number) => write!(f, "box{box_number}/{number}"),
            Self::DayCare(number) => write!(f, "day-care/{number}"),
            Self::Stranded(number) => write!(f, "stranded/{number}"),
        }
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Who is taken from a save. If nobody is named, everybody is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub party: bool,
    pub boxes: Vec<usize>,
    pub day_care: bool,
    pub singles: Vec<Spot>,
}

impl Selection {
    pub fn includes(&self, spot: Spot) -> bool {
        *self == Self::default()
            || self.singles.contains(&spot)
            || match spot {
                Spot::File | Spot::Stranded(_) => true,
                Spot::Party(_) => self.party,
                Spot::Box(number, _) => self.boxes.contains(&number),
                Spot::DayCare(_) => self.day_care,
            }
    }
}
