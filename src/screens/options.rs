use alloc::string::ToString;

use assets::backdrop;
use pokemon::Language;
use rules::{Options, TextSpeed, WesternLanguage};

use crate::{
    storage::Storage,
    ui::{Button, Colour, List, ListEvent, Rect, Ui},
};

const SETTINGS: Rect = Rect::new(16, 22, 208, 83);
const ABOUT: Rect = Rect::new(16, 109, 208, 33);

struct Setting {
    label: &'static str,
    about: &'static str,
    choices: usize,
    get: fn(&Options) -> usize,
    set: fn(&mut Options, usize),
    /// `None` for a number.
    name: Option<fn(usize) -> &'static str>,
}

const VOLUMES: usize = Options::MAX_VOLUME as usize + 1;

static ROWS: [Setting; 5] = [
    Setting {
        label: "Text speed",
        about: "How fast a battle's messages go by. Holding B in a battle hurries them too.",
        choices: TextSpeed::ALL.len(),
        get: |options| options.text_speed as usize,
        set: |options, choice| options.text_speed = TextSpeed::ALL[choice],
        name: Some(|choice| TextSpeed::ALL[choice].name()),
    },
    Setting {
        label: "Battle animations",
        about: "With these off, Pokémon stand still and a battle takes far less time.",
        choices: 2,
        get: |options| options.animations.into(),
        set: |options, choice| options.animations = choice == 1,
        name: Some(|choice| ["Off", "On"][choice]),
    },
    Setting {
        label: "Music volume",
        about: "From 0, which is silent, to 8.",
        choices: VOLUMES,
        get: |options| options.music_volume.into(),
        set: |options, choice| options.music_volume = choice as u8,
        name: None,
    },
    Setting {
        label: "Effects volume",
        about: "Menu sounds, the Arcade's board and hits. From 0, which is silent, to 8.",
        choices: VOLUMES,
        get: |options| options.effect_volume.into(),
        set: |options, choice| options.effect_volume = choice as u8,
        name: None,
    },
    Setting {
        label: "Game Boy language",
        about: "The language of the game you link. A Japanese game is detected by itself.",
        choices: WesternLanguage::ALL.len(),
        get: |options| options.language as usize,
        set: |options, choice| options.language = WesternLanguage::ALL[choice],
        name: Some(|choice| WesternLanguage::ALL[choice].name()),
    },
];

/// The language that the option stands for.
pub fn language(option: WesternLanguage) -> Language {
    match option {
        WesternLanguage::English => Language::English,
        WesternLanguage::French => Language::French,
        WesternLanguage::Italian => Language::Italian,
        WesternLanguage::German => Language::German,
        WesternLanguage::Spanish => Language::Spanish,
    }
}

/// Puts the volumes into effect.
pub fn apply(ui: &mut Ui, options: &Options) {
    ui.audio
        .set_volumes(options.music_volume, options.effect_volume);
}

pub fn run(ui: &mut Ui, storage: &mut Storage) {
    ui.enter("options", &backdrop::MENU);
    ui.title("Options", "");
    ui.hints(&[
        ("↑↓", "Choose"),
        ("←→", "Change"),
        ("B", "Save and go back"),
    ]);
    let inside = ui.window(SETTINGS).inset(-2, 0);
    let options = &mut storage.progress.options;
    let mut list = List::new(ROWS.len());
    draw(ui, &mut list, inside, options);
    loop {
        ui.frame();
        let event = list.update(ui);
        let setting = &ROWS[list.cursor];
        let mut choice = (setting.get)(options);
        match event {
            Some(ListEvent::Back) => break,
            Some(ListEvent::Moved) => {}
            _ if ui.step(&mut choice, setting.choices, Button::Left, Button::Right) => {
                (setting.set)(options, choice);
                apply(ui, options);
            }
            _ => continue,
        }
        draw(ui, &mut list, inside, options);
    }
    ui.fade_out();
    storage.autosave(ui);
}

fn draw(ui: &mut Ui, list: &mut List, area: Rect, options: &Options) {
    let cursor = list.cursor;
    list.draw(ui, area, 15, |ui, index, line| {
        let setting = &ROWS[index];
        let choice = (setting.get)(options);
        let value = setting
            .name
            .map_or_else(|| choice.to_string(), |name| name(choice).into());
        ui.setting(line, setting.label, &value, index == cursor);
    });
    let inside = ui.panel(ABOUT);
    ui.paragraph(inside, Colour::White, ROWS[cursor].about);
}
