//! Both teams, shown before the spin.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use assets::{Picture, backdrop, picture, portrait};
use battle::{Entrant, Side};
use rules::{
    Medal, Trainer,
    arcade::{Challenge, Event, Foes, Gifts, Round},
};

use super::{HALL, guide, words};
use crate::{
    screens::summary::{self, Subject},
    ui::{Button, Colour, Rect, Sound, Ui, badge, icon},
};

const OPPONENTS: Rect = Rect::new(2, 17, 236, 65);
const OWN: Rect = Rect::new(2, 82, 236, 65);

/// Says whether the player goes on to the board, rather than retiring.
#[inline(never)]
pub fn show(
    ui: &mut Ui,
    challenge: &Challenge,
    round: &Round,
    nicknames: &[String],
    friend: Option<&str>,
) -> bool {
    if let Foes::Dahlia(medal) = round.foes {
        introduce_dahlia(ui, challenge, medal);
    }
    draw(ui, challenge, round, friend);
    let leaves = |ui: &mut Ui| match friend {
        None => HALL.confirm_retiring(ui, challenge.streak()),
        Some(_) => {
            ui.leaving || ui.confirm("Leave? Your streak together is kept.", "Stay", "Leave")
        }
    };
    loop {
        ui.frame();
        if ui.confirmed() {
            return true;
        }
        if ui.backed() && leaves(ui) {
            return false;
        }
        if ui.pressed(Button::Start) {
            ui.sound(Sound::Confirm);
            look_up(ui, challenge, round, nicknames, friend);
        }
    }
}

fn look_up(
    ui: &mut Ui,
    challenge: &Challenge,
    round: &Round,
    nicknames: &[String],
    friend: Option<&str>,
) {
    match ui.choose(
        "",
        &["Your Pokémon", "This challenge's gifts", "Arcade guide"],
    ) {
        None => return,
        Some(0) => {
            let party = round.party(Side::Player).iter().zip(nicknames);
            let subjects: Vec<_> = party
                .map(|(entrant, name)| Subject::plain(&entrant.build, name))
                .collect();
            summary::show(ui, &subjects, 0);
        }
        Some(1) => return ui.message(&describe_gifts(challenge)),
        Some(_) => guide::run(ui),
    }
    draw(ui, challenge, round, friend);
}

/// The gifts that this challenge's panels can hand out.
fn describe_gifts(challenge: &Challenge) -> String {
    let Gifts { item, berry } = challenge.gifts();
    let offers = [(Event::GiveItem, item), (Event::GiveBerry, berry)].map(|(event, gift)| {
        if event.is_allowed(challenge.stage()) {
            format!("{}: {}\n{}", event.name(), gift.name(), Gifts::effect(gift))
        } else {
            format!("{} does not appear in this challenge.", event.name())
        }
    });
    offers.join("\n\n")
}

fn draw(ui: &mut Ui, challenge: &Challenge, round: &Round, friend: Option<&str>) {
    ui.enter("arcade matchup", &backdrop::ARCADE_LOBBY);
    words::title(ui, challenge);
    ui.hints(&[("A", "To the board"), ("START", "Look up"), ("B", "Retire")]);
    let (heads, heading) = match round.foes {
        Foes::One(trainer) => (vec![head_of(trainer)], trainer.to_string()),
        Foes::Two(pair) => {
            let names = pair.map(Trainer::name).join(" and ");
            (pair.map(head_of).into(), names)
        }
        Foes::Dahlia(_) => (vec![&portrait::DAHLIA[1]], words::DAHLIA.into()),
    };
    let area = draw_heading(ui, OPPONENTS, &heads, Colour::Red, &heading);
    draw_party(ui, area, round.party(Side::Opponent));

    let mut heads = vec![&portrait::CHALLENGER[1]];
    heads.extend(challenge.partner().map(head_of));
    let heading = match friend.or(challenge.partner().map(Trainer::name)) {
        Some(partner) => format!("{} and {partner}", ui.player),
        None => ui.player.clone(),
    };
    let area = draw_heading(ui, OWN, &heads, Colour::Blue, &heading);
    draw_party(ui, area, round.party(Side::Player));
}

fn head_of(trainer: Trainer) -> &'static Picture {
    &portrait::of_class(trainer.class())[1]
}

fn draw_heading(
    ui: &mut Ui,
    window: Rect,
    heads: &[&'static Picture],
    colour: Colour,
    text: &str,
) -> Rect {
    let area = ui.window(window);
    let mut x = area.x - 1;
    for &head in heads {
        ui.sprite(head, x, area.y - 3);
        x += 17;
    }
    ui.text(x + 1, area.y, colour, text);
    area
}

fn draw_party(ui: &mut Ui, area: Rect, party: &[Entrant]) {
    let levels = party.iter().map(|entrant| entrant.build.level);
    let level = match (levels.clone().min(), levels.max()) {
        (Some(lowest), Some(highest)) if lowest < highest => format!("Lv {lowest}-{highest}"),
        (_, highest) => format!("Lv {}", highest.unwrap_or_default()),
    };
    ui.text_right(area.right(), area.y, Colour::Muted, &level);
    let w = (area.w + 4) / party.len() as i32;
    for (place, entrant) in (0..).zip(party) {
        let cell = Rect::new(area.x - 2 + place * w, area.y + 13, w, 45);
        draw_pokemon(ui, cell, entrant);
    }
}

fn draw_pokemon(ui: &mut Ui, cell: Rect, Entrant { build, .. }: &Entrant) {
    let shows_types = cell.w >= 68;
    let x = cell.centre() - if shows_types { 33 } else { 16 };
    ui.rounded(Rect { h: 33, ..cell }.inset(1, 0), Colour::Shade);
    if build.item.is_some() {
        ui.sprite(&picture::HELD_ITEM, x + 24, cell.y + 25);
    }
    ui.sprite(icon(build), x, cell.y);
    if shows_types {
        let [first, second] = build.species.types();
        if first == second {
            ui.sprite(badge(first), x + 34, cell.y + 11);
        } else {
            ui.sprite(badge(first), x + 34, cell.y + 5);
            ui.sprite(badge(second), x + 34, cell.y + 17);
        }
    }
    ui.text_centred(
        cell.centre(),
        cell.y + 34,
        Colour::Ink,
        build.species.name(),
    );
}

fn introduce_dahlia(ui: &mut Ui, challenge: &Challenge, medal: Medal) {
    ui.enter("arcade dahlia", &backdrop::ARCADE_LOBBY);
    words::title(ui, challenge);
    ui.hints(&[("A", "Continue")]);
    ui.sprite(&portrait::DAHLIA[0], 88, 30);
    let area = ui.panel(Rect::new(4, 94, 232, 48));
    ui.text(area.x, area.y + 2, Colour::Gold, words::DAHLIA);
    let greeting = match medal {
        Medal::Silver => {
            "Twenty wins, and the lights still love you. One more spin: is it luck, or is it you?"
        }
        Medal::Gold => {
            "So it was you all along. Then I bring my best, and the board can do its worst!"
        }
    };
    ui.paragraph(area.below(14), Colour::White, greeting);
    ui.wait_for_dismissal();
}
