//! What the names on a page of the summary mean.

use alloc::{format, string::String, vec::Vec};

use dex::Nature;
use narration::explain;

use super::{Page, Subject};
use crate::ui::Ui;

const ORIGIN: &str = "The trainer and ID No. decide whose it is, and with the personality whether it is shiny. \
    Friendship sets the power of Return and Frustration.";

pub fn run(ui: &mut Ui, subject: &Subject, page: Page) {
    let build = &subject.build;
    let terms: Vec<(&str, String)> = match page {
        Page::Origin => return ui.message(ORIGIN),
        Page::Moves => (build.moves.into_iter().flatten())
            .map(|known| (known.name(), explain::move_(known)))
            .collect(),
        Page::Stats => {
            let ability = (build.ability.name(), explain::ability(build.ability).into());
            let nature = (build.nature.name(), nature_effect(build.nature));
            let item = build.item.map(|item| (item.name(), explain::item(item)));
            [ability, nature].into_iter().chain(item).collect()
        }
    };
    ui.glossary(&terms);
}

pub fn nature_effect(nature: Nature) -> String {
    match nature.effect() {
        Some((up, down)) => format!(
            "{} is a tenth higher, and {} a tenth lower.",
            up.name(),
            down.name()
        ),
        None => "A nature that changes no stat.".into(),
    }
}
