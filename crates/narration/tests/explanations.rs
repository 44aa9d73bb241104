use assets::font::{covers, wrap};
use dex::{Ability, Item, Move, Target};
use narration::explain;

fn all() -> impl Iterator<Item = (&'static str, String)> {
    let moves = (Move::ALL.iter()).map(|&one| (one.name(), explain::move_(one)));
    let abilities = (Ability::ALL.iter()).map(|&one| (one.name(), explain::ability(one).into()));
    let items = (Item::ALL.iter()).map(|&one| (one.name(), explain::item(one)));
    moves.chain(abilities).chain(items)
}

#[test]
fn every_explanation_fits_its_box_and_the_font() {
    let fits = |text: &str| {
        wrap(text, explain::WIDTH).count() <= explain::LINES
            // The move menu has a narrower box.
            && wrap(text, 113).count() <= 5
            && text.chars().all(covers)
            && text.ends_with('.')
    };
    let misfits = Vec::from_iter(all().filter(|(_, text)| !fits(text)));
    assert!(misfits.is_empty(), "{misfits:#?}");
}

#[test]
fn a_move_is_called_plain_only_if_the_dex_shows_nothing_else() {
    let plain = explain::move_(Move::Tackle);
    for &move_ in Move::ALL {
        let text = explain::move_(move_);
        if text == plain {
            assert!(move_.power() > 1 && move_.accuracy() != 0, "{move_:?}");
            assert_eq!(
                (move_.effect_chance(), move_.target()),
                (0, Target::Selected),
                "{move_:?}"
            );
        }
        let chance = format!("{}% chance", move_.effect_chance());
        let has_chance = (1..100).contains(&move_.effect_chance());
        assert_eq!(text.contains(&chance), has_chance, "{move_:?}");
        assert!(!text.starts_with("Goes ") || move_.is_damaging() || move_.priority() == 0);
    }
}

#[test]
fn the_figures_are_those_of_generation_3() {
    assert_eq!(explain::move_(Move::Crunch), "20% chance to lower Sp. Def.");
    assert_eq!(
        explain::move_(Move::IcyWind),
        "Each hit will lower Speed. Hits both foes."
    );
    assert_eq!(
        explain::item(Item::SeaIncense),
        "Water moves are 5% stronger."
    );
    assert_eq!(
        explain::item(Item::YacheBerry),
        "Halves a super effective Ice hit, once."
    );
}
