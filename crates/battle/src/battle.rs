//! The state of a battle, and what can be read from it.

use dex::{Ability, Item, Move};

use crate::alerts::Alerts;
use crate::fighter::Timed;
use crate::play::Play;
use crate::rarely::rarely;
use crate::turn::{Order, Phase};
use crate::{
    BadPartySize, Dice, Entrant, Fighter, Format, Log, Member, PARTY_LIMIT, Request, Rules, Seat,
    Seats, Setup, Side, SideCondition, Weather,
};

const TRICK_ROOM_TURNS: u8 = 5;

/// A whole battle. It holds no pointer, so a clone is a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
// In this order what is read most lies within a short offset, which makes shorter instructions.
#[repr(C)]
pub struct Battle {
    /// Those of all four fighters together.
    pub(crate) alerts: Alerts,
    pub(crate) format: Format,
    pub(crate) rules: Rules,
    pub(crate) request: Request,
    pub(crate) phase: Phase,
    pub(crate) turn: u16,
    /// Seats that the request is for.
    pub(crate) asked: Seats,
    /// Those of them that have yet to answer.
    pub(crate) choosers: Seats,
    /// Seats with a Pokémon that has not fainted.
    pub(crate) standing: Seats,
    /// Those, and the seats of fainted Pokémon that are not yet known to have no replacement.
    pub(crate) seated: Seats,
    /// Empty seats that need no new search for a replacement until someone leaves the field.
    pub(crate) abandoned: Seats,
    /// Seats that have yet to act this turn.
    pub(crate) waiting: Seats,
    /// The order of the turn's actions, and then of its end.
    pub(crate) queue: [Seat; 4],
    pub(crate) orders: [Order; 4],
    /// The member chosen as a replacement, or to take the baton.
    pub(crate) incoming: u8,
    pub(crate) quick_claws_act: bool,
    pub(crate) weather: Option<Weather>,
    /// 0 for weather with no limit.
    pub(crate) weather_turns: u8,
    pub(crate) trick_room_turns: u8,
    pub(crate) fighters: [Fighter; 4],
    pub(crate) spots: [Spot; 4],
    pub(crate) teams: [Team; 2],
}

const _: () = assert!(size_of::<Battle>() <= 1700, "the GBA's stack holds a copy");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Team {
    /// Only the first `size` are in the party.
    pub members: [Member; PARTY_LIMIT],
    pub size: u8,
    /// A bit for each member that has fainted.
    pub fainted: u8,
    /// Turns left, or layers of Spikes.
    pub conditions: [u8; SideCondition::ALL.len()],
    /// Who used Follow Me this turn.
    pub centre_of_attention: Option<Seat>,
}

/// What belongs to a seat, whoever is in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot {
    pub wish_turns: u8,
    pub foreseen: Option<Timed<Foreseen>>,
    /// For Recycle.
    pub used_item: Option<Item>,
    pub aftermath: Option<Aftermath>,
}

/// What Future Sight or Doom Desire did. The cartridge wipes its record of a hit after each
/// action, so this one is still there during the next turn's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aftermath {
    pub wounded: bool,
    pub band_holds: bool,
}

/// Future Sight or Doom Desire on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Foreseen {
    pub move_: Move,
    pub from: Seat,
    pub damage: u16,
}

impl Team {
    fn new(side: Side, entrants: &[Entrant], format: Format) -> Result<Self, BadPartySize> {
        let least = if format == Format::Multi { 2 } else { 1 };
        if !(least..=PARTY_LIMIT).contains(&entrants.len()) {
            return Err(BadPartySize(side));
        }
        let mut members = [Member::new(&entrants[0]); PARTY_LIMIT];
        for (member, entrant) in members.iter_mut().zip(entrants).skip(1) {
            *member = Member::new(entrant);
        }
        Ok(Self {
            members,
            size: entrants.len() as u8,
            fainted: 0,
            conditions: Default::default(),
            centre_of_attention: None,
        })
    }
}

