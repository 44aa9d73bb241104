//! Packs values into bits, least significant first. Reading checks every value, so whatever comes
//! out is something that the rules could have made.

use alloc::{string::String, vec::Vec};
use core::ops::RangeInclusive;

use dex::{Ability, Build, Gender, Item, MAX_LEVEL, Move, Nature, Species, Stats};

pub(crate) trait Packed: Sized {
    fn write(&self, out: &mut Writer);
    fn read(input: &mut Reader) -> Option<Self>;
}

pub(crate) struct Writer {
    bytes: Vec<u8>,
    position: usize,
    /// In bytes. Only lists shorten themselves to stay within it.
    room: usize,
    cut: bool,
}

impl Writer {
    pub fn new(room: usize) -> Self {
        Self {
            bytes: Vec::new(),
            position: 0,
            room,
            cut: false,
        }
    }

    /// Writes the low `width` bits of `value`, at most 16.
    pub fn bits(&mut self, value: impl Into<u16>, width: usize) {
        let used = self.position % 8;
        let mut pending = (u32::from(value.into()) & ((1 << width) - 1)) << used;
        if used > 0
            && let Some(last) = self.bytes.last_mut()
        {
            *last |= pending as u8;
            pending >>= 8;
        }
        self.position += width;
        while self.bytes.len() * 8 < self.position {
            self.bytes.push(pending as u8);
            pending >>= 8;
        }
    }

    pub fn put(&mut self, value: &impl Packed) {
        value.write(self);
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn fits(&self) -> bool {
        self.bytes.len() <= self.room
    }

    pub fn has_cut_a_list(&self) -> bool {
        self.cut
    }

    fn rewind(&mut self, position: usize) {
        self.position = position;
        self.bytes.truncate(position.div_ceil(8));
        if let Some(last) = self.bytes.get_mut(position / 8) {
            *last &= (1 << (position % 8)) - 1;
        }
    }
}

pub(crate) struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Reads `width` bits, at most 16.
    pub fn bits(&mut self, width: usize) -> Option<u16> {
        let start = self.position;
        self.position += width;
        let bytes = self.bytes.get(start / 8..self.position.div_ceil(8))?;
        let window = bytes
            .iter()
            .rev()
            .fold(0, |window, &byte| window << 8 | u32::from(byte));
        Some((window >> (start % 8) & ((1 << width) - 1)) as u16)
    }

    pub fn within<T>(&mut self, width: usize, range: RangeInclusive<T>) -> Option<T>
    where
        T: TryFrom<u16> + PartialOrd,
    {
        T::try_from(self.bits(width)?)
            .ok()
            .filter(|value| range.contains(value))
    }

    /// Reads a position in `choices`.
    pub fn one_of<T: Copy>(&mut self, width: usize, choices: &[T]) -> Option<T> {
        choices.get(usize::from(self.bits(width)?)).copied()
    }

    pub fn get<T: Packed>(&mut self) -> Option<T> {
        T::read(self)
    }
}

/// Packs a type as a number of so many bits.
macro_rules! packed_as_number {
    ($($type:ty: $width:literal bits, $from_number:expr;)*) => {$(
        impl Packed for $type {
            fn write(&self, out: &mut Writer) {
                out.bits(*self as u16, $width);
            }

            fn read(input: &mut Reader) -> Option<Self> {
                input.bits($width).and_then($from_number)
            }
        }
    )*};
}

fn nth<T: Copy>(choices: &[T]) -> impl Fn(u16) -> Option<T> {
    |number| choices.get(usize::from(number)).copied()
}

packed_as_number! {
    bool: 1 bits, nth(&[false, true]);
    u8: 8 bits, |number| number.try_into().ok();
    Species: 9 bits, Species::from_national;
    Move: 9 bits, Move::from_number;
    Item: 9 bits, Item::from_index;
    Ability: 7 bits, nth(Ability::ALL);
    Nature: 5 bits, nth(&Nature::ALL);
    Gender: 2 bits, nth(&[Gender::Male, Gender::Female, Gender::Genderless]);
}

impl Packed for u32 {
    fn write(&self, out: &mut Writer) {
        out.bits(*self as u16, 16);
        out.bits((self >> 16) as u16, 16);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(u32::from(input.bits(16)?) | u32::from(input.bits(16)?) << 16)
    }
}

impl<T: Packed> Packed for Option<T> {
    fn write(&self, out: &mut Writer) {
        out.put(&self.is_some());
        if let Some(value) = self {
            out.put(value);
        }
    }

    fn read(input: &mut Reader) -> Option<Self> {
        if input.get()? {
            input.get().map(Some)
        } else {
            Some(None)
        }
    }
}

impl<T: Packed + Copy, const N: usize> Packed for [T; N] {
    fn write(&self, out: &mut Writer) {
        self.iter().for_each(|value| out.put(value));
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut values = [input.get()?; N];
        for value in &mut values[1..] {
            *value = input.get()?;
        }
        Some(values)
    }
}

/// A list, of which as many are written as fit.
impl<T: Packed> Packed for Vec<T> {
    fn write(&self, out: &mut Writer) {
        for value in self {
            let before = out.position;
            out.put(&true);
            out.put(value);
            if out.position / 8 >= out.room {
                out.rewind(before);
                out.cut = true;
                break;
            }
        }
        out.put(&false);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut values = Vec::new();
        while input.get()? {
            values.push(input.get()?);
        }
        Some(values)
    }
}

/// A name: at most 31 bytes of UTF-8.
impl Packed for String {
    fn write(&self, out: &mut Writer) {
        let kept = &self[..self.floor_char_boundary(31)];
        out.bits(kept.len() as u8, 5);
        kept.bytes().for_each(|byte| out.put(&byte));
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let bytes: Option<_> = (0..input.bits(5)?).map(|_| input.get::<u8>()).collect();
        Self::from_utf8(bytes?).ok()
    }
}

impl Packed for Build {
    fn write(&self, out: &mut Writer) {
        out.put(&self.species);
        out.bits(self.level, 7);
        out.put(&self.gender);
        out.put(&self.ability);
        out.put(&self.nature);
        self.ivs.0.iter().for_each(|&iv| out.bits(iv, 5));
        out.put(&self.evs.0);
        out.put(&self.moves);
        self.pp_ups.iter().for_each(|&ups| out.bits(ups, 2));
        out.put(&self.item);
        out.put(&self.friendship);
        out.put(&self.shiny);
        out.bits(self.form, 5);
    }

    fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            species: input.get()?,
            level: input.within(7, 1..=MAX_LEVEL)?,
            gender: input.get()?,
            ability: input.get()?,
            nature: input.get()?,
            ivs: Stats(small_numbers(input, 5)?),
            evs: Stats(input.get()?),
            moves: input.get()?,
            pp_ups: small_numbers(input, 2)?,
            item: input.get()?,
            friendship: input.get()?,
            shiny: input.get()?,
            form: input.within(5, 0..=27)?,
        })
    }
}

fn small_numbers<const N: usize>(input: &mut Reader, width: usize) -> Option<[u8; N]> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = input.bits(width)? as u8;
    }
    Some(numbers)
}
