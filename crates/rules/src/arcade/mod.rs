//! The Battle Arcade: seven battles, each changed by a spin of a 16-panel board.
//!
//! For each battle, a [`Challenge`] draws a [`Round`] and a [`Board`]. A [`Spin`] picks a panel,
//! [`Challenge::land`] makes the [`Fight`] that the panel calls for, and [`Challenge::conclude`]
//! takes the battle's [`Report`]. Events act only on the `Fight`, so dropping it undoes them.

mod board;
mod challenge;
mod cursor;
mod event;
mod fight;
mod gifts;
mod partner;
mod points;
mod stage;

pub use board::{Board, Odds, PANELS, Panel};
pub use challenge::{BATTLES, Challenge, Prize, Verdict};
pub use cursor::{
    COUNTDOWN_FROM, Cursor, FRAMES_PER_SECOND, RESULT_FRAMES, SPIN_FRAMES, Speed, Spin,
};
pub use event::{Event, Impact};
pub use fight::{Fight, Foes, Party, Round, Touch};
pub use gifts::Gifts;
pub use partner::Partner;
pub use points::{Award, Report};
pub use stage::Stage;
