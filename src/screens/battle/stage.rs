//! What the screen shows of a battle. It trails the engine until a step's events have been played.

use alloc::{string::String, vec::Vec};

use assets::picture;
use battle::{Format, Seat};
use dex::Move;
use narration::{Cast, Role};
use rules::Options;
use sprites::Look;

use super::{actor::Actor, health::HealthBox, log::Log, meeting::Match, sky::Sky};
use crate::ui::{self, Art, Button, Colour, Motion, Rect, SpriteId, Ui};

/// The part of the screen above the message window.
const SCENE: Rect = Rect::new(0, 0, 240, 104);
pub const WINDOW: Rect = Rect::new(0, 104, 240, 44);
pub const PARTICLES: usize = 6;
const TRICK_ROOM_TILE: i32 = 8;

/// What the message window holds.
#[derive(Default)]
pub struct Messages {
    pub lines: Vec<String>,
    /// When the last message was complete.
    pub written_at: u32,
}

/// The sprites, which are made anew whenever the stage comes back from another screen.
pub struct Props {
    pub badge: SpriteId,
    pub particles: [SpriteId; PARTICLES],
    pub figures: [SpriteId; 4],
}

pub struct Stage<'a> {
    pub match_: &'a Match<'a>,
    pub options: Options,
    pub actors: [Option<Actor<'a>>; 4],
    pub props: Props,
    pub sky: Sky,
    pub messages: Messages,
    pub log: Log,
    /// For each side, which of its party have been sent out.
    pub seen: [[bool; battle::PARTY_LIMIT]; 2],
    /// Whether the move menu says what the move under the cursor does.
    pub explains_moves: bool,
    pub trick_room: bool,
    /// The move being played, and who uses it.
    pub attack: Option<(Seat, Move)>,
}

fn hidden_sprite(ui: &mut Ui, behind: bool) -> SpriteId {
    let id = ui.sprite(&picture::CAPSULE, 0, 0);
    let sprite = ui.sprite_mut(id);
    (sprite.visible, sprite.behind) = (false, behind);
    id
}

impl Props {
    fn new(ui: &mut Ui, match_: &Match, sky: &mut Sky) -> Self {
        ui.enter("battle", match_.venue.backdrop());
        let badge = hidden_sprite(ui, false);
        let particles = [(); PARTICLES].map(|()| hidden_sprite(ui, true));
        sky.add_sprites(|| hidden_sprite(ui, true));
        // Nearest first, since an earlier sprite covers a later one.
        let [player_right, player_left, foe_left, foe_right] =
            [(); 4].map(|()| hidden_sprite(ui, true));
        Self {
            badge,
            particles,
            figures: Seat::ALL.map(|seat| {
                [player_left, foe_left, player_right, foe_right][match_.place(seat) as usize]
            }),
        }
    }
}

impl<'a> Stage<'a> {
    pub fn open(ui: &mut Ui, match_: &'a Match<'a>, options: &Options) -> Self {
        let mut sky = Sky::default();
        let mut stage = Self {
            match_,
            options: *options,
            actors: [None; 4],
            props: Props::new(ui, match_, &mut sky),
            sky,
            messages: Messages::default(),
            log: Log::default(),
            seen: Default::default(),
            explains_moves: true,
            trick_room: false,
            attack: None,
        };
        stage.reopen_messages(ui);
        stage
    }

    /// Comes back from another screen.
    pub fn reopen(&mut self, ui: &mut Ui) {
        self.props = Props::new(ui, self.match_, &mut self.sky);
        self.draw_scene(ui);
        Seat::ALL.into_iter().for_each(|seat| self.pose(ui, seat));
    }

    /// Takes the bottom of the screen back from the menus.
    pub fn reopen_messages(&mut self, ui: &mut Ui) {
        self.messages.lines.clear();
        ui.window(WINDOW);
        Self::hint_messages(ui);
    }

    pub fn hint_messages(ui: &mut Ui) {
        ui.hints(&[("A", "Next"), ("B", "Hold to hurry")]);
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.sky.show(ui, self.options.animations);
        ui.frame();
    }

    /// Shows a frame in which the Pokémon that is being given orders hops.
    pub fn idle(&mut self, ui: &mut Ui, seat: Seat) {
        let figure = self.props.figures[seat as usize];
        if self.options.animations {
            let figure = ui.sprite_mut(figure);
            figure.motion = Motion::Hop(if figure.art.is_back() { -1 } else { 1 });
        }
        self.frame(ui);
        ui.sprite_mut(figure).motion = Motion::Still;
    }

