/* The widgets: the panel on the right, and the messages over the level. */
#include "viewer.h"

#include <imgui.h>

constexpr float LABEL_WIDTH = 82;
constexpr ImGuiWindowFlags FIXED = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoNav;

static void show_fact(const Fact &fact) {
    ImGui::TextDisabled("%s", fact.label.c_str());
    ImGui::SameLine(LABEL_WIDTH);
    ImGui::PushStyleColor(ImGuiCol_Text, widget_color(fact.color ? fact.color : 0xFFFFFFFF));
    ImGui::TextWrapped("%s", fact.text.c_str());
    ImGui::PopStyleColor();
}

static bool heading(const char *title) {
    return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

static void show_clock(Viewer &viewer) {
    Game &game = viewer.game;
    if (ImGui::Button(game.paused ? "Play" : "Pause", ImVec2(50, 0))) game.set_paused(!game.paused);
    ImGui::SameLine();
    if (ImGui::Button("Step")) {
        viewer.step();
        game.set_paused(true);
    }
    ImGui::SameLine();
    if (ImGui::Button("Back")) game.rewind(game.info.frame);
    ImGui::SameLine();
    if (ImGui::Button("Start")) game.rewind(0);
    ImGui::SameLine();
    if (ImGui::Button("Slower")) game.scale_speed(0.5);
    ImGui::SameLine();
    if (ImGui::Button("Faster")) game.scale_speed(2);
    bool is_held = game.paused && game.info.state == YOMP_RUN_PLAYING;
    ImGui::Text("frame %u at x%g, %s", game.info.frame, game.speed,
                is_held ? "paused" : yomp_run_state_name(game.info.state));
    if (game.info.reason[0]) show_fact({"because", game.info.reason, BREACH_COLOR});
    ImGui::TextDisabled("%u of %u arrived; %.1f ms a frame", game.info.arrived_count,
                        game.info.unit_count - game.info.agent_count, viewer.frame_ms);
}

static void show_overlays(Viewer &viewer) {
    bool is_side_view = viewer.game.is_side_view();
    int column = 0;
    for (size_t i = 0; i < OVERLAYS; i++) {
        if (!(is_side_view ? OVERLAY_ENTRIES[i].side_view : OVERLAY_ENTRIES[i].top_down)) continue;
        if (column++ % 2 == 1) ImGui::SameLine(PANEL_WIDTH * 0.58F);
        bool is_shown = viewer.scenery.shown[i];
        if (ImGui::Checkbox(formatted("%zu %s", i + 1, OVERLAY_ENTRIES[i].name).c_str(), &is_shown))
            viewer.toggle(static_cast<Overlay>(i));
    }
    for (yomp_edge_kind kind = 0; is_side_view && kind < YOMP_EDGE_KINDS; kind++) {
        if (kind > 0) ImGui::SameLine();
        ImGui::TextColored(ImColor(widget_color(yomp_edge_kind_color(kind) | 0xFFU)), "%s",
                           yomp_edge_kind_name(kind));
    }
}

static void show_keys(bool is_side_view) {
    show_fact({"click", is_side_view ? "select; Tab takes the next" : "select; or drag, or Tab"});
    if (is_side_view) {
        show_fact({"Enter", "take over, or hand back"});
        show_fact({"arrows", "then run, jump and drop"});
    } else {
        show_fact({"right", "click to send the selected"});
        show_fact({"W B X", "add a solid, a breakable; remove"});
    }
    show_fact({"space . ,", "pause, step, rewind"});
    show_fact({"- + Home", "slower, faster, start again"});
    show_fact({"wheel F", "zoom; fit the level"});
    show_fact({"middle", "drag to pan; so do the arrows"});
}

static void show_banner(const char *name, const std::string &text, float y, float pivot,
                        yomp_color color, float width) {
    if (text.empty()) return;
    ImGui::SetNextWindowPos(ImVec2(0, y), ImGuiCond_Always, ImVec2(0, pivot));
    ImGui::SetNextWindowSize(ImVec2(width, 0));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, widget_color(color));
    ImGui::Begin(name, nullptr, FIXED | ImGuiWindowFlags_NoInputs);
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::End();
    ImGui::PopStyleColor();
}

void show_panel(Viewer &viewer) {
    ImVec2 window = ImGui::GetIO().DisplaySize;
    float left = window.x - PANEL_WIDTH;
    ImGui::SetNextWindowPos(ImVec2(left, 0));
    ImGui::SetNextWindowSize(ImVec2(PANEL_WIDTH, window.y));
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin("panel", nullptr, FIXED);
    show_clock(viewer);
    if (heading("Overlays")) show_overlays(viewer);
    int place = 0;
    for (const Section &section : inspect_selected(viewer.game, viewer.scenery.prices)) {
        if (!heading(formatted("%s###%d", section.title.c_str(), place++).c_str())) continue;
        for (const Fact &fact : section.facts)
            show_fact(fact);
    }
    if (heading("Keys")) show_keys(viewer.game.is_side_view());
    ImGui::End();

    show_banner("fault", viewer.game.fault, 0, 0, 0xA01C22F0, left);
    show_banner("notice", viewer.game.notice, window.y, 1, 0x202020C0, left);
    if (!viewer.drag_start) return;
    auto pixel = [](yomp_vec2 at) {
        return ImVec2(static_cast<float>(at.x), static_cast<float>(at.y));
    };
    ImGui::GetBackgroundDrawList()->AddRect(pixel(*viewer.drag_start), pixel(viewer.pointer),
                                            widget_color(0x202020FF));
}
