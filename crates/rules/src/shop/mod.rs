//! The Battle Point shop. An item, a move or a lesson is bought once and can then be lent to any
//! Pokémon, as often as the player likes. A loan changes only the copy that enters a battle.

mod loans;
mod training;

use core::fmt;

use dex::{Item, Move, Species};

pub(crate) use self::loans::Borrower;
pub use self::{
    loans::{Loan, Loans},
    training::{Lesson, Spread, Training, evolutions},
};
use crate::{Progress, Set};

/// A held item on sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    pub item: Item,
    pub price: u16,
    pub effect: &'static str,
}

const fn ware(item: Item, price: u16, effect: &'static str) -> Ware {
    Ware {
        item,
        price,
        effect,
    }
}

/// Saves refer to wares by position, so new ones go at the end; there is room for 64.
pub static WARES: [Ware; 42] = [
    ware(Item::Leftovers, 6, "Heals 1/16 of max HP each turn."),
    ware(
        Item::ChoiceBand,
        6,
        "Attack x1.5, but locked into one move.",
    ),
    ware(Item::LumBerry, 4, "Cures any status or confusion, once."),
    ware(Item::QuickClaw, 4, "A 20% chance to act first."),
    ware(Item::BrightPowder, 4, "Foes' accuracy falls by a tenth."),
    ware(Item::FocusBand, 3, "A 10% chance to hang on with 1 HP."),
    ware(Item::ScopeLens, 3, "Critical hits come twice as often."),
    ware(Item::KingsRock, 3, "Many attacks gain a 10% flinch chance."),
    ware(Item::ShellBell, 3, "Heals 1/8 of the damage dealt."),
    ware(Item::WhiteHerb, 2, "Restores lowered stats, once."),
    ware(Item::SitrusBerry, 1, "Heals 30 HP at half HP, once."),
    ware(Item::ChestoBerry, 1, "Cures sleep, once."),
    ware(Item::CheriBerry, 1, "Cures paralysis, once."),
    ware(Item::RawstBerry, 1, "Cures a burn, once."),
    ware(Item::PersimBerry, 1, "Cures confusion, once."),
    ware(Item::LiechiBerry, 3, "Raises Attack at 1/4 HP, once."),
    ware(Item::PetayaBerry, 3, "Raises Sp. Atk at 1/4 HP, once."),
    ware(Item::SalacBerry, 3, "Raises Speed at 1/4 HP, once."),
    ware(Item::SilkScarf, 2, "Normal moves are 10% stronger."),
    ware(Item::Charcoal, 2, "Fire moves are 10% stronger."),
    ware(Item::MysticWater, 2, "Water moves are 10% stronger."),
    ware(Item::MiracleSeed, 2, "Grass moves are 10% stronger."),
    ware(Item::Magnet, 2, "Electric moves are 10% stronger."),
    ware(Item::NeverMeltIce, 2, "Ice moves are 10% stronger."),
    ware(Item::BlackBelt, 2, "Fighting moves are 10% stronger."),
    ware(Item::PoisonBarb, 2, "Poison moves are 10% stronger."),
    ware(Item::SoftSand, 2, "Ground moves are 10% stronger."),
    ware(Item::SharpBeak, 2, "Flying moves are 10% stronger."),
    ware(Item::TwistedSpoon, 2, "Psychic moves are 10% stronger."),
    ware(Item::SilverPowder, 2, "Bug moves are 10% stronger."),
    ware(Item::HardStone, 2, "Rock moves are 10% stronger."),
    ware(Item::SpellTag, 2, "Ghost moves are 10% stronger."),
    ware(Item::DragonFang, 2, "Dragon moves are 10% stronger."),
    ware(Item::BlackGlasses, 2, "Dark moves are 10% stronger."),
    ware(Item::MetalCoat, 2, "Steel moves are 10% stronger."),
    ware(Item::ThickClub, 4, "Doubles Cubone's or Marowak's Attack."),
    ware(Item::LightBall, 2, "Doubles Pikachu's Sp. Atk."),
    ware(Item::Stick, 1, "Farfetch'd lands many critical hits."),
    ware(Item::LuckyPunch, 1, "Chansey lands many critical hits."),
    ware(Item::MetalPowder, 1, "Doubles Ditto's Defense."),
    ware(Item::DeepSeaTooth, 2, "Doubles Clamperl's Sp. Atk."),
    ware(Item::MentalHerb, 1, "Cures infatuation, once."),
];

