/* See shims.h. */

#include "shims.h"

int shim_world_switch(shim_callback callback, void *argument)
{
	return gint_world_switch(GINT_CALL(callback, argument));
}

int shim_timer_configure(int timer, uint32_t delay_us, shim_callback callback, void *argument)
{
	return timer_configure(timer, delay_us, GINT_CALL(callback, argument));
}

bool shim_pollevent(key_event_t *event)
{
	*event = pollevent();
	return event->type != KEYEV_NONE;
}

void shim_getkey(key_event_t *event)
{
	*event = getkey();
}

void shim_sleep_ms(uint32_t delay_ms)
{
	sleep_ms(delay_ms);
}

int shim_is_sh3(void)
{
	return isSH3();
}

void shim_stop_key_scan(void)
{
	/* No header declares it: gint's scan_frequency.c reaches it in the same way. */
	extern int keysc_tid;

	timer_stop(keysc_tid);
	keysc_tid = -1;
}

const key_event_t shim_sample_event = { .time = 0x1234, .shift = 1, .type = KEYEV_UP, .key = KEY_EXE };
const bopti_image_t shim_sample_image = { .gray = 1, .profile = 3, .width = 0x123, .height = 0x456 };
const font_t shim_sample_font = { .italic = 1, .prop = 1, .line_height = 7, .glyph_count = 95 };
