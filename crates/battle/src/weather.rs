//! How weather begins, goes on and ends. What it does to a move is with that move.

use dex::{Ability, Type};

use crate::alerts::Alerts;
use crate::fighter::count_down;
use crate::play::Play;
use crate::{Battle, Cause, Event, Hiding, Seat, Seats, Weather};

impl Battle {
    /// The weather, unless an ability suspends it.
    pub(crate) fn weather_in_effect(&self) -> Option<Weather> {
        self.weather_despite(self.standing)
    }

    pub(crate) fn weather_despite(&self, seats: Seats) -> Option<Weather> {
        self.weather
            .filter(|_| self.weather_suspender(seats).is_none())
    }

    fn weather_suspender(&self, mut seats: Seats) -> Option<Seat> {
        if !self.alerts.has(Alerts::CALM) {
            return None;
        }
        seats.find(|&seat| matches!(self.at(seat).ability, Ability::CloudNine | Ability::AirLock))
    }
}

impl Play<'_> {
    /// With `turns` at 0 it has no limit.
    pub fn set_weather(&mut self, weather: Weather, turns: u8, cause: Cause) {
        self.weather = Some(weather);
        self.weather_turns = turns;
        self.emit(Event::WeatherBegan { weather, cause });
        self.forecast();
    }

    /// Returns whether there is weather in effect afterwards.
    pub fn continue_weather(&mut self) -> bool {
        let Some(weather) = self.weather else {
            return false;
        };
        if count_down(&mut self.weather_turns) {
            self.weather = None;
            self.emit(Event::WeatherEnded(weather));
            return false;
        }
        self.emit(Event::WeatherContinues(weather));
        self.weather_suspender(self.standing)
            .is_none_or(|seat| !self.ability_acts(seat, self[seat].ability))
    }

    pub fn suffer_weather(&mut self, seat: Seat) {
        let fighter = &self[seat];
        let Some(weather) = self.weather else { return };
        let is_spared = match weather {
            _ if matches!(
                fighter.hiding(),
                Some(Hiding::Underground | Hiding::Underwater)
            ) =>
            {
                true
            }
            Weather::Sand => {
                [Type::Rock, Type::Ground, Type::Steel]
                    .into_iter()
                    .any(|type_| fighter.has_type(type_))
                    || self.ability_acts(seat, Ability::SandVeil)
            }
            Weather::Hail => fighter.has_type(Type::Ice),
            Weather::Sun | Weather::Rain | Weather::Fog => true,
        };
        if !is_spared {
            self.hurt(seat, self[seat].share(16), Cause::Weather(weather));
        }
    }
}
