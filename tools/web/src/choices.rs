//! The state of the page's controls, and what it means to the library.

use pokemon::{Language, Method};
use serde::Deserialize;
use transfer::{Conversion, Placing, Reading, Stranded};

use crate::upload::Upload;

#[derive(Deserialize)]
pub struct Sources {
    pub files: Vec<Upload>,
    language: String,
    game: Option<String>,
}

#[derive(Deserialize)]
pub struct Choices {
    pub sources: Sources,
    /// For each file, whether each of its listing's rows goes.
    pub ticks: Vec<Vec<bool>>,
    /// `None` until a save has been picked.
    pub target: Option<Target>,
    method: String,
    hatch: bool,
    again: bool,
    keep_boxes: bool,
    stranded: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    New,
    Own(Upload),
    Zip,
}

impl Sources {
    pub fn reading(&self) -> Reading {
        Reading {
            language: (Language::WESTERN.into_iter()).find(|it| it.name() == self.language),
            game: self.game.clone(),
        }
    }
}

impl Choices {
    pub fn conversion(&self) -> Conversion {
        let method = Method::ALL.into_iter().find(|it| it.name() == self.method);
        Conversion {
            hatch: self.hatch,
            method: method.unwrap_or_default(),
        }
    }

    pub fn placing(&self) -> Placing {
        Placing {
            again: self.again,
            keep_boxes: self.keep_boxes,
            stranded: match &*self.stranded {
                "restore" => Some(Stranded::Restore),
                "discard" => Some(Stranded::Discard),
                _ => None,
            },
        }
    }
}
