/* Turns what pieces say about each other into the names that a scene is wired by. */
#include "piece.h"

#include "file.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct listed_piece {
    const yl_piece *piece;
} listed_piece;

typedef YL_LIST(listed_piece) piece_list;

typedef struct wiring {
    yl_reader *reader;
    piece_list by_family, by_id; /* both hold all that a link can name */
    piece_list waypoints;
    yl_bytes names; /* the list being written */
    bool foreign;   /* its piece is another game's, and may drive what we do not model */
} wiring;

static bool is_among(const yl_piece *piece, uint32_t classes) {
    return yl_class_of(piece) >= 0 && classes & YL_BIT(yl_class_of(piece));
}

/* What is looked for: a family, or without one, an object's id. */
typedef struct piece_key {
    const char *family;
    double id;
} piece_key;

static piece_key id_key(const yl_piece *piece) {
    return (piece_key){NULL, piece->details->object ? piece->details->object->id : 0};
}

static int compare_to_key(const yl_piece *piece, piece_key key) {
    if (key.family) return strcmp(piece->details->family, key.family);
    return (id_key(piece).id > key.id) - (id_key(piece).id < key.id);
}

static int compare_families(const void *first, const void *second) {
    const yl_piece *a = ((const listed_piece *)first)->piece;
    const yl_piece *b = ((const listed_piece *)second)->piece;
    int order = compare_to_key(a, (piece_key){b->details->family, 0});
    return order ? order : (a > b) - (a < b);
}

static int compare_ids(const void *first, const void *second) {
    const yl_piece *a = ((const listed_piece *)first)->piece;
    const yl_piece *b = ((const listed_piece *)second)->piece;
    int order = compare_to_key(a, id_key(b));
    return order ? order : (a > b) - (a < b);
}

static bool index_pieces(wiring *work, const yl_pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        const yl_piece *piece = &pieces->items[i];
        listed_piece entry = {piece};
        if (yl_class_of(piece) == YL_WAYPOINT && !YL_PUSH(work->reader, work->waypoints, entry))
            return false;
        if (is_among(piece, YL_DRIVEN | YL_OF(SPAWN) | YL_OF(PATROL)) &&
            !(YL_PUSH(work->reader, work->by_family, entry) &&
              YL_PUSH(work->reader, work->by_id, entry)))
            return false;
    }
    if (work->by_id.count == 0) return true;
    qsort(work->by_family.items, work->by_family.count, sizeof(listed_piece), compare_families);
    qsort(work->by_id.items, work->by_id.count, sizeof(listed_piece), compare_ids);
    return true;
}

static bool add_name(wiring *work, const char *name) {
    size_t length = strlen(name);
    yl_bytes *names = &work->names;
    if (!YL_RESERVE(work->reader, *names, names->count + length + 1)) return false;
    if (names->count > 0) names->items[names->count++] = ',';
    memcpy(names->items + names->count, name, length);
    names->count += length;
    return true;
}

static bool take_names(wiring *work, const char **list) {
    if (work->names.count == 0) return true;
    *list = yl_copy_text(work->reader, work->names.items, work->names.count);
    work->names.count = 0;
    return *list != NULL;
}

/* Adds the names of the first `most` pieces of those classes that have the key. */
static bool add_matches(wiring *work, piece_key key, uint32_t classes, size_t most) {
    const piece_list *list = key.family ? &work->by_family : &work->by_id;
    size_t at = 0;
    for (size_t end = list->count; at < end;) {
        size_t middle = (at + end) / 2;
        if (compare_to_key(list->items[middle].piece, key) < 0) {
            at = middle + 1;
        } else {
            end = middle;
        }
    }
    for (; most > 0 && at < list->count && compare_to_key(list->items[at].piece, key) == 0; at++) {
        if (!is_among(list->items[at].piece, classes)) continue;
        if (!add_name(work, list->items[at].piece->details->name)) return false;
        most--;
    }
    return true;
}

