//! Animations. Each leaves the figures at rest, and takes no time if animations are off.

use assets::{Picture, picture};
use battle::{Format, Seat};
use dex::Type;

use super::stage::{PARTICLES, Stage};
use crate::ui::{Colour, Rect, Ui};

const SLIDE_FRAMES: i32 = 20;
const HURRIED_STEP: i32 = 4;
/// Twelve points on a circle of radius 16.
const CIRCLE: [(i32, i32); 12] = [
    (16, 0),
    (14, 8),
    (8, 14),
    (0, 16),
    (-8, 14),
    (-14, 8),
    (-16, 0),
    (-14, -8),
    (-8, -14),
    (0, -16),
    (8, -14),
    (14, -8),
];

type Point = (i32, i32);

fn between(from: Point, to: Point, part: i32, whole: i32) -> Point {
    (
        from.0 + (to.0 - from.0) * part / whole,
        from.1 + (to.1 - from.1) * part / whole,
    )
}

/// Rises from 0 to `height` and falls back as `part` goes from 0 to `whole`.
fn arc(height: i32, part: i32, whole: i32) -> i32 {
    4 * height * part * (whole - part) / (whole * whole)
}

fn motif(type_: Type, time: i32) -> &'static Picture {
    &picture::HITS[type_ as usize][(time / 4 % 2) as usize]
}

