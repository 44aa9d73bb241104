//! Plays one event: its message, its sound and its animation.

use assets::{Picture, picture};
use battle::{
    Battle, Cause, Condition, Effectiveness, Event, Failure, Hiding, Hindrance, Seat, Status,
    Switch,
};
use dex::{Ability, Move, Species, Target, Type};
use narration::MoveFacts;
use sprites::Look;

use super::{actor::Actor, stage::Stage};
use crate::ui::{Song, Sound, Ui};

fn status_particle(status: Status) -> &'static Picture {
    let type_ = match status {
        Status::Sleep => return &picture::SLEEP,
        Status::Poison | Status::BadPoison => Type::Poison,
        Status::Burn => Type::Fire,
        Status::Freeze => Type::Ice,
        Status::Paralysis => Type::Electric,
    };
    &picture::HITS[type_ as usize][0]
}

const fn castform_form(type_: Type) -> u8 {
    match type_ {
        Type::Fire => Look::SUNNY,
        Type::Water => Look::RAINY,
        Type::Ice => Look::SNOWY,
        _ => 0,
    }
}

impl<'a> Stage<'a> {
    pub fn play(&mut self, ui: &mut Ui, battle: &Battle, event: Event) {
        self.prepare(battle, event);
        let message = self.cast().narrate(event);
        self.log
            .add(&message, matches!(event, Event::TurnBegan { .. }));
        match event {
            // The menus show the turn, and a figure that comes back speaks for itself.
            Event::TurnBegan { .. } | Event::Reappeared { .. } => self.act(ui, event),
            Event::Used { .. }
            | Event::SentOut { .. }
            | Event::Withdrew { .. }
            | Event::Charging { .. }
            | Event::Troubled { .. }
            | Event::ForeseenAttack { .. }
            | Event::WeatherContinues(_)
            | Event::Ended(_) => {
                self.say(ui, &message, true);
                self.act(ui, event);
            }
            _ => {
                self.act(ui, event);
                self.say(ui, &message, false);
            }
        }
    }

    /// A newcomer joins the cast before the message that names it.
    fn prepare(&mut self, battle: &Battle, event: Event) {
        let Event::SentOut {
            who,
            member,
            hp,
            status,
            how,
            ..
        } = event
        else {
            return;
        };
        let entrant = &battle.party(who.side())[usize::from(member)];
        self.seen[who.side() as usize][usize::from(member)] = true;
        let actor = &mut self.actors[who as usize];
        *actor = Some(Actor {
            name: self.match_.name(battle, who.side(), member),
            build: entrant.build,
            look: self.match_.look(&entrant.build),
            hp,
            max_hp: entrant.max_hp(),
            status,
            on_field: true,
            hiding: false,
            substitute: how == Switch::BatonPass && actor.is_some_and(|old| old.substitute),
        });
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Actor<'a>)) {
        self.actors[seat as usize].as_mut().map(change);
    }

    fn act(&mut self, ui: &mut Ui, event: Event) {
        match event {
            Event::SentOut { who, .. } => self.enter(ui, who),
            Event::Withdrew { who, .. } => self.leave(ui, who, (6, 0)),
            Event::Fainted { who } => {
                self.slide_hp(ui, who, 0);
                ui.sound(Sound::Faint);
                self.actors[who as usize].inspect(|actor| ui.faint_cry(actor.look));
                self.leave(ui, who, (0, 2));
            }
            Event::Ended(outcome) if outcome.winner() == Some(self.match_.side()) => {
                self.celebrate(ui)
            }

            Event::Used { who, move_, target } => self.wind_up(ui, who, move_, target),
            Event::ForeseenAttack { who, move_ } => self.attack = Some((who, move_)),
            Event::TookOver { who, move_, .. } => self.attack = Some((who, move_)),
            Event::Charging { who, .. } => self.swirl(ui, who, &picture::SPARKLE),
            Event::Hit {
                who,
                hp,
                effectiveness,
                ..
            } => {
                self.strike(ui, who, effectiveness);
                self.slide_hp(ui, who, hp);
            }
            Event::SubstituteHit {
                who, effectiveness, ..
            } => self.strike(ui, who, effectiveness),
            Event::Failed {
                who,
                user,
                why: Failure::Missed,
            } if who != user => self.dodge(ui, who),
            Event::Hurt { who, hp, .. } => {
                ui.sound(Sound::WeakHit);
                self.shudder(ui, who);
                self.slide_hp(ui, who, hp);
            }
            Event::Healed { who, hp, .. } => {
                ui.sound(Sound::Heal);
                self.shower(ui, who, &picture::HEAL, true);
                self.slide_hp(ui, who, hp);
            }
            Event::StageChanged { who, by, .. } => {
                let (sound, art) = if by > 0 {
                    (Sound::StatUp, &picture::STAT_UP)
                } else {
                    (Sound::StatDown, &picture::STAT_DOWN)
                };
                ui.sound(sound);
                self.shower(ui, who, art, by > 0);
            }

            Event::WeatherBegan { weather, .. } => self.sky.set(Some(weather)),
            Event::WeatherEnded(_) => self.sky.set(None),
            Event::TrickRoomBegan | Event::TrickRoomEnded => {
                self.trick_room = event == Event::TrickRoomBegan;
                self.draw_scene(ui);
            }
            _ => {
                self.afflict(ui, event);
                self.reshape(ui, event);
            }
        }
    }

