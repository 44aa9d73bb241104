//! One Pokémon at a time, as the Game Boy has it and as it will be stored.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use assets::backdrop;
use cable::Contradiction;
use dex::Species;
use pokemon::{Pk2, Refusal};

use super::{
    candidate::{Candidate, Trust, change_method},
    cards::{self, BEFORE, Card, ROW, TABLE, Tab},
    notes::Notes,
};
use crate::{
    screens::native,
    ui::{self, Button, Colour, Ui},
};

/// Starts at `page`. Says whether the player went on past the last Pokémon, rather than back.
#[inline(never)]
pub fn run(ui: &mut Ui, candidates: &mut [Candidate], mut page: usize) -> bool {
    ui.enter("compare", &backdrop::LINK);
    let mut tab = Tab::Stats;
    loop {
        let count = format!("{} of {}", page + 1, candidates.len());
        draw_heading(ui, &candidates[page], &count);
        match stay(ui, &mut candidates[page], &mut tab) {
            Button::Start => _ = change_method(ui, candidates),
            Button::A if page + 1 == candidates.len() => return true,
            Button::A => page += 1,
            _ if page == 0 => return false,
            _ => page -= 1,
        }
    }
}

/// Shows one page until A, B or START is pressed.
fn stay(ui: &mut Ui, candidate: &mut Candidate, tab: &mut Tab) -> Button {
    ui.hints(&[
        ("A", "Next"),
        ("B", "Back"),
        ("SELECT", "Tick"),
        ("START", "Method"),
    ]);
    draw_tab(ui, candidate, *tab);
    let mut notes = Notes::new(ui, verdict(candidate), notes(candidate));
    loop {
        notes.turn(ui);
        ui.frame();
        if ui.confirmed() {
            return Button::A;
        } else if ui.backed() {
            return Button::B;
        } else if ui.pressed(Button::Start) {
            return Button::Start;
        } else if ui.pressed(Button::Select) {
            candidate.toggle(ui);
            notes.set_verdict(ui, verdict(candidate));
        } else if tab.step(ui) {
            draw_tab(ui, candidate, *tab);
        }
    }
}

pub fn notes(candidate: &Candidate) -> Vec<String> {
    let Ok(new) = &candidate.new else {
        return vec!["The rest of the party is not affected.".into()];
    };
    let doubt = match candidate.trust {
        Trust::Checked => None,
        Trust::OneCopy => Some("Unchecked: compare it with the Game Boy."),
        Trust::Contradicts(Contradiction::Level) => Some("Its level contradicts its experience."),
        Trust::Contradicts(Contradiction::Stats) => Some("Its stats contradict its DVs."),
        Trust::Contradicts(Contradiction::Moves) => Some("Its moves contradict their PP or order."),
    };
    let unseen = candidate
        .special
        .map(|_| "Its DVs give it this gender and shininess.");
    let mut notes: Vec<_> = doubt.into_iter().map(String::from).collect();
    notes.extend(candidate.presence.notice());
    notes.extend(unseen.map(String::from));
    notes.extend(new.notices.iter().map(|notice| notice.to_string()));
    match &candidate.native {
        Some(Ok(native)) => notes.extend(native.notices().iter().map(ToString::to_string)),
        Some(Err(reason)) => notes.insert(0, native::refusal(*reason)),
        None => {}
    }
    if notes.is_empty() {
        notes.push("Nothing stays behind.".into());
    }
    notes
}

pub fn draw_heading(ui: &mut Ui, candidate: &Candidate, note: &str) {
    let old = &candidate.old;
    let species = old.species().map_or("Unknown species", Species::name);
    let egg = if old.is_egg() { " egg" } else { "" };
    let ot_name = ui::name(old.ot_name());
    ui.title(&format!("{species}{egg} · OT {ot_name}"), note);
    ui.clear_sprites();
    ui.sprite(ui::icon(candidate.look()), TABLE.x + 9, TABLE.y + 2);
}

fn draw_tab(ui: &mut Ui, candidate: &Candidate, tab: Tab) {
    let old = &candidate.old;
    match &candidate.new {
        Ok(new) => cards::draw(
            ui,
            &Card::old(old, candidate.special),
            &Card::new(&candidate.result().unwrap_or(new.pk3)),
            tab,
        ),
        Err(refusal) => draw_refusal(ui, old, *refusal, candidate.trust),
    }
}

fn draw_refusal(ui: &mut Ui, old: &Pk2, refusal: Refusal, trust: Trust) {
    let inside = ui.window(TABLE);
    ui.text(
        BEFORE,
        cards::row(1),
        Colour::Ink,
        &ui::name(old.nickname()),
    );
    let area = ui.paragraph(inside.below(3 * ROW), Colour::Red, &refusal.to_string());
    let advice = match trust {
        Trust::Checked => {
            "Two copies agree, so the game itself holds it so, as after a glitch or a cheat."
        }
        _ => "If it looks right on the Game Boy, the cable garbled it: send the party again.",
    };
    ui.paragraph(area, Colour::Ink, advice);
}

fn verdict(candidate: &Candidate) -> (Colour, String) {
    let twin = candidate
        .presence
        .other()
        .filter(|_| candidate.presence.is_held());
    let text = match (candidate.ticked, twin.map(|twin| twin.location)) {
        _ if candidate.new.is_err() => "✗ Cannot be migrated".into(),
        (true, None) if candidate.trust == Trust::Checked => match candidate.native {
            None => "✓ Will be copied",
            Some(Ok(_)) => "✓ Will be copied in native form",
            Some(Err(_)) => "✓ Will be copied the faithful way",
        }
        .into(),
        (true, None) => "✓ Will be copied, unchecked".into(),
        (true, Some(place)) => format!("✓ Copy again; it is also in {place}"),
        (false, None) => "□ Unticked: will not be copied".into(),
        (false, Some(place)) => format!("□ Unticked: already in {place}"),
    };
    let colour = if candidate.ticked {
        Colour::White
    } else {
        Colour::Gold
    };
    (colour, text)
}
