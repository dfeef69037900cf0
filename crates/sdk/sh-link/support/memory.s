! The memory functions that compiled code calls: r4 is the destination, r5 the source or the byte,
! r6 the length. Rust's own, in compiler_builtins, take a kilobyte more, to be quick on long
! misaligned blocks, which a calculator seldom has.

	.macro	function name
	.section .text.\name, "ax"
	.balign	2
	.global	\name
	.type	\name, @function
\name:
	.endm

! Works upwards, which memmove relies on.
	function _memcpy
	mov	r4, r0
	or	r5, r0
	tst	#3, r0
	bf.s	.Lcopy_bytes
	mov	r4, r2
	mov	#64, r3
	cmp/hs	r3, r6
	bf	.Lcopy_words
	! A loop's own instructions cost more than moving a word, so long blocks go 16 words at a time.
1:	.irp	offset, 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60
	mov.l	@r5+, r1
	mov.l	r1, @(\offset, r2)
	.endr
	sub	r3, r6
	cmp/hs	r3, r6
	bt.s	1b
	add	r3, r2
.Lcopy_words:
	mov	r6, r0
	shlr2	r6
	tst	r6, r6
	bt.s	3f
	and	#3, r0
2:	mov.l	@r5+, r1
	dt	r6
	mov.l	r1, @r2
	bf.s	2b
	add	#4, r2
3:	mov	r0, r6
.Lcopy_bytes:
	tst	r6, r6
	bt	5f
4:	mov.b	@r5+, r1
	dt	r6
	mov.b	r1, @r2
	bf.s	4b
	add	#1, r2
5:	rts
	mov	r4, r0
	.size	_memcpy, . - _memcpy

! Works downwards only if the destination starts inside the source.
	function _memmove
	mov	r4, r1
	sub	r5, r1
	cmp/hs	r6, r1
	bf.s	1f
	mov	r6, r0
	mov.l	2f, r0
	jmp	@r0
	nop
1:	dt	r0
	mov.b	@(r0, r5), r1
	bf.s	1b
	mov.b	r1, @(r0, r4)
	rts
	mov	r4, r0
	.balign	4
2:	.long	_memcpy
	.size	_memmove, . - _memmove

! Works downwards, since a store can decrement its address.
	function _memset
	mov	r4, r2
	mov	r4, r0
	tst	#3, r0
	bt.s	2f
	add	r6, r2
	! A misaligned block is all bytes.
	tst	r6, r6
	bt	7f
0:	dt	r6
	bf.s	0b
	mov.b	r5, @-r2
	bra	7f
	nop
	! Bytes until the rest is whole words...
1:	mov.b	r5, @-r2
2:	mov	r2, r0
	tst	#3, r0
	bf	1b
	extu.b	r5, r5
	swap.b	r5, r1
	or	r1, r5
	swap.w	r5, r1
	or	r1, r5
	bra	4f
	sub	r4, r0
	! ...words until it is whole blocks of four, then those.
3:	mov.l	r5, @-r2
4:	tst	#12, r0
	bf.s	3b
	add	#-4, r0
	bra	6f
	nop
5:	.rept	4
	mov.l	r5, @-r2
	.endr
6:	cmp/eq	r2, r4
	bf	5b
7:	rts
	mov	r4, r0
	.size	_memset, . - _memset

	function _memcmp
	tst	r6, r6
	bt.s	2f
	mov	#0, r0
1:	mov.b	@r4+, r0
	mov.b	@r5+, r1
	cmp/eq	r0, r1
	bf.s	3f
	dt	r6
	bf	1b
3:	extu.b	r0, r0
	extu.b	r1, r1
	sub	r1, r0
2:	rts
	nop
	.size	_memcmp, . - _memcmp
