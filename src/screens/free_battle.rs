//! Free Battle: any team against any trainer, for practice. Nothing is won or lost.

use alloc::{format, string::String, vec::Vec};

use assets::{backdrop, portrait};
use battle::{Entrant, Seat, Setup, Weather, cpu::Skill};
use dex::Build;
use narration::labels;
use rules::{Category, LevelRule, Mode, Team, Trainer};

use super::{
    battle::{Match, Person, Venue, fight},
    boxes::Lineup,
    team,
};
use crate::{
    storage::Storage,
    ui::{self, Button, Colour, List, ListEvent, Rect, Song, Ui},
};

const CARD: Rect = Rect::new(2, 18, 84, 128);
const SETTINGS: Rect = Rect::new(88, 18, 150, 82);
const USUAL_TEAM: Rect = Rect::new(88, 102, 150, 44);
const SKILLS: [(Skill, &str); 3] = [
    (Skill::Random, "Random"),
    (Skill::Basic, "Basic"),
    (Skill::Full, "Full"),
];
const SKIES: [Option<Weather>; 6] = [
    None,
    Some(Weather::Sun),
    Some(Weather::Rain),
    Some(Weather::Sand),
    Some(Weather::Hail),
    Some(Weather::Fog),
];
const TRAINER_LEAP: i32 = 20;

#[derive(Clone, Copy)]
enum Row {
    Trainer,
    Skill,
    Mode,
    Level,
    Weather,
    TrickRoom,
}

/// Each with its label and its number of choices.
const ROWS: [(Row, &str, usize); 6] = [
    (Row::Trainer, "Opponent", Trainer::COUNT as usize),
    (Row::Skill, "CPU skill", SKILLS.len()),
    (Row::Mode, "Battle", Mode::ALL.len()),
    (Row::Level, "Levels", LevelRule::ALL.len()),
    (Row::Weather, "Weather", SKIES.len()),
    (Row::TrickRoom, "Trick Room", 2),
];

/// The choice made in each row.
struct Plan([usize; ROWS.len()]);

impl Plan {
    fn choice(&self, row: Row) -> usize {
        self.0[row as usize]
    }

    /// The chosen trainer, or one of their neighbours in the list, who are about as strong.
    fn trainer(&self, neighbour: usize) -> Trainer {
        Trainer::numbered((self.choice(Row::Trainer) ^ neighbour) as u16)
            .expect("trainers come in fours")
    }

    fn mode(&self) -> Mode {
        Mode::ALL[self.choice(Row::Mode)]
    }

    fn level_rule(&self) -> LevelRule {
        LevelRule::ALL[self.choice(Row::Level)]
    }

    fn value(&self, row: Row) -> String {
        let choice = self.choice(row);
        match row {
            Row::Trainer => return format!("{} of {}", choice + 1, Trainer::COUNT),
            Row::Skill => SKILLS[choice].1,
            Row::Mode => self.mode().name(),
            Row::Level => self.level_rule().name(),
            Row::Weather => SKIES[choice].map_or("Clear", labels::weather),
            Row::TrickRoom => ["Off", "On"][choice],
        }
        .into()
    }
}

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    let mut plan = Plan([0; ROWS.len()]);
    plan.0[Row::Skill as usize] = Skill::Basic as usize;
    ui.fade_out();
    plan.0[Row::Level as usize] = Lineup::first_rule(storage) as usize;
    while arrange(ui, &mut plan) {
        let mut category = Category {
            mode: plan.mode(),
            level_rule: plan.level_rule(),
        };
        if let Some(team) = team::pick(ui, storage, None, &mut category) {
            plan.0[Row::Level as usize] = category.level_rule as usize;
            play(ui, storage, &plan, plan.level_rule().apply(team));
        }
    }
    ui.fade_out();
    storage.autosave(ui);
}

