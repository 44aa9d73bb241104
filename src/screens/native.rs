//! The native conversion: the choice of method, the search, and what it costs.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use assets::backdrop;
use pokemon::{
    Method, Pk3,
    native::{Native, Refusal, Search},
};

use super::summary::Subject;
use crate::ui::{Colour, Rect, Slice, Ui};

pub fn choose_method(ui: &mut Ui) -> Option<Method> {
    let prompt = Method::ALL.map(Method::explanation).join("\n");
    ui.choose_from(
        &prompt,
        &[(Method::Faithful, "Faithful"), (Method::Native, "Native")],
    )
}

/// Converts each behind a progress bar. `None` if the player would not wait.
#[inline(never)]
pub fn search(ui: &mut Ui, sources: &[Pk3]) -> Option<Vec<Result<Native, Refusal>>> {
    ui.popup(|ui| {
        let inside = ui.window(Rect::new(40, 54, 160, 38));
        ui.text(inside.x, inside.y, Colour::Ink, "Finding native forms…");
        ui.hints(&[("B", "Stop")]);
        ui.frame();
        let (bar, all) = (inside.below(16).row(0, 9), 100 * sources.len() as u32);
        let mut found = Vec::with_capacity(sources.len());
        let mut search: Option<Search> = None;
        while let Some(source) = sources.get(found.len()) {
            if !ui.has_time_for(Slice::Record) {
                let begun = search.as_ref().map_or(0, Search::percent);
                let done = 100 * found.len() as u32 + u32::from(begun);
                ui.bar(bar, done, all, Colour::Green);
                ui.frame();
                if ui.backed() {
                    return None;
                }
            }
            match search.as_mut().map(Search::step) {
                None => search = Some(Search::new(source)),
                Some(None) => {}
                Some(Some(outcome)) => {
                    found.push(outcome);
                    search = None;
                }
            }
        }
        Some(found)
    })
}

pub fn refusal(refusal: Refusal) -> String {
    format!("{refusal} It can go the faithful way.")
}

/// Native forms of those from the boxes, once the player has seen every loss.
#[inline(never)]
pub fn from_boxes(ui: &mut Ui, chosen: &[Pk3]) -> Option<Vec<Pk3>> {
    let found = search(ui, chosen)?;
    ui.enter("native forms", &backdrop::LINK);
    ui.title("Native forms", "Your boxes do not change");
    ui.hints(&[("↑↓", "Scroll"), ("A", "Send these"), ("B", "Back")]);
    let mut text: Vec<_> = Method::ALL
        .map(|it| (it.explanation().to_string(), false))
        .into();
    for (source, outcome) in chosen.iter().zip(&found) {
        text.push((Subject::stored(source).full_name(), true));
        let notes = match outcome {
            Ok(native) => native
                .notices_from_boxes()
                .iter()
                .map(ToString::to_string)
                .collect(),
            Err(reason) => Vec::from([refusal(*reason)]),
        };
        if notes.is_empty() {
            text.push(("Nothing is lost.".into(), false));
        }
        text.extend(notes.into_iter().map(|note| (note, false)));
    }
    ui.read(
        text.iter().map(|(line, heading)| (&**line, *heading)),
        false,
    )
    .then_some(())?;
    let refused = found.iter().filter(|it| it.is_err()).count();
    let question = format!("{refused} of these can have no native form.");
    let answers = ["Send those the faithful way", "Leave those out"];
    let faithful_too = refused == 0 || ui.choose(&question, &answers)? == 0;
    let forms = chosen
        .iter()
        .zip(found)
        .filter_map(|(source, outcome)| match outcome {
            Ok(native) => Some(native.pk3),
            Err(_) => faithful_too.then_some(*source),
        });
    Some(forms.collect()).filter(|forms: &Vec<_>| !forms.is_empty())
}
