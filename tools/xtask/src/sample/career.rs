//! Plays first challenges with the team that the cartridge would suggest for a save.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use battle::{Battle, Request, SeededDice, Setup, Side, cpu, cpu::Skill};
use clap::{Args, ValueEnum};
use pokemon::Pk3;
use rules::{
    Category, Facility, LevelRule, Member, MemberId, Mode, Progress, Random, Team,
    arcade::{Challenge, Report, SPIN_FRAMES, Spin, Verdict},
    dome::{Standing, Tournament},
    suggest::{self, Scout},
};
use save::gen3::{Contents, Image, Place, Store};
use serde_json::{Value, json};
use tinyrand::Rand;

#[derive(Args)]
pub struct Career {
    /// A Generation 3 save, such as one that `frontier migrate` made
    #[arg(long)]
    save: PathBuf,
    #[arg(long)]
    facility: Venue,
    /// How many challenges or tournaments to play
    #[arg(long, default_value_t = 100)]
    count: u64,
    /// The same seed gives the same result
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Venue {
    Dome,
    Arcade,
}

impl Career {
    pub fn play(&self) -> Result<Value> {
        let name = self.save.display();
        let file = fs::read(&self.save).with_context(|| format!("cannot read {name}"))?;
        let store = Image::from_file(&file)
            .map(|image| Store::open(image, &mut || {}))
            .filter(|store| matches!(store.contents(), Contents::Save(_)))
            .with_context(|| {
                format!("{name} is not a Generation 3 save; `frontier migrate` makes one")
            })?;
        let boxes = Place::all().filter_map(|place| store.record(place));
        let records = store.party().into_iter().chain(boxes);
        let pokemon: Vec<_> = records.flat_map(|bytes| Pk3::from_stored(&bytes)).collect();
        Ok(play(&pokemon, self.facility, self.count, self.seed))
    }
}

fn member(pokemon: &Pk3) -> Member {
    let id = MemberId::Stored {
        personality: pokemon.personality(),
        ot_id: pokemon.ot_id(),
        species: pokemon.species(),
    };
    let build = pokemon.build();
    Member { id, build }
}

fn play(pokemon: &[Pk3], venue: Venue, count: u64, seed: u64) -> Value {
    let hatched = || pokemon.iter().filter(|it| !it.is_egg());
    let mut scout = Scout::new(LevelRule::Even);
    hatched().for_each(|it| scout.consider(member(it)));
    // Of one that migrated twice, the cartridge takes the more experienced.
    let ranking = scout.ranking().into_iter().filter_map(|ranked| {
        let copies = hatched().filter(|it| member(it).id == ranked.id);
        copies.max_by_key(|it| it.experience()).map(member)
    });
    let (facility, run): (_, fn(_, _, &mut _) -> _) = match venue {
        Venue::Dome => (Facility::Dome, wins_tournament),
        Venue::Arcade => (Facility::Arcade, wins_challenge),
    };
    let team = suggest::fill(Some(facility), Team::MAX, ranking, |rental| rental);
    let category = Category {
        mode: Mode::Single,
        level_rule: suggest::first_rule(&team),
    };
    let mut random = rules::seeded(seed);
    let wins = (0..count).filter(|_| run(category, team, &mut random));
    json!({
        "wins": wins.count(),
        "runs": count,
        "team": Value::from_iter(team.builds().map(|build| build.species.national())),
        "rule": category.level_rule.name(),
        "outmatched": suggest::is_outmatched(&team, category.level_rule, 0),
    })
}

fn wins_tournament(category: Category, team: Team, random: &mut Random) -> bool {
    let progress = &mut Progress::default();
    let mut run = Tournament::start(progress, category, team, random).expect("an eligible team");
    while let Some(fixture) = (run.cpu_picks(random)).and_then(|picks| run.fixture(picks, random)) {
        if let Request::Over(outcome) = fight(&fixture.setup(), Skill::Full, random).request()
            && let Some(Standing::Champion(_)) = run.conclude(outcome, [None; 2], progress, random)
        {
            return true;
        }
    }
    false
}

/// The cursor is stopped blindly.
fn wins_challenge(category: Category, team: Team, random: &mut Random) -> bool {
    let progress = &mut Progress::default();
    let mut run = Challenge::start(progress, category, team, random).expect("an eligible team");
    loop {
        let (round, board) = (run.next_round(random), run.board(random));
        let mut spin = Spin::new(run.cursor());
        spin.advance_to(random.next_lim_u32(SPIN_FRAMES), random);
        let landed = run.land(round, &board, &spin, progress, random);
        let battle = landed.setup().map(|it| fight(&it, run.skill(), random));
        match run.conclude(&landed, battle.as_ref().map(Report::of).as_ref(), progress) {
            Verdict::Continues(next) => run = next,
            verdict => return verdict != Verdict::Lost,
        }
    }
}

fn fight(setup: &Setup, foes: Skill, random: &mut Random) -> Battle {
    let dice = &mut SeededDice::new(random.next_u64());
    let mut battle = Battle::start(setup, dice, &mut |_| {}).expect("the rules set it up");
    while !matches!(battle.request(), Request::Over(_)) {
        for seat in battle.choosers() {
            let skill = match seat.side() {
                Side::Player => Skill::Full,
                Side::Opponent => foes,
            };
            let choice = cpu::choose(&battle, seat, skill, dice);
            battle.choose(seat, choice).expect("a legal choice");
        }
        battle.advance(dice, &mut |_| {});
    }
    battle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_without_pokemon_plays_with_rentals_and_repeats_itself() {
        for venue in [Venue::Dome, Venue::Arcade] {
            let result = play(&[], venue, 6, 1);
            assert_eq!(result["team"], json!([381, 376, 260]));
            assert_eq!(result["rule"], "Level 50");
            assert!(result["wins"].as_u64() > Some(0));
            assert_eq!(result, play(&[], venue, 6, 1));
        }
    }

    #[shared_saves::test]
    fn every_real_collection_wins_a_third_of_its_first_tournaments() {
        let mut played = 0;
        for entry in fs::read_dir(shared_saves::folder!()).unwrap() {
            let path = entry.unwrap().path();
            let file = fs::read(&path).unwrap_or_default();
            let Ok(old) = save::gen2::Save::read(&file, pokemon::Language::English) else {
                continue;
            };
            let converted = old
                .entries
                .iter()
                .flat_map(|it| pokemon::convert(&it.pokemon));
            let pokemon: Vec<_> = converted.map(|new| new.pk3).collect();
            if pokemon.iter().filter(|it| it.level() >= 20).count() >= 3 {
                let result = play(&pokemon, Venue::Dome, 60, 1);
                assert!(result["wins"].as_u64() >= Some(20), "{path:?}: {result}");
                played += 1;
            }
        }
        assert!(played > 0);
    }
}
