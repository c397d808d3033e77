/* Atlases and crews in a stream. A reader trusts nothing, since what it reads is then played. */
#ifndef YM_PILOT_STORED_H
#define YM_PILOT_STORED_H

#include "body/stored.h"
#include "pilot/crew.h"

/* stored_sheet.c. All of a place but its needs, which are the land's. */
void ym_stream_place(ym_stream *stream, ym_place *place);
void ym_stream_plan(ym_stream *stream, ym_plan *plan);
void ym_stream_strokes(ym_stream *stream, ym_strokes *strokes);

/* Whether a plan's script lies within `strokes`, and ends in good time. */
bool ym_script_is_sound(const ym_plan *plan, const ym_strokes *strokes, const ym_traits *traits);

/* All of an atlas's sheet but its revision and edition. A reader's starts empty. */
void ym_stream_sheet(ym_stream *stream, yomp_atlas *atlas);

/* witness.c. Keys, and where they took a game's own body. A reader presses them again. */
void ym_stream_witnesses(ym_stream *stream, const yomp_atlas *atlas);

/* atlas_snapshot.c. Its draft can be used as an atlas, on the draft of its course. */
extern const ym_kept_type ym_kept_atlas;

/* An edition, as whether it is the sheet's, which it also returns. */
bool ym_stream_edition(ym_stream *stream, const ym_sheet *sheet, uint64_t *edition);

/* crew_snapshot.c. A draft is a yomp_crew. */
extern const ym_kept_type ym_kept_crew;

/* What the parts of a crew's walk share. States and memory are the live crew's. */
typedef struct ym_crew_walk {
    ym_stream *stream;
    yomp_crew *live;
    const yomp_atlas *atlas; /* its state */
    /* After a bake, the next step forgets all numbers of places and links, so none is stored. */
    bool has_numbers;
} ym_crew_walk;

/* stored_pilot.c. A reader's dummy has been given a state. */
void ym_stream_dummy(const ym_crew_walk *walk, ym_dummy *dummy);
void ym_stream_pilot(const ym_crew_walk *walk, ym_pilot *pilot);

/* Gives a reader's dummy a state, unless the stream fails. */
bool ym_stream_take_state(const ym_crew_walk *walk, ym_dummy *dummy);

#endif
