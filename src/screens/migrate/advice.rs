//! What the guide says at each stage of a visit, and about each thing that can go wrong.

use cable::{Problem, Stage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    /// Two short lines at most.
    pub heading: &'static str,
    /// Four lines at most.
    pub text: &'static str,
}

const fn say(heading: &'static str, text: &'static str) -> Advice {
    Advice { heading, text }
}

/// `stored`: this visit has put Pokémon in the boxes.
pub fn for_stage(stage: Stage, stored: bool) -> Advice {
    match stage {
        Stage::Searching if stored => say(
            "Visit finished",
            "Your Pokémon are in the boxes: press B for the menu. To bring more, change your party on the Game Boy and say YES at the trade desk again.",
        ),
        Stage::Searching => say(
            "Game Boy cable,\nnot a GBA cable",
            "Join the two with a Game Boy or Game Boy Color link cable. In Gold, Silver or Crystal, go upstairs in a Pokémon Center, talk to the trade desk (the left one) and say YES.",
        ),
        Stage::Desk => say(
            "Game Boy found",
            "On the Game Boy, agree to save the game. The receptionist then shows you into the Trade Center.",
        ),
        Stage::Room if stored => say(
            "Walk out to finish",
            "On the Game Boy, leave by the door at the bottom of the room. To send the same party again, use the console instead.",
        ),
        Stage::Room => say(
            "Take the\nright-hand seat",
            "On the Game Boy, walk to the seat on the right of the table, face the console and press A. Nothing is traded: your party is only copied.",
        ),
        Stage::Console | Stage::Receiving => say(
            "Copying the party",
            "This takes a few seconds. Leave the cable in and both consoles on.",
        ),
        Stage::Menu => say(
            "Now choose CANCEL",
            "The Game Boy shows its trade menu, with a stand-in Magikarp. No trade can happen. Choose CANCEL there, and keep the cable in until you have left the room.",
        ),
    }
}

/// What to try when a stage has lasted long.
pub fn for_long_wait(stage: Stage) -> Option<Advice> {
    Some(match stage {
        Stage::Searching => say(
            "No Game Boy heard yet",
            "Is it on, with both plugs right in? It must be a Game Boy or Color cable: a GBA cable fails. Then say YES at the trade desk, upstairs in a Pokémon Center.",
        ),
        Stage::Desk => say(
            "Still at the desk",
            "Press A on the Game Boy to go on, and agree to save. If it has turned you away, talk to the trade desk, the one on the left.",
        ),
        Stage::Console | Stage::Receiving => say(
            "No party has come",
            "If the Game Boy shows an error, use the console again. If it stays on PLEASE WAIT, switch it off and on. Its save is safe.",
        ),
        // Here it is the player's move, and the usual advice says which.
        Stage::Room | Stage::Menu => return None,
    })
}

pub fn for_problem(problem: Problem) -> Advice {
    match problem {
        Problem::AskedTooEarly => say(
            "The Game Boy asked too early",
            "It says that your friend is not ready. This side is ready now, so talk to the trade desk again and say YES.",
        ),
        Problem::LeftDesk => say(
            "The link closed at the desk",
            "The game must save before it links. Check the cable, talk to the trade desk again and agree to save.",
        ),
        Problem::Colosseum => say(
            "That is the battle desk",
            "The Colosseum does not send a party to copy. Talk to the trade desk, the one on the left, and say YES.",
        ),
        Problem::TimeCapsule => say(
            "That is the Time Capsule",
            "The Time Capsule is for Red, Blue and Yellow. Talk to the trade desk, the one on the left, and say YES.",
        ),
        Problem::Generation1 => say(
            "That is Red, Blue or Yellow",
            "Only Gold, Silver and Crystal can link here. Trade your Pokémon to one of those through its Time Capsule first.",
        ),
        Problem::Korean => say(
            "Korean games cannot link",
            "Switch the Game Boy off and on; its save is safe. The desktop command can migrate from a Korean save file.",
        ),
        Problem::PulledInParty => say(
            "The cable came out",
            "The party did not arrive, and nothing was stored. Push both plugs in, switch the Game Boy off and on, and start again. Its save is safe.",
        ),
        Problem::PulledInMail => say(
            "Link lost after the party",
            "The party arrived whole and can be stored. Push both plugs in. If the Game Boy stays on PLEASE WAIT, switch it off and on. Its save is safe.",
        ),
        Problem::PulledInMenu => say(
            "Link lost in the trade menu",
            "The party had arrived whole. Push both plugs in, and the Game Boy will carry on: choose CANCEL there. If you switched it off, its save is safe.",
        ),
        Problem::Overrun => say(
            "The Game Boy fell behind",
            "It missed some bytes, so the transfer was thrown away. Your Pokémon are fine. Switch the Game Boy off and on, and start again.",
        ),
        Problem::ByteLost => say(
            "A byte went missing",
            "The transfer came up short and was thrown away. Your Pokémon are fine. Switch the Game Boy off and on, and start again.",
        ),
        Problem::Garbled => say(
            "The transfer was garbled",
            "It was thrown away; your Pokémon are fine. Check both plugs or try another cable, switch the Game Boy off and on, and start again.",
        ),
    }
}
