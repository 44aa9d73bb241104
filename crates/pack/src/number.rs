//! A pack's entries are in National order, followed by the other forms.

pub const UNOWN_B: u16 = 386;
pub const CASTFORM_SUNNY: u16 = UNOWN_B + 27;
pub const EGG: u16 = CASTFORM_SUNNY + 3;
pub const SUBSTITUTE: u16 = EGG + 1;
pub const COUNT: u16 = SUBSTITUTE + 1;

const UNOWN: u16 = 201;
const CASTFORM: u16 = 351;

/// The entry for a National number. `form` is Unown's letter (0 to 25, then `!` and `?`) or
/// Castform's weather (sun, rain and hail, from 1). Any other gives the species' usual entry.
pub const fn of(national: u16, form: u8) -> u16 {
    match (national, form) {
        (UNOWN, 1..=27) => UNOWN_B + form as u16 - 1,
        (CASTFORM, 1..=3) => CASTFORM_SUNNY + form as u16 - 1,
        _ => national.wrapping_sub(1),
    }
}

/// The National number and form that an entry shows, unless it is the egg or the substitute.
pub const fn species(number: u16) -> Option<(u16, u8)> {
    match number {
        0..UNOWN_B => Some((number + 1, 0)),
        UNOWN_B..CASTFORM_SUNNY => Some((UNOWN, (number - UNOWN_B) as u8 + 1)),
        CASTFORM_SUNNY..EGG => Some((CASTFORM, (number - CASTFORM_SUNNY) as u8 + 1)),
        _ => None,
    }
}
