/* One segment at address 0, which the device's loader moves and patches. */
ENTRY(eventHandler)

PHDRS { image PT_LOAD FLAGS(7); }

SECTIONS
{
    . = 0;
    /* Functions that take turns in a loop lie side by side, where they cannot evict each other
       from the code cache. A name that matches nothing costs only speed. */
    .text : {
        *(.text.*4view6shadow*) *(.text.*5Solid3new*) *(.text.*5space4axes*) *(.text.*4Lens10project_at*)
        *(.text.*10silhouette*) *(.text.*6Convex3set*) *(.text.*6Convex4rows*) *(.text.*6Convex4fill*)
        *(.text.*6Canvas5touch*) *(.text.*6Canvas4span*) *(.text.*Canvas*4line*) *(.text.*6Convex7outline*)
        *(.text.*8draw_box*) *(.text.*10face_width*) *(.text.*7on_face*) *(.text.*9draw_kubb*)
        *(.text .text.*)
    } :image
    /* The SDK's compiler reads the relocations of .text and .data only, so constants go here. */
    .data : ALIGN(32) { *(.rodata .rodata.*) *(.data .data.*) . = ALIGN(4); } :image
    .got : { *(.got .got.*) } :image
    .bss : ALIGN(32) { *(.bss .bss.*) *(COMMON) . = ALIGN(4); } :image
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

ASSERT(SIZEOF(.got) == 0, "the loader cannot patch a GOT: build with `cargo pdx`, which uses LTO")
