//! The board: the countdown, the spin and the result, timed in VBlanks.

use alloc::{format, string::ToString};

use assets::{Picture, backdrop, picture};
use duo::{Message, Trouble};
use rules::{
    Random,
    arcade::{
        Board, COUNTDOWN_FROM, Cursor, FRAMES_PER_SECOND, Impact, Odds, PANELS, Panel,
        RESULT_FRAMES, SPIN_FRAMES, Spin,
    },
};

use super::{odds, words};
use crate::{
    screens::friend,
    ui::{Button, Colour, Rect, Sound, SpriteId, Ui},
};

const SIDEBAR: Rect = Rect::new(143, 18, 96, 128);
const TIME_BAR: Rect = Rect::new(149, 131, 84, 8);
/// Long enough for the screen to fade in.
const LOADING_FRAMES: u32 = 12;
const LINK_FRAMES: u32 = 4;
/// More ticks than this would merge into a buzz.
const FRAMES_PER_TICK: u32 = 4;

pub fn picture_of(panel: Panel) -> &'static Picture {
    picture::panel(panel.event as usize, panel.impact == Impact::Opponent)
}

const fn position(panel: usize) -> (i32, i32) {
    (8 + 32 * (panel % 4) as i32, 18 + 32 * (panel / 4) as i32)
}

/// The board on screen.
pub struct Table<'a> {
    board: &'a Board,
    pointer: SpriteId,
    panels: [SpriteId; PANELS],
}

impl<'a> Table<'a> {
    /// Enters the board's screen, with the panels still hidden. The caller adds title and hints.
    pub fn enter(ui: &mut Ui, board: &'a Board, odds: Odds, cursor: Cursor) -> Self {
        ui.enter("arcade board", &backdrop::ARCADE);
        draw_sidebar(ui, odds, cursor);
        let pointer = hidden(ui, &picture::PANEL_CURSOR, 0);
        let panels = core::array::from_fn(|at| hidden(ui, picture_of(board.0[at]), at));
        // Hidden sprites keep their pictures in video memory, so no loading delays the countdown or the spin.
        for picture in picture::COUNTDOWN.iter().chain(board.0.map(picture_of)) {
            hidden(ui, picture, 0);
        }
        Self {
            board,
            pointer,
            panels,
        }
    }

    /// Counts down, spins and shows the result. `None` if B was pressed, which only `may_leave` allows.
    pub fn play(
        &self,
        ui: &mut Ui,
        cursor: Cursor,
        may_leave: bool,
        random: &mut Random,
    ) -> Option<Spin> {
        ui.wait(LOADING_FRAMES);
        self.count_down(ui);
        let mut left = false;
        let (spin, _) = self.spin(ui, cursor, random, &mut |ui| {
            left = !ui.pressed(Button::A) && may_leave && ui.backed();
            left || ui.pressed(Button::A)
        });
        (!left).then(|| self.land(ui, spin))
    }

    /// The same on two consoles, of which one `stops` the cursor. `None` if the link broke.
    pub fn play_in_step(
        &self,
        ui: &mut Ui,
        cursor: Cursor,
        seed: u64,
        stops: bool,
    ) -> Option<Spin> {
        // The watcher's cursor runs late by the time that word of the stop takes to come.
        ui.wait(LOADING_FRAMES + if stops { 0 } else { LINK_FRAMES });
        self.count_down(ui);
        let mut heard = None;
        let (_, mut frame) = self.spin(ui, cursor, &mut rules::seeded(seed), &mut |ui| {
            heard = if stops { None } else { friend::poll() };
            ui.leaving || heard.is_some() || stops && ui.pressed(Button::A)
        });
        if ui.leaving {
            return None;
        } else if stops {
            friend::send(&Message::Stop(frame.min(SPIN_FRAMES) as u16));
        } else {
            match heard.or_else(|| friend::receive(ui, &mut Ui::frame))? {
                Message::Stop(theirs) => frame = theirs.into(),
                _ => return friend::refuse(ui, Trouble::ImpossibleChoice),
            }
        }
        let mut spin = Spin::new(cursor);
        spin.advance_to(frame, &mut rules::seeded(seed));
        Some(self.land(ui, spin))
    }

    fn land(&self, ui: &mut Ui, spin: Spin) -> Spin {
        let chosen = self.board.0[spin.panel()];
        self.point_at(ui, spin.panel());
        self.cover(ui, |_| picture_of(chosen));
        ui.sound(Sound::BoardStop);
        ui.frame();
        let end = ui.time() + RESULT_FRAMES - 1;
        draw_result(ui, chosen);
        wait_until(ui, end);
        spin
    }

