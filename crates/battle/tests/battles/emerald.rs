//! Replays battles that Emerald's own code played. `tests/emerald/README.md` gives their format.

use std::fmt::Debug;
use std::io::read_to_string;

use battle::{
    Battle, Boost, Choice, Dice, Entrant, Event, Fighter, Format, Request, Roll, Rules, Seat,
    Setup, Side, SideCondition,
};
use dex::{Ability, Build, Gender, Item, Move, Nature, Species, Stats};
use flate2::read::GzDecoder;
use serde_json::{Map, Value, from_value, json};

type State = Map<String, Value>;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn id(value: impl Debug) -> String {
    format!("{value:?}").to_lowercase()
}

fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, wanted: &Value) -> T {
    let found = all
        .iter()
        .find(|&&one| name(one).eq_ignore_ascii_case(text(wanted)));
    *found.unwrap_or_else(|| panic!("nothing is called {wanted}"))
}

fn entrant(member: &Value) -> Entrant {
    let move_ = |name| named(Move::ALL, Move::name, name);
    let moves: Vec<_> = list(&member["moves"]).iter().map(move_).collect();
    let stats = |key: &str| Stats(from_value(member[key].clone()).unwrap());
    let byte = |key: &str| from_value(member[key].clone()).unwrap();
    let species = named(Species::ALL, Species::name, &member["species"]);
    let item = Some(&member["item"]).filter(|item| !item.is_null());
    let build = Build {
        gender: match text(&member["gender"]) {
            "male" => Gender::Male,
            "female" => Gender::Female,
            _ => Gender::Genderless,
        },
        ability: named(Ability::ALL, Ability::name, &member["ability"]),
        nature: named(&Nature::ALL, Nature::name, &member["nature"]),
        ivs: stats("ivs"),
        evs: stats("evs"),
        friendship: byte("friendship"),
        item: item.map(|item| named(Item::ALL, Item::name, item)),
        ..Build::new(species, byte("level"), &moves)
    };
    assert_eq!(json!(build.stats().0), member["stats"], "{member}");
    build.into()
}

struct RecordedLuck<'a> {
    policy: &'a str,
    seed: &'a Value,
    turn: usize,
}

impl Dice for RecordedLuck<'_> {
    fn roll(&mut self, roll: Roll, who: Seat, bound: u16) -> u16 {
        use Roll::*;
        let key = format!("{} {} {roll:?} {}", self.seed, self.turn, who as u8);
        let hash = key.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        });
        let hashed =
            (((hash ^ hash >> 16).wrapping_mul(0x045D_9F3B) >> 8) % u32::from(bound)) as u16;
        let low_under = |policy| if self.policy == policy { 0 } else { bound - 1 };
        match roll {
            _ if self.policy == "mixed" => hashed,
            Accuracy => 0,
            Critical => low_under("critical"),
            Damage => low_under("shortest"),
            AddedEffect | ContactAbility | KingsRock | FocusBand | QuickClaw | ShedSkin => {
                low_under("effects")
            }
            FullParalysis | ConfusionSelfHit | Immobilized | Protect | ResistForcedSwitch => {
                bound - 1
            }
            SleepTurns | ConfusionTurns | BindTurns | DisableTurns | EncoreTurns | RampageTurns
            | UproarTurns | HitCount | Spite | Thaw
                if matches!(self.policy, "shortest" | "longest") =>
            {
                low_under("shortest")
            }
            _ => hashed,
        }
    }
}

fn fighter_state(battle: &Battle, seat: Seat, fighter: &Fighter) -> Value {
    let slots = || fighter.moves.iter().flatten();
    let may = battle.choosers().contains(seat).then(|| {
        let usable = (0..4).filter(|&slot| battle.check_move(seat, slot).is_ok());
        let can_switch = (0..6).any(|member| battle.check_switch(seat, member).is_ok());
        let words = usable.map(|slot| slot.to_string());
        String::from_iter(words.chain(can_switch.then(|| "s".into())))
    });
    json!({
        "member": fighter.member,
        "moves": Vec::from_iter(slots().map(|slot| slot.move_.name().to_lowercase())),
        "pp": Vec::from_iter(slots().map(|slot| slot.pp)),
        "stages": Boost::ALL.map(|stat| fighter.stage(stat)),
        "types": fighter.types.map(id),
        "ability": fighter.ability.name().to_lowercase(),
        "item": fighter.item.map(|item| item.name().to_lowercase()),
        "substitute": fighter.substitute_hp(),
        "confused": fighter.is_confused(),
        "may": may,
    })
}

/// Every key that counts at this point of the battle.
fn state(battle: &Battle) -> State {
    let mut state = State::new();
    let mut add = |prefix: String, values: Value| {
        for (key, value) in values.as_object().unwrap() {
            state.insert(format!("{prefix}{key}"), value.clone());
        }
    };
    let sides = [(Side::Player, 'p'), (Side::Opponent, 'o')];
    for (side, letter) in sides {
        for (index, member) in battle.party(side).iter().enumerate() {
            let item = member.item.map(|item| item.name().to_lowercase());
            let values = json!({"hp": member.hp, "status": member.status.map(id), "item": item});
            add(format!("{letter}{index}."), values);
        }
    }
    if let Request::Over(outcome) = battle.request() {
        let result = outcome.winner().map_or("draw".into(), id);
        add(String::new(), json!({ "result": result }));
        return state;
    }
    let weather = battle.weather().map(id);
    add(String::new(), json!({"weather": weather, "result": null}));
    for (side, letter) in sides {
        let turns = SideCondition::ALL.map(|condition| battle.side_condition(side, condition));
        add(format!("{letter}."), json!({ "side": turns }));
    }
    for seat in Seat::ALL {
        let values = battle
            .fighter(seat)
            .map_or(json!({"member": null}), |fighter| {
                fighter_state(battle, seat, fighter)
            });
        add(format!("{}.", seat as u8), values);
    }
    state
}

