! The first code to run on the OS runtime. Rust takes it for granted that its statics hold their
! initial values, so they are set up here. The symbols come from link.ld, and are 4-aligned.

	.section .text.entry, "ax"
	.global	_start
_start:
	! The OS maps a page at its first use, and may not manage that inside a timer's handler. As
	! gint does on SH3, read a byte of each, from the last down.
	mov.l	.Limage_end, r1
	mov.l	.Limage_start, r2
	mov	#4, r3
	shll8	r3		! the smallest page: 1 KiB
	add	#-1, r1
.Ltouch:
	mov.b	@r1, r0
	sub	r3, r1
	cmp/hs	r2, r1
	bt	.Ltouch

	mov.l	.Ldata_load, r0
	mov.l	.Ldata_start, r1
	mov.l	.Ldata_end, r2
.Lcopy:
	cmp/hs	r2, r1
	bt	.Lcopied
	mov.l	@r0+, r3
	mov.l	r3, @r1
	bra	.Lcopy
	add	#4, r1
.Lcopied:
	mov.l	.Lbss_start, r1
	mov.l	.Lbss_end, r2
	mov	#0, r3
.Lclear:
	cmp/hs	r2, r1
	bt	.Lcleared
	mov.l	r3, @r1
	bra	.Lclear
	add	#4, r1
.Lcleared:
	mov.l	.Lmain, r0
	jmp	@r0
	nop

	.balign	4
.Limage_start:	.long	_start
.Limage_end:	.long	_image_end
.Ldata_load:	.long	_data_load
.Ldata_start:	.long	_data_start
.Ldata_end:	.long	_data_end
.Lbss_start:	.long	_bss_start
.Lbss_end:	.long	_bss_end
.Lmain:		.long	_main
