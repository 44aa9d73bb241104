//! What the player sees if the program ever panics. It allocates nothing, since the heap may be the cause.

use crate::{
    device::video,
    ui::{Colour, PALETTE, Rect, Surface},
};

const LINES: [&str; 8] = [
    "Frontier Link has stopped.",
    "",
    "Your save is safe. The last finished",
    "save is whole, with all its Pokémon.",
    "",
    "Switch off and on again to carry on.",
    "Please report this, with a photo.",
    concat!("Version ", env!("CARGO_PKG_VERSION")),
];

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    // Never asking for the message keeps every message, and its formatting, out of the multiboot edition.
    if !crate::MULTIBOOT {
        agb::eprintln!("panic {}", info.message());
    }
    stop(info.location())
}

#[inline(never)]
fn stop(place: Option<&core::panic::Location>) -> ! {
    let mut surface = Surface::new(video::last_resort(&PALETTE));
    surface.fill(Rect::SCREEN, Colour::Navy);
    surface.fill(Rect::new(8, 8, 224, 144), Colour::Paper);
    for (line, y) in LINES.iter().zip((18..).step_by(13)) {
        surface.write(18, y, Colour::Ink, line);
    }
    if crate::MULTIBOOT {
        // It has no room for the names of files. With its ELF file, these addresses say as much.
        agb::eprintln!("panic in the multiboot edition");
        for (caller, mut x) in crate::device::start::callers().zip([18, 58, 98, 138, 178]) {
            for shift in [16, 12, 8, 4, 0] {
                let digit = (caller >> shift & 15) as usize;
                x = surface.write(x, 130, Colour::Muted, &"0123456789ABCDEF"[digit..=digit]);
            }
        }
    } else if let Some(place) = place {
        agb::eprintln!("panic at {}:{}", place.file(), place.line());
        let file = place.file().rsplit('/').next().unwrap_or_default();
        let mut x = surface.write(18, 130, Colour::Muted, file) + 4;
        for power in [1000, 100, 10, 1] {
            let digit = (place.line() / power % 10) as usize;
            x = surface.write(x, 130, Colour::Muted, &"0123456789"[digit..=digit]);
        }
    }
    loop {
        agb::halt();
    }
}
