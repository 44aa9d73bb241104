//! What the guide says at each stage of a visit, and about each thing that can go wrong.

use cable::{Copies, Generation, Problem, Stage};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    /// Two short lines at most.
    pub heading: &'static str,
    /// Four lines at most.
    pub text: &'static str,
}

pub const fn say(heading: &'static str, text: &'static str) -> Advice {
    Advice { heading, text }
}

/// What we want from the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Send,
    SendAgain(Reason),
    Leave,
    /// The advice for the game's menu, during a trade.
    Trade(Advice),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    OneCopy,
    Contradiction,
    CopiesDiffer,
}

impl Errand {
    /// While there are copies, but no two agree.
    pub fn after(copies: &Copies) -> Self {
        let mut records = copies
            .latest()
            .into_iter()
            .flat_map(|party| party.records());
        Self::SendAgain(if copies.differing_bytes().is_some() {
            Reason::CopiesDiffer
        } else if records.any(|record| record.contradiction().is_some()) {
            Reason::Contradiction
        } else {
            Reason::OneCopy
        })
    }
}

pub fn for_stage(stage: Stage, generation: Generation, errand: Errand) -> Advice {
    use Errand::{Leave, Send, SendAgain, Trade};
    use Generation::{One, Two};
    match (stage, errand, generation) {
        (Stage::Searching, Leave, _) => say(
            "Visit finished",
            "Your Pokémon are in the boxes: press B for the menu. To bring more, change your party on the Game Boy and go to the same desk again.",
        ),
        (Stage::Searching, ..) => say(
            "Game Boy cable,\nnot a GBA cable",
            "Join the two with a Game Boy or Color link cable. In a Pokémon Center, say YES at the trade desk (upstairs, on the left) or, in Red, Blue and Yellow, at the Cable Club desk.",
        ),
        (Stage::Desk, _, One) => say(
            "Red, Blue or\nYellow found",
            "On the Game Boy, talk to the Cable Club desk, on the right of the Pokémon Center, and agree to save. The Trade Center is then chosen for you.",
        ),
        (Stage::Desk, _, Two) => say(
            "Game Boy found",
            "On the Game Boy, agree to save the game. The receptionist then shows you into the Trade Center.",
        ),
        (Stage::Room, Leave, One) => say(
            "Reset to finish",
            "This room has no door. On the Game Boy, press START and choose RESET, or switch it off. Its save is safe.",
        ),
        (Stage::Room, Leave, Two) => say(
            "Walk out to finish",
            "On the Game Boy, leave by the door at the bottom of the room. To send the same party again, use the console instead.",
        ),
        (Stage::Room, Send, One) => say(
            "Turn left to\nthe table",
            "On the Game Boy, face the console on the table and press A. That only sends a copy of your party.",
        ),
        (Stage::Room, Send, Two) => say(
            "Take the\nright-hand seat",
            "On the Game Boy, walk to the seat on the right of the table, face the console and press A. That only sends a copy of your party.",
        ),
        (Stage::Menu, Trade(advice), _) => advice,
        (Stage::Room, SendAgain(_) | Trade(_), _) => say(
            "Use the\nconsole again",
            "On the Game Boy, face the console and press A, to send your party once more.",
        ),
        (Stage::Console | Stage::Receiving, SendAgain(_), _) => say(
            "Checking the copy",
            "This takes a few seconds. Leave the cable in and both consoles on.",
        ),
        (Stage::Console | Stage::Receiving, ..) => say(
            "Copying the party",
            "This takes a few seconds. Leave the cable in and both consoles on.",
        ),
        (Stage::Menu, SendAgain(Reason::OneCopy), _) => say(
            "Send it once more",
            "A cable can change a bit unnoticed, so two copies must agree. On the Game Boy, choose CANCEL at the bottom of the menu, and then use the console again.",
        ),
        (Stage::Menu, SendAgain(Reason::Contradiction), _) => say(
            "This copy\ncontradicts itself",
            "The cable may have changed it. On the Game Boy, choose CANCEL and use the console again. If two copies agree, that is what the game holds.",
        ),
        (Stage::Menu, SendAgain(Reason::CopiesDiffer), _) => say(
            "The copies differ",
            "The cable changed one of them. Push both plugs in. On the Game Boy, choose CANCEL and use the console again, to send one more.",
        ),
        (Stage::Menu, Send, _) => say(
            "Choose CANCEL",
            "The Game Boy is in its trade menu. To send your party, choose CANCEL there, and then use the console again.",
        ),
        (Stage::Menu, Leave, _) => say(
            "Now choose CANCEL",
            "The Game Boy shows its trade menu, with a stand-in Magikarp. Every offer is refused. Choose CANCEL there, and keep the cable in until you have left the room.",
        ),
    }
}

/// What to try when a stage has lasted long.
pub fn for_long_wait(stage: Stage, generation: Generation, errand: Errand) -> Option<Advice> {
    Some(match stage {
        Stage::Searching if errand == Errand::Leave => return None,
        Stage::Searching => say(
            "No Game Boy heard yet",
            "Is it on, with both plugs right in? It must be a Game Boy or Color cable: a GBA cable fails. Then say YES at the trade desk, or the Cable Club, in a Pokémon Center.",
        ),
        Stage::Desk if generation == Generation::One => say(
            "Ask at the\nCable Club desk",
            "It is on the right of the Pokémon Center, and opens once you have the Pokédex. Say YES, and agree to save. If it turns you away, ask again.",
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
            "The game must save before it links. Check the cable, talk to the desk again and agree to save.",
        ),
        Problem::Colosseum => say(
            "That is the battle desk",
            "The Colosseum does not send a party to copy. Talk to the trade desk, the one on the left, and say YES.",
        ),
        Problem::TimeCapsule => say(
            "That is the Time Capsule",
            "The Time Capsule is for Red, Blue and Yellow. Talk to the trade desk, the one on the left, and say YES.",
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
            "A copy of the party arrived. Push both plugs in. If the Game Boy stays on PLEASE WAIT, switch it off and on, and go to the desk again. Its save is safe.",
        ),
        Problem::PulledInMenu => say(
            "Link lost in the trade menu",
            "Push both plugs in, and the Game Boy will carry on. If you switched it off, its save is safe.",
        ),
        Problem::Overrun => say(
            "The Game Boy fell behind",
            "It missed some bytes, so the transfer was thrown away. Your Pokémon are fine. Switch the Game Boy off and on, and start again.",
        ),
        Problem::ByteLost => say(
            "A byte went missing",
            "The transfer came up short and was thrown away. Your Pokémon are fine. Switch the Game Boy off and on, and start again.",
        ),
        Problem::TradeHeld => say(
            "Switch the\nGame Boy off",
            "It may be about to save a trade that was never agreed, so it gets no answer. Switch the Game Boy off and on, and leave this console on. Its save is as it was.",
        ),
        Problem::Garbled | Problem::Generation1 => say(
            "The transfer was garbled",
            "It was thrown away; your Pokémon are fine. Check both plugs or try another cable, switch the Game Boy off and on, and start again.",
        ),
    }
}
