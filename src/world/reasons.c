#include "world/reasons.h"

static const char *const REASON_TEXTS[YM_REASON_COUNT] = {
    "",
    "the body fits nowhere in the world",
    "the goal is sealed off, so the path attacks the breakable nearest to it",
    "the goal is sealed off, so the path ends as near to it as it can",
    ("the body does not fit at the start, and the goal is sealed off from the nearest place where "
     "it does"),
    "solids seal the goal off, and there is nothing in reach to break",
    "solids seal the goal off",
    "obstacles seal the goal off, and with no dps the body cannot break any",
    "other units are in its way",
    "it gets no nearer",
    "the body fits nowhere on the grid",
    "blocked cells seal the goal off",
    "the body fits nowhere on the mesh",
    "the goal is on ground that no way leads to",
    "the way to the goal has no width",
    "no way leads to the goal, so the path ends as near to it as it can",
};

const char *ym_reason_text(ym_reason reason) {
    return REASON_TEXTS[reason];
}

void ym_stream_reason(ym_stream *stream, const char **text) {
    uint32_t reason = YM_NO_REASON;
    if (!stream->is_reading && *text && **text) {
        reason = YM_REASON_COUNT - 1;
        while (reason > YM_NO_REASON && REASON_TEXTS[reason] != *text)
            reason--;
    }
    reason = ym_stream_enum(stream, reason, YM_REASON_COUNT);
    if (stream->is_reading) *text = REASON_TEXTS[reason];
}
