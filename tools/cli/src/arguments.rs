//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use pokemon::{Language, Method};
use transfer::{Placing, Remedy, Stranded, shown};

const EXAMPLES: &str = "\
Examples:
  frontier list crystal.sav
  frontier migrate crystal.sav --into frontier-link.sav
  frontier migrate gold.sav --party --box 3 --into emerald.sav --dry-run
  frontier migrate crystal.sav --method native --into firered.sav
  frontier return frontier-link.sav --box 2 --into crystal.sav";

/// Copies Pokémon from Game Boy saves (Red to Crystal) into Generation 3 saves. Sources are only read.
#[derive(Parser)]
#[command(name = "frontier", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

impl Arguments {
    /// Exits if the command line is wrong.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap quotes the offending word as it is, and a file's name may hold control characters.
            let printable = std::env::args_os().map(|word| shown(word.as_ref()));
            Self::try_parse_from(printable)
                .err()
                .unwrap_or(error)
                .exit()
        })
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Show the Pokémon in a save of Generation 1, 2 or 3, or in a .pk1, .pk2, .pk3 or .ek3 file
    List {
        /// The file to show, recognised by its contents
        file: PathBuf,
        #[command(flatten)]
        reading: Reading,
        /// Print JSON in place of the table
        #[arg(long)]
        json: bool,
    },
    /// Convert Generation 1 and 2 Pokémon, and copy them into a save or a folder
    Migrate {
        /// Red, Blue, Yellow, Gold, Silver or Crystal saves, or .pk1 or .pk2 files
        #[arg(required = true, value_name = "SOURCE")]
        sources: Vec<PathBuf>,
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        selection: Selection,
        /// Take those at the Day-Care
        #[arg(long)]
        day_care: bool,
        #[command(flatten)]
        reading: Reading,
        /// Hatch the eggs, which keep their trainer and so their shininess
        #[arg(long)]
        hatch: bool,
        /// Put each old box into an empty box of its own, under its old name
        #[arg(long, conflicts_with = "out")]
        keep_boxes: bool,
        #[command(flatten)]
        form: Form,
        #[command(flatten)]
        saving: Saving,
        #[command(flatten)]
        options: Options,
    },
    /// Copy every Pokémon in a Generation 3 save to a .pk3 file
    Export {
        /// The cartridge's save, or a real Generation 3 save
        save: PathBuf,
        /// The folder for the files (created if absent)
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        form: Form,
        #[command(flatten)]
        options: Options,
    },
    /// Copy .pk3 or .ek3 files, or from a Generation 3 save, into a Generation 3 save
    Import {
        /// Pokémon files, such as PKHeX and `frontier export` write, or saves
        #[arg(required = true, value_name = "SOURCE")]
        files: Vec<PathBuf>,
        /// The cartridge's save (created if absent), or a real Generation 3 save
        #[arg(long, value_name = "DEST.sav")]
        into: PathBuf,
        #[command(flatten)]
        form: Form,
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        saving: Saving,
        #[command(flatten)]
        options: Options,
    },
    /// Convert Generation 3 Pokémon back, and copy them into a Generation 2 save or a folder
    Return(Return),
    /// Make a copy of the ROM that has the pictures and cries of your own game, or your own PNGs
    Art(crate::art::Art),
}

impl Command {
    /// How to do it with this command.
    pub fn advice(&self, remedy: &Remedy) -> &'static str {
        match remedy {
            Remedy::AlreadyGeneration3 => {
                "A Generation 3 save goes after --into; to copy from one, use `frontier import`."
            }
            Remedy::NotGeneration3 if matches!(self, Self::Return(_)) => {
                "The old game's save goes after --into."
            }
            Remedy::NotGeneration3 => "Convert it with `frontier migrate`.",
            Remedy::Swap => "Are the arguments swapped?",
            Remedy::NewSave => {
                "To start a Frontier Link save, give --into a name that is not in use."
            }
            Remedy::Fewer if matches!(self, Self::Import { .. } | Self::Return(_)) => {
                "Name fewer files, or choose with --party or --box N."
            }
            Remedy::Fewer => {
                "Choose with --party or --box N. To pick single ones, write them to a folder with --out, then use `frontier import`."
            }
            Remedy::ChooseGame(_)
                if matches!(
                    self,
                    Self::List { .. } | Self::Migrate { .. } | Self::Return(_)
                ) =>
            {
                "Choose one with --game and its number."
            }
            Remedy::ChooseGame(_) => "Convert one with `frontier migrate --game N`.",
            Remedy::DecideOnStranded => {
                "Add --stranded restore to put them back in the boxes, or --stranded discard."
            }
        }
    }
}

