//! One sentence for each event.

use alloc::{format, string::String};

use battle::{Boost, Event, Hiding, Outcome, Seat, SideCondition, Switch, Weather};
use dex::Move;

use crate::{Cast, labels};

impl Cast<'_> {
    /// What to tell the player. For `SentOut`, the cast must already hold the newcomer.
    pub fn narrate(&self, event: Event) -> String {
        match event {
            Event::TurnBegan { turn } => format!("Turn {turn}"),
            Event::SentOut { who, how, .. } => self.entrance(who, how),
            Event::Withdrew { who, how } => self.exit(who, how),
            Event::Fainted { who } => self.says(who, "faints!"),
            Event::Ended(outcome) => self.ending(outcome).into(),

            Event::Used { who, move_, .. } => format!("{} uses {}!", self.name(who), move_.name()),
            Event::Charging { who, move_ } => self.charging(who, move_),
            Event::Hid { who, place } => self.says(who, hiding(place)),
            Event::Reappeared { who } => self.says(who, "is back in view."),
            Event::CannotMove { who, why } => self.hindrance(who, why),
            Event::Troubled { who, by } => self.trouble(who, by),
            Event::Failed { who, why, .. } => self.failure(who, why),
            Event::TookOver { who, move_, with } => {
                let (taken, with) = (move_.name(), with.name());
                format!("{} takes over {taken} with {with}!", self.name(who))
            }
            Event::DrewMove { who } => self.says(who, "draws the move with Lightning Rod!"),
            Event::Magnitude(size) => format!("The quake measures {size}!"),
            Event::ForeseenAttack { who, move_ } => {
                format!("{} comes down on {}!", move_.name(), self.name(who))
            }

            Event::Hit {
                who,
                hp,
                effectiveness,
                critical,
            } => self.hit(who, Some(hp), effectiveness, critical),
            Event::SubstituteHit {
                who,
                effectiveness,
                critical,
            } => self.hit(who, None, effectiveness, critical),
            Event::HitCount(1) => "It lands once.".into(),
            Event::HitCount(count) => format!("It lands {count} times!"),
            Event::OneHitKnockOut => "One blow is all it takes!".into(),
            Event::HungOn { who, cause } => {
                self.because(who, cause, self.says(who, "holds on at 1 HP!"))
            }
            Event::Hurt { who, hp, cause } => self.hurt(who, hp, cause),
            Event::Healed { who, hp, cause } => self.healed(who, hp, cause),
            Event::StatusGiven { who, status, cause } => self.status_given(who, status, cause),
            Event::StatusCured { who, status, cause } => self.status_cured(who, status, cause),
            Event::PartyCured { side, move_ } => {
                format!("{} soothes {}.", move_.name(), self.team(side))
            }

            Event::StageChanged {
                who,
                stat,
                by,
                cause,
            } => self.because(who, cause, self.stage(who, stat, by)),
            Event::StageAtLimit { who, stat, rising } => {
                let limit = if rising { "its peak" } else { "rock bottom" };
                format!(
                    "{}'s {} is at {limit}.",
                    self.name(who),
                    labels::boost(stat)
                )
            }
            Event::StagesReset => "A haze wipes out every stat change.".into(),
            Event::StagesRestored { who } => self.says(who, "gets its lowered stats back."),
            Event::StagesCopied { who, from } => {
                format!(
                    "{} now has the stat changes of {}.",
                    self.name(who),
                    self.name(from)
                )
            }
            Event::Shielded { who, cause } => self.shielded(who, cause),
            Event::ConditionBegan {
                who,
                condition,
                cause,
            } => self.because(who, cause, self.condition_began(who, condition)),
            Event::ConditionEnded {
                who,
                condition,
                cause,
            } => self.because(who, cause, self.condition_ended(who, condition)),
            Event::PerishCount { who, count } => {
                format!("Perish Song: {count} left for {}.", self.name(who))
            }

            Event::Transformed { who, species, .. } => {
                format!("{} takes the shape of {}!", self.name(who), species.name())
            }
            Event::TypeChanged { who, type_, cause } => self.because(
                who,
                cause,
                format!("{} is now {} type.", self.name(who), type_.name()),
            ),
            Event::AbilityChanged {
                who,
                ability,
                cause,
            } => self.because(
                who,
                cause,
                format!("{} now has {}.", self.name(who), ability.name()),
            ),
            Event::MoveLearned { who, move_, .. } => {
                format!("{} picks up {}!", self.name(who), move_.name())
            }
            Event::PpLost {
                who, move_, amount, ..
            } => {
                format!("{}'s {} loses {amount} PP.", self.name(who), move_.name())
            }
            Event::PpRestored { who, move_ } => {
                format!("{}'s {} regains PP.", self.name(who), move_.name())
            }

            Event::ItemUsedUp { who, item } => {
                let verb = if item.is_berry() { "eats" } else { "uses up" };
                format!("{} {verb} its {}.", self.name(who), item.name())
            }
            Event::HitWeakened { item, .. } => format!("The {} softens the blow.", item.name()),
            Event::ItemGained { who, item, .. } => {
                format!("{} now holds the {}.", self.name(who), item.name())
            }
            Event::ItemLost { who, item, .. } => {
                format!("{} loses its {}!", self.name(who), item.name())
            }
            Event::CoinsScattered => "Loose change rolls across the floor.".into(),

            Event::SideConditionBegan {
                side,
                condition: SideCondition::Spikes,
            } => {
                format!("Spikes lie in wait for {}.", self.team(side))
            }
            Event::SideConditionBegan { side, condition } => {
                format!(
                    "{} now guards {}.",
                    labels::side_condition(condition),
                    self.team(side)
                )
            }
            Event::SideConditionEnded { side, condition } => {
                format!(
                    "No more {} for {}.",
                    labels::side_condition(condition),
                    self.team(side)
                )
            }
            Event::WeatherBegan { weather, cause } => {
                let owner = match cause {
                    battle::Cause::Ability(owner, _) => owner.opposite(),
                    _ => Seat::PlayerLeft,
                };
                self.because(owner, cause, forecast(weather)[0].into())
            }
            Event::WeatherContinues(weather) => forecast(weather)[1].into(),
            Event::WeatherEnded(weather) => forecast(weather)[2].into(),
            Event::TrickRoomBegan => {
                "Trick Room! For five turns, the slower Pokémon acts first.".into()
            }
            Event::TrickRoomEnded => "Trick Room is over. Speed counts again.".into(),
        }
    }

    fn ending(&self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won(side) if self.is_ours(side) => "You win the battle!",
            Outcome::Won(_) => "You lose the battle.",
            Outcome::Draw => "The battle is a draw.",
            Outcome::Forfeited(side) if self.is_ours(side) => "You give up the battle.",
            Outcome::Forfeited(_) => "The other team gives up. You win the battle!",
        }
    }

    fn entrance(&self, who: Seat, how: Switch) -> String {
        let name = self.role(who).name;
        match (how, self.role(who).trainer) {
            (Switch::Forced, _) => self.says(who, "is hauled onto the field!"),
            (Switch::BatonPass, _) => self.says(who, "takes the baton!"),
            (_, Some(trainer)) => format!("{trainer} calls on {name}!"),
            (_, None) => format!("You're up, {name}!"),
        }
    }

    fn exit(&self, who: Seat, how: Switch) -> String {
        let name = self.role(who).name;
        match (how, self.role(who).trainer) {
            (Switch::Forced, _) => self.says(who, "is driven off!"),
            (Switch::BatonPass, _) => self.says(who, "steps back."),
            (_, Some(trainer)) => format!("{trainer} recalls {name}."),
            (_, None) => format!("Take a breather, {name}."),
        }
    }

    fn charging(&self, who: Seat, move_: Move) -> String {
        match move_ {
            Move::Bide => self.says(who, "bides its time."),
            _ => format!("{} gets ready for {}.", self.name(who), move_.name()),
        }
    }

    fn stage(&self, who: Seat, stat: Boost, by: i8) -> String {
        let verb = if by > 0 { "rises" } else { "drops" };
        format!(
            "{}'s {} {verb} by {}.",
            self.name(who),
            labels::boost(stat),
            by.unsigned_abs()
        )
    }
}

const fn hiding(place: Hiding) -> &'static str {
    match place {
        Hiding::Sky => "soars out of reach!",
        Hiding::Underground => "tunnels out of sight!",
        Hiding::Underwater => "slips below the surface!",
    }
}

/// As the weather begins, goes on and ends.
const fn forecast(weather: Weather) -> [&'static str; 3] {
    match weather {
        Weather::Sun => [
            "The sun blazes down!",
            "The sun blazes on.",
            "Clouds cover the sun.",
        ],
        Weather::Rain => [
            "The clouds burst!",
            "The downpour goes on.",
            "The sky dries up.",
        ],
        Weather::Sand => [
            "Sand fills the air!",
            "The sand whirls on.",
            "The sand settles.",
        ],
        Weather::Hail => [
            "Hailstones rattle down!",
            "The hail rattles on.",
            "The last hailstone melts.",
        ],
        Weather::Fog => [
            "Fog rolls in. Moves will miss more often!",
            "The fog lingers.",
            "The fog lifts.",
        ],
    }
}
