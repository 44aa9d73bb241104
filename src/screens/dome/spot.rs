//! Where things are on the bracket, and how the cursor walks between them.

use rules::dome::{ENTRANTS, FIRST_ROUND, MATCHES, ROUNDS, matches_in};

use crate::ui::{Button, Rect, Ui};

const ROWS: usize = ENTRANTS / 2;
const ROW_HEIGHT: i32 = 14;
const TOP: i32 = 18;
const FINAL_COLUMN: usize = ROUNDS;
const COLUMNS: usize = 2 * ROUNDS + 1;
/// In the left half: the end of a name plate, then each round's matches.
const JOINTS: [i32; ROUNDS + 1] = [76, 83, 93, 103, 120];

#[derive(Clone, Copy)]
pub enum Subject {
    Entrant { seed: u8 },
    Match { number: usize, round: usize },
}

/// A column, with the entrants in the outer two and the final in the middle, and an entrant's row.
/// The row is kept on the way inwards, so walking back out returns to the same entrant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    column: usize,
    row: usize,
}

impl Spot {
    /// The spot on the path from a place in the first round, `depth` columns in.
    fn on_path(place: usize, depth: usize) -> Self {
        let column = if place < ROWS {
            depth
        } else {
            COLUMNS - 1 - depth
        };
        Self {
            column,
            row: place % ROWS,
        }
    }

    pub fn of_seed(seed: u8) -> Self {
        let place = FIRST_ROUND.iter().position(|&other| other == seed);
        Self::on_path(place.unwrap_or(0), 0)
    }

    pub fn of_match(number: usize) -> Self {
        let round = (0..ROUNDS)
            .take_while(|&round| matches_in(round).end <= number)
            .count();
        Self::on_path((number - matches_in(round).start) << (round + 1), round + 1)
    }

    /// The two spots whose lines meet in a match, the upper seed's first.
    pub fn feeding(number: usize) -> [Self; 2] {
        [0, 1].map(|side| match (2 * number + side).checked_sub(ENTRANTS) {
            Some(earlier) => Self::of_match(earlier),
            None => Self::on_path(2 * number + side, 0),
        })
    }

    fn depth(self) -> usize {
        self.column.min(COLUMNS - 1 - self.column)
    }

    pub fn is_left(self) -> bool {
        self.column < FINAL_COLUMN
    }

    /// How many entrants' rows lead here from one half.
    fn span(self) -> usize {
        ROWS.min(1 << self.depth())
    }

    pub fn subject(self) -> Subject {
        let place = self.row + if self.is_left() { 0 } else { ROWS };
        match self.depth().checked_sub(1) {
            None => Subject::Entrant {
                seed: FIRST_ROUND[place],
            },
            Some(round) => {
                let number = matches_in(round).start + (place >> (round + 1));
                Subject::Match {
                    number: number.min(MATCHES - 1),
                    round,
                }
            }
        }
    }

    /// Where this spot's line begins.
    pub fn joint(self) -> (i32, i32) {
        let (x, span) = (JOINTS[self.depth()], self.span());
        let half_rows = 2 * (self.row & !(span - 1)) + span;
        (
            if self.is_left() { x } else { 240 - x },
            TOP + half_rows as i32 * ROW_HEIGHT / 2 - 1,
        )
    }

    /// A name plate, or the knot of a match.
    pub fn area(self) -> Rect {
        let (x, y) = self.joint();
        match (self.depth(), self.is_left()) {
            (0, true) => Rect::new(2, y - 6, x - 2, ROW_HEIGHT - 1),
            (0, false) => Rect::new(x, y - 6, 238 - x, ROW_HEIGHT - 1),
            _ => Rect::new(x - 3, y - 3, 6, 6),
        }
    }

    /// Follows the D-pad, and says whether that led somewhere else.
    pub fn walk(&mut self, ui: &mut Ui) -> bool {
        let span = self.span();
        let mut stop = self.row / span;
        if ui.step(&mut stop, ROWS / span, Button::Up, Button::Down) {
            self.row = stop * span;
            return true;
        }
        ui.step(&mut self.column, COLUMNS, Button::Left, Button::Right)
    }
}
