use std::collections::VecDeque;

use collection::{
    Census, Entry, Filter, Holding, Kind, Order, Ticks, arrange,
    jump::{self, COLUMNS},
    list,
};
use dex::{Build, Move, Species, Type};
use pokemon::{Language, Pk2, convert};
use tinyrand::{RandRange, Seeded, Wyrand};

fn build(species: Species, level: u8) -> Build {
    Build::new(species, level, &[Move::Tackle])
}

fn rental(species: Species, level: u8) -> Entry {
    Entry::new(&build(species, level), None, true)
}

/// `name` is in the Game Boy's own letters.
fn stored(species: Species, name: &[u8], egg: bool, language: Language) -> Entry {
    let mut record = [0; Pk2::SIZE];
    (record[0], record[2], record[10], record[31]) = (species.national() as u8, 33, 200, 5);
    let name = [name, &[0x50]].concat();
    let record = convert(&Pk2::new(&record, &[0x80, 0x50], &name, egg, language))
        .unwrap()
        .pk3;
    Entry::new(&record.build(), Some(&record), !egg)
}

fn named(name: &str) -> Entry {
    let byte = |letter: char| match letter {
        'A'..='Z' => 0x80 + (letter as u8 - b'A'),
        'a'..='z' => 0xA0 + (letter as u8 - b'a'),
        'Ä' => 0xC0,
        _ => 0xF6 + (letter as u8 - b'0'),
    };
    let bytes: Vec<u8> = name.chars().map(byte).collect();
    stored(Species::Eevee, &bytes, false, Language::German)
}

fn kana(letter: u8) -> Entry {
    stored(Species::Eevee, &[letter], false, Language::Japanese)
}

fn egg(species: Species) -> Entry {
    stored(species, &[0x84], true, Language::English)
}

fn unown(form: u8, shiny: bool) -> Entry {
    Entry::new(
        &Build {
            form,
            shiny,
            ..build(Species::Unown, 5)
        },
        None,
        false,
    )
}

fn listed(entries: &[Entry], filter: Filter, order: Order) -> Vec<usize> {
    list(entries.iter().enumerate(), filter, order)
}

#[test]
fn each_order_puts_eggs_where_they_belong_and_keeps_equals_in_place() {
    let entries = [
        egg(Species::Bulbasaur),
        unown(3, false),
        rental(Species::Zubat, 70),
        unown(1, false),
        rental(Species::Abra, 9),
        rental(Species::Zubat, 9),
    ];
    let by = |order| listed(&entries, Filter::Everyone, order);
    assert_eq!(by(Order::Place), [0, 1, 2, 3, 4, 5]);
    assert_eq!(by(Order::Number), [2, 5, 4, 3, 1, 0]);
    assert_eq!(by(Order::Name), [4, 0, 1, 3, 2, 5]);
    assert_eq!(by(Order::Level), [2, 4, 5, 1, 3, 0]);
}

