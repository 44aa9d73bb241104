//! The drawn bracket. It can lag behind its tournament, so that results are revealed one by one.

use alloc::{format, vec::Vec};

use assets::{backdrop, picture};
use rules::dome::{Bracket, ENTRANTS, Entrant, MATCHES, Tournament, round_name};

use super::{
    card, portrait, report,
    spot::{Spot, Subject},
    words,
};
use crate::ui::{Button, Colour, Rect, Sound, SpriteId, Ui};

const STRIP: Rect = Rect::new(2, 130, 236, 17);
const AIM_FRAMES: u32 = 14;
const RESULT_FRAMES: u32 = 50;

pub struct Chart<'a> {
    pub tournament: &'a Tournament,
    pub shown: Bracket,
    pub cursor: Spot,
    /// The cursor's two halves, then each seed's head.
    sprites: Vec<SpriteId>,
}

impl<'a> Chart<'a> {
    pub fn new(tournament: &'a Tournament, shown: Bracket) -> Self {
        Self {
            tournament,
            shown,
            cursor: Spot::of_seed(tournament.player_seed().unwrap_or(1)),
            sprites: Vec::new(),
        }
    }

    /// Begins the screen, with all but its hints.
    pub fn enter(&mut self, ui: &mut Ui) {
        ui.enter("bracket", &backdrop::DOME);
        self.sprites = [(); 2].map(|()| ui.sprite(&picture::GRIP, 0, 0)).into();
        ui.sprite_mut(self.sprites[1]).mirrored = true;
        for seed in 1..=ENTRANTS as u8 {
            let plate = Spot::of_seed(seed).area();
            let head = &portrait(self.tournament.entrant(seed))[1];
            self.sprites.push(ui.sprite(head, plate.x + 14, plate.y));
            self.draw_plate(ui, seed);
        }
        ui.sprite(&picture::ICON_RECORDS, 104, 34);
        // Backwards, so that each knot covers the start of the line that leaves it.
        (0..MATCHES)
            .rev()
            .for_each(|number| self.draw_match(ui, number));
        self.draw_stage(ui);
        self.point(ui, self.cursor);
    }

    fn draw_plate(&self, ui: &mut Ui, seed: u8) {
        let (area, entrant) = (Spot::of_seed(seed).area(), self.tournament.entrant(seed));
        let out = self.shown.out_in(seed).is_some();
        let (face, ink) = match entrant {
            _ if out => (Colour::Ink, Colour::Grey),
            Entrant::Player => (Colour::Gold, Colour::Ink),
            Entrant::Tucker { .. } => (Colour::Purple, Colour::White),
            Entrant::Trainer { .. } => (Colour::Paper, Colour::Ink),
        };
        ui.rounded(area, face);
        ui.text_right(area.x + 12, area.y + 1, ink, &format!("{seed}"));
        ui.text(area.x + 31, area.y + 1, ink, &super::name(ui, entrant));
        ui.sprite_mut(self.sprites[usize::from(seed) + 1])
            .translucent = out;
    }

    /// The lines into a match, the winner's thick and gold, and its knot.
    fn draw_match(&self, ui: &mut Ui, number: usize) {
        let (played, spot) = (&self.shown.0[number], Spot::of_match(number));
        let (to_x, to_y) = spot.joint();
        for (from, seed) in Spot::feeding(number).into_iter().zip(played.seeds) {
            let won = played.is_decided() && played.winner == seed;
            let (width, colour) = if won {
                (2, Colour::Gold)
            } else {
                (1, Colour::Grey)
            };
            let (x, y) = from.joint();
            ui.fill(
                Rect::new(x.min(to_x), y - 1, (x - to_x).abs(), width),
                colour,
            );
            ui.fill(
                Rect::new(to_x - 1, y.min(to_y) - 1, width, (y - to_y).abs() + width),
                colour,
            );
        }
        let knot = if played.is_decided() {
            Colour::Gold
        } else {
            Colour::Navy
        };
        ui.fill(spot.area().inset(1, 1), knot);
        ui.outline(spot.area(), Colour::White);
    }

