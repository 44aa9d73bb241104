use core::fmt;
use save::game_pak::Title;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Pictures,
    Icons,
    Cries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotARom,
    FrontierLink,
    OtherGame(Title),
    CutOff,
    NoTable(Part),
    Damaged(Part),
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Pictures => "pictures",
            Self::Icons => "icons",
            Self::Cries => "cries",
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const GAMES: &str = "Use a .gba dump of Ruby, Sapphire, Emerald, FireRed or LeafGreen";
        match self {
            Self::NotARom => write!(f, "This is not a GBA game. {GAMES}, unzipped."),
            Self::FrontierLink => write!(f, "This is Frontier Link itself. {GAMES}."),
            Self::OtherGame(title) => write!(f, "This is another game, {title}. {GAMES}."),
            Self::CutOff => write!(f, "This dump is cut off. Dump the cartridge again."),
            Self::NoTable(part) => write!(
                f,
                "The table of {part} is not as in the retail games, so this is a ROM hack or a \
                 bad dump. Use a dump of an unchanged game."
            ),
            Self::Damaged(part) => write!(
                f,
                "One of this game's {part} is damaged. Clean the cartridge's contacts and dump \
                 it again."
            ),
        }
    }
}

impl core::error::Error for Error {}
