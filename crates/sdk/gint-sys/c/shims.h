/* What bindgen reads: gint's headers, and a function for each thing that Rust cannot reach in them.
   Those are macros, and calls that pass a struct or 64 bits, which rustc would lay out by the rules
   of another CPU. Only words and pointers cross here. */

#define FX9860G

#include <gint/clock.h>
#include <gint/cpu.h>
#include <gint/display.h>
#include <gint/drivers/iokbd.h>
#include <gint/drivers/keydev.h>
#include <gint/gint.h>
#include <gint/hardware.h>
#include <gint/keyboard.h>
#include <gint/timer.h>

/* A GINT_CALL with one argument. */
typedef int (*shim_callback)(void *argument);

int shim_world_switch(shim_callback callback, void *argument);
int shim_timer_configure(int timer, uint32_t delay_us, shim_callback callback, void *argument);
/* Returns false if there was no event. */
bool shim_pollevent(key_event_t *event);
void shim_getkey(key_event_t *event);
void shim_sleep_ms(uint32_t delay_ms);
int shim_is_sh3(void);

/* Frees the timer of gint's own key scan. The caller then feeds keydev_std() itself. */
void shim_stop_key_scan(void);

/* Bit fields as GCC packs them, for examples/bit_fields.rs. */
extern const key_event_t shim_sample_event;
extern const bopti_image_t shim_sample_image;
extern const font_t shim_sample_font;
