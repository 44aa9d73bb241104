/* The cartridge's memory map. src/device/start.s and agb's allocator use the symbols that begin with two underscores. */

OUTPUT_FORMAT("elf32-littlearm")
OUTPUT_ARCH(arm)
ENTRY(__power_on)
EXTERN(__RUST_INTERRUPT_HANDLER __agbabi_memset __agbabi_memcpy)

MEMORY {
    rom   (rx)  : ORIGIN = 0x08000000, LENGTH = 32M
    ewram (rwx) : ORIGIN = 0x02000000, LENGTH = 256K
    /* The BIOS keeps the last 256 bytes. The stack grows down from there. */
    iwram (rwx) : ORIGIN = 0x03000000, LENGTH = 32K - 256
}

/* What IWRAM must keep free after the code: agb's mixer allocates its buffers there. */
MIXER_ROOM = 4K;
STACK_ROOM = 14K;

SECTIONS {
    .entrypoint : { KEEP(*(.power_on)) . = ALIGN(4); } > rom

    /* Hot code, copied to IWRAM at start: ours (Dome rules, glyphs, flash reads), then agb's. */
    .iwram : {
        __hot_start = .;
        *(.iwram.hot .iwram.hot.*)
        __hot_end = .;
        /* The conversion's inner loops, whose crate knows nothing of IWRAM. They stay Thumb code. */
        *(.text.*10transcribe10transcribe* .text.*6Fields6record* .text.*3Pk39to_stored*)
        *(.text.*3Pk23new*)
        /* The Dome's look-ups. */
        *(.text.*10Tournament6settle*)
        *(.iwram .iwram.* .text_iwram .text_iwram.*)
        . = ALIGN(4);
    } > iwram AT> rom
    __iwram_data_start = ADDR(.iwram);
    __iwram_rom_start = LOADADDR(.iwram);
    __iwram_rom_length_halfwords = SIZEOF(.iwram) / 2;
    __iwram_end = ADDR(.iwram) + SIZEOF(.iwram);

    .text   : { *(.text .text.*) . = ALIGN(4); } > rom
    .rodata : { KEEP(*(.rodata.save_type)) *(.rodata .rodata.*) . = ALIGN(4); } > rom

    .ewram : { *(.ewram .ewram.* .data .data.*) . = ALIGN(4); } > ewram AT> rom
    __ewram_data_start = ADDR(.ewram);
    __ewram_rom_start = LOADADDR(.ewram);
    __ewram_rom_length_halfwords = SIZEOF(.ewram) / 2;

    /* The multiboot edition's image is appended here. */
    __rom_end = LOADADDR(.ewram) + SIZEOF(.ewram);

    .bss (NOLOAD) : ALIGN(4) {
        __bss_start = .;
        *(.bss .bss.*)
        . = ALIGN(4);
        __bss_end = .;
    } > ewram
    __ewram_data_end = __bss_end;

    /* A panic never unwinds, and agb's start-up code is not used. */
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) *(.entrypoint.*) }
}

ASSERT(__iwram_end + MIXER_ROOM + STACK_ROOM <= ORIGIN(iwram) + LENGTH(iwram),
       "Too much code in IWRAM: the stack would lose its room. Move a function back to ROM.")
