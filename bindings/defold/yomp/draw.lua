-- Debug drawing through the engine's render messages: world:draw(require "yomp.draw").
-- The engine draws only lines and text, so shapes are outlines.
local SIDES = 12

local function tint(color)
    local red, green, blue = yomp.rgba(color)
    return vmath.vector4(red, green, blue, 1)
end

local function trace(points, color, closed)
    color = tint(color)
    for i = 1, closed and #points or #points - 1 do
        local line = { start_point = points[i], end_point = points[i % #points + 1], color = color }
        msg.post("@render:", "draw_line", line)
    end
end

return {
    line = function(points, color) trace(points, color, false) end,
    polygon = function(points, color) trace(points, color, true) end,
    circle = function(center, radius, color)
        local points = {}
        for i = 1, SIDES do
            local angle = 2 * math.pi * i / SIDES
            points[i] = center + vmath.vector3(radius * math.cos(angle), radius * math.sin(angle), 0)
        end
        trace(points, color, true)
    end,
    -- Text is placed on the screen, which is the world only without a camera.
    text = function(center, text, color)
        msg.post("@render:", "draw_debug_text", { text = text, position = center, color = tint(color) })
    end,
}
