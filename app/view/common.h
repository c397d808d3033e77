/* What every part of the window needs: the command's C headers, and lists as vectors. */
#ifndef VIEW_COMMON_H
#define VIEW_COMMON_H

#include <memory>
#include <string>
#include <vector>
#include <yomp/level.h>
#include <yomp/yomp.h>

extern "C" {
#include "../command.h"
#include "../level.h"
#include "../message.h"
}

/* A struct for the library to fill, as YOMP_INIT gives in C. */
template <typename T> T sized() {
    T made{};
    made.struct_size = sizeof made;
    return made;
}

/* Calls one of the library's list functions twice: to count, and to copy. */
template <typename T, typename List, typename... Arguments>
std::vector<T> listed(List list, Arguments... arguments) {
    std::vector<T> items(list(arguments..., nullptr, 0, sizeof(T)));
    list(arguments..., items.data(), static_cast<uint32_t>(items.size()), sizeof(T));
    return items;
}

template <typename T, void (*destroy)(T *)> struct Destroyer {
    void operator()(T *object) const {
        destroy(object);
    }
};

template <typename T, void (*destroy)(T *)> using Owned = std::unique_ptr<T, Destroyer<T, destroy>>;

template <typename... Values> std::string formatted(const char *format, Values... values) {
    char text[1024];
    snprintf(text, sizeof text, format, values...);
    return text;
}

#endif