    /// Events that put something on a Pokémon, or remind the player of it.
    fn afflict(&mut self, ui: &mut Ui, event: Event) {
        match event {
            Event::StatusGiven { who, status, .. } => {
                ui.sound(Sound::Status);
                self.swirl(ui, who, status_particle(status));
                self.change(who, |actor| actor.status = Some(status));
                self.draw_health_box(ui, who);
            }
            Event::StatusCured { who, .. } => {
                self.change(who, |actor| actor.status = None);
                self.draw_health_box(ui, who);
            }
            Event::ConditionBegan { who, condition, .. }
            | Event::Troubled { who, by: condition } => match condition {
                Condition::Confusion => self.swirl(ui, who, &picture::CONFUSION),
                Condition::Infatuation(_) => self.shower(ui, who, &picture::LOVE, true),
                _ => {}
            },
            Event::CannotMove {
                who,
                why: Hindrance::Asleep,
            } => self.shower(ui, who, &picture::SLEEP, true),
            Event::CannotMove { who, .. } => self.shudder(ui, who),
            _ => {}
        }
    }

    /// Events that change what a figure looks like.
    fn reshape(&mut self, ui: &mut Ui, event: Event) {
        let who = match event {
            Event::Hid { who, place } => {
                self.change(who, |actor| actor.hiding = true);
                return self.vanish(ui, who, (0, if place == Hiding::Sky { -8 } else { 2 }));
            }
            Event::Reappeared { who } => {
                self.change(who, |actor| actor.hiding = false);
                who
            }
            Event::ConditionBegan {
                who,
                condition: Condition::Substitute,
                ..
            }
            | Event::ConditionEnded {
                who,
                condition: Condition::Substitute,
                ..
            } => {
                self.change(who, |actor| {
                    actor.substitute = matches!(event, Event::ConditionBegan { .. })
                });
                who
            }
            Event::Transformed { who, into, species } => {
                let form = self.actors[into as usize].map_or(0, |model| model.build.form);
                self.change(who, |actor| {
                    actor.look = Look::new(species, form, actor.build.shiny)
                });
                return self.appear(ui, who);
            }
            Event::TypeChanged {
                who,
                type_,
                cause: Cause::Ability(_, Ability::Forecast),
            } => {
                self.change(who, |actor| {
                    actor.look =
                        Look::new(Species::Castform, castform_form(type_), actor.build.shiny)
                });
                return self.appear(ui, who);
            }
            _ => return,
        };
        self.pose(ui, who);
    }

    fn enter(&mut self, ui: &mut Ui, who: Seat) {
        self.throw_capsule(ui, who);
        ui.sound(Sound::SendOut);
        self.draw_health_box(ui, who);
        self.appear(ui, who);
        self.actors[who as usize].inspect(|actor| ui.cry(actor.look));
        if self.actors[who as usize].is_some_and(|actor| actor.build.shiny) {
            self.swirl(ui, who, &picture::SPARKLE);
        }
    }

    fn celebrate(&mut self, ui: &mut Ui) {
        ui.music(Song::Victory);
        for seat in self.match_.side().seats() {
            if self.actors[seat as usize].is_some_and(|actor| actor.on_field) {
                self.hop(ui, seat);
                self.appear(ui, seat);
            }
        }
    }

    fn leave(&mut self, ui: &mut Ui, who: Seat, drift: (i32, i32)) {
        self.change(who, |actor| actor.on_field = false);
        self.vanish(ui, who, drift);
        self.draw_health_box(ui, who);
    }

    fn type_of(&self, user: Seat, move_: Move) -> Type {
        let actor = self.actors[user as usize].as_ref();
        actor.map_or(move_.move_type(), |actor| {
            MoveFacts::of(move_, &actor.build, self.sky.weather()).type_
        })
    }

    /// An attack is shown when it lands; a status move at once.
    fn wind_up(&mut self, ui: &mut Ui, who: Seat, move_: Move, target: Seat) {
        self.attack = Some((who, move_));
        if !move_.is_damaging() {
            let type_ = move_.move_type();
            ui.sound(Sound::Move(type_));
            self.hop(ui, who);
            let centre = if move_.target() == Target::User {
                who
            } else {
                target
            };
            self.swirl(ui, centre, &picture::HITS[type_ as usize][0]);
        }
    }

    fn strike(&mut self, ui: &mut Ui, target: Seat, effectiveness: Effectiveness) {
        let Some((user, move_)) = self.attack else {
            return;
        };
        let type_ = self.type_of(user, move_);
        ui.sound(Sound::Move(type_));
        if user == target {
            self.swirl(ui, target, &picture::HITS[type_ as usize][1]);
        } else if move_.makes_contact() {
            self.lunge(ui, user, target);
        } else {
            self.shoot(ui, user, target, type_);
        }
        ui.sound(if effectiveness == Effectiveness::Super {
            Sound::StrongHit
        } else {
            Sound::WeakHit
        });
        self.burst(ui, target, type_, 1 + 2 * effectiveness as i32);
    }
}
