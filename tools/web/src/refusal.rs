//! The library's errors, with the way out in the page's terms.

use serde::Serialize;
use transfer::Remedy;

#[derive(Serialize)]
pub struct Refusal {
    /// The same as the command's.
    message: String,
    advice: Option<&'static str>,
    /// The titles to choose from, if that is the way out.
    games: Vec<String>,
    asks_about_stranded: bool,
}

pub fn of(error: &anyhow::Error) -> Refusal {
    let remedy = Remedy::of(error);
    Refusal {
        message: format!("{error:#}"),
        advice: remedy.map(advice),
        games: match remedy {
            Some(Remedy::ChooseGame(titles)) => titles.clone(),
            _ => Vec::new(),
        },
        asks_about_stranded: remedy == Some(&Remedy::DecideOnStranded),
    }
}

fn advice(remedy: &Remedy) -> &'static str {
    match remedy {
        Remedy::AlreadyGeneration3 => "To add Pokémon to a Generation 3 save, pick it in step 3.",
        Remedy::NotGeneration3 | Remedy::Swap => "An old save goes in step 1.",
        Remedy::NewSave => "Pick another file, or choose a new Frontier Link save.",
        Remedy::Fewer => "Untick some in step 2.",
        Remedy::ChooseGame(_) => "Choose one below.",
        Remedy::DecideOnStranded => "Choose in step 3 what becomes of them.",
    }
}
