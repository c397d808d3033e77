#include "xml.h"

#include "file.h"
#include "text.h"

#include <expat.h>
#include <math.h>
#include <string.h>

/* Expat copies what it is given, so it is given a little at a time. */
enum { FEED_SIZE = 1 << 20 };

/* Past this, a double no longer holds a position to a thousandth of a pixel. */
#define LARGEST_ATTRIBUTE 1e12

typedef struct tree_builder {
    yl_reader *reader;
    XML_Parser parser;
    const char *path;
    yl_element *root, *open;
    uint32_t depth;
    yl_bytes text; /* since the last start tag */
    bool failed;   /* by us; expat may call a few more handlers after that */
} tree_builder;

static yl_place parser_place(const tree_builder *builder) {
    return (yl_place){builder->path, (uint32_t)XML_GetCurrentLineNumber(builder->parser)};
}

static void stop_building(tree_builder *builder) {
    builder->failed = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static yl_element *make_element(yl_reader *reader, const char *name, const char **attributes) {
    size_t count = 0;
    while (attributes[count])
        count++;
    yl_element *element = yl_allocate(reader, sizeof *element);
    if (!element) return NULL;
    element->place = reader->place;
    element->text = "";
    element->name = yl_copy_text(reader, name, strlen(name));
    element->attributes = yl_allocate(reader, (count + 1) * sizeof *element->attributes);
    if (!element->name || !element->attributes) return NULL;
    for (size_t i = 0; i < count; i++) {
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
    yl_element *element = make_element(reader, name, attributes);
    if (!element) return false;

    yl_element *parent = builder->open;
    element->parent = parent;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    } else {
        builder->root = element;
    }
    builder->open = element;
    builder->text.count = 0;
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
    if (code == XML_ERROR_NO_MEMORY) {
        return YL_FAIL(builder->reader, YOMP_ERROR_MEMORY, place, "free some memory and try again",
                       "out of memory");
    }
    bool cut_off = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                   code == XML_ERROR_PARTIAL_CHAR || code == XML_ERROR_UNCLOSED_CDATA_SECTION;
    if (!cut_off) {
        return YL_BAD(builder->reader, place, "pass a map that Tiled saved as XML (.tmx)",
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

static bool build_tree(tree_builder *builder, const yl_bytes *bytes) {
    XML_SetUserData(builder->parser, builder);
    XML_SetElementHandler(builder->parser, on_start_tag, on_end_tag);
    XML_SetCharacterDataHandler(builder->parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder->parser, on_doctype);
    size_t done = 0;
    do {
        size_t size = bytes->count - done < FEED_SIZE ? bytes->count - done : FEED_SIZE;
        enum XML_Status status =
            XML_Parse(builder->parser, bytes->items + done, (int)size, done + size == bytes->count);
        if (builder->failed) return false;
        if (status != XML_STATUS_OK) return explain_syntax_error(builder);
        done += size;
    } while (done < bytes->count);
    return true;
}

/* Looks past spaces, a byte-order mark and the zero bytes of UTF-16. */
static bool looks_like_json(const yl_bytes *bytes) {
    for (size_t i = 0; i < bytes->count; i++) {
        char c = bytes->items[i];
        if (!yl_is_space(c) && c != '\0' && (unsigned char)c < 0x80) return c == '{';
    }
    return false;
}

static bool parse_file(tree_builder *builder, const yl_bytes *bytes, const char *root_name) {
    yl_reader *reader = builder->reader;
    yl_place file = {builder->path, 0};
    if (looks_like_json(bytes)) {
        return YL_BAD(reader, file, "save it from Tiled as XML (.tmx, .tsx or .tx)",
                      "JSON files, from Tiled or LDtk, are not supported");
    }
    builder->parser = XML_ParserCreate(NULL);
    if (!builder->parser) {
        return YL_FAIL(reader, YOMP_ERROR_MEMORY, file, "free some memory and try again",
                       "out of memory");
    }
    bool built = build_tree(builder, bytes);
    XML_ParserFree(builder->parser);
    if (!built || !builder->root) return false;
    if (yl_xml_is(builder->root, root_name)) return true;
    return YL_BAD(reader, builder->root->place, "check that this is the right file",
                  "expected a Tiled <%s>, but found <%s>", root_name, builder->root->name);
}

const yl_element *yl_xml_load(yl_reader *reader, const char *path, yl_place asker,
                              const char *root_name) {
    yl_bytes bytes = {0};
    tree_builder builder = {.reader = reader, .path = path};
    if (!yl_read_file(reader, path, asker, &bytes)) return NULL;
    if (!parse_file(&builder, &bytes, root_name)) return NULL;
    yl_release(reader, bytes.items, bytes.capacity);
    yl_release(reader, builder.text.items, builder.text.capacity);
    return builder.root;
}

bool yl_xml_is(const yl_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const yl_element *yl_xml_child(const yl_element *element, const char *name) {
    const yl_element *child = element->first_child;
    while (child && !yl_xml_is(child, name))
        child = child->next;
    return child;
}

const char *yl_xml_text(const yl_element *element, const char *key, const char *fallback) {
    for (const char **pair = element->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], key) == 0) return pair[1];
    }
    return fallback;
}

bool yl_xml_number(yl_reader *reader, const yl_element *element, const char *key, double *value) {
    const char *text = yl_xml_text(element, key, NULL);
    if (!text || (yl_parse_number(text, value) && fabs(*value) <= LARGEST_ATTRIBUTE)) return true;
    return YL_BAD(reader, element->place, "write a number such as 12.5, of at most 1e12",
                  "the %s of <%s> is \"%.40s\", which is not a usable number", key, element->name,
                  text);
}

bool yl_xml_whole(yl_reader *reader, const yl_element *element, const char *key, int64_t least,
                  int64_t most, int64_t *value) {
    const char *text = yl_xml_text(element, key, NULL);
    if (!text) return true;
    double number = 0;
    if (!yl_parse_number(text, &number) || number != floor(number) || number < (double)least ||
        number > (double)most) {
        return YL_BAD(reader, element->place, "correct it, or save the file again from Tiled",
                      "the %s of <%s> is \"%.40s\", which is not a whole number from %lld to %lld",
                      key, element->name, text, (long long)least, (long long)most);
    }
    *value = (int64_t)number;
    return true;
}

bool yl_xml_require(yl_reader *reader, const yl_element *element, const char *key) {
    return yl_xml_text(element, key, NULL) ||
           YL_BAD(reader, element->place, "add it, or save the file again from Tiled",
                  "<%s> has no %s", element->name, key);
}
