/* One segment at address 0, which the device's loader moves and patches. */
ENTRY(eventHandler)

PHDRS { image PT_LOAD FLAGS(7); }

SECTIONS
{
    . = 0;
    .text : { *(.text .text.*) } :image
    /* The SDK's compiler reads the relocations of .text and .data only, so constants go here. */
    .data : ALIGN(32) { *(.rodata .rodata.*) *(.data .data.*) . = ALIGN(4); } :image
    .got : { *(.got .got.*) } :image
    .bss : ALIGN(32) { *(.bss .bss.*) *(COMMON) . = ALIGN(4); } :image
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

ASSERT(SIZEOF(.got) == 0, "the loader cannot patch a GOT: build with `cargo pdx`, which uses LTO")
