! 32-bit division, r4 / r5 -> r0, for the code that GCC writes.
!
! These cannot be Rust: they are built on `div1`, which yields one bit of the quotient, and GCC
! expects them to keep more registers than an ordinary function does.

	.section .text.division, "ax"
	.balign	2
	.weak	___udivsi3, ___sdivsi3

! May change r0, r4 and T.
	.type	___udivsi3, @function
___udivsi3:
.Lunsigned:
	mov	#0, r0
	div0u
	.rept	32
	rotcl	r4
	div1	r5, r0
	.endr
	rotcl	r4
	rts
	mov	r4, r0
	.size	___udivsi3, . - ___udivsi3

! May change r0 to r3 and T. Divides the magnitudes, then gives the quotient its sign.
	.type	___sdivsi3, @function
___sdivsi3:
	sts	pr, r1
	mov	r4, r2
	cmp/pz	r4
	bt	1f
	neg	r4, r4
1:	mov	r5, r3
	cmp/pz	r5
	bt	2f
	neg	r5, r5
2:	bsr	.Lunsigned
	nop
	lds	r1, pr
	div0s	r2, r3
	bf	3f
	neg	r0, r0
3:	mov	r2, r4
	rts
	mov	r3, r5
	.size	___sdivsi3, . - ___sdivsi3