/// Adds `changes` to what Emerald has shown, and requires the battle to be in that state.
fn compare(battle: &Battle, emerald: &mut Value, changes: &Value) -> Result<(), String> {
    for (key, value) in changes.as_object().unwrap() {
        emerald[key] = value.clone();
    }
    match state(battle)
        .iter()
        .find(|&(key, ours)| emerald[key] != *ours)
    {
        Some((key, ours)) => Err(format!("{key} is {ours}, not {}", emerald[key])),
        None => Ok(()),
    }
}

fn parse_choice(line: &Value) -> (Seat, Choice) {
    let words: Vec<_> = text(line).split(' ').collect();
    let number = |index: usize| words[index].parse::<u8>().unwrap();
    let seat = |index| Seat::ALL[usize::from(number(index))];
    let choice = match words[1] {
        "move" => Choice::Move {
            slot: number(2),
            target: (words.len() > 3).then(|| seat(3)),
        },
        "struggle" => Choice::Struggle,
        _ => Choice::Switch(number(2)),
    };
    (seat(0), choice)
}

fn play_turn(battle: &mut Battle, luck: &mut RecordedLuck, turn: &Value) -> Result<(), String> {
    let mut choices: Vec<_> = list(&turn["choices"]).iter().map(parse_choice).collect();
    let mut order = Vec::new();
    let mut log = |event| match event {
        Event::Used { who, move_, .. } => {
            order.push(format!("{} {}", who as u8, move_.name().to_lowercase()));
        }
        Event::SentOut { who, member, .. } => order.push(format!("{} in {member}", who as u8)),
        _ => {}
    };
    loop {
        for seat in battle.choosers() {
            let next = choices.iter().position(|choice| choice.0 == seat);
            let (_, choice) = choices.remove(next.ok_or(format!("{seat:?} is asked to choose"))?);
            let chosen = battle.choose(seat, choice);
            chosen.map_err(|why| format!("{choice:?} of {seat:?} is refused: {why:?}"))?;
        }
        battle.advance(luck, &mut log);
        if matches!(battle.request(), Request::Actions | Request::Over(_)) {
            break;
        }
    }
    if json!(order) != turn["order"] {
        return Err(format!("the order is {order:?}, not {}", turn["order"]));
    }
    Ok(())
}

/// Fails with the first difference.
fn replay(recording: &Value) -> Result<(), String> {
    let party = |key: &str| Vec::from_iter(list(&recording[key]).iter().map(entrant));
    let (player, opponent) = (party("player"), party("opponent"));
    let format = match text(&recording["format"]) {
        "single" => Format::Single,
        _ => Format::Double,
    };
    let setup = Setup {
        rules: match text(&recording["rules"]) {
            "link" => Rules::Link,
            _ => Rules::Frontier,
        },
        ..Setup::new(format, &player, &opponent)
    };
    let mut luck = RecordedLuck {
        policy: text(&recording["luck"]["policy"]),
        seed: &recording["luck"]["seed"],
        turn: 0,
    };
    let place = |turn, why| format!("{}, turn {turn}: {why}", text(&recording["id"]));
    let mut battle = Battle::start(&setup, &mut luck, &mut |_| {}).unwrap();
    let mut emerald = json!({});
    compare(&battle, &mut emerald, &recording["start"]).map_err(|why| place(0, why))?;
    for turn in list(&recording["turns"]) {
        luck.turn += 1;
        play_turn(&mut battle, &mut luck, turn)
            .and_then(|()| compare(&battle, &mut emerald, &turn["after"]))
            .map_err(|why| place(luck.turn, why))?;
    }
    Ok(())
}

fn stored_recordings() -> String {
    let packed = include_bytes!("../emerald/battles.jsonl.gz");
    read_to_string(GzDecoder::new(&packed[..])).unwrap()
}

#[test]
fn every_recording_from_emerald_is_played_alike() {
    let lines = match std::env::var("EMERALD_BATTLES") {
        Ok(path) => std::fs::read_to_string(path).expect("EMERALD_BATTLES names a text file"),
        Err(_) => stored_recordings(),
    };
    let (mut battles, mut turns, mut differences) = (0, 0, Vec::new());
    for line in lines.lines() {
        let recording: Value = serde_json::from_str(line).unwrap();
        battles += 1;
        turns += list(&recording["turns"]).len();
        differences.extend(replay(&recording).err());
    }
    println!("{battles} battles, {turns} turns");
    assert_ne!(battles, 0);
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn a_recording_that_is_off_by_one_hp_fails() {
    let lines = stored_recordings();
    let mut recording: Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    recording["turns"][0]["after"]["p0.hp"] = json!(164);
    let difference = replay(&recording).unwrap_err();
    assert!(difference.ends_with("turn 1: p0.hp is 165, not 164"));
}