/// False if B was pressed.
fn arrange(ui: &mut Ui, plan: &mut Plan) -> bool {
    ui.music(Song::Title);
    ui.enter("free battle", &backdrop::FREE_FIELD);
    ui.title("Free Battle", "Just for practice");
    ui.hints(&[
        ("←→", "Change"),
        ("L R", "Leap"),
        ("A", "Team"),
        ("B", "Back"),
    ]);
    let inside = ui.window(SETTINGS).inset(-2, -1).below(2);
    let mut list = List::new(ROWS.len());
    let mut shown = None;
    loop {
        if shown.replace(plan.trainer(0)) != Some(plan.trainer(0)) {
            draw_card(ui, plan.trainer(0));
        }
        let cursor = list.cursor;
        list.draw(ui, inside, 12, |ui, index, line| {
            let (row, label, _) = ROWS[index];
            ui.setting(line, label, &plan.value(row), index == cursor);
        });
        loop {
            ui.frame();
            match list.update(ui) {
                Some(ListEvent::Back) => return false,
                Some(ListEvent::Chosen(_)) => return true,
                Some(ListEvent::Moved) => break,
                None if change(ui, plan, cursor) => break,
                None => {}
            }
        }
    }
}

fn change(ui: &mut Ui, plan: &mut Plan, row: usize) -> bool {
    let leap = ui.axis(Button::L, Button::R) * TRAINER_LEAP;
    let trainer = &mut plan.0[Row::Trainer as usize];
    *trainer = (*trainer as i32 + leap).rem_euclid(Trainer::COUNT.into()) as usize;
    leap != 0 || ui.step(&mut plan.0[row], ROWS[row].2, Button::Left, Button::Right)
}

/// The trainer, and three of the Pokémon that they may bring.
fn draw_card(ui: &mut Ui, trainer: Trainer) {
    let inside = ui.panel(CARD);
    ui.clear_sprites();
    ui.rounded(inside.row(0, 68).inset(2, 1), Colour::Sky);
    ui.sprite(
        &portrait::of_class(trainer.class())[0],
        inside.centre() - 32,
        inside.y + 3,
    );
    let stars = "★".repeat(usize::from(trainer.iv()) / 7 + 1);
    let lines = [
        (Colour::Sky, trainer.class()),
        (Colour::White, trainer.name()),
        (Colour::Sky, "Strength"),
        (Colour::Gold, &stars),
    ];
    for (index, (colour, text)) in lines.into_iter().enumerate() {
        ui.text_centred(
            inside.centre(),
            inside.below(71).line(index).y,
            colour,
            text,
        );
    }

    let inside = ui.window(USUAL_TEAM);
    let mut random = rules::seeded(trainer.number().into());
    for (place, build) in (0..).zip(trainer.draw_team(LevelRule::Fifty, 50, &mut random)) {
        ui.sprite(ui::icon(&build), inside.x + 54 + place * 28, inside.y + 2);
        ui.text(
            inside.x - 1,
            inside.y + place * 12,
            Colour::Ink,
            build.species.name(),
        );
    }
}

#[inline(never)]
fn play(ui: &mut Ui, storage: &mut Storage, plan: &Plan, team: Team) {
    let (rule, mut random) = (plan.level_rule(), ui.rng());
    let level = rule.cpu_level(&team);
    let mut player: Vec<Entrant> = team.builds().map(|&build| build.into()).collect();
    let trainers = [0, 1, 2].map(|neighbour| plan.trainer(neighbour));
    let multi = plan.mode() == Mode::Multi;
    let opponents: Vec<Build> = if multi {
        let mut pair = |trainer: Trainer, ally: Option<[&Build; 2]>| {
            trainer.draw_pair(
                rule,
                level,
                ally.map(|ally| ally.map(|build| build.species)),
                &mut random,
            )
        };
        player.extend(pair(trainers[2], Some([&team[0].build, &team[1].build])).map(Entrant::from));
        let first = pair(trainers[0], None);
        [first, pair(trainers[1], Some(first.each_ref()))].concat()
    } else {
        trainers[0].draw_team(rule, level, &mut random).into()
    };
    let opponents: Vec<Entrant> = opponents.into_iter().map(Entrant::from).collect();
    let people = trainers.map(Person::from);
    let nicknames = team::nicknames(storage, &team);
    let match_ = Match {
        setup: Setup {
            weather: SKIES[plan.choice(Row::Weather)],
            trick_room: plan.choice(Row::TrickRoom) == 1,
            ..Setup::new(plan.mode().format(), &player, &opponents)
        },
        viewpoint: Seat::PlayerLeft,
        skill: SKILLS[plan.choice(Row::Skill)].0,
        opponents: &people[..1 + usize::from(multi)],
        partner: multi.then_some(&people[2]),
        nicknames: [&nicknames, &[]],
        team: &team,
        venue: Venue::Free,
        brain: false,
    };
    fight(ui, &storage.progress.options, &match_);
}
