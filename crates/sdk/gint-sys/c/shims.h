/* What bindgen reads: gint's headers, and a function for each thing that Rust cannot reach in them.
   Those are macros, calls that pass a struct or 64 bits, which rustc would lay out by the rules of
   another CPU, and what differs between gint's versions. Only words and pointers cross here, and
   only what gint's headers declare is used. */

#define FX9860G

#include <gint/clock.h>
#include <gint/cpu.h>
#include <gint/display.h>
#include <gint/exc.h>
#include <gint/gint.h>
#include <gint/hardware.h>
#include <gint/keyboard.h>
#include <gint/timer.h>

/* A GINT_CALL with one argument. */
typedef int (*shim_callback)(void *argument);

int shim_world_switch(shim_callback callback, void *argument);
int shim_timer_configure(int timer, uint32_t delay_us, shim_callback callback, void *argument);
/* Returns the event's type, a KEYEV_, and writes its KEY_. */
unsigned shim_pollevent(unsigned *key);
/* Returns a KEY_. */
unsigned shim_getkey(void);
void shim_sleep_ms(uint32_t delay_ms);

/* Starts a timer that adds 1 to the counter in each period. Returns false if none is free. */
bool shim_count_periods(uint32_t period_us, int *counter);
/* Pauses gint's key scan, and so its events. Call it first in main, before any timer is taken. */
void shim_pause_key_scan(void);
/* Has a world switch leave the SH4's on-chip memory alone, for a program that keeps nothing there.
   gint 2.10 always does; later ones clear its 20 KiB each time unless they are told. */
void shim_leave_on_chip_memory(void);

/* Bit fields as GCC packs them, for examples/bit_fields.rs. */
extern const bopti_image_t shim_sample_image;
extern const font_t shim_sample_font;
