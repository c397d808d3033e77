/* XML, through expat, into a tree. */
#include "tree.h"

#include "file.h"

#include <expat.h>
#include <string.h>

/* Expat copies what it is given, so it is given a little at a time. */
enum { FEED_SIZE = 1 << 20, SHORTEST_SKIPPED = 4096 };

typedef struct tree_builder {
    yl_reader *reader;
    XML_Parser parser;
    const char *path;
    yl_element *root, *open;
    uint32_t depth;
    yl_bytes text;         /* since the last start tag */
    size_t unseen_size;    /* of the text that expat was spared */
    uint32_t unseen_lines; /* likewise */
    size_t tag_end;        /* where in the file the last start tag ended */
    bool failed;           /* by us; expat may call a few more handlers after that */
} tree_builder;

static yl_place parser_place(const tree_builder *builder) {
    return (yl_place){builder->path,
                      (uint32_t)XML_GetCurrentLineNumber(builder->parser) + builder->unseen_lines};
}

static void stop_building(tree_builder *builder) {
    builder->failed = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static yl_element *make_element(yl_reader *reader, yl_element *parent, const char *name,
                                const char **attributes) {
    size_t count = 0;
    while (attributes[count])
        count++;
    yl_element *element =
        yl_add_element(reader, parent, yl_copy_text(reader, name, strlen(name)), count / 2);
    for (size_t i = 0; element && i < count; i++) {
        element->attributes[i] = yl_copy_text(reader, attributes[i], strlen(attributes[i]));
        if (!element->attributes[i]) return NULL;
    }
    return element;
}

static bool open_element(tree_builder *builder, const char *name, const char **attributes) {
    yl_reader *reader = builder->reader;
    reader->place = parser_place(builder);
    if (++builder->depth > reader->def.max_depth) {
        return YL_FAIL(reader, YOMP_ERROR_LIMIT, reader->place, "raise max_depth (--max-depth)",
                       "elements are nested more than %lu deep",
                       (unsigned long)reader->def.max_depth);
    }
    yl_element *element = make_element(reader, builder->open, name, attributes);
    if (!element) return false;
    if (!builder->open) builder->root = element;
    builder->open = element;
    builder->text.count = 0;
    builder->tag_end = (size_t)XML_GetCurrentByteIndex(builder->parser) +
                       (size_t)XML_GetCurrentByteCount(builder->parser) + builder->unseen_size;
    return true;
}

static void XMLCALL on_start_tag(void *context, const char *name, const char **attributes) {
    tree_builder *builder = context;
    if (!builder->failed && !open_element(builder, name, attributes)) stop_building(builder);
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    tree_builder *builder = context;
    if (builder->failed || builder->open->first_child || length <= 0) return;
    if (!YL_RESERVE(builder->reader, builder->text, builder->text.count + (size_t)length)) {
        stop_building(builder);
        return;
    }
    memcpy(builder->text.items + builder->text.count, text, (size_t)length);
    builder->text.count += (size_t)length;
}

static void XMLCALL on_end_tag(void *context, const char *name) {
    (void)name;
    tree_builder *builder = context;
    if (builder->failed) return;
    yl_element *element = builder->open;
    if (!element->first_child && builder->text.count > 0) {
        element->text = yl_copy_text(builder->reader, builder->text.items, builder->text.count);
        if (!element->text) stop_building(builder);
    }
    builder->open = element->parent;
    builder->depth--;
}

/* Tiled writes no entities, and a few lines of them can expand to gigabytes. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system_id,
                               const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    tree_builder *builder = context;
    if (!has_declarations) return;
    yl_report(builder->reader, YOMP_ERROR_FORMAT, parser_place(builder), "remove the <!DOCTYPE>",
              "a DOCTYPE that declares entities or anything else is not supported");
    stop_building(builder);
}

static bool explain_syntax_error(const tree_builder *builder) {
    enum XML_Error code = XML_GetErrorCode(builder->parser);
    yl_place place = parser_place(builder);
    if (code == XML_ERROR_NO_MEMORY) return yl_report_no_memory(builder->reader, place);
    bool cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                   code == XML_ERROR_PARTIAL_CHAR || code == XML_ERROR_UNCLOSED_CDATA_SECTION;
    if (!cut_off) {
        return YL_BAD(builder->reader, place, "pass a file as Tiled or LDtk saved it",
                      "bad XML at column %lu: %s",
                      (unsigned long)XML_GetCurrentColumnNumber(builder->parser) + 1,
                      XML_ErrorString(code));
    }
    const char *remedy = "save or copy the file again";
    if (!builder->open)
        return YL_BAD(builder->reader, place, remedy, "the file is empty or cut off");
    return YL_BAD(builder->reader, place, remedy, "the file is cut off inside the <%s> of line %lu",
                  builder->open->name, (unsigned long)builder->open->place.line);
}

static bool feed(tree_builder *builder, const char *text, size_t size, bool last) {
    do {
        size_t part = size < FEED_SIZE ? size : FEED_SIZE;
        enum XML_Status status = XML_Parse(builder->parser, text, (int)part, last && part == size);
        if (builder->failed) return false;
        if (status != XML_STATUS_OK) return explain_syntax_error(builder);
        text += part;
        size -= part;
    } while (size > 0);
    return true;
}

/* Counts the lines of a text of digits and commas, or gives -1 for any other. It has no branches,
 * so that the compiler takes many bytes at a time. */
static int64_t count_tile_lines(const char *text, size_t size) {
    enum { BATCH = 128 };
    int64_t lines = 0;
    for (size_t start = 0; start < size; start += BATCH) {
        size_t count = size - start < BATCH ? size - start : BATCH;
        unsigned char breaks = 0;
        unsigned char plain = 0;
        for (size_t i = 0; i < count; i++) {
            char c = text[start + i];
            breaks = (unsigned char)(breaks + (c == '\n'));
            plain = (unsigned char)(plain + ((unsigned char)(c - '0') < 10) + (c == ',') +
                                    (c == ' ') + (c == '\r'));
        }
        if ((size_t)breaks + plain != count) return -1;
        lines += breaks;
    }
    return lines;
}

/* A layer's tile numbers hold nothing for expat to find, and it would copy them and hand them back
 * line by line. So a long text of that kind that is all of a <data> goes round it, and stays
 * where it is. */
static bool build_tree(tree_builder *builder, yl_bytes *bytes) {
    XML_SetUserData(builder->parser, builder);
    XML_SetElementHandler(builder->parser, on_start_tag, on_end_tag);
    XML_SetCharacterDataHandler(builder->parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder->parser, on_doctype);
    const char *file = bytes->count > 0 ? bytes->items : "";
    const char *end = file + bytes->count;
    const char *fed = file;
    for (const char *at = file; (at = memchr(at, '>', (size_t)(end - at))) != NULL;) {
        const char *text = at + 1;
        at = memchr(text, '<', (size_t)(end - text));
        if (!at || end - at < 2) break;
        size_t size = (size_t)(at - text);
        int64_t lines = size < SHORTEST_SKIPPED || at[1] != '/' ? -1 : count_tile_lines(text, size);
        if (lines < 0) continue;
        if (!feed(builder, fed, (size_t)(text - fed), false)) return false;
        fed = text;
        if (builder->tag_end != (size_t)(text - file) || text[-2] == '/' ||
            !yl_is_named(builder->open, "data"))
            continue;
        builder->open->text = text;
        builder->unseen_size += size;
        builder->unseen_lines += (uint32_t)lines;
        if (!feed(builder, at, 1, false)) return false;
        fed = at + 1;
        bytes->items[at - file] = '\0';
        bytes->capacity = 0; /* so that they are not released */
    }
    return feed(builder, fed, (size_t)(end - fed), true);
}

yl_element *yl_parse_xml(yl_reader *reader, const char *path, yl_bytes *bytes) {
    /* An editor that saves a file in another encoding leaves its declaration as it was. */
    XML_Parser parser = XML_ParserCreate(yl_mark_size(bytes) > 0 ? "UTF-8" : NULL);
    if (!parser) {
        yl_report_no_memory(reader, (yl_place){path, 0});
        return NULL;
    }
    tree_builder builder = {.reader = reader, .parser = parser, .path = path};
    bool built = build_tree(&builder, bytes);
    XML_ParserFree(parser);
    yl_release(reader, builder.text.items, builder.text.capacity);
    return built ? builder.root : NULL;
}