#[derive(Args)]
pub struct Reading {
    /// The language of a Western Game Boy game [default: told from its Pokémon's names, or else en]
    #[arg(long, value_name = "L", value_enum, ignore_case = true)]
    language: Option<LanguageName>,
    /// Which game of a Goomba file that holds several: its number, or a part of its title
    #[arg(long, value_name = "N")]
    game: Option<String>,
}

impl From<&Reading> for transfer::Reading {
    fn from(reading: &Reading) -> Self {
        Self {
            language: reading.language.map(Into::into),
            game: reading.game.clone(),
        }
    }
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Target {
    /// The cartridge's save (created if absent), or a real Generation 3 save
    #[arg(long, value_name = "DEST.sav")]
    pub into: Option<PathBuf>,
    /// A folder for .pk3 files (created if absent)
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Return {
    /// Generation 3 saves, or .pk3 or .ek3 files
    #[arg(required = true, value_name = "SOURCE")]
    pub sources: Vec<PathBuf>,
    #[command(flatten)]
    pub home: Home,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Home {
    /// A save of Gold, Silver or Crystal
    #[arg(long, value_name = "OLD.sav")]
    pub into: Option<PathBuf>,
    /// A folder for .pk2 files (created if absent)
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Selection {
    /// Take the party; if nothing is chosen, everything is taken
    #[arg(long)]
    party: bool,
    /// Take box N, counted from 1; may be repeated, or be a list such as 1,2,5
    #[arg(long = "box", value_name = "N", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=14))]
    boxes: Vec<u8>,
}

impl From<&Selection> for transfer::Selection {
    fn from(selection: &Selection) -> Self {
        Self {
            party: selection.party,
            boxes: selection.boxes.iter().copied().map(usize::from).collect(),
            ..Self::default()
        }
    }
}

#[derive(Args)]
pub struct Form {
    /// The form that a Pokémon from a Game Boy game takes
    #[arg(
        long,
        value_name = "M",
        value_enum,
        ignore_case = true,
        default_value = "faithful"
    )]
    method: MethodName,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    #[value(help = Method::Faithful.explanation())]
    Faithful,
    #[value(help = Method::Native.explanation())]
    Native,
}

impl Form {
    pub fn method(&self) -> Method {
        match self.method {
            MethodName::Faithful => Method::Faithful,
            MethodName::Native => Method::Native,
        }
    }
}

/// For a destination that is a save.
#[derive(Args)]
pub struct Saving {
    /// What becomes of Pokémon that only a damaged slot of DEST.sav holds
    #[arg(long, value_name = "WHAT", value_enum)]
    stranded: Option<Fate>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Fate {
    Restore,
    Discard,
}

impl Saving {
    pub fn placing(&self, options: &Options) -> Placing {
        Placing {
            again: options.again,
            keep_boxes: false,
            stranded: self.stranded.map(|fate| match fate {
                Fate::Restore => Stranded::Restore,
                Fate::Discard => Stranded::Discard,
            }),
        }
    }
}

#[derive(Args)]
pub struct Options {
    /// Show what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Also copy those that the destination already holds
    #[arg(long)]
    pub again: bool,
    /// Print JSON in place of the table
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    #[value(alias = "english")]
    En,
    #[value(alias = "french")]
    Fr,
    #[value(alias = "german")]
    De,
    #[value(alias = "italian")]
    It,
    #[value(alias = "spanish")]
    Es,
    // Detected from the file, so accepted but not advertised.
    #[value(hide = true, aliases = ["jp", "japanese", "ko", "korean"])]
    Ja,
}

impl From<LanguageName> for Language {
    /// The language to assume where the file's layout is Western.
    fn from(name: LanguageName) -> Self {
        match name {
            LanguageName::En | LanguageName::Ja => Self::English,
            LanguageName::Fr => Self::French,
            LanguageName::De => Self::German,
            LanguageName::It => Self::Italian,
            LanguageName::Es => Self::Spanish,
        }
    }
}
