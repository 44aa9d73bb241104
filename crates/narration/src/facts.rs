//! What the move menu says of a move.

use alloc::{format, string::String};

use battle::{Weather, quarters_against};
use dex::{Ability, Build, Move, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Power {
    None,
    Known(u8),
    /// Worked out when the move is used, and then scaled by type as usual.
    Variable,
    /// The type chart can only stop it.
    Exact,
    /// The type chart has no say at all.
    Typeless(u8),
}

/// A move as this Pokémon would use it in this weather.
#[derive(Clone, Copy, Debug)]
pub struct MoveFacts {
    pub type_: Type,
    move_: Move,
    power: Power,
    accuracy: u8,
}

impl MoveFacts {
    pub fn of(move_: Move, user: &Build, weather: Option<Weather>) -> Self {
        let by_friendship =
            |friendship: u8| Power::Known((u16::from(friendship) * 2 / 5).max(1) as u8);
        let listed = move_.move_type();
        let (type_, power) = match (move_, weather) {
            (Move::HiddenPower, _) => {
                let hidden = user.hidden_power();
                (hidden.move_type, Power::Known(hidden.power))
            }
            (Move::WeatherBall, Some(Weather::Sun)) => (Type::Fire, Power::Known(100)),
            (Move::WeatherBall, Some(Weather::Rain)) => (Type::Water, Power::Known(100)),
            (Move::WeatherBall, Some(Weather::Sand)) => (Type::Rock, Power::Known(100)),
            (Move::WeatherBall, Some(Weather::Hail)) => (Type::Ice, Power::Known(100)),
            (Move::WeatherBall, Some(Weather::Fog)) => (listed, Power::Known(100)),
            (Move::Return, _) => (listed, by_friendship(user.friendship)),
            (Move::Frustration, _) => (listed, by_friendship(u8::MAX - user.friendship)),
            (
                Move::Flail
                | Move::Reversal
                | Move::LowKick
                | Move::Magnitude
                | Move::Present
                | Move::SpitUp
                | Move::Eruption
                | Move::WaterSpout,
                _,
            ) => (listed, Power::Variable),
            (Move::FutureSight | Move::DoomDesire | Move::BeatUp | Move::Struggle, _) => {
                (listed, Power::Typeless(move_.power()))
            }
            _ => match move_.power() {
                0 => (listed, Power::None),
                1 => (listed, Power::Exact),
                power => (listed, Power::Known(power)),
            },
        };
        Self {
            type_,
            move_,
            power,
            accuracy: move_.accuracy(),
        }
    }

    pub fn power_label(&self) -> String {
        match self.power {
            Power::None => "Status".into(),
            Power::Known(power) | Power::Typeless(power) => format!("Power {power}"),
            Power::Variable | Power::Exact => "Power varies".into(),
        }
    }

    pub fn accuracy_label(&self) -> String {
        match self.accuracy {
            0 => "Acc. –".into(),
            accuracy => format!("Acc. {accuracy}%"),
        }
    }

    /// The type chart's multiplier against these types; `None` for a move that does no damage.
    pub fn effect_label(&self, defender: [Type; 2]) -> Option<&'static str> {
        self.effect_label_with(defender, None)
    }

    /// The same, with what the defender's ability makes of it.
    pub fn effect_label_with(
        &self,
        defender: [Type; 2],
        ability: Option<Ability>,
    ) -> Option<&'static str> {
        let quarters = quarters_against((Some(self.move_), self.type_), defender, ability);
        Some(match (self.power, quarters) {
            (Power::None, _) => return None,
            (Power::Typeless(_), _) | (Power::Exact, 1..) | (_, 4) => "×1",
            (_, 0) => "×0",
            (_, 1) => "×¼",
            (_, 2) => "×½",
            (_, 8) => "×2",
            _ => "×4",
        })
    }
}
