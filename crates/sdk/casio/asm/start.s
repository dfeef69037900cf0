! The first code to run on the OS runtime. Rust takes it for granted that its statics hold their
! initial values, so they are set up here. The symbols come from link.ld, and are 4-aligned.

	.section .text.entry, "ax"
	.global	_start
_start:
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
.Ldata_load:	.long	_data_load
.Ldata_start:	.long	_data_start
.Ldata_end:	.long	_data_end
.Lbss_start:	.long	_bss_start
.Lbss_end:	.long	_bss_end
.Lmain:		.long	_main