    fn draw_stage(&self, ui: &mut Ui) {
        let stage = self.shown.next_round().map_or("Finished", round_name);
        ui.title("Battle Dome", stage);
        if let Some(seed) = self.shown.champion() {
            let champion = self.tournament.entrant(seed);
            ui.sprite(&portrait(champion)[1], 112, 88);
            ui.caption(120, 104, Colour::Gold, "Champion");
            ui.caption(120, 115, Colour::White, &super::name(ui, champion));
        }
    }

    /// Moves the cursor and describes what it is on.
    fn point(&mut self, ui: &mut Ui, spot: Spot) {
        self.cursor = spot;
        let area = spot.area();
        for (&half, x) in self.sprites.iter().zip([area.x - 3, area.right() - 5]) {
            let grip = ui.sprite_mut(half);
            (grip.x, grip.y) = (x, area.y + area.h / 2 - 8);
        }
        let line = ui.panel(STRIP);
        match spot.subject() {
            Subject::Entrant { seed } => {
                let name = format!("{}", self.tournament.entrant(seed));
                let standing = words::standing(&self.shown, seed);
                ui.text(line.x, line.y - 1, Colour::White, &name);
                ui.text_right(line.right(), line.y - 1, Colour::Sky, &standing);
            }
            Subject::Match { number, round } => {
                let result = words::result(ui, self.tournament, &self.shown, number, round);
                ui.text_centred(line.centre(), line.y - 1, Colour::White, &result);
            }
        }
    }

    /// Shows, one by one, the results before match `end` that are not on the chart yet.
    pub fn reveal(&mut self, ui: &mut Ui, end: usize) {
        ui.hints(&[("A", "Next"), ("B", "Skip")]);
        let (home, mut skipping) = (self.cursor, false);
        for (number, played) in self.tournament.bracket().0[..end].iter().enumerate() {
            let Some(loser) = played
                .loser()
                .filter(|_| !self.shown.0[number].is_decided())
            else {
                continue;
            };
            if !skipping {
                self.point(ui, Spot::of_match(number));
                skipping = linger(ui, AIM_FRAMES);
            }
            self.shown.decide(number, played.winner, played.decision);
            self.draw_match(ui, number);
            self.draw_plate(ui, loser);
            if !skipping {
                self.point(ui, self.cursor);
                ui.sound(Sound::WeakHit);
                skipping = linger(ui, RESULT_FRAMES);
            }
        }
        self.draw_stage(ui);
        let champion = self
            .shown
            .champion()
            .inspect(|_| ui.sound(Sound::BoardStop));
        self.point(ui, champion.map_or(home, Spot::of_seed));
    }

    /// Lets the player walk about and open cards and matches. Returns the button that ended it:
    /// B, or one of `exits`, which come with their hints.
    pub fn browse(&mut self, ui: &mut Ui, exits: &[(Button, &str, &str)]) -> Button {
        let mut hints = Vec::from([("←↑↓→", ""), ("A", "Open")]);
        hints.extend(exits.iter().map(|&(_, button, action)| (button, action)));
        hints.push(("B", "Back"));
        ui.hints(&hints);
        loop {
            ui.frame();
            let mut spot = self.cursor;
            if ui.backed() {
                return Button::B;
            } else if let Some(&(exit, ..)) = exits.iter().find(|exit| ui.pressed(exit.0)) {
                ui.sound(Sound::Confirm);
                return exit;
            } else if ui.confirmed() {
                self.open(ui);
                self.enter(ui);
                ui.hints(&hints);
            } else if spot.walk(ui) {
                self.point(ui, spot);
            }
        }
    }

    fn open(&mut self, ui: &mut Ui) {
        match self.cursor.subject() {
            Subject::Entrant { seed } => {
                self.cursor = Spot::of_seed(card::run(ui, self.tournament, &self.shown, seed));
            }
            Subject::Match { number, round } => {
                report::run(ui, self.tournament, &self.shown, number, round)
            }
        }
    }
}

/// Waits, though not past a press of A or B, and says whether it was B.
fn linger(ui: &mut Ui, frames: u32) -> bool {
    for _ in 0..frames {
        ui.frame();
        if ui.pressed(Button::A) || ui.pressed(Button::B) {
            break;
        }
    }
    ui.pressed(Button::B)
}