static bool add_object(wiring *work, const yl_property *link, const char *word, uint32_t classes) {
    piece_key key = {NULL, -1};
    size_t before = work->names.count;
    if (yl_parse_number(word, &key.id) && key.id == 0) return true; /* "no object" */
    if (!add_matches(work, key, classes, classes == YL_DRIVEN ? SIZE_MAX : 1)) return false;
    const char *wanted = classes == YL_DRIVEN       ? "door, mover or goal"
                         : classes == YL_OF(SPAWN)  ? "spawn"
                         : classes == YL_OF(PATROL) ? "patrol"
                                                    : "goal";
    if (work->names.count > before) return true;
    if (work->foreign) {
        return yl_warn(work->reader, link->place,
                       "\"%s\" points at object %.20s, which is no %s, and is left out", link->key,
                       word, wanted);
    }
    return YL_BAD(work->reader, link->place, "point it at one",
                  "\"%s\" points at object %.20s, which is no %s on the map", link->key, word,
                  wanted);
}

/* A name that no piece's author gave stays as it is, for the scene to find or refuse. */
static bool add_link(wiring *work, const yl_property *link, uint32_t classes) {
    if (!link) return true;
    if (!link->names_object && classes != YL_DRIVEN) return add_name(work, link->value);
    for (const char *list = link->value; *list;) {
        const char *word = yl_next_name(work->reader, &list);
        size_t before = work->names.count;
        if (!word) return false;
        if (link->names_object) {
            if (!add_object(work, link, word, classes)) return false;
        } else if (*word) {
            if (!add_matches(work, (piece_key){word, 0}, classes, SIZE_MAX)) return false;
            if (work->names.count == before && !add_name(work, word)) return false;
        }
    }
    return true;
}

static bool is_picked(const yl_selector *selector, const yl_piece *piece) {
    return selector->text && yl_select(selector, piece->meaning->thing) != YL_NOWHERE;
}

/* By steps along the axes between their centres. `other` is passed over. */
static const yl_piece *find_nearest(const piece_list *list, const yl_selector *selector,
                                    const yl_piece *from, const yl_piece *other) {
    yomp_vec2 here = yl_box_center(from->bounds);
    const yl_piece *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; selector->text && i < list->count; i++) {
        const yl_piece *piece = list->items[i].piece;
        yomp_vec2 there = yl_box_center(piece->bounds);
        double distance = fabs(there.x - here.x) + fabs(there.y - here.y);
        if (distance >= least || piece == other || is_among(piece, YL_OF(SPAWN) | YL_OF(PATROL)) ||
            !is_picked(selector, piece))
            continue;
        least = distance;
        nearest = piece;
    }
    return nearest;
}

static bool wire_plate(wiring *work, const yl_piece *plate) {
    const yl_rule *rule = plate->meaning->rule;
    const yl_piece *nearest = find_nearest(&work->by_id, &rule->opens_nearest, plate, NULL);
    if (nearest && !add_name(work, nearest->details->name)) return false;
    for (size_t i = 0; rule->opens_all.text && i < work->by_id.count; i++) {
        const yl_piece *piece = work->by_id.items[i].piece;
        if (is_among(piece, YL_DRIVEN) && is_picked(&rule->opens_all, piece) &&
            !add_name(work, piece->details->name))
            return false;
    }
    return add_link(work, plate->meaning->links.opens, YL_DRIVEN) &&
           take_names(work, &plate->details->opens);
}

static bool lay_track(const wiring *work, const yl_piece *mover) {
    const yl_selector *ends = &mover->meaning->rule->ends;
    const yl_piece *home = find_nearest(&work->waypoints, ends, mover, NULL);
    const yl_piece *far = find_nearest(&work->waypoints, ends, mover, home);
    if (!home || !far) {
        return YL_BAD(work->reader, mover->details->place, "mark both ends of its track",
                      "the mover \"%s\" needs two ends, but \"%s\" picks %s", mover->details->name,
                      ends->text, home ? "one" : "none");
    }
    yomp_vec2 from = yl_box_center(home->bounds);
    yomp_vec2 to = yl_box_center(far->bounds);
    mover->details->travel = (yomp_vec2){to.x - from.x, to.y - from.y};
    return true;
}

