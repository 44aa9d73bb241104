//! What is compared after each turn. `showdown/src/snapshot.ts` writes the same words.

use std::collections::BTreeMap;
use std::fmt::Debug;

use battle::{
    Battle, Boost, Event, Fighter, Hindrance, Member, MoveSlot, Request, Seat, Side, SideCondition,
    Status,
};
use dex::Move;

/// Each aspect of the battle, as a line of text.
pub type Snapshot = BTreeMap<String, String>;

/// Showdown's spelling of a name.
pub fn id(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}

pub fn move_id(move_: Move) -> String {
    match move_ {
        Move::ViceGrip => "visegrip".into(),
        Move::HiJumpKick => "highjumpkick".into(),
        Move::FaintAttack => "feintattack".into(),
        Move::SmellingSalt => "smellingsalts".into(),
        _ => id(move_),
    }
}

pub fn status_id(status: Status) -> &'static str {
    match status {
        Status::Sleep => "slp",
        Status::Poison => "psn",
        Status::BadPoison => "tox",
        Status::Burn => "brn",
        Status::Freeze => "frz",
        Status::Paralysis => "par",
    }
}

pub fn take(battle: &Battle, events: &[Event]) -> Snapshot {
    let parties = |describe: fn(&Member) -> String| {
        let party = |side| join(battle.party(side).iter().map(describe), " ");
        Side::ALL.map(party).join(" | ")
    };
    let fighters = |describe: fn(&Fighter) -> String| {
        let seat = |seat| battle.fighter(seat).map_or("-".into(), describe);
        Seat::ALL.map(seat).join(" | ")
    };
    let aspects = [
        ("order", order(events)),
        ("hp", parties(|member| member.hp.to_string())),
        (
            "status",
            parties(|m| m.status.map_or("-", status_id).into()),
        ),
        (
            "items",
            Side::ALL.map(|side| held_items(battle, side)).join(" | "),
        ),
        ("stages", fighters(stages)),
        ("moves", fighters(moves)),
        ("fighters", fighters(identity)),
        ("counters", fighters(counters)),
        ("field", field(battle)),
        ("winner", winner(battle)),
    ];
    aspects.map(|(name, value)| (name.into(), value)).into()
}

fn join(parts: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    let parts: Vec<_> = parts.map(|part| part.to_string()).collect();
    parts.join(separator)
}

fn order(events: &[Event]) -> String {
    let mut actions = Vec::new();
    let mut charging = None;
    for event in events {
        let (who, what) = match *event {
            Event::SentOut { who, .. } => (who, "in".into()),
            // A Power Herb makes one action of the charge and the strike.
            Event::Used { who, .. } if charging.take() == Some(who) => continue,
            Event::Used { who, move_, .. } | Event::TookOver { who, move_, .. } => {
                (who, move_id(move_))
            }
            Event::Charging { who, move_ } if move_ != Move::FocusPunch => {
                charging = Some(who);
                (who, move_id(move_))
            }
            Event::CannotMove {
                who,
                why: Hindrance::LostFocus,
            } => (who, move_id(Move::FocusPunch)),
            _ => continue,
        };
        actions.push(format!("{}:{what}", who as u8));
    }
    actions.join(" ")
}

/// An item that was knocked off is out of the battle, though its owner may pick up another.
fn held_items(battle: &Battle, side: Side) -> String {
    let out = side.seats().map(|seat| battle.fighter(seat));
    let held = battle.party(side).iter().zip(0..).map(|(member, index)| {
        let fighter = out
            .into_iter()
            .flatten()
            .find(|fighter| fighter.member == index);
        let item = fighter.map_or(member.item.filter(|_| !member.knocked_off), |fighter| {
            fighter.item
        });
        item.map_or("-".into(), id)
    });
    join(held, " ")
}

fn stages(fighter: &Fighter) -> String {
    join(Boost::ALL.iter().map(|&stat| fighter.stage(stat)), " ")
}

fn moves(fighter: &Fighter) -> String {
    let slot = |slot: &MoveSlot| format!("{}:{}", move_id(slot.move_), slot.pp);
    join(fighter.moves.iter().flatten().map(slot), " ")
}

fn identity(fighter: &Fighter) -> String {
    let mut types = fighter.types.map(id).to_vec();
    types.dedup();
    let mut words = vec![
        fighter.member.to_string(),
        format!("#{}", fighter.species as u16),
        types.join("/"),
        id(fighter.ability),
        format!("substitute:{}", fighter.substitute_hp()),
    ];
    words.extend(fighter.is_confused().then(|| "confused".into()));
    words.extend(fighter.hiding().map(|_| "hidden".into()));
    words.join(" ")
}

fn counters(fighter: &Fighter) -> String {
    let (sleep, toxic) = (fighter.sleep_turns(), fighter.toxic_turns());
    format!(
        "sleep:{sleep} toxic:{toxic} encore:{}",
        fighter.encore_turns()
    )
}

fn field(battle: &Battle) -> String {
    let side = |side| {
        let count = |&condition| battle.side_condition(side, condition);
        join(SideCondition::ALL.iter().map(count), " ")
    };
    let weather = battle.weather().map_or("clear".into(), id);
    let sides = Side::ALL.map(side).join(" | ");
    let (turns, room) = (battle.weather_turns(), battle.trick_room_turns());
    format!("{weather}:{turns} room:{room} | {sides}")
}

fn winner(battle: &Battle) -> String {
    match battle.request() {
        Request::Over(outcome) => outcome.winner().map_or("draw".into(), id),
        _ => "undecided".into(),
    }
}
