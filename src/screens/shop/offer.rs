//! What a Pokémon can borrow, slot by slot, and the words for each thing.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use dex::{Ability, Build, Item, Move, Nature, Species, Stat};
use narration::explain;
use rules::{
    Member,
    shop::{self, Goods, Lesson, Loans, Refusal, Spread, Training, WARES},
};

use crate::screens::summary::{move_figures, nature_effect};

#[derive(Clone, Copy)]
pub enum Slot {
    Item,
    Move(usize),
    Lesson(Lesson),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Item(Item),
    Move(Move),
    Spread(Spread),
    Nature(Nature),
    Ability(Ability),
    Evolution(Species),
}

impl Slot {
    pub const ALL: [Self; 9] = [
        Self::Item,
        Self::Move(0),
        Self::Move(1),
        Self::Move(2),
        Self::Move(3),
        Self::Lesson(Lesson::Effort),
        Self::Lesson(Lesson::Nature),
        Self::Lesson(Lesson::Ability),
        Self::Lesson(Lesson::Evolution),
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Item => "Item",
            Self::Move(_) => "Move",
            Self::Lesson(lesson) => ["EVs", "Nature", "Ability", "Form"][lesson as usize],
        }
    }

    /// What `build` has here.
    pub fn of(self, build: &Build) -> Option<Offer> {
        match self {
            Self::Item => build.item.map(Offer::Item),
            Self::Move(slot) => build.moves[slot].map(Offer::Move),
            Self::Lesson(Lesson::Effort) => Spread::all()
                .find(|it| it.evs() == build.evs)
                .map(Offer::Spread),
            Self::Lesson(Lesson::Nature) => Some(Offer::Nature(build.nature)),
            Self::Lesson(Lesson::Ability) => Some(Offer::Ability(build.ability)),
            Self::Lesson(Lesson::Evolution) => Some(Offer::Evolution(build.species)),
        }
    }

    pub fn name_in(self, build: &Build) -> String {
        match (self.of(build), self) {
            (Some(offer), _) => offer.name(),
            (None, Self::Lesson(_)) => {
                let total: u32 = build.evs.0.into_iter().map(u32::from).sum();
                format!("{total} of 510")
            }
            (None, _) => "None".into(),
        }
    }

    pub fn is_lent(self, loans: &Loans, member: &Member) -> bool {
        match self {
            Self::Item => loans.of(member.id).item.is_some(),
            Self::Move(slot) => loans.of(member.id).moves[slot].is_some(),
            Self::Lesson(lesson) => loans.training(member.id).uses(lesson),
        }
    }

    /// The Pokémon as it fights, but with its own in this slot.
    pub fn unlent(self, loans: &Loans, member: &Member) -> Build {
        match self {
            Self::Lesson(lesson) => without(loans.training(member.id), lesson).apply(member.build),
            _ => member.build,
        }
    }

    pub fn offers(self, loans: &Loans, member: &Member) -> Vec<Offer> {
        let species = loans.apply(member).species;
        match self {
            Self::Item => WARES.iter().map(|ware| Offer::Item(ware.item)).collect(),
            Self::Move(_) => shop::moves_for(species).map(Offer::Move).collect(),
            Self::Lesson(Lesson::Effort) => Spread::all().map(Offer::Spread).collect(),
            Self::Lesson(Lesson::Nature) => Nature::ALL.map(Offer::Nature).into(),
            Self::Lesson(Lesson::Ability) => {
                let own = self.unlent(loans, member).ability;
                let others = species.abilities().into_iter().filter(|&it| it != own);
                others.map(Offer::Ability).collect()
            }
            Self::Lesson(Lesson::Evolution) => shop::evolutions(member.build.species)
                .map(Offer::Evolution)
                .collect(),
        }
    }

    /// `None` takes the loan back.
    pub fn lend(
        self,
        loans: &mut Loans,
        member: &Member,
        offer: Option<Offer>,
    ) -> Result<(), Refusal> {
        let mut training = loans.training(member.id);
        match (self, offer) {
            (_, Some(Offer::Item(item))) => return loans.lend_item(member.id, Some(item)),
            (Self::Item, _) => return loans.lend_item(member.id, None),
            (Self::Move(slot), Some(Offer::Move(lent))) => {
                return loans.lend_move(member, slot, Some(lent));
            }
            (Self::Move(slot), _) => return loans.lend_move(member, slot, None),
            (_, Some(Offer::Spread(spread))) => training.spread = Some(spread),
            (_, Some(Offer::Nature(nature))) => training.nature = Some(nature),
            (_, Some(Offer::Ability(_))) => training.other_ability = true,
            (_, Some(Offer::Evolution(later))) => training.evolved = Some(later),
            (Self::Lesson(lesson), _) => training = without(training, lesson),
        }
        loans.train(member, training)
    }
}

fn without(mut training: Training, lesson: Lesson) -> Training {
    match lesson {
        Lesson::Effort => training.spread = None,
        Lesson::Nature => training.nature = None,
        Lesson::Ability => training.other_ability = false,
        Lesson::Evolution => training.evolved = None,
    }
    training
}

impl Offer {
    /// What must be owned in order to lend it.
    pub fn goods(self) -> Goods {
        match self {
            Self::Item(item) => Goods::Item(item),
            Self::Move(taught) => Goods::Move(taught),
            Self::Spread(_) => Goods::Lesson(Lesson::Effort),
            Self::Nature(_) => Goods::Lesson(Lesson::Nature),
            Self::Ability(_) => Goods::Lesson(Lesson::Ability),
            Self::Evolution(_) => Goods::Lesson(Lesson::Evolution),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Item(item) => item.name(),
            Self::Move(taught) => taught.name(),
            Self::Spread(spread) => return spread.to_string().replace(" and ", ", "),
            Self::Nature(nature) => nature.name(),
            Self::Ability(ability) => ability.name(),
            Self::Evolution(species) => species.name(),
        }
        .into()
    }

    /// At most three lines, for a Pokémon that fights as `build`.
    pub fn describe(self, build: &Build) -> String {
        let stats = |build: Build| {
            let [hp, attack, defense, special, guard, speed] = [
                Stat::Hp,
                Stat::Attack,
                Stat::Defense,
                Stat::SpAttack,
                Stat::SpDefense,
                Stat::Speed,
            ]
            .map(|stat| Build { level: 50, ..build }.stat(stat));
            format!(
                "At level 50: HP {hp}, Attack {attack}, Defense {defense},\nSp. Atk {special}, Sp. Def {guard}, Speed {speed}."
            )
        };
        match self {
            Self::Item(item) => explain::item(item),
            Self::Move(it) => format!(
                "{}\n{}",
                move_figures(it, it.power(), 0),
                explain::move_(it)
            ),
            Self::Spread(spread) => {
                let evs = spread.evs();
                format!(
                    "Its 510 effort points go to these stats.\n{}",
                    stats(Build { evs, ..*build })
                )
            }
            Self::Nature(nature) => nature_effect(nature),
            Self::Ability(ability) => explain::ability(ability).into(),
            Self::Evolution(species) => {
                format!(
                    "It fights as {}.\n{}",
                    species.name(),
                    stats(Build { species, ..*build })
                )
            }
        }
    }
}