/* Deals a rule's list of spawns out to its pieces, over and over. */
static bool deal_owners(yl_reader *reader, const yl_pieces *pieces, size_t first) {
    const yl_rule *rule = pieces->items[first].meaning->rule;
    const char *list = "";
    for (size_t i = first; i < pieces->count; i++) {
        if (pieces->items[i].meaning->rule != rule) continue;
        if (!*list) list = rule->for_in_turn;
        pieces->items[i].details->owner = yl_next_name(reader, &list);
        if (!pieces->items[i].details->owner) return false;
    }
    return true;
}

static bool read_tree_file(yl_reader *reader, const yl_property *brain, const char *map,
                           const char **text) {
    const char *path = yl_resolve_path(reader, map, brain->value);
    yl_bytes bytes = {0};
    if (!path || !yl_read_file(reader, path, brain->place, &bytes)) return false;
    size_t mark = yl_mark_size(&bytes);
    if (bytes.count == mark || memchr(bytes.items, 0, bytes.count)) {
        return YL_BAD(reader, (yl_place){path, 0}, "write a tree in it, as plain text",
                      "the tree file is %s", bytes.count == mark ? "empty" : "not text");
    }
    *text = yl_copy_text(reader, bytes.items + mark, bytes.count - mark);
    return *text != NULL;
}

static bool wire_patrol(wiring *work, const yl_property *link, yl_details *spawn) {
    if (!link || !link->route)
        return add_link(work, link, YL_OF(PATROL)) && take_names(work, &spawn->patrol);
    spawn->route = link->route;
    spawn->patrol = yl_format(work->reader, "patrol of %s", spawn->name);
    return spawn->patrol != NULL;
}

/* A tree file lies beside the file that names it, as Tiled has it for a template's properties. */
static bool wire_agent(wiring *work, const yl_piece *spawn) {
    const yl_links *links = &spawn->meaning->links;
    yl_details *details = spawn->details;
    if (!links->brain || !*links->brain->value) {
        const yl_property *idle = links->quarry ? links->quarry : links->patrol;
        return !idle || spawn->meaning->rule->origin != YL_OUR_CLASS ||
               yl_warn(work->reader, idle->place, "the %s of a spawn with no brain is ignored",
                       idle->key);
    }
    bool is_guard = yl_same_word(links->brain->value, "guard");
    const char *beside = links->brain->place.file ? links->brain->place.file : "";
    details->brain = is_guard ? "guard" : links->brain->value;
    return (is_guard || read_tree_file(work->reader, links->brain, beside, &details->brain_text)) &&
           add_link(work, links->quarry, YL_OF(SPAWN)) && take_names(work, &details->quarry) &&
           wire_patrol(work, links->patrol, details);
}

static bool wire_piece(wiring *work, const yl_pieces *pieces, size_t number) {
    const yl_piece *piece = &pieces->items[number];
    const yl_meaning *meaning = piece->meaning;
    yl_details *details = piece->details;
    work->foreign = meaning->rule->origin != YL_OUR_CLASS;
    if (yl_class_of(piece) == YOMP_CLASS_PLATE && !wire_plate(work, piece)) return false;
    if (yl_class_of(piece) == YOMP_CLASS_SPAWN && !wire_agent(work, piece)) return false;
    if (meaning->rule->ends.text && !lay_track(work, piece)) return false;
    if (meaning->rule->for_in_turn)
        return details->owner || deal_owners(work->reader, pieces, number);
    return add_link(work, meaning->links.owner, YL_OF(SPAWN)) &&
           take_names(work, &details->owner) &&
           add_link(work, meaning->links.target, YL_OF(GOAL)) && take_names(work, &details->target);
}

bool yl_wire_pieces(yl_reader *reader, yl_pieces *pieces) {
    wiring work = {.reader = reader};
    if (!index_pieces(&work, pieces)) return false;
    for (size_t i = 0; i < pieces->count; i++) {
        if (pieces->items[i].details && !wire_piece(&work, pieces, i)) return false;
    }
    return true;
}
