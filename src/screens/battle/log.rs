//! What has been said in the last turns, to read again.

use alloc::{collections::VecDeque, string::String};

use assets::backdrop;

use crate::ui::Ui;

const MOST_MESSAGES: usize = 80;

/// Each message, and whether it heads a turn.
#[derive(Default)]
pub struct Log(VecDeque<(String, bool)>);

impl Log {
    pub fn add(&mut self, message: &str, is_heading: bool) {
        if self.0.len() == MOST_MESSAGES {
            self.0.pop_front();
        }
        self.0.push_back((message.into(), is_heading));
    }

    #[inline(never)]
    pub fn show(&self, ui: &mut Ui) {
        ui.enter("battle log", &backdrop::MENU);
        ui.title("Battle log", "The last turns");
        ui.hints(&[("↑↓", "Scroll"), ("←→", "Page"), ("B", "Back")]);
        ui.read(
            self.0.iter().map(|(text, heading)| (&**text, *heading)),
            true,
        );
    }
}
