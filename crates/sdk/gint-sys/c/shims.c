/* See shims.h. */

#include "shims.h"

/* timer.h numbers the extra timers from here, and says that the keyboard's is always one of them. */
#define FIRST_ETMU 3

int shim_world_switch(shim_callback callback, void *argument)
{
	return gint_world_switch(GINT_CALL(callback, argument));
}

int shim_timer_configure(int timer, uint32_t delay_us, shim_callback callback, void *argument)
{
	return timer_configure(timer, delay_us, GINT_CALL(callback, argument));
}

unsigned shim_pollevent(unsigned *key)
{
	key_event_t event = pollevent();
	*key = event.key;
	return event.type;
}

unsigned shim_getkey(void)
{
	return getkey().key;
}

void shim_sleep_ms(uint32_t delay_ms)
{
	sleep_ms(delay_ms);
}

bool shim_count_periods(uint32_t period_us, int *counter)
{
	int timer = timer_configure(TIMER_ANY, period_us, GINT_CALL_INC(counter));
	if (timer >= 0)
		timer_start(timer);
	return timer >= 0;
}

/* gint's screen for an exception waits for its own key events. */
static int resume_key_scan_and_panic(GUNUSED uint32_t code)
{
	for (int timer = FIRST_ETMU; timer < timer_count(); timer++)
		timer_start(timer);
	return 1;
}

void shim_pause_key_scan(void)
{
	for (int timer = FIRST_ETMU; timer < timer_count(); timer++)
		timer_pause(timer);
	gint_exc_catch(resume_key_scan_and_panic);
}

void shim_leave_on_chip_memory(void)
{
#ifdef GINT_ONCHIP_BUFSIZE
	gint_set_onchip_save_mode(GINT_ONCHIP_NOTHING, NULL);
#endif
}

const bopti_image_t shim_sample_image = { .gray = 1, .profile = 3, .width = 0x123, .height = 0x456 };
const font_t shim_sample_font = { .italic = 1, .prop = 1, .line_height = 7, .glyph_count = 95 };
