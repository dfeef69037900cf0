/* The memory map of an add-in on the OS runtime. The link fails if either region overflows.
   As everywhere on SuperH, a symbol has a leading underscore that Rust and C do not see. */

OUTPUT_ARCH(sh3)
OUTPUT_FORMAT(elf32-sh)
ENTRY(_start)

MEMORY
{
    /* The OS maps the file at 0x00300000; its first 512 bytes are the header. Models before the
       GIII open no more than 512 KiB. */
    flash (rx) : ORIGIN = 0x00300200, LENGTH = 512K - 512
    /* What an SH3 gives. The later models map more, and keep the stack in it. */
    static_ram (rw) : ORIGIN = 0x08100000, LENGTH = 8K
}

SECTIONS
{
    /* The OS jumps to the first byte after the header. */
    .text : {
        KEEP(*(.text.entry))
        *(.text .text.*)
    } > flash

    .rodata : {
        *(.rodata .rodata.*)
        . = ALIGN(4);
    } > flash

    /* Start-up copies this from flash, a word at a time... */
    .data : ALIGN(4) {
        _data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        _data_end = .;
    } > static_ram AT > flash
    _data_load = LOADADDR(.data);

    /* ...and clears this. */
    .bss (NOLOAD) : ALIGN(4) {
        _bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        _bss_end = .;
    } > static_ram AT > static_ram

    /* Just past the file's last byte: what is appended to the file appears here. */
    _image_end = LOADADDR(.data) + SIZEOF(.data);

    /DISCARD/ : { *(.comment .note.* .eh_frame) }
}
