! Start-up and the two Linux calls that qemu-sh4eb and the emulator both answer.
! A call is `trapa #0x13`, with its number in r3.

	.text
	.balign	4
	.global	_start, _exit, _write

_start:
	mov.l	1f, r0
	jsr	@r0
	nop
	mov	#0, r4
_exit:
	mov	#1, r3
	trapa	#0x13

_write:
	mov	#4, r3
	trapa	#0x13
	rts
	nop

	.balign	4
1:	.long	_main
