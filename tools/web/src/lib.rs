//! The web page's way into the `transfer` library. It keeps nothing between calls: each request
//! brings its files and choices, and is answered in JSON with at most one file.
//!
//! The field names here are those of page/src/protocol.ts.

mod card;
mod choices;
mod exports;
mod plan;
mod refusal;
mod shelf;
mod upload;

use anyhow::Result;
use pack::View;
use pokemon::{Language, Method};
use serde::Deserialize;
use serde_json::{Value, json};
use transfer::{Destination, LARGEST_FILE, Listing, Reading, art};

use card::Look;
use choices::{Choices, Sources};
use upload::Upload;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    About {},
    List(Sources),
    Destination { save: Upload },
    Plan(Choices),
    Dress { game: Upload, rom: Upload },
    Pictures { rom: Upload, looks: Vec<Look> },
}

/// The JSON of an answer, and its file, which is empty if it has none.
fn answer(request: &[u8], uploads: &[Vec<u8>]) -> [Vec<u8>; 2] {
    let (json, file) = match carry_out(request, uploads) {
        Ok((value, file)) => (json!({ "value": value }), file),
        Err(error) => (json!({ "refusal": refusal::of(&error) }), Vec::new()),
    };
    [json.to_string().into_bytes(), file]
}

fn carry_out(request: &[u8], uploads: &[Vec<u8>]) -> Result<(Value, Vec<u8>)> {
    Ok(match serde_json::from_slice(request)? {
        Request::About {} => (about(), Vec::new()),
        Request::List(sources) => (json!(shelf::list(&sources, uploads)?), Vec::new()),
        Request::Destination { save } => {
            let save = save.among(uploads);
            Destination::open(save)?;
            let title = Listing::of(save, &Reading::default())?.title();
            (json!(title), Vec::new())
        }
        Request::Plan(choices) => {
            let (plan, file) = plan::make(&choices, uploads)?;
            (json!(plan), file)
        }
        Request::Dress { game, rom } => {
            let dressed = art::from_game(game.among(uploads), rom.among(uploads))?;
            (json!(dressed.notice), dressed.rom)
        }
        Request::Pictures { rom, looks } => {
            let pack = pack::rom::shown(rom.among(uploads).bytes)?;
            let pictures = looks.iter().map(|look| look.rgba(pack));
            let pictures: Vec<_> = pictures.collect::<Result<_>>()?;
            (json!(View::Front.side()), pictures.concat())
        }
    })
}

/// What the page offers, so that it need not know.
fn about() -> Value {
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "largest_file": LARGEST_FILE,
        "languages": Language::WESTERN.map(Language::name),
        "methods": Method::ALL.map(|it| json!({ "name": it.name(), "explanation": it.explanation() })),
    })
}