pub fn ware_for(item: Item) -> Option<&'static Ware> {
    WARES.iter().find(|ware| ware.item == item)
}

/// Something that Battle Points buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    Item(Item),
    Move(Move),
    Lesson(Lesson),
}

/// One bit for each move number and, after those, for each lesson and each ware.
const FIRST_LESSON_BIT: usize = 355;
const FIRST_WARE_BIT: usize = 360;
const OWNED_BYTES: usize = (FIRST_WARE_BIT + 64) / 8;

impl Goods {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Item(item) => item.name(),
            Self::Move(taught) => taught.name(),
            Self::Lesson(lesson) => lesson.name(),
        }
    }

    /// In Battle Points; `None` for an item that is not sold.
    pub fn price(self) -> Option<u16> {
        match self {
            Self::Item(item) => ware_for(item).map(|ware| ware.price),
            Self::Move(taught) => Some(match taught.power() {
                2..70 => 1,
                0 | 1 | 70..90 => 2,
                _ => 3,
            }),
            Self::Lesson(lesson) => Some(lesson.price()),
        }
    }

    fn bit(self) -> Option<usize> {
        match self {
            Self::Item(item) => {
                Some(FIRST_WARE_BIT + WARES.iter().position(|ware| ware.item == item)?)
            }
            Self::Move(taught) => Some(usize::from(taught.number())),
            Self::Lesson(lesson) => Some(FIRST_LESSON_BIT + lesson as usize),
        }
    }
}

/// The moves that a species may borrow, each once: those of its Frontier sets, and then all others
/// that it can have in Generation 3.
pub fn moves_for(species: Species) -> impl Iterator<Item = Move> {
    let mut seen = [false; FIRST_LESSON_BIT];
    set_moves(species)
        .chain(species.possible_moves())
        .filter(move |known| !core::mem::replace(&mut seen[usize::from(known.number())], true))
}

fn can_borrow(species: Species, wanted: Move) -> bool {
    species.can_know(wanted) || set_moves(species).any(|known| known == wanted)
}

fn set_moves(species: Species) -> impl Iterator<Item = Move> {
    Set::all()
        .filter(move |set| set.species() == species)
        .flat_map(|set| set.moves().iter().flatten().copied())
}

/// Why the shop says no. Displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotSold,
    AlreadyOwned,
    Short { missing: u16 },
    NotOwned,
    CannotLearn,
    AlreadyKnown,
    CannotEvolve,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotSold => "The shop does not sell that.",
            Self::AlreadyOwned => "You own that already.",
            Self::Short { missing } => {
                return write!(
                    f,
                    "You need {missing} more BP. Win in the Arcade or the Dome."
                );
            }
            Self::NotOwned => "Buy that before you lend it.",
            Self::CannotLearn => "This species cannot learn that move.",
            Self::CannotEvolve => "It does not evolve into that.",
            Self::AlreadyKnown => "It knows that move already.",
        })
    }
}

impl core::error::Error for Refusal {}

/// Spends Battle Points on something that the player then owns for good.
pub fn buy(progress: &mut Progress, goods: Goods) -> Result<(), Refusal> {
    let (price, bit) = goods.price().zip(goods.bit()).ok_or(Refusal::NotSold)?;
    if progress.loans.owns(goods) {
        return Err(Refusal::AlreadyOwned);
    }
    if price > progress.battle_points {
        return Err(Refusal::Short {
            missing: price - progress.battle_points,
        });
    }
    progress.battle_points -= price;
    progress.loans.owned.0[bit / 8] |= 1 << (bit % 8);
    Ok(())
}