impl Stage<'_> {
    /// 1 for a figure that faces right.
    fn facing(&self, seat: Seat) -> i32 {
        if seat.side() == self.match_.side() {
            1
        } else {
            -1
        }
    }

    /// Calls `draw` for the times from 1 up to `frames`, with a frame after each.
    pub fn animate(&mut self, ui: &mut Ui, frames: i32, mut draw: impl FnMut(&Self, &mut Ui, i32)) {
        let mut time = 1;
        while self.options.animations && time < frames {
            draw(self, ui, time);
            self.frame(ui);
            time += if Self::hurried(ui) { HURRIED_STEP } else { 1 };
        }
        for particle in self.props.particles {
            ui.sprite_mut(particle).visible = false;
        }
    }

    pub fn slide_hp(&mut self, ui: &mut Ui, seat: Seat, to: u16) {
        let Some(actor) = &mut self.actors[seat as usize] else {
            return;
        };
        let (from, max_hp) = (
            i32::from(core::mem::replace(&mut actor.hp, to)),
            actor.max_hp,
        );
        if !actor.on_field {
            return;
        }
        self.animate(ui, SLIDE_FRAMES, |stage, ui, time| {
            let hp = from + (i32::from(to) - from) * time / SLIDE_FRAMES;
            stage.health_box(seat).draw_hp(ui, hp as u16, max_hp);
        });
        self.health_box(seat).draw_hp(ui, to, max_hp);
    }

    /// Moves a figure along `path`, which gives its offset for a time, and back to rest.
    fn dance(&mut self, ui: &mut Ui, seat: Seat, frames: i32, path: impl Fn(i32) -> Point) {
        self.animate(ui, frames, |stage, ui, time| {
            let (across, down) = path(time);
            stage.shift(ui, seat, across, down);
        });
        self.pose(ui, seat);
    }

    /// Places every particle; `place` gets its number, and gives `None` to hide it.
    fn scatter(&self, ui: &mut Ui, art: &'static Picture, place: impl Fn(i32) -> Option<Point>) {
        for (index, particle) in (0..).zip(self.props.particles) {
            match place(index) {
                Some(point) => Self::show(ui, particle, art, point),
                None => ui.sprite_mut(particle).visible = false,
            }
        }
    }

    fn ring(&self, ui: &mut Ui, art: &'static Picture, (x, y): Point, radius: i32, turn: i32) {
        self.scatter(ui, art, |index| {
            let (across, down) = CIRCLE[(index * 2 + turn) as usize % CIRCLE.len()];
            Some((x + across * radius / 16, y + down * radius / 20))
        });
    }

    /// Each on a card, since a bust has no legs to stand on.
    pub fn bring_on_trainers(&mut self, ui: &mut Ui) {
        for seat in Seat::ALL {
            if let Some(bust) = self.match_.portrait(seat) {
                let is_ours = seat.side() == self.match_.side();
                let card = match (is_ours, self.match_.setup.format == Format::Multi) {
                    (_, true) => Rect::new(
                        [2, 126, 58, 182][self.match_.place(seat) as usize],
                        if is_ours { 35 } else { 2 },
                        56,
                        67,
                    ),
                    (true, false) => Rect::new(30, 35, 68, 67),
                    (false, false) => Rect::new(144, 2, 68, 67),
                };
                ui.rounded(card, Colour::Navy);
                ui.rounded(card.inset(2, 2), Colour::Sky);
                let sprite = ui.sprite(bust, card.centre() - 32, card.y + 1);
                ui.sprite_mut(sprite).mirrored = is_ours;
            }
        }
    }

    pub fn dismiss_trainers(&mut self, ui: &mut Ui, sprites: usize) {
        self.linger(ui, 1);
        ui.truncate_sprites(sprites);
        self.draw_scene(ui);
    }

    pub fn throw_capsule(&mut self, ui: &mut Ui, seat: Seat) {
        const FRAMES: i32 = 16;
        let to = self.heart(seat);
        let from = (to.0 - 90 * self.facing(seat), to.1 + 10);
        self.animate(ui, FRAMES, |stage, ui, time| {
            let (x, y) = between(from, to, time, FRAMES);
            stage.scatter(ui, &picture::CAPSULE, |index| {
                (index == 0).then_some((x, y - arc(26, time, FRAMES)))
            });
        });
    }

    pub fn appear(&mut self, ui: &mut Ui, seat: Seat) {
        const FRAMES: i32 = 14;
        self.pose(ui, seat);
        self.animate(ui, FRAMES, |stage, ui, time| {
            ui.sprite_mut(stage.props.figures[seat as usize])
                .translucent = time < 5;
            stage.shift(ui, seat, 0, -arc(7, time, FRAMES));
            stage.ring(ui, &picture::SPARKLE, stage.heart(seat), time * 3, 1);
        });
        self.pose(ui, seat);
    }

    /// Fades a figure as it moves this far each frame. Call it once the actor is gone.
    pub fn vanish(&mut self, ui: &mut Ui, seat: Seat, (back, down): Point) {
        self.animate(ui, 14, |stage, ui, time| {
            ui.sprite_mut(stage.props.figures[seat as usize])
                .translucent = time > 4;
            stage.shift(ui, seat, -back * time * stage.facing(seat), down * time);
        });
        self.pose(ui, seat);
    }

    pub fn hop(&mut self, ui: &mut Ui, seat: Seat) {
        self.dance(ui, seat, 10, |time| (0, -arc(6, time, 10)));
    }

    pub fn shudder(&mut self, ui: &mut Ui, seat: Seat) {
        self.dance(ui, seat, 14, |time| (time / 2 % 2 * 6 - 3, 0));
    }

    pub fn dodge(&mut self, ui: &mut Ui, seat: Seat) {
        let facing = self.facing(seat);
        self.dance(ui, seat, 14, |time| (-arc(16, time, 14) * facing, 0));
    }

    /// The user dashes most of the way to its target.
    pub fn lunge(&mut self, ui: &mut Ui, user: Seat, target: Seat) {
        let (from, to) = (self.home(user), self.home(target));
        let reach = (to.0 - from.0, to.1 - from.1);
        self.dance(ui, user, 12, |time| {
            between((0, 0), reach, time * (time - 4), 120)
        });
    }

    pub fn shoot(&mut self, ui: &mut Ui, user: Seat, target: Seat, type_: Type) {
        const FLIGHT: i32 = 12;
        let (from, to) = (self.heart(user), self.heart(target));
        self.animate(ui, FLIGHT + PARTICLES as i32 * 2, |stage, ui, time| {
            stage.scatter(ui, motif(type_, time), |index| {
                let flown = time - index * 2;
                let (x, y) = between(from, to, flown, FLIGHT);
                (0..=FLIGHT)
                    .contains(&flown)
                    .then(|| (x, y - arc(index % 3 * 9 - 3, flown, FLIGHT)))
            });
        });
    }

    /// The target flinches in a burst of the move's type.
    pub fn burst(&mut self, ui: &mut Ui, target: Seat, type_: Type, strength: i32) {
        self.animate(ui, 16, |stage, ui, time| {
            stage.ring(ui, motif(type_, time), stage.heart(target), time * 2, 0);
            stage.shift(ui, target, (time / 2 % 2 * 2 - 1) * strength, 0);
            ui.sprite_mut(stage.props.figures[target as usize])
                .translucent = time / 2 % 2 == 0;
        });
        self.pose(ui, target);
    }

    /// Particles close in on a figure, turning as they go.
    pub fn swirl(&mut self, ui: &mut Ui, seat: Seat, art: &'static Picture) {
        self.animate(ui, 24, |stage, ui, time| {
            stage.ring(ui, art, stage.heart(seat), 36 - time, time / 2)
        });
    }

    /// Particles pass over a figure: upwards if `rising`.
    pub fn shower(&mut self, ui: &mut Ui, seat: Seat, art: &'static Picture, rising: bool) {
        let (x, y) = self.heart(seat);
        self.animate(ui, 22, |stage, ui, time| {
            stage.scatter(ui, art, |index| {
                let along = (time * 2 + index * 17) % 40 - 22;
                Some((
                    x - 23 + index * 9,
                    if rising { y - along } else { y + along },
                ))
            });
        });
    }
}
