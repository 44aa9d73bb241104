/* The multiboot edition's memory map. The program and its heap share the 256 KiB of EWRAM, so what data can
   lives in other memory. `cargo xtask rom` packs those sections onto the end of the image, and start.s unpacks
   them before the heap takes that place over. What does not fit in one of them spills into .rodata. */

OUTPUT_FORMAT("elf32-littlearm")
OUTPUT_ARCH(arm)
ENTRY(__power_on)
EXTERN(__RUST_INTERRUPT_HANDLER __agbabi_memset __agbabi_memcpy)

MEMORY {
    ewram (rwx)   : ORIGIN = 0x02000000, LENGTH = 256K
    /* Less the BIOS's own bytes, the mixer's buffers and the stack. */
    iwram (rwx)   : ORIGIN = 0x03000000, LENGTH = 32K - 256 - 4K - 10K
    /* The backdrop layer's tiles, as src/device/video.rs lays them out, and the gap before the maps. */
    backdrop (r)  : ORIGIN = 0x06009600, LENGTH = 20992
    /* Sprite memory, but for the first quarter, to which src/device/objects.rs keeps. */
    sprites (r)   : ORIGIN = 0x06012000, LENGTH = 24K
}

/* The canvas, a sector, the sprites, and a full parcel on its way into a save. */
HEAP_ROOM = 52K;

SECTIONS {
    .entrypoint : { KEEP(*(.power_on)) . = ALIGN(4); } > ewram

    .iwram : {
        *(.iwram .iwram.* .text_iwram .text_iwram.*)
        *(.text.*7Surface5write* .text.*2Ui4mark* .text.*2Ui4line* .text.*2Ui3log* .text.*4font10text_width* .text.*5Chars*4next*)
        *(.rodata.*6assets4font*)
        *(.rodata.*7pokemon4text*)
        *(.rodata.*3dex6family5TABLE* .rodata.*4blit7NIBBLES*)
        . = ALIGN(4);
    } > iwram
    __iwram_end = ADDR(.iwram) + SIZEOF(.iwram);

    .text : { *(.text .text.*) . = ALIGN(4); } > ewram

    .backdrop : { *(.rodata.*6assets8backdrop*BYTES*) *(.rodata.*13species_names* .rodata.*15grapheme_extend7OFFSETS*) . = ALIGN(4); } > backdrop

    .music : { *(.rodata.*5music*SLOTS* .rodata.*5music*WAVE*) *(.rodata.*6assets7picture*BYTES*) . = ALIGN(4); } > sprites

    .rodata : { *(.rodata .rodata.*) . = ALIGN(4); } > ewram
    .ewram  : { *(.ewram .ewram.* .data .data.* .bss .bss.*) . = ALIGN(4); } > ewram
    __ewram_data_end = ADDR(.ewram) + SIZEOF(.ewram);
    __free_bytes = ORIGIN(ewram) + LENGTH(ewram) - HEAP_ROOM - __ewram_data_end;

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) *(.entrypoint.*) }
}

ASSERT(__ewram_data_end + HEAP_ROOM <= ORIGIN(ewram) + LENGTH(ewram),
       "The multiboot edition leaves too little heap. It links all the art, music and text that its screens name.")
