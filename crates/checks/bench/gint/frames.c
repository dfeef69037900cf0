/* Frames of a walk, drawn by gint. This is a bare program: gint's renderer needs none of its kernel.
   Each frame comes between two writes, the second of which is its pixels. */

#include <gint/display.h>

_Static_assert(sizeof(bopti_image_t) == 4, "an image's pixels follow its header");

/* `Picture::words` of src/gint.rs. The rows follow. */
struct picture { int x, y, width, height, layers; bopti_image_t image; };

/* For each frame, the number of its pictures, then those. A zero ends the list. */
extern int frames[];
__asm__(".data\n.balign 4\n_frames: .incbin \"frames.bin\"\n.text");

extern void write(int file, void const *bytes, int length);

int main(void)
{
    static struct picture *pictures[128];
    int *next = frames;
    for (int count; (count = *next++);) {
        for (int i = 0; i < count; i++) {
            struct picture *it = pictures[i] = (struct picture *)next;
            it->image.profile = it->layers - 1;
            it->image.width = it->width;
            it->image.height = it->height;
            next = (int *)(it + 1) + (it->width + 31) / 32 * it->height * it->layers;
        }
        write(1, gint_vram, 0);
        for (int i = 0; i < count; i++) {
            struct picture const *it = pictures[i];
            dsubimage(it->x, it->y, &it->image, 0, 0, it->width, it->height, DIMAGE_NOCLIP);
        }
        write(1, gint_vram, DWIDTH * DHEIGHT / 8);
    }
    return 0;
}
