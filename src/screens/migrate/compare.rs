//! One Pokémon at a time, as the Game Boy has it and as it will be stored.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use assets::backdrop;
use dex::{Gender, HiddenPower, Item, Species, Stat, Stats};
use pokemon::{Pk2, Pk3, Refusal};

use super::candidate::Candidate;
use crate::{
    screens::summary::Subject,
    ui::{self, Button, Colour, Rect, Ui},
};

const TABLE: Rect = Rect::new(0, 16, 240, 104);
/// Where the table's two columns start.
const BEFORE: i32 = 52;
const AFTER: i32 = 151;
/// The rows at which the labelled facts and the stats start.
const FIRST_FACT: i32 = 3;
const FIRST_STATS: i32 = 7;
const FOOT: Rect = Rect::new(0, 120, 240, 28);
const ROW: i32 = 11;
/// Several notes take turns, each for this long.
const NOTE_FRAMES: u32 = 120;

/// One side of the comparison.
struct Card {
    nickname: String,
    level: u8,
    gender: Gender,
    shiny: bool,
    stats: Stats<u16>,
    nature: &'static str,
    ability: &'static str,
    hidden_power: HiddenPower,
    item: String,
}

impl Card {
    fn before(old: &Pk2) -> Self {
        Self {
            nickname: ui::name(old.nickname()),
            level: old.level(),
            gender: old.gender(),
            shiny: old.is_shiny(),
            stats: old.stats().expect("a record that converts has a species"),
            nature: "—",
            ability: "—",
            hidden_power: old.hidden_power(),
            item: old.item().map_or("None".into(), |item| item.to_string()),
        }
    }

    fn after(new: &Pk3) -> Self {
        let Subject { name, build, .. } = Subject::stored(new);
        Self {
            nickname: name,
            level: build.level,
            gender: build.gender,
            shiny: new.is_shiny(),
            stats: build.stats(),
            nature: build.nature.name(),
            ability: build.ability.name(),
            hidden_power: build.hidden_power(),
            item: build.item.map_or("None", Item::name).into(),
        }
    }

    fn draw(&self, ui: &mut Ui, x: i32) {
        ui.text(x, row(1), Colour::Ink, &self.nickname);
        let end = ui.text(x, row(2), Colour::Ink, &format!("Lv {}", self.level));
        let end = ui.gender(end + 2, row(2), self.gender) + 4;
        if self.shiny {
            ui.text(end, row(2), Colour::Orange, "★ Shiny");
        } else {
            ui.text(end, row(2), Colour::Muted, "Not shiny");
        }
        let HiddenPower { move_type, power } = self.hidden_power;
        let hidden_power = format!("{} {power}", move_type.name());
        let facts = [self.nature, self.ability, &hidden_power, &self.item];
        for (index, fact) in (FIRST_FACT..).zip(facts) {
            ui.text(x, row(index), Colour::Ink, fact);
        }
    }
}

fn row(index: i32) -> i32 {
    TABLE.y + 2 + index * ROW
}

fn draw_table(ui: &mut Ui) {
    ui.window(TABLE);
    ui.tag(BEFORE - 2, row(0), Colour::Muted, Colour::White, "Before");
    ui.tag(AFTER - 2, row(0), Colour::Blue, Colour::White, "After");
    for index in 1..FIRST_STATS {
        ui.mark(AFTER - 11, row(index), Colour::Grey, "→");
    }
    for (index, label) in (FIRST_FACT..).zip(["Nature", "Ability", "H. Power", "Item"]) {
        ui.text(TABLE.x + 5, row(index), Colour::Muted, label);
    }
}

fn draw_stats(ui: &mut Ui, before: Stats<u16>, after: Stats<u16>) {
    ui.fill(
        Rect::new(2, row(FIRST_STATS), 236, 2 * ROW + 1),
        Colour::Shade,
    );
    for (index, stat) in (0..).zip(Stat::ALL) {
        let (x, y) = (5 + index % 3 * 80, row(FIRST_STATS + index / 3));
        ui.text(x, y, Colour::Muted, stat.short_name());
        ui.text_right(x + 38, y, Colour::Ink, &before[stat].to_string());
        ui.mark(x + 41, y, Colour::Muted, "→");
        ui.text(x + 50, y, Colour::Blue, &after[stat].to_string());
    }
}

