//! Every random decision of a battle, by name.

use tinyrand::{Rand, Seeded, Xorshift};

use crate::Seat;

/// What a roll decides. Each variant says whom the roll is for and what its range is.
///
/// A chance succeeds on low values, amounts ascend with the value, and a pick takes the n-th
/// candidate in seat, slot or move-number order. Nothing is ever rolled again to reject a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Roll {
    /// Once a turn and once for the leads, for every holder, always as `PlayerLeft`: 1 in 5.
    QuickClaw,
    /// The earlier seat of a tied pair, of 2: it goes first on 0.
    SpeedTie,
    /// The user, among the foes on the field.
    Target,
    /// The target, of 100.
    Accuracy,
    /// The target: 1 in 16, 8, 4, 3 or 2.
    Critical,
    /// The target, of 16: 85% to 100%.
    Damage,
    /// The target, of 100: whether a move's added effect happens.
    AddedEffect,
    /// The user, of 8: two hits on 0 to 2, three on 3 to 5, four on 6 and five on 7.
    HitCount,
    /// The frozen Pokémon: 1 in 5.
    Thaw,
    /// The paralysed Pokémon: 1 in 4.
    FullParalysis,
    /// The confused Pokémon: 1 in 2.
    ConfusionSelfHit,
    /// The infatuated Pokémon: 1 in 2.
    Immobilized,
    /// The sleeper, of 4: a counter of 2 to 5.
    SleepTurns,
    /// The confused Pokémon, of 4: a counter of 2 to 5.
    ConfusionTurns,
    /// The target, of 4: a counter of 3 to 6.
    BindTurns,
    /// The target, of 4: 2 to 5 turns.
    DisableTurns,
    /// The target, of 4: 3 to 6 turns.
    EncoreTurns,
    /// The user, of 2: 2 or 3 turns.
    RampageTurns,
    /// The user, of 4: 2 to 5 turns.
    UproarTurns,
    /// The user of Protect, Detect or Endure: 1 in 1, 2, 4, 8 and from then on 550.
    Protect,
    /// The target, of 3: burn, freeze, paralysis.
    TriAttack,
    /// The user, of 11: 50% to 150% of its level.
    Psywave,
    /// The user, of 100.
    Magnitude,
    /// The user, of 256: power 40, 80 or 120, or healing.
    Present,
    /// The target, of 4: 2 to 5 PP.
    Spite,
    /// The user of Metronome, Assist, Sleep Talk or Mirror Move, among the moves it may call.
    CalledMove,
    /// The user of Conversion or Conversion 2, among the types it may take.
    Conversion,
    /// The target of Roar or Whirlwind from a lower level, of 256: it stays on low values.
    ResistForcedSwitch,
    /// The target of Roar or Whirlwind, among its reserves.
    ForcedSwitch,
    /// The holder: 1 in 3, or 1 in 10 for Effect Spore.
    ContactAbility,
    /// The holder, of 3: sleep, poison, paralysis.
    EffectSpore,
    /// The holder: 1 in 3.
    ShedSkin,
    /// The holder, among the foes on the field.
    Trace,
    /// The holder: 1 in 10.
    FocusBand,
    /// The target: 1 in 10.
    KingsRock,
    /// The holder, among the stats that can still rise.
    StarfBerry,
    /// The Pokémon that a CPU trainer is choosing for.
    Cpu,
}

/// The source of a battle's luck.
pub trait Dice {
    /// Returns a value in `0..bound`. `bound` is at least 1.
    fn roll(&mut self, roll: Roll, who: Seat, bound: u16) -> u16;
}

/// One of `candidates`, with a roll only if there are several.
pub(crate) fn pick<T>(
    dice: &mut dyn Dice,
    roll: Roll,
    who: Seat,
    mut candidates: impl Iterator<Item = T> + Clone,
) -> Option<T> {
    match candidates.clone().count() {
        0 | 1 => candidates.next(),
        count => candidates.nth(dice.roll(roll, who, count as u16).into()),
    }
}

/// Fair dice, for play.
pub struct SeededDice(Xorshift);

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        // Xorshift starts badly from a seed with few bits set, so spread them first.
        let spread = (seed ^ 0x5DEE_CE66_D1CE_5EED).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(Xorshift::seed(spread))
    }
}

impl Dice for SeededDice {
    fn roll(&mut self, _: Roll, _: Seat, bound: u16) -> u16 {
        // With the `max`, the generator's slow check for 0 compiles away.
        self.0.next_lim_u16(bound.max(1))
    }
}
