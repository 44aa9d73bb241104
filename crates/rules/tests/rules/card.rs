//! The Dome's scouting card, and Tucker's teams.

use std::collections::BTreeSet;

use dex::{
    Ability, Build,
    Nature::{self, *},
    Species,
    Stat::*,
    Stats,
};
use rules::{
    Medal,
    dome::{BattleStyle, Tag, Tournament, Training, Training::*, tucker_team},
    seeded,
};

use crate::{plain, team_x, team_y};

fn trained(natures: [Nature; 3], evs: [u8; 6]) -> [Build; 3] {
    natures.map(|nature| Build {
        nature,
        evs: Stats(evs),
        ..plain(Species::Eevee, 50)
    })
}

#[test]
fn d5_training_style() {
    #[rustfmt::skip]
    let cases = [
        (tucker_team(Medal::Silver, 50), Emphasizes(Attack, None)),
        (tucker_team(Medal::Gold, 50), Emphasizes(Hp, Some(Attack))),
        (team_x(), Emphasizes(Hp, Some(Speed))),
        (team_y(), Emphasizes(Speed, None)),
        (trained([Hardy; 3], [170, 170, 0, 170, 0, 0]), Emphasizes(Attack, Some(Speed))),
        (trained([Hardy; 3], [150, 100, 100, 50, 50, 50]), Emphasizes(Hp, None)),
        (trained([Hardy; 3], [149, 101, 100, 50, 50, 50]), Balanced),
        (trained([Adamant; 3], [100, 140, 100, 60, 50, 50]), Emphasizes(Attack, None)),
        (trained([Hardy; 3], [102, 102, 102, 102, 0, 102]), Neglects(SpAttack, None)),
        (trained([Hardy; 3], [0; 6]), Neglects(Hp, Some(Attack))),
        (trained([Jolly, Adamant, Modest], [0; 6]), Neglects(Attack, Some(SpAttack))),
    ];
    for (team, training) in cases {
        assert_eq!(Training::of(&team), training);
    }
}

#[test]
fn d6_battle_style() {
    use Tag::*;
    #[rustfmt::skip]
    let tags =
        [Combo, Raise, Lower, Rare, Heal, Risky, Status, Guard, Popular, Luck, Damage, Accurate, Strong, Huge, LowPp, Extra];
    #[rustfmt::skip]
    let cases = [
        (tucker_team(Medal::Silver, 50), [1, 0, 0, 0, 0, 0, 0, 1, 5, 1, 12, 8, 6, 4, 1, 3], 15),
        (tucker_team(Medal::Gold, 50), [3, 1, 0, 0, 1, 0, 0, 2, 8, 0, 9, 8, 8, 3, 0, 5], 4),
        (team_x(), [0, 0, 0, 1, 0, 0, 0, 1, 2, 1, 9, 7, 2, 0, 3, 6], 6),
        (team_y(), [2, 0, 0, 0, 1, 0, 1, 0, 6, 0, 10, 7, 7, 2, 0, 5], 15),
    ];
    for (team, counts, style) in cases {
        assert_eq!(tags.map(|tag| tag.count(&team)), counts);
        assert_eq!(BattleStyle::of(&team).number(), style);
    }
}

#[test]
fn d9_tuckers_stats_at_level_50() {
    use Ability::*;
    let builds = [Medal::Silver, Medal::Gold].map(|medal| tucker_team(medal, 50));
    let found = builds.map(|team| team.map(|build| (build.ability, build.stats().0)));
    assert_eq!(
        found.as_flattened(),
        [
            (Torrent, [189, 158, 118, 67, 112, 105]),
            (Intimidate, [184, 185, 108, 127, 112, 95]),
            (Blaze, [160, 118, 106, 120, 136, 100]),
            (Torrent, [207, 178, 111, 72, 105, 110]),
            (ClearBody, [187, 205, 151, 81, 115, 110]),
            (Levitate, [187, 90, 142, 131, 143, 150]),
        ]
    );
}

#[test]
fn every_seed_has_its_own_potential() {
    let tournament = Tournament::exhibition(0, &mut seeded(1));
    let phrases: BTreeSet<_> = (1..=16).map(|at| tournament.card(at).potential).collect();
    assert_eq!(phrases.len(), 16);
}