#[test]
fn names_sort_by_all_their_letters_whatever_the_case_accent_or_script() {
    let (katakana_ki, hiragana_ka) = (kana(0x86), kana(0xB6));
    let latin = [
        "MAGIKARPS2",
        "MAGIKARPS1",
        "bob",
        "BOA",
        "Änne",
        "ANNA",
        "7UP",
    ]
    .map(named);
    let entries = [&[katakana_ki, hiragana_ka], &latin[..]].concat();
    let order = listed(&entries, Filter::Everyone, Order::Name);
    assert_eq!(order, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
    let rows: Vec<_> = order.iter().map(|&at| &entries[at]).collect();
    let stops: Vec<_> = jump::stops(&rows)
        .into_iter()
        .map(|it| format!("{}{}", it.label, it.row))
        .collect();
    assert_eq!(stops, ["#0", "A1", "B3", "M5", "カ7", "キ8"]);
}

#[test]
fn filters_and_the_census_take_an_egg_for_an_egg() {
    let mut shiny_egg = egg(Species::Charmander);
    shiny_egg.shiny = true;
    let entries = [
        rental(Species::Charizard, 50),
        shiny_egg,
        unown(8, true),
        unown(8, false),
        unown(0, false),
    ];
    let only = |filter| listed(&entries, filter, Order::Place);
    assert_eq!(only(Filter::Type(Type::Fire)), [0]);
    assert_eq!(only(Filter::Type(Type::Flying)), [0]);
    assert_eq!(only(Filter::Shiny), [1, 2]);
    assert_eq!(only(Filter::Egg), [1]);
    assert_eq!(only(Filter::Eligible), [0]);
    assert_eq!(only(Filter::Kind(Kind::Unown(0))), [4]);
    assert_eq!(only(Filter::Kind(Kind::Species(Species::Unown))), [2, 3, 4]);

    let census = Census::of(&entries);
    assert_eq!((census.species(), census.unown_letters()), (2, 2));
    assert_eq!(
        census.holding(Kind::Unown(8)),
        Holding { count: 2, shiny: 1 }
    );
    assert_eq!(census.holding(Kind::Species(Species::Unown)).count, 3);
    assert_eq!(census.holding(Kind::Species(Species::Charmander)).count, 0);
}

/// The fewest presses to each of `count` places, from `starts` and the presses that those took.
fn distances(
    count: usize,
    starts: &[(usize, u32)],
    moves: impl Fn(usize) -> Vec<usize>,
) -> Vec<u32> {
    let (mut best, mut queue) = (vec![u32::MAX; count], VecDeque::from(starts.to_vec()));
    while let Some((at, presses)) = queue.pop_front() {
        if presses < best[at] {
            best[at] = presses;
            queue.extend(moves(at).into_iter().map(|next| (next, presses + 1)));
        }
    }
    best
}

fn most_presses(entries: &[Entry]) -> u32 {
    // START, Down past what a screen offers for its ticks, A for the letters and A on one.
    const MENUS: u32 = 4;
    let order = listed(entries, Filter::Everyone, Order::Name);
    let stops = jump::stops(&order.iter().map(|&at| &entries[at]).collect::<Vec<_>>());
    let (cells, rows) = (stops.len(), order.len());
    let to_stop = distances(cells, &[(0, MENUS)], |cell| {
        let (row, column) = (cell / COLUMNS, cell % COLUMNS);
        let height = (cells - column).div_ceil(COLUMNS);
        let [up, down] = [row + height - 1, row + 1].map(|row| row % height * COLUMNS + column);
        vec![up, down, (cell + 1) % cells, (cell + cells - 1) % cells]
    });
    let starts: Vec<_> = stops.iter().map(|stop| stop.row).zip(to_stop).collect();
    let to_row = distances(rows, &starts, |row| {
        let [back, on] = [false, true].map(|forward| jump::turn_page(row, rows, forward));
        vec![back, on, (row + 1) % rows, (row + rows - 1) % rows]
    });
    to_row.into_iter().max().unwrap()
}

#[test]
fn any_one_of_420_is_at_most_15_presses_away() {
    let mut random = Wyrand::seed(1);
    let species: Vec<_> = Species::ALL
        .iter()
        .map(|&species| rental(species, 5))
        .collect();
    let letters = ('A'..='Z').map(|letter| named(&letter.to_string()));
    let initials: Vec<_> = letters.chain((0x80..0xAC).map(kana)).collect();
    for pool in [&species[..], &initials] {
        for variety in (1..=pool.len()).step_by(3) {
            // Squared, so that a few names crowd and the rest are rare.
            let mut draw = || pool[random.next_range(0..variety).pow(2) / variety];
            let entries: Vec<_> = (0..420).map(|_| draw()).collect();
            assert!(
                most_presses(&entries) <= 15,
                "{} with {variety}",
                most_presses(&entries)
            );
        }
    }
}

#[test]
fn a_crowded_letter_is_divided() {
    let entries = [[named("SANDY"); 25], [named("SNORLAX"); 25]].concat();
    let stops = jump::stops(&entries.iter().collect::<Vec<_>>());
    let stops: Vec<_> = stops.iter().map(|it| (&*it.label, it.row)).collect();
    assert_eq!(stops, [("S", 0), ("Sno", 25)]);
}

#[test]
fn ticks_keep_their_order_and_their_limit() {
    let mut ticks = Ticks::default();
    assert_eq!(ticks.toggle(&[9], 3), 0);
    assert_eq!(ticks.toggle(&[4, 9, 2, 7, 1], 3), 2);
    assert_eq!(ticks.positions(), [9, 4, 2]);
    assert_eq!(ticks.toggle(&[2, 9], 3), 0);
    assert_eq!(ticks.positions(), [4]);
    assert!(ticks.has(4) && !ticks.has(9) && !ticks.has(7) && !ticks.has(500));
}

#[test]
fn gathering_fills_the_gaps_in_order_and_moves_nobody_else() {
    let mut random = Wyrand::seed(2);
    let (mut moved, mut refused) = (0, 0);
    for _ in 0..500 {
        let before: Vec<_> = (0..40)
            .map(|at| (random.next_range(0..4u32) > 0).then_some(at))
            .collect();
        let mut movers: Vec<usize> = before.iter().flatten().copied().collect();
        movers.sort_by_cached_key(|_| random.next_range(0..100u32));
        movers.truncate(random.next_range(0..40));
        let start = random.next_range(0..20usize);
        let open: Vec<_> = (start..40)
            .filter(|at| before[*at].is_none() || movers.contains(at))
            .collect();
        let Ok(swaps) = arrange::gather(&movers, start..40, |at| before[at].is_none()) else {
            assert!(open.len() < movers.len());
            refused += 1;
            continue;
        };
        let (mut after, mut expected) = (before.clone(), before.clone());
        swaps.iter().for_each(|&(a, b)| after.swap(a, b));
        movers.iter().for_each(|&at| expected[at] = None);
        open.iter()
            .zip(&movers)
            .for_each(|(&to, &mover)| expected[to] = Some(mover));
        assert_eq!(after, expected);
        moved += 1;
    }
    assert!(moved > 50 && refused > 50, "{moved} and {refused}");
}
