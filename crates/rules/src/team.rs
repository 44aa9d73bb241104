//! The player's team. It is a copy: nothing done to it reaches a stored Pokémon.

use core::ops::Deref;

use dex::{Build, Species};

use crate::progress::bits::{Packed, Reader, Writer};

/// Which Pokémon a team member is, wherever in the boxes it may have moved since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberId {
    Stored {
        personality: u32,
        ot_id: u32,
        species: Species,
    },
    /// See [`rental`](crate::rental).
    Rental(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    pub build: Build,
}

/// One to three members, in order. Dereferences to a slice of them.
#[derive(Clone, Copy, Debug)]
pub struct Team {
    members: [Member; Self::MAX],
    len: u8,
}

impl Team {
    pub const MAX: usize = 3;

    /// `None` unless there are one to three members.
    pub fn new(members: &[Member]) -> Option<Self> {
        let mut team = Self {
            members: [*members.first()?; Self::MAX],
            len: members.len() as u8,
        };
        team.members
            .get_mut(..members.len())?
            .copy_from_slice(members);
        Some(team)
    }

    /// In the form of [`Progress::last_team`](crate::Progress::last_team).
    pub fn ids(&self) -> [Option<MemberId>; Self::MAX] {
        core::array::from_fn(|place| self.get(place).map(|member| member.id))
    }

    pub fn builds(&self) -> impl Iterator<Item = &Build> + Clone {
        self.iter().map(|member| &member.build)
    }

    pub(crate) fn builds_mut(&mut self) -> impl Iterator<Item = &mut Build> {
        self.members[..usize::from(self.len)]
            .iter_mut()
            .map(|member| &mut member.build)
    }
}

impl Deref for Team {
    type Target = [Member];

    fn deref(&self) -> &[Member] {
        &self.members[..usize::from(self.len)]
    }
}

impl PartialEq for Team {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Team {}

impl Packed for MemberId {
    fn write(&self, out: &mut Writer) {
        out.put(&matches!(self, Self::Rental(_)));
        match self {
            Self::Rental(number) => out.put(number),
            Self::Stored {
                personality,
                ot_id,
                species,
            } => {
                out.put(personality);
                out.put(ot_id);
                out.put(species);
            }
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(if input.get()? {
            Self::Rental(input.get()?)
        } else {
            Self::Stored {
                personality: input.get()?,
                ot_id: input.get()?,
                species: input.get()?,
            }
        })
    }
}

impl Packed for Team {
    fn write(&self, out: &mut Writer) {
        out.bits(self.len, 2);
        for member in self.iter() {
            out.put(&member.id);
            out.put(&member.build);
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let len = input.within(2, 1..=Self::MAX as u8)?;
        let mut member = || {
            Some(Member {
                id: input.get()?,
                build: input.get()?,
            })
        };
        let mut members = [member()?; Self::MAX];
        for place in &mut members[1..usize::from(len)] {
            *place = member()?;
        }
        Some(Self { members, len })
    }
}
