//! Messages to and from the other console. While a visit lasts, a pulled cable or a fault is told
//! on whatever screen is open, and after a fault every screen closes.

use alloc::{format, string::ToString};

use duo::{Line, Message, State, Trouble};
use tinyrand::Rand;

use crate::{
    device::serial::friend as port,
    ui::{Button, Colour, Rect, Sound, Ui},
};

/// Time for the last message and the goodbye to cross.
const PARTING_FRAMES: u32 = 20;

/// Has the port for as long as `visit` runs.
pub fn visit(ui: &mut Ui, visit: impl FnOnce(&mut Ui) -> Option<()>) {
    port::open(ui.rng().next_u16());
    ui.watcher = Some(watch);
    visit(ui);
    (ui.watcher, ui.leaving) = (None, false);
    port::with_line(Line::leave);
    ui.wait(PARTING_FRAMES);
    port::close();
}

pub fn is_host() -> bool {
    port::with_line(|line| line.is_host()) == Some(true)
}

pub fn send(message: &Message) {
    let bytes = message.to_bytes();
    // Each console waits for an answer before it says more, so only one that never listens fills it.
    if !port::with_line(|line| line.send(&bytes)) {
        port::fail(Trouble::ImpossibleChoice);
    }
}

pub fn poll() -> Option<Message> {
    let bytes = port::with_line(Line::receive)?;
    Message::read(&bytes).map_err(port::fail).ok()
}

/// Calls `frame` until a message comes. `None` if the link broke or the player left.
pub fn receive(ui: &mut Ui, frame: &mut dyn FnMut(&mut Ui)) -> Option<Message> {
    let mut waited = 0;
    loop {
        if let Some(message) = poll() {
            return Some(message);
        }
        waited += 1;
        if waited == 12 {
            ui.hints(&[("", "Waiting for your friend…"), ("START", "Leave")]);
        }
        frame(ui);
        let wants_out = waited > 12 && ui.pressed(Button::Start);
        if ui.leaving || wants_out && ui.confirm("Leave your friend?", "Wait on", "Leave") {
            return None;
        }
    }
}

/// Waits until both have come this far.
pub fn meet(ui: &mut Ui) -> Option<()> {
    send(&Message::Ready);
    match receive(ui, &mut Ui::frame)? {
        Message::Ready => Some(()),
        _ => refuse(ui, Trouble::ImpossibleChoice),
    }
}

/// Ends the visit, and says why.
pub fn refuse<T>(ui: &mut Ui, trouble: Trouble) -> Option<T> {
    port::fail(trouble);
    watch(ui);
    None
}

fn watch(ui: &mut Ui) {
    if ui.leaving {
        return;
    }
    if let State::Silent { .. } = port::state() {
        ui.popup(await_cable);
    }
    if let State::Broken(trouble) = port::state() {
        ui.refuse(&trouble.to_string());
        ui.leaving = true;
    }
}

fn await_cable(ui: &mut Ui) {
    ui.sound(Sound::Refuse);
    ui.hints(&[("B", "Give up")]);
    let mut shown = None;
    while let State::Silent { seconds_left } = port::state() {
        if shown.replace(seconds_left) != Some(seconds_left) {
            let inside = ui.window(Rect::new(20, 48, 200, 48));
            let text = "The link is down. Put the cable back, and you will go on where you were.";
            let rest = ui.paragraph(inside, Colour::Ink, text);
            ui.text(
                rest.x,
                rest.y + 2,
                Colour::Red,
                &format!("Seconds left: {seconds_left}"),
            );
        }
        ui.frame();
        if ui.backed() {
            port::fail(Trouble::Lost);
        }
    }
}
