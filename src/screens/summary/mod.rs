//! All there is to know of one Pokémon, stored or not.

mod explain;
mod pages;

use alloc::{format, string::String};

use assets::backdrop;
use dex::{Build, Gender, Species};
pub use explain::nature_effect;
use pages::Page;
pub use pages::move_figures;
use pokemon::Pk3;
use rules::{Member, MemberId};
use sprites::Look;

use crate::ui::{self, Button, Colour, Rect, SpriteId, Ui, text_width};

/// Where a screen about one Pokémon has its [`card`], and what that leaves.
pub const CARD: Rect = Rect::new(1, 17, 78, 130);
pub const BESIDE_CARD: Rect = Rect::new(80, 17, 159, 130);

/// A Pokémon to show.
#[derive(Clone)]
pub struct Subject {
    pub name: String,
    /// Where this differs from the record, the difference is on loan.
    pub build: Build,
    pub record: Option<Pk3>,
}

impl Subject {
    pub fn stored(record: &Pk3) -> Self {
        let name = if record.is_egg() {
            "Egg".into()
        } else {
            ui::name(record.nickname())
        };
        Self {
            name,
            build: record.build(),
            record: Some(*record),
        }
    }

    pub fn plain(build: &Build, name: &str) -> Self {
        Self {
            name: name.into(),
            build: *build,
            record: None,
        }
    }

    pub fn is_egg(&self) -> bool {
        self.record.as_ref().is_some_and(Pk3::is_egg)
    }

    /// The species' name, if the Pokémon goes by another.
    pub fn hidden_species(&self) -> Option<&'static str> {
        let species = self.build.species.name();
        (!self.is_egg() && !self.name.eq_ignore_ascii_case(species)).then_some(species)
    }

    /// Such as "Spike the Typhlosion".
    pub fn full_name(&self) -> String {
        match self.hidden_species() {
            Some(species) => format!("{} the {species}", self.name),
            None => self.name.clone(),
        }
    }

    pub fn look(&self) -> Look {
        match &self.record {
            _ if self.is_egg() => Look::EGG,
            Some(record) => Look::from(&self.build).with_personality(record.personality()),
            None => Look::from(&self.build),
        }
    }
}

/// How one of a team looks, which for a Spinda depends on who it is.
pub fn look_of(member: &Member) -> Look {
    match member.id {
        MemberId::Stored { personality, .. } => {
            Look::from(&member.build).with_personality(personality)
        }
        MemberId::Rental(_) => Look::from(&member.build),
    }
}

/// The top of a [`card`]: the panel, the figure and a name. Returns the figure.
pub fn portrait(ui: &mut Ui, area: Rect, look: Look, name: &str) -> SpriteId {
    ui.panel(area);
    ui.rounded(
        Rect::new(area.x + 4, area.y + 4, area.w - 8, 62),
        Colour::Sky,
    );
    ui.text_centred(area.centre(), area.y + 66, Colour::White, name);
    ui.sprite(ui::figure(look), area.centre() - 32, area.y + 2)
}

/// The badges on a [`card`].
pub fn types(ui: &mut Ui, area: Rect, species: Species) {
    types_at(ui, area.centre(), area.y + 89, species);
}

fn types_at(ui: &mut Ui, centre: i32, y: i32, species: Species) {
    let types = species.types();
    let half_width = if types[0] == types[1] { 16 } else { 33 };
    ui.types(centre - half_width, y, types);
}

/// Draws a panel at least 113 pixels high with the figure and the main facts.
pub fn card(ui: &mut Ui, area: Rect, subject: &Subject) {
    let (build, centre) = (&subject.build, area.centre());
    portrait(ui, area, subject.look(), &subject.name);
    if subject.is_egg() {
        if build.shiny {
            ui.text_centred(centre, area.y + 77, Colour::Gold, "★ Shiny");
        }
        return;
    }
    // A nickname's species takes a line of its own, and the rest close up.
    let [level_y, types_y, item_y] = match subject.hidden_species() {
        Some(species) => {
            ui.text_centred(centre, area.y + 75, Colour::Sky, species);
            [84, 93, 102]
        }
        None => [77, 89, 100],
    }
    .map(|down| area.y + down);
    let level = format!("{}Lv {}", if build.shiny { "★ " } else { "" }, build.level);
    let end = ui.text(
        centre - text_width(&level) / 2 - 4,
        level_y,
        Colour::Gold,
        &level,
    );
    // `Ui::gender`'s blue is too dark for a panel.
    match build.gender {
        Gender::Male => ui.text(end + 3, level_y, Colour::Sky, "♂"),
        other => ui.gender(end + 3, level_y, other),
    };
    types_at(ui, centre, types_y, build.species);
    let item = build.item.map_or("No item", |item| item.name());
    ui.text_centred(centre, item_y, Colour::Sky, item);
}

/// A line at the foot of the [`CARD`].
pub fn footnote(ui: &mut Ui, colour: Colour, text: &str) {
    let line = CARD.inset(4, 0).below(114).row(0, 1);
    ui.fill(line, Colour::Blue);
    ui.text_centred(line.centre(), line.y + 2, colour, text);
}

/// Shows `subjects[start]`, and lets the player leaf through the rest. Returns the last one shown.
pub fn show(ui: &mut Ui, subjects: &[Subject], start: usize) -> usize {
    leaf(ui, subjects.len(), start, &|at| subjects.get(at).cloned())
}

/// The same for `count` of them, each of which is read when its turn comes.
#[inline(never)]
pub fn leaf(
    ui: &mut Ui,
    count: usize,
    start: usize,
    subject: &dyn Fn(usize) -> Option<Subject>,
) -> usize {
    let (mut shown, mut page, mut heard) = (start, 0, None);
    ui.enter("summary", &backdrop::BOXES);
    let mut hints = alloc::vec![("←→", "Page"), ("A", "Explain"), ("B", "Back")];
    if count > 1 {
        hints.insert(1, ("↑↓", "Pokémon"));
    }
    ui.hints(&hints);
    while let Some(subject) = &subject(shown) {
        let pages = Page::all_for(subject);
        page = page.min(pages.len() - 1);
        ui.clear_sprites();
        let species = subject.build.species;
        ui.title(
            "Summary",
            &format!("No. {:03} {}", species.national(), species.name()),
        );
        card(ui, CARD, subject);
        if heard.replace(shown) != Some(shown) {
            ui.cry(subject.look());
        }
        footnote(ui, Colour::Sky, &format!("{} of {count}", shown + 1));
        let card_sprites = ui.sprite_count();
        pages::draw(ui, pages, page, subject);
        loop {
            ui.frame();
            if ui.backed() {
                return shown;
            }
            if ui.confirmed() {
                explain::run(ui, subject, pages[page]);
            } else if ui.step(&mut page, pages.len(), Button::Left, Button::Right) {
                ui.truncate_sprites(card_sprites);
                pages::draw(ui, pages, page, subject);
            } else if ui.step(&mut shown, count, Button::Up, Button::Down) {
                break;
            }
        }
    }
    start
}