    fn cover(&self, ui: &mut Ui, picture: impl Fn(usize) -> &'static Picture) {
        for (at, &id) in self.panels.iter().enumerate() {
            let sprite = ui.sprite_mut(id);
            (sprite.art, sprite.visible) = (picture(at).into(), true);
        }
    }

    fn point_at(&self, ui: &mut Ui, panel: usize) {
        let (x, y) = position(panel);
        ui.move_sprite(self.pointer, x, y);
    }

    fn count_down(&self, ui: &mut Ui) {
        let mut end = ui.time();
        for number in picture::COUNTDOWN[..COUNTDOWN_FROM as usize].iter().rev() {
            self.cover(ui, |_| number);
            ui.sound(Sound::Tick);
            end += FRAMES_PER_SECOND;
            wait_until(ui, end);
        }
    }

    /// Runs until `stop` or the time is up. Returns the frame of the stop too.
    fn spin(
        &self,
        ui: &mut Ui,
        cursor: Cursor,
        random: &mut Random,
        stop: &mut dyn FnMut(&mut Ui) -> bool,
    ) -> (Spin, u32) {
        ui.truncate_sprites(1 + PANELS);
        self.cover(ui, |at| picture_of(self.board.0[at]));
        ui.sprite_mut(self.pointer).visible = true;
        self.point_at(ui, cursor.panel.into());
        ui.sound(Sound::Go);
        let (mut spin, first) = (Spin::new(cursor), ui.time() + 1);
        let mut clock = Clock::default();
        loop {
            ui.frame();
            let frame = ui.time() - first;
            let shown = spin.advance_to(frame, random);
            if stop(ui) {
                return (spin, frame);
            }
            let coming = spin.advance_to(frame + 1, random);
            if frame + 1 >= SPIN_FRAMES {
                return (spin, frame + 1);
            }
            if coming != shown {
                self.point_at(ui, coming);
            }
            clock.keep(ui, frame + 1, coming != shown);
        }
    }
}

/// The cursor's ticking and the shrinking bar. They take turns, so that no frame pays for both.
#[derive(Default)]
struct Clock {
    next_tick: u32,
    pixels_gone: u32,
}

impl Clock {
    fn keep(&mut self, ui: &mut Ui, frame: u32, stepped: bool) {
        const INSIDE: Rect = TIME_BAR.inset(1, 1);
        if stepped && frame >= self.next_tick {
            self.next_tick = frame + FRAMES_PER_TICK;
            ui.sound(Sound::BoardStep);
        } else if frame * INSIDE.w as u32 >= (self.pixels_gone + 1) * SPIN_FRAMES {
            self.pixels_gone += 1;
            let x = INSIDE.right() - self.pixels_gone as i32;
            ui.fill(Rect { x, w: 1, ..INSIDE }, Colour::Muted);
        }
    }
}

fn hidden(ui: &mut Ui, picture: &'static Picture, panel: usize) -> SpriteId {
    let (x, y) = position(panel);
    let id = ui.sprite(picture, x, y);
    ui.sprite_mut(id).visible = false;
    id
}

fn wait_until(ui: &mut Ui, time: u32) {
    while ui.time() < time {
        ui.frame();
    }
}

fn draw_sidebar(ui: &mut Ui, odds: Odds, cursor: Cursor) {
    let area = ui.window(SIDEBAR);
    ui.text(area.x, area.y, Colour::Blue, "Panel odds");
    for (line, impact) in (1..).zip(Impact::ALL) {
        odds::legend(ui, area.line(line), impact, odds);
    }
    let area = area.below(66);
    ui.fill(area.below(-3).row(0, 1), Colour::Shade);
    ui.field(area.line(0), "Speed", &cursor.speed.to_string());
    ui.field(area.line(1), "Cursor", words::path(cursor));
    let limit = format!("{} s", SPIN_FRAMES / FRAMES_PER_SECOND);
    ui.field(area.below(7).line(2), "Time", &limit);
    ui.bar(TIME_BAR, 1, 1, Colour::Green);
}

fn draw_result(ui: &mut Ui, panel: Panel) {
    let area = ui.window(SIDEBAR);
    ui.text(area.x, area.y, Colour::Blue, panel.event.name());
    ui.text(
        area.x,
        area.line(1).y,
        Colour::Muted,
        words::aim(panel.impact),
    );
    ui.fill(area.below(26).row(0, 1), Colour::Shade);
    ui.paragraph(area.below(29), Colour::Ink, panel.event.help());
}
