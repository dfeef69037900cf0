/* The scenes, drawn by gint. This is a bare program: gint's renderer needs none of its kernel.
   Each scene comes between two writes, the second of which is its frame. */

#include <gint/display.h>

struct placed { signed char frame, x, y; };

/* `Scene` of workload/src/scenes.rs. */
struct scene {
    unsigned char index;
    signed char camera[2];
    unsigned char columns, tiles[17 * 9];
    struct placed player, doors[6], markers[2];
    char text[8];
    signed char text_at[2];
};

/* The room, then the two maps. Not constant, so that the compiler can fold nothing. */
union { unsigned char bytes[3 * sizeof(struct scene)]; struct scene each[3]; } scenes = {{
#include "scenes.inc"
}};

/* Each sheet is one column of frames, which gint draws faster than a row. */
extern bopti_image_t const background, doors, markers, player, small, large;

extern void write(int file, void const *bytes, int length);

static inline void sprite(struct placed const *at, bopti_image_t const *sheet, int width, int height)
{
    dsubimage(at->x, at->y, sheet, 0, at->frame * height, width, height, DIMAGE_NONE);
}

static void room(struct scene const *scene)
{
    dclear(C_WHITE);
    dimage(0, 0, &background);
    for (int i = 0; i < 6; i++)
        sprite(&scene->doors[i], &doors, 10, 10);
    for (int i = 0; i < 2; i++)
        sprite(&scene->markers[i], &markers, 10, 10);
    sprite(&scene->player, &player, 12, 16);
    dtext_opt(scene->text_at[0], scene->text_at[1], C_BLACK, C_NONE, DTEXT_LEFT, DTEXT_TOP,
        scene->text, sizeof scene->text);
}

static void map(struct scene const *scene, bopti_image_t const *sheet, int size, int rows)
{
    unsigned char const *tile = scene->tiles;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < scene->columns; x++)
            dsubimage(x * size - scene->camera[0], y * size - scene->camera[1], sheet,
                0, *tile++ * size, size, size, DIMAGE_NONE);
    sprite(&scene->player, &player, 12, 16);
}

int main(void)
{
    for (int index = 0; index < 3; index++) {
        struct scene const *scene = &scenes.each[index];
        write(1, gint_vram, 0);
        if (index == 0)
            room(scene);
        else if (index == 1)
            map(scene, &small, 8, 9);
        else
            map(scene, &large, 10, 8);
        write(1, gint_vram, DWIDTH * DHEIGHT / 8);
    }
    return 0;
}
