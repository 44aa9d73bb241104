//! Whether a move, an item or an ability is one of a rare few.

/// Like `matches!`, but it looks in a table of bits. Which move comes next is beyond any
/// processor's guess, and `matches!` makes it guess several times.
macro_rules! among {
    ($value:expr, $kind:ident::{$($name:ident),+ $(,)?}) => {{
        const LAST: usize = $kind::ALL[$kind::ALL.len() - 1] as usize;
        const BITS: [u32; LAST / 32 + 1] = {
            let mut bits = [0; LAST / 32 + 1];
            $(bits[$kind::$name as usize / 32] |= 1 << ($kind::$name as usize % 32);)+
            bits
        };
        let value: $kind = $value;
        $crate::rarely::rarely(BITS[value as usize / 32] >> (value as usize % 32) & 1 != 0)
    }};
}

pub(crate) use among;