/// Starts at `page`. Says whether the player went on past the last Pokémon, rather than back.
#[inline(never)]
pub fn run(ui: &mut Ui, candidates: &mut [Candidate], mut page: usize) -> bool {
    ui.enter("compare", &backdrop::LINK);
    ui.hints(&[("A", "Next"), ("B", "Back"), ("SELECT", "Tick or untick")]);
    loop {
        draw_page(ui, candidates, page);
        if stay(ui, &mut candidates[page]) {
            page += 1;
            if page == candidates.len() {
                return true;
            }
        } else if page == 0 {
            return false;
        } else {
            page -= 1;
        }
    }
}

/// Shows one page until A or B is pressed, and says whether it was A.
fn stay(ui: &mut Ui, candidate: &mut Candidate) -> bool {
    let notes = notes(candidate);
    let (mut note, mut shown_at) = (0, ui.time());
    draw_foot(ui, candidate, &notes, note);
    loop {
        ui.frame();
        if ui.confirmed() {
            return true;
        } else if ui.backed() {
            return false;
        } else if ui.pressed(Button::Select) {
            candidate.toggle(ui);
        } else if notes.len() > 1 && ui.time().wrapping_sub(shown_at) >= NOTE_FRAMES {
            (note, shown_at) = ((note + 1) % notes.len(), ui.time());
        } else {
            continue;
        }
        draw_foot(ui, candidate, &notes, note);
    }
}

fn notes(candidate: &Candidate) -> Vec<String> {
    let Ok(new) = &candidate.new else {
        return vec!["The rest of the party is not affected.".into()];
    };
    let notes: Vec<_> = new
        .notices
        .iter()
        .map(|notice| notice.to_string())
        .collect();
    if notes.is_empty() {
        return vec!["Nothing stays behind.".into()];
    }
    notes
}

fn draw_page(ui: &mut Ui, candidates: &[Candidate], page: usize) {
    let candidate = &candidates[page];
    let old = &candidate.old;
    let species = old.species().map_or("Unknown species", Species::name);
    let egg = if old.is_egg() { " egg" } else { "" };
    ui.title(
        &format!("{species}{egg} · OT {}", ui::name(old.ot_name())),
        &format!("{} of {}", page + 1, candidates.len()),
    );
    ui.clear_sprites();
    ui.sprite(ui::icon(candidate.look()), TABLE.x + 9, TABLE.y + 2);
    let new = match &candidate.new {
        Ok(new) => &new.pk3,
        Err(refusal) => return draw_refusal(ui, old, *refusal),
    };
    draw_table(ui);
    let before = Card::before(old);
    before.draw(ui, BEFORE);
    let after = Card::after(new);
    after.draw(ui, AFTER);
    draw_stats(ui, before.stats, after.stats);
}

/// The link has no checksum, so a record that no game makes is as likely the cable's doing.
fn draw_refusal(ui: &mut Ui, old: &Pk2, refusal: Refusal) {
    let inside = ui.window(TABLE);
    ui.text(BEFORE, row(1), Colour::Ink, &ui::name(old.nickname()));
    let area = ui.paragraph(inside.below(3 * ROW), Colour::Red, &refusal.to_string());
    let advice = "If it looks right on the Game Boy, the cable garbled it: send the party again.";
    ui.paragraph(area, Colour::Ink, advice);
}

fn draw_foot(ui: &mut Ui, candidate: &Candidate, notes: &[String], note: usize) {
    let inside = ui.panel(FOOT).inset(0, -1);
    let verdict = match (&candidate.new, candidate.ticked, candidate.twin) {
        (Err(_), ..) => "✗ Cannot be migrated".into(),
        (_, true, None) => "✓ Will be copied".into(),
        (_, true, Some(place)) => format!("✓ Copy again; it is also in {place}"),
        (_, false, None) => "□ Unticked: will not be copied".into(),
        (_, false, Some(place)) => format!("□ Unticked: already in {place}"),
    };
    let colour = if candidate.ticked {
        Colour::White
    } else {
        Colour::Gold
    };
    ui.text(inside.x, inside.y, colour, &verdict);
    ui.text(inside.x, inside.y + ROW, Colour::Sky, &notes[note]);
    if notes.len() > 1 {
        let count = format!("{}/{}", note + 1, notes.len());
        ui.text_right(inside.right(), inside.y + ROW, Colour::Gold, &count);
    }
}