impl Battle {
    /// Sends out the leads and lets their abilities act.
    pub fn start(
        setup: &Setup,
        dice: &mut dyn Dice,
        log: &mut dyn Log,
    ) -> Result<Self, BadPartySize> {
        let teams = [
            Team::new(Side::Player, setup.player, setup.format)?,
            Team::new(Side::Opponent, setup.opponent, setup.format)?,
        ];
        let mut battle = Self {
            format: setup.format,
            rules: setup.rules,
            request: Request::Underway,
            phase: Phase::Actions,
            turn: 0,
            asked: Seats::NONE,
            choosers: Seats::NONE,
            standing: Seats::NONE,
            seated: Seats::NONE,
            abandoned: Seats::NONE,
            waiting: Seats::NONE,
            queue: Seat::ALL,
            orders: [Order::None; 4],
            incoming: 0,
            quick_claws_act: false,
            weather: setup.weather,
            weather_turns: 0,
            trick_room_turns: if setup.trick_room {
                TRICK_ROOM_TURNS
            } else {
                0
            },
            fighters: [Fighter {
                alerts: Alerts::NONE,
                ..Fighter::new(0, &teams[0].members[0])
            }; 4],
            alerts: Alerts::NONE,
            spots: Default::default(),
            teams,
        };
        Play::new(&mut battle, dice, log).open_battle();
        battle.store_fighters();
        Ok(battle)
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// How many turns have begun.
    pub fn turn(&self) -> u16 {
        self.turn
    }

    /// In the order of the [`Setup`], which never changes.
    pub fn party(&self, side: Side) -> &[Member] {
        let team = self.team(side);
        &team.members[..usize::from(team.size)]
    }

    /// `None` if the seat is empty or its Pokémon has fainted.
    pub fn fighter(&self, seat: Seat) -> Option<&Fighter> {
        self.standing.contains(seat).then(|| self.at(seat))
    }

    /// The weather, even while Cloud Nine or Air Lock suspends it.
    pub fn weather(&self) -> Option<Weather> {
        self.weather
    }

    /// Turns left, counting the one being chosen or played; 0 for weather with no limit, or none.
    pub fn weather_turns(&self) -> u8 {
        self.weather_turns
    }

    /// Turns left, counting the one being chosen or played.
    pub fn trick_room_turns(&self) -> u8 {
        self.trick_room_turns
    }

    /// Turns left, or layers of Spikes; 0 if the side does not have it.
    pub fn side_condition(&self, side: Side, condition: SideCondition) -> u8 {
        self.team(side).conditions[condition as usize]
    }

    /// The last Pokémon to stand in `seat`, even if it has fainted.
    pub(crate) fn at(&self, seat: Seat) -> &Fighter {
        &self.fighters[seat as usize]
    }

    pub(crate) fn team(&self, side: Side) -> &Team {
        &self.teams[side as usize]
    }

    pub(crate) fn team_mut(&mut self, side: Side) -> &mut Team {
        &mut self.teams[side as usize]
    }

    pub(crate) fn member(&self, seat: Seat) -> &Member {
        &self.team(seat.side()).members[usize::from(self.at(seat).member)]
    }

    pub(crate) fn member_mut(&mut self, seat: Seat) -> &mut Member {
        let index = usize::from(self.at(seat).member);
        &mut self.team_mut(seat.side()).members[index]
    }

    pub(crate) fn has_screen(&self, seat: Seat, condition: SideCondition) -> bool {
        rarely(self.side_condition(seat.side(), condition) != 0)
    }

    /// The seats that the format uses.
    pub(crate) fn seats(&self) -> Seats {
        let left = Seats::only(Seat::PlayerLeft).with(Seat::OpponentLeft);
        match self.format {
            Format::Single => left,
            Format::Double | Format::Multi => {
                left.with(Seat::PlayerRight).with(Seat::OpponentRight)
            }
        }
    }

    pub(crate) fn foes(&self, seat: Seat) -> Seats {
        self.standing.on(seat.side().other())
    }

    /// The standing Pokémon that pass `test`. Most rules concern nobody on most turns, and this
    /// finds that out without a branch for each seat.
    #[inline(always)]
    pub(crate) fn those(&self, test: impl Fn(&Fighter) -> bool) -> Seats {
        let [a, b, c, d] = &self.fighters;
        self.standing.keep([test(a), test(b), test(c), test(d)])
    }

    /// The first of `seats` that has `ability`.
    pub(crate) fn find_ability(&self, mut seats: Seats, ability: Ability) -> Option<Seat> {
        seats.find(|&seat| self.at(seat).ability == ability)
    }

    #[inline]
    pub(crate) fn store_fighter(&mut self, seat: Seat) {
        let fighter = &self.fighters[seat as usize];
        fighter.store(&mut self.teams[seat.side() as usize].members[usize::from(fighter.member)]);
    }

    pub(crate) fn store_fighters(&mut self) {
        for seat in self.standing {
            self.store_fighter(seat);
        }
    }
}
