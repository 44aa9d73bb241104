//! The language of the linked game: the player's setting, or what its Pokémon's names tell.

use alloc::{format, vec::Vec};

use cable::{Layout, Party};
use pokemon::Language;
use rules::WesternLanguage;

use crate::ui::{Button, Ui};

/// What a game that is not Japanese is taken to speak.
pub struct Speech {
    /// The player's choice, which lasts.
    pub setting: WesternLanguage,
    told: Option<WesternLanguage>,
    touched: bool,
}

impl Speech {
    pub fn new(setting: WesternLanguage) -> Self {
        Self {
            setting,
            told: None,
            touched: false,
        }
    }

    /// The names overrule only English, and only where the player has not just chosen it.
    pub fn hear(&mut self, party: &Party) {
        let open = !self.touched && self.setting == WesternLanguage::English;
        let told = party.language().filter(|_| open);
        let mut all = WesternLanguage::ALL.into_iter();
        self.told = all.find(|&western| Some(language(western)) == told);
    }

    fn western(&self) -> WesternLanguage {
        self.told.unwrap_or(self.setting)
    }

    pub fn language(&self) -> Language {
        language(self.western())
    }

    /// Acts on Left and Right, and says whether the language changed.
    pub fn step(&mut self, ui: &mut Ui) -> bool {
        let (mut index, all) = (self.western() as usize, WesternLanguage::ALL);
        let changed = ui.step(&mut index, all.len(), Button::Left, Button::Right);
        if changed {
            (self.setting, self.told, self.touched) = (all[index], None, true);
        }
        changed
    }

    /// The hint bar: B, the language and, once a party has come, one button more.
    pub fn draw_hints(&self, ui: &mut Ui, party: Option<&Party>, more: Option<(&str, &str)>) {
        let name = self.western().name();
        let unknown = format!("Game: {name} (or Japanese)");
        let language = match party.map(Party::layout) {
            None => Some(("←→", &*unknown)),
            Some(Layout::International) => Some(("←→", name)),
            Some(Layout::Japanese) => None,
        };
        let hints = [Some(("B", "Cancel")), party.and(more), language];
        ui.hints(&hints.into_iter().flatten().collect::<Vec<_>>());
    }
}

fn language(western: WesternLanguage) -> Language {
    match western {
        WesternLanguage::English => Language::English,
        WesternLanguage::French => Language::French,
        WesternLanguage::Italian => Language::Italian,
        WesternLanguage::German => Language::German,
        WesternLanguage::Spanish => Language::Spanish,
    }
}
