/* One segment at address 0, which the device's loader moves and patches. */
ENTRY(eventHandler)

PHDRS { image PT_LOAD FLAGS(7); }

SECTIONS
{
    . = 0;
    /* Functions that take turns in a loop lie side by side, where they cannot evict each other
       from the code cache. A name that matches nothing costs only speed. */
    .text : {
        /* Marks on the turf. */
        *(.text.*4view4turf*) *(.text.*Canvas*6sprite17*) *(.text.*4Lens5place*)
        /* Shadows, and then pieces. */
        *(.text.*4view6shadow*) *(.text.*5Solid3new*) *(.text.*5space4axes*)
        *(.text.*5solid10silhouette*) *(.text.*6Convex3set*) *(.text.*6Convex11fill_inside*)
        *(.text.*6Convex5block*) *(.text.*8draw_box*) *(.text.*Canvas*4line17*) *(.text.*9line_edge*)
        *(.text.*4view5solid*) *(.text.*9draw_kubb*) *(.text.*13draw_in_order*) *(.text.*12shows_fallen*)
        *(.text.*4Cast11draw_beyond*) *(.text.*19draw_perched_shadow*) *(.text.*6Convex*)
        /* Fixtures. */
        *(.text.*4Lens12project_line*) *(.text.*5world8fixtures*) *(.text.*4Yard6top_at*)
        *(.text.*4view7fixture*) *(.text.*4view5props*) *(.text.*Canvas*4disc17*)
        /* The order of drawing. */
        *(.text.*4view5order*)
        /* A step of the physics in the air, and then among contacts. */
        *(.text.*10Simulation4step*) *(.text.*World*6detect17*) *(.text.*5World10accelerate*)
        *(.text.*5World6travel*) *(.text.*4body6turned*) *(.text.*5Track6record*)
        *(.text.*10Simulation7observe*)
        *(.text.*7physics6solver*) *(.text.*7physics7contact*) *(.text.*7physics4body*)
        *(.text.*7physics5world*) *(.text.*7physics6detect*) *(.text.*7physics5boxes*)
        *(.text.*7physics4rods*) *(.text.*7physics*)
        /* The rest of a frame on the pitch, where a change to menus or saves cannot move it. */
        *(.text.*4kubb3gfx*) *(.text.*4kubb4view*) *(.text.*4base4math*) *(.text.*4base5space*)
        *(.text.*4kubb5world*) *(.text.*4kubb5stage*) *(.text.*4kubb3hud*) *(.text.*4kubb4play*)
        *(.text .text.*)
    } :image
    /* The SDK's compiler reads the relocations of .text and .data only, so constants go here. */
    .data : ALIGN(32) { *(.rodata .rodata.*) *(.data .data.*) . = ALIGN(4); } :image
    .got : { *(.got .got.*) } :image
    .bss : ALIGN(32) { *(.bss .bss.*) *(COMMON) . = ALIGN(4); } :image
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

ASSERT(SIZEOF(.got) == 0, "the loader cannot patch a GOT: build with `cargo pdx`, which uses LTO")
