//! The list that holds a party, a box or a `.pk2` file: a count, the species, the records, and two rows of names.
//! Generation 1's have the same shape.

use pokemon::{Language, Pk2};

use super::Region;

const END: u8 = 0xFF;
pub const PARTY_CAPACITY: usize = 6;

pub struct List<'a> {
    species: &'a [u8],
    records: &'a [u8],
    ot_names: &'a [u8],
    nicknames: &'a [u8],
    record_size: usize,
    name_size: usize,
}

/// What a list holds of one Pokémon.
pub struct Row<'a, const SIZE: usize> {
    /// Its byte in the list of species.
    pub listed: u8,
    pub record: &'a [u8; SIZE],
    pub ot_name: &'a [u8],
    pub nickname: &'a [u8],
}

impl<'a> List<'a> {
    pub fn party(bytes: &'a [u8], region: Region) -> Option<Self> {
        Self::new(bytes, PARTY_CAPACITY, Pk2::PARTY_SIZE, region)
    }

    pub fn storage_box(bytes: &'a [u8], region: Region) -> Option<Self> {
        Self::new(bytes, region.box_size(), Pk2::SIZE, region)
    }

    pub fn single(bytes: &'a [u8], region: Region) -> Option<Self> {
        Self::new(bytes, 1, Pk2::PARTY_SIZE, region)
    }

    /// `None` unless the count is within the capacity and the species end there.
    pub fn new(
        bytes: &'a [u8],
        capacity: usize,
        record_size: usize,
        region: Region,
    ) -> Option<Self> {
        let name_size = region.name_size();
        let (&count, rest) = bytes.split_first()?;
        let (species, rest) = rest.split_at_checked(capacity + 1)?;
        let (records, rest) = rest.split_at_checked(capacity * record_size)?;
        let (ot_names, rest) = rest.split_at_checked(capacity * name_size)?;
        let nicknames = rest.get(..capacity * name_size)?;
        let (species, end) = species.split_at_checked(count.into())?;
        (end.first() == Some(&END)).then_some(Self {
            species,
            records,
            ot_names,
            nicknames,
            record_size,
            name_size,
        })
    }

    /// Each Pokémon, and whether the species list agrees with its record.
    pub fn entries(&self, language: Language) -> impl Iterator<Item = (Pk2, bool)> {
        self.rows().map(move |row| {
            let egg = row.listed == Pk2::EGG_MARKER;
            let pk2 = Pk2::new(row.record, row.ot_name, row.nickname, egg, language);
            (pk2, egg || row.listed == pk2.species_number())
        })
    }

    pub fn rows<const SIZE: usize>(&self) -> impl Iterator<Item = Row<'a, SIZE>> {
        let records = self
            .records
            .chunks(self.record_size)
            .filter_map(<[u8]>::first_chunk);
        let names = self
            .ot_names
            .chunks(self.name_size)
            .zip(self.nicknames.chunks(self.name_size));
        let rows = self.species.iter().zip(records).zip(names);
        rows.map(|((&listed, record), (ot_name, nickname))| Row {
            listed,
            record,
            ot_name,
            nickname,
        })
    }
}

pub fn size(capacity: usize, record_size: usize, region: Region) -> usize {
    2 + capacity * (1 + record_size + 2 * region.name_size())
}

/// Adds a row to a list that is not full.
pub fn append(list: &mut [u8], capacity: usize, record: &[u8], pokemon: &Pk2, region: Region) {
    let index = usize::from(list[0]);
    list[0] += 1;
    list[1 + index..][..2].copy_from_slice(&[pokemon.list_entry(), END]);
    let names = [pokemon.ot_name(), pokemon.nickname()].map(|name| name.gen2_field());
    let [ot_name, nickname] = names.each_ref().map(|name| &name[..region.name_size()]);
    let mut column = 2 + capacity;
    for field in [record, ot_name, nickname] {
        list[column + index * field.len()..][..field.len()].copy_from_slice(field);
        column += capacity * field.len();
    }
}
