! The OS calls, each a jump to the OS's dispatcher with the call's number in r0. Their signatures
! are in src/runtime/syscalls.rs. A stub has a section of its own, so an unused one costs nothing.

	.macro	syscall name, number
	.section .text.os_\name, "ax"
	.balign	4
	.global	_os_\name
_os_\name:
	mov.l	1f, r2
	mov.l	2f, r0
	jmp	@r2
	nop
1:	.long	0x80010070
2:	.long	\number
	.endm

! Called by add-ins built with Casio's SDK.
	syscall	update_lcd, 0x028
	syscall	install_timer, 0x118
	syscall	remove_timer, 0x119
	syscall	start_timer, 0x11a
	syscall	stop_timer, 0x11b
	syscall	clear_vram, 0x143
	syscall	set_key_repeat, 0x242
	syscall	reset_key_repeat, 0x244
	syscall	wait_for_position, 0x247
	syscall	sleep_ms, 0x420
	syscall	own_folder, 0x462
	syscall	set_quit_handler, 0x494
	syscall	locate, 0x807
	syscall	print, 0x808
	syscall	create_item, 0x82b
	syscall	overwrite_item, 0x830
	syscall	delete_item, 0x836
	syscall	select_item, 0x840
	syscall	read_selected_item, 0x841
	syscall	get_key, 0x90f

! Called by gint.
	syscall	vram, 0x135
	syscall	clear_key_queue, 0x241
	syscall	inject_key, 0x248

! From Yatis's list of syscalls. The Reckon add-in calls the first, and fxTTY declares the second.
	syscall	power_off, 0x3f4
	syscall	auto_off_minutes, 0x480
