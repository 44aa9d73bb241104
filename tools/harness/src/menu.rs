//! The main menu, as a player uses it.

use crate::{Gba, Keys};

const IN_LINK: [&str; 4] = ["Self-test", "Link battle", "Arcade together", "Trade"];

impl Gba {
    /// From the title or the main menu, opens the entry with this label, there or under Link.
    #[track_caller]
    pub fn open(&mut self, label: &str) {
        self.press_until_screen(Keys::A, "menu");
        let mut onward = Keys::RIGHT;
        if IN_LINK.contains(&label) {
            self.open("Link");
            self.wait_for_screen("link");
            onward = Keys::DOWN;
        }
        self.run(20);
        let is_under_cursor = |gba: &mut Self| {
            let mut lines = gba.log().iter().rev();
            lines.find_map(|line| line.text.strip_prefix("cursor ")) == Some(label)
        };
        self.press_until(onward, 200, label, is_under_cursor);
        self.press(Keys::A);
    }
}
