//! What the player does on the Game Boy, and what the game makes of our answers.

use alloc::{vec, vec::Vec};

use super::{GameBoy, Step, swap};
use crate::{
    Generation,
    wire::{
        CHOOSE_TRADE_CENTER, COLOSSEUM, FILLER, GENERATION_1, GENERATION_2, TIME_CAPSULE,
        TRADE_CENTER,
        word::{CANCEL, CONSOLE, CONSOLE_READY, NO, YES},
    },
};

/// Frames: that of Generation 1, which is the shorter.
const ANIMATION: u32 = 44 * 60;

/// Something that the player does on the Game Boy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Wait {
        frames: u32,
    },
    EnterTradeCenter,
    TryColosseum,
    TryTimeCapsule,
    DeclineToSave,
    /// Red, Blue or Yellow, at its own desk.
    AskAsGeneration1,
    UseConsole,
    /// Offers this slot, from 0, and says YES if the game goes on to ask.
    Offer(u8),
    Cancel,
    /// In Generation 1, resets the game.
    WalkOut,
    /// Offers this slot, and leaves the game's question open.
    Propose(u8),
    /// Says TRADE, or CANCEL, to that question.
    Answer(bool),
}

impl Action {
    /// From the trade menu, sends the party once more.
    pub const SEND_AGAIN: [Self; 2] = [Self::Cancel, Self::UseConsole];
}

/// Where the game waits for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Outside,
    Menu,
    /// It asks whether to trade its slot for ours.
    Question {
        own: u8,
        other: u8,
    },
}

#[derive(Clone, Copy, Hash)]
pub(super) enum Question {
    Generation,
    Room,
    Console,
    ConsoleReady,
    Offer,
    Cancel,
    Confirm,
    Done,
}

impl Question {
    /// The frames for which a signal goes on once it is answered, and then its zeros.
    pub fn repeats(self) -> u32 {
        match self {
            Self::Room => 1,
            _ => 10,
        }
    }
}

const fn idle(frames: u32) -> Step {
    Step::Send(FILLER, frames)
}

impl GameBoy {
    pub(super) fn begin(&mut self, action: Action) {
        let generation = self.party.generation();
        let steps = match (action, self.place) {
            (Action::Wait { frames }, _) => vec![idle(frames)],
            (Action::EnterTradeCenter, Place::Outside) => desk(generation, TRADE_CENTER),
            (Action::TryColosseum, Place::Outside) => desk(generation, COLOSSEUM),
            (Action::TryTimeCapsule, Place::Outside) => desk(generation, TIME_CAPSULE),
            (Action::AskAsGeneration1, Place::Outside) => desk(Generation::One, TRADE_CENTER),
            (Action::DeclineToSave, Place::Outside) => vec![Step::Listen, idle(60), Step::Unlink],
            (Action::UseConsole, Place::Outside) => self.console(),
            (Action::WalkOut, Place::Outside) => vec![idle(20), Step::Unlink],
            (Action::Offer(slot), _) => {
                self.actions.push_front(Action::Answer(true));
                return self.begin(Action::Propose(slot));
            }
            (Action::Propose(slot), Place::Menu) if usize::from(slot) < self.party.count() => {
                vec![idle(20), self.ask(slot, Question::Offer)]
            }
            (Action::Cancel, Place::Menu) => vec![idle(20), self.ask(CANCEL, Question::Cancel)],
            (Action::Answer(yes), Place::Question { .. }) => {
                vec![
                    idle(30),
                    self.ask(if yes { YES } else { NO }, Question::Confirm),
                ]
            }
            _ => Vec::new(),
        };
        self.steps.extend(steps);
    }

    fn ask(&mut self, word: u8, question: Question) -> Step {
        self.last_word = word;
        let group = match self.party.generation() {
            Generation::One => 0x60,
            Generation::Two => 0x70,
        };
        Step::Ask(group | word, question)
    }

    fn console(&mut self) -> Vec<Step> {
        let mut steps = vec![idle(20)];
        match self.party.generation() {
            Generation::One => steps.push(self.ask(self.last_word, Question::Console)),
            Generation::Two => steps.extend([
                self.ask(CONSOLE, Question::Console),
                idle(38),
                self.ask(CONSOLE_READY, Question::ConsoleReady),
            ]),
        }
        steps.extend([idle(2), Step::Blocks]);
        steps
    }

    /// The frames for which the game waits for an answer.
    pub(super) fn patience(&self, question: Question) -> u32 {
        match (question, self.party.generation()) {
            (Question::Generation, _) | (Question::Console, Generation::Two) => 14 * 60,
            (Question::ConsoleReady, _) => 60,
            _ => u32::MAX,
        }
    }

    pub(super) fn take_answer(&mut self, signal: u8, question: Question, answer: u8) {
        let (word, said) = (signal & 0xF, answer & 0xF);
        let lenient = self.party.generation() == Generation::One;
        let zeros = Step::Send(0, question.repeats().max(2));
        let mut next = vec![zeros];
        match (question, self.place) {
            (Question::Generation, _) if signal == GENERATION_2 && answer != signal => {
                return self.give_up(&next);
            }
            (Question::Room, _) if answer != signal && answer != CHOOSE_TRADE_CENTER => {
                next.extend([idle(30), Step::Unlink]);
            }
            (Question::Console | Question::ConsoleReady, _) if answer != signal && !lenient => {
                self.steps.truncate(1);
            }
            (Question::Cancel, _) if said == CANCEL => self.place = Place::Outside,
            (Question::Offer, _) if said != CANCEL => {
                let (own, other) = (word, said);
                self.place = Place::Question { own, other };
            }
            (Question::Confirm, Place::Question { own, other }) if word == YES && said != NO => {
                self.unsaved_since = Some(self.party.clone());
                let check = swap::trade(&mut self.party, own.into(), &self.other, other.into());
                (self.traded, self.place) = (true, Place::Outside);
                next.extend([idle(ANIMATION), self.ask(check, Question::Done)]);
            }
            (Question::Confirm, _) => self.place = Place::Menu,
            // After Mew or Celebi, it asks until it hears its own word.
            (Question::Done, _) if word != 0 && said != word && !lenient => {
                next.push(Step::Ask(signal, question));
            }
            (Question::Done, _) => {
                next.extend([idle(10), Step::Save, idle(80)]);
                next.extend(self.console());
            }
            _ => {}
        }
        self.next_step(&next);
    }
}

fn desk(generation: Generation, room: u8) -> Vec<Step> {
    let (greeting, signal, room) = match generation {
        Generation::One => (Step::Greet(40), GENERATION_1, TIME_CAPSULE),
        Generation::Two => (Step::Send(0, 2), GENERATION_2, room),
    };
    vec![
        Step::Listen,
        greeting,
        idle(60),
        Step::Ask(signal, Question::Generation),
        Step::Ask(room, Question::Room),
        idle(20),
    ]
}
