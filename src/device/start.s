    .pushsection .power_on, "ax", %progbits
    .arm
    .balign 4
    .global __power_on
__power_on:
0:  b 1f
    .space 188                  @ the header, which `cargo xtask rom` fills in
.if {multiboot}
    b 1f                        @ 0xC0: started by the link cable
    .space 28
    b 1f                        @ 0xE0: started by a GameCube
    .word 0                     @ 0xE4: the count of the parcel
.endif

1:  mov r0, #0x04000000
    mov r1, #0
    str r1, [r0, #0x208]        @ IME
    adr r4, 0b                  @ where the image lies now

    @ User mode has no way out but the BIOS, whose soft reset starts the image again.
    msr cpsr_c, #0xDF           @ which it ignores
    mrs r2, cpsr
    tst r2, #0xF
    bne 1f
    lsr r2, r4, #24
    and r2, r2, #2
    ldr r3, =0x03007FFA
    strb r2, [r3]               @ from RAM, unless zero
    swi 0

1:  msr cpsr_c, #0xD2           @ IRQ mode
    ldr sp, =0x03007FA0
    msr cpsr_c, #0xD3           @ Supervisor mode
    ldr sp, =0x03007FE0
    msr cpsr_c, #0x1F           @ System mode, with interrupts unmasked
    ldr sp, =0x03007F00

    @ Timers and DMA go first, since a transfer could overwrite what is set up below.
    mov r2, #0x10C
1:  str r1, [r0, r2]
    sub r2, r2, #4
    cmp r2, #0xB0
    bhs 1b
    mov r2, #0x54               @ the display, its windows, mosaic and blending
1:  str r1, [r0, r2]
    subs r2, r2, #4
    bhs 1b
    str r1, [r0, #0x80]         @ the mix
    str r1, [r0, #0x84]         @ sound off, which resets the four tone channels
    mov r2, #0x200
    str r2, [r0, #0x88]         @ SOUNDBIAS
    add r3, r0, #0x100
    strh r1, [r3, #0x28]        @ SIOCNT
    strh r1, [r3, #0x32]        @ KEYCNT
    mov r2, #0x8000
    strh r2, [r3, #0x34]        @ RCNT: the link port's lines are inputs
    ldr r2, =0xFFFF0000
    str r2, [r0, #0x200]        @ no interrupt is enabled, and none is pending
    ldr r2, ={slow_rom}
    str r2, [r0, #0x204]
    ldr r3, =0x03007FF8
    str r1, [r3]                @ the BIOS's own copy of IF
    ldr r2, =InterruptHandler
    str r2, [r3, #4]

.if {multiboot}
    @ A flash cart starts the file as a ROM, so it copies itself to RAM.
    mov r1, #0x02000000
    ldr r2, =__ewram_data_end
1:  ldr r3, [r4], #4
    str r3, [r1], #4
    cmp r1, r2
    blo 1b

    @ The packed sections follow, each as its address, its packed size and LZ77 data. A zero ends them.
1:  ldr r1, [r4], #4
    cmp r1, #0
    beq 2f
    ldr r2, [r4], #4
    mov r0, r4
    add r4, r4, r2
    swi 0x120000                @ LZ77UnCompVram
    b 1b
2:
.else
    ldr r0, =__iwram_rom_start
    ldr r1, =__iwram_data_start
    ldr r2, =__iwram_rom_length_halfwords
    swi 0x0B0000                @ CpuSet
    ldr r0, =__choose_rom_speed
    mov lr, pc
    bx r0

    ldr r0, =__ewram_rom_start
    ldr r1, =__ewram_data_start
    ldr r2, =__ewram_rom_length_halfwords
    swi 0x0B0000
    ldr r0, =__bss_start
    ldr r1, =__bss_end
    mov r2, #0
1:  cmp r0, r1
    strlo r2, [r0], #4
    blo 1b
.endif

    mov r0, #0x04000000
    mov r1, #1
    str r1, [r0, #0x208]
    ldr r0, =main
    bx r0
    .pool
    .popsection

.if {multiboot} == 0
    @ Speeds the ROM up, unless SELECT is held or it then reads differently. That cannot run from ROM.
    .pushsection .iwram.rom_speed, "ax", %progbits
    .balign 4
__choose_rom_speed:
    mov r0, #0x04000000
    ldr r1, [r0, #0x130]
    tst r1, #{select}
    bxeq lr
    mov r5, lr
    bl 1f
    mov r4, r1
    ldr r2, ={fast_rom}
    str r2, [r0, #0x204]
    bl 1f
    cmp r1, r4
    ldrne r2, ={slow_rom}
    strne r2, [r0, #0x204]
    bx r5

1:  mov r1, #0                  @ a sum that depends on the order of the words
    mov r2, #0x08000000
2:  ldr r3, [r2], #4
    add r1, r3, r1, ror #31
    tst r2, #{trial_bytes}
    beq 2b
    bx lr
    .pool
    .popsection
.endif
    .thumb