    pub fn hurried(ui: &Ui) -> bool {
        ui.held(Button::B)
    }

    pub fn is_single(&self) -> bool {
        self.match_.setup.format == Format::Single
    }

    pub fn cast(&self) -> Cast<'a> {
        Cast(Seat::ALL.map(|seat| {
            let actor = self.actors[seat as usize].as_ref();
            Role {
                name: actor.map_or("", |actor| actor.name),
                trainer: self.match_.trainer(seat),
                hp: actor.map_or(0, |actor| actor.hp),
                max_hp: actor.map_or(0, |actor| actor.max_hp),
            }
        }))
    }

    /// Where a figure's top left corner rests.
    pub fn home(&self, seat: Seat) -> (i32, i32) {
        match (self.is_single(), self.match_.place(seat)) {
            (true, Seat::PlayerLeft) => (30, 40),
            (true, _) => (144, 2),
            (false, Seat::PlayerLeft) => (2, 41),
            (false, Seat::PlayerRight) => (58, 44),
            (false, Seat::OpponentLeft) => (120, 1),
            (false, Seat::OpponentRight) => (174, 0),
        }
    }

    /// Where a 16x16 particle goes to be on a figure's body.
    pub fn heart(&self, seat: Seat) -> (i32, i32) {
        let (x, y) = self.home(seat);
        (x + 24, y + 32)
    }

    /// Moves a figure away from its resting place.
    pub fn shift(&self, ui: &mut Ui, seat: Seat, across: i32, down: i32) {
        let (x, y) = self.home(seat);
        let figure = ui.sprite_mut(self.props.figures[seat as usize]);
        // A back would show its cut edge if it rose, so it ducks instead.
        let down = if figure.art.is_back() {
            down.abs()
        } else {
            down
        };
        (figure.x, figure.y) = (x + across, y + down);
    }

    /// Puts a figure at rest, as its actor now is.
    pub fn pose(&self, ui: &mut Ui, seat: Seat) {
        let Some(actor) = &self.actors[seat as usize] else {
            return;
        };
        self.shift(ui, seat, 0, 0);
        let figure = ui.sprite_mut(self.props.figures[seat as usize]);
        let look = if actor.substitute {
            Look::SUBSTITUTE
        } else {
            actor.look
        };
        (figure.art, figure.mirrored) = if seat.side() == self.match_.side() {
            ui::back(look)
        } else {
            (ui::figure(look), false)
        };
        figure.visible = actor.on_field && !actor.hiding;
        figure.translucent = false;
    }

    /// Fades every figure but one, or none.
    pub fn spotlight(&self, ui: &mut Ui, on: Option<Seat>) {
        for (seat, figure) in Seat::ALL.into_iter().zip(self.props.figures) {
            ui.sprite_mut(figure).translucent = on.is_some_and(|lit| lit != seat);
        }
    }

    pub fn show(ui: &mut Ui, id: SpriteId, art: impl Into<Art>, (x, y): (i32, i32)) {
        let sprite = ui.sprite_mut(id);
        (sprite.art, sprite.x, sprite.y, sprite.visible) = (art.into(), x, y, true);
    }

    pub fn health_box(&self, seat: Seat) -> HealthBox {
        HealthBox::new(self.match_.place(seat), self.is_single())
    }

    pub fn draw_health_box(&self, ui: &mut Ui, seat: Seat) {
        if let Some(actor) = &self.actors[seat as usize] {
            self.health_box(seat).draw(ui, actor);
        }
    }

    pub fn draw_scene(&self, ui: &mut Ui) {
        ui.fill(SCENE, Colour::Clear);
        if self.trick_room {
            draw_trick_room(ui);
        }
        Seat::ALL
            .into_iter()
            .for_each(|seat| self.draw_health_box(ui, seat));
    }
}

/// A chequered frame, like the walls of a box around the scene.
fn draw_trick_room(ui: &mut Ui) {
    let colour = |at: i32| [Colour::Purple, Colour::Pink][(at / TRICK_ROOM_TILE % 2) as usize];
    for x in (0..SCENE.w).step_by(TRICK_ROOM_TILE as usize) {
        for y in [0, SCENE.h - 2] {
            ui.fill(Rect::new(x, y, TRICK_ROOM_TILE, 2), colour(x));
        }
    }
    for y in (0..SCENE.h).step_by(TRICK_ROOM_TILE as usize) {
        for x in [0, SCENE.w - 2] {
            ui.fill(Rect::new(x, y, 2, TRICK_ROOM_TILE), colour(y));
        }
    }
}
