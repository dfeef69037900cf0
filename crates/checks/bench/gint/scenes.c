/* The scenes, drawn by gint. This is a bare program: gint's renderer needs none of its kernel.
   Each scene comes between two writes, the second of which is its frame. */

#include <gint/display.h>

struct placed { signed char frame, x, y; };

/* `Request` of scenes/src/lib.rs. */
struct request {
    unsigned char scene;
    signed char camera[2];
    unsigned char columns, tiles[17 * 9];
    struct placed player, doors[6], markers[2];
    char text[8];
    signed char text_at[2];
    unsigned char tick, wanted;
};

/* The room, then the two maps. Not constant, so that the compiler can fold nothing. */
union { unsigned char bytes[3 * sizeof(struct request)]; struct request each[3]; } requests = {{
#include "requests.inc"
}};

/* Each sheet is one column of frames, which gint draws faster than a row. */
extern bopti_image_t const background, doors, markers, player, small, large;

extern void write(int file, void const *bytes, int length);

static inline void sprite(struct placed const *at, bopti_image_t const *sheet, int width, int height)
{
    dsubimage(at->x, at->y, sheet, 0, at->frame * height, width, height, DIMAGE_NONE);
}

static void room(struct request const *request)
{
    dclear(C_WHITE);
    dimage(0, 0, &background);
    for (int i = 0; i < 6; i++)
        sprite(&request->doors[i], &doors, 10, 10);
    for (int i = 0; i < 2; i++)
        sprite(&request->markers[i], &markers, 10, 10);
    sprite(&request->player, &player, 12, 16);
    dtext_opt(request->text_at[0], request->text_at[1], C_BLACK, C_NONE, DTEXT_LEFT, DTEXT_TOP,
        request->text, sizeof request->text);
}

static void map(struct request const *request, bopti_image_t const *sheet, int size, int rows)
{
    unsigned char const *tile = request->tiles;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < request->columns; x++)
            dsubimage(x * size - request->camera[0], y * size - request->camera[1], sheet,
                0, *tile++ * size, size, size, DIMAGE_NONE);
    sprite(&request->player, &player, 12, 16);
}

int main(void)
{
    for (int scene = 0; scene < 3; scene++) {
        struct request const *request = &requests.each[scene];
        write(1, gint_vram, 0);
        if (scene == 0)
            room(request);
        else if (scene == 1)
            map(request, &small, 8, 9);
        else
            map(request, &large, 10, 8);
        write(1, gint_vram, DWIDTH * DHEIGHT / 8);
    }
    return 0;
}
