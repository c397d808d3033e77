/* The level in the window: loading it, playing it, and all that a person can do to it. */
#ifndef VIEW_GAME_H
#define VIEW_GAME_H

#include "timeline.h"
#include "watcher.h"

#include <optional>

struct Game {
    explicit Game(const options &from_command) : given(from_command) {
    }

    options given;
    Owned<yomp_scene, yomp_scene_destroy> scene;
    Owned<yomp_run, yomp_run_destroy> run; /* NULL until the level has a spawn and a goal */
    yomp_scene_info level{};
    yomp_run_info info{};
    std::vector<yomp_run_unit> units;
    std::vector<uint32_t> selected;  /* the panel shows the first */
    std::optional<yomp_vec2> target; /* that they were last sent to */

    bool paused = false;
    double speed = 1;
    std::string notice; /* what last happened */
    std::string fault;  /* why the files, as they are now, cannot be shown or played */

    /* Each rises when what it names changes, so that pictures of it are drawn again. */
    uint64_t loads = 0, edits = 0, choices = 0;

    /* False if the files cannot be read: the last good level then stays. */
    bool load();
    void reload_if_saved();
    void stand_in(yomp_class kind, yomp_vec2 at);

    void step();
    void rewind(uint32_t before);
    void set_paused(bool pauses);
    void scale_speed(double factor);

    void select(std::vector<uint32_t> chosen);
    void send_selected(yomp_vec2 to);
    void add_wall(yomp_shape_kind kind, yomp_vec2 at);
    void remove_walls(yomp_vec2 at);
    void swap_hands();
    void hold_keys(yomp_keys keys);

    bool is_side_view() const {
        return level.view == YOMP_VIEW_SIDE;
    }
    const yomp_run_unit *first_selected() const {
        return selected.empty() ? nullptr : &units[selected[0]];
    }
    yomp_bounds bounds_of(uint32_t unit) const;
    std::string name_of(uint32_t unit) const;

    /* Shows a line in the window, and prints it. */
    void tell(const std::string &line);

  private:
    void start();
    void observe();
    bool accept(yomp_status status);

    Watcher watcher;
    Timeline timeline;
    yomp_error error = sized<yomp_error>();
};

#endif
