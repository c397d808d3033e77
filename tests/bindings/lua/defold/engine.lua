-- The Lua half of the stand-in for Defold, and the tests that run in it.
-- engine.cpp gives it the first two. The rest are the unpacked project, and the manual's scripts.
local vector3, symbol, project = ...
local manual_scripts = { select(4, ...) }
package.path = project .. "/?.lua"

local function read(path)
    local file = assert(io.open(project .. path, "rb"))
    local content = file:read("*a")
    file:close()
    return content, nil
end

local Vector = getmetatable(vector3(0, 0, 0))
function Vector.__add(a, b) return vector3(a.x + b.x, a.y + b.y, a.z + b.z) end
local function check_vector(value)
    assert(getmetatable(value) == Vector, "not a vector3")
    return value
end

local positions, lines, said
vmath = { vector3 = vector3, vector4 = function(x, y, z, w) return { x = x, y = y, z = z, w = w } end }
hash = tostring
sys = { load_resource = read }
go = {
    get_position = function(id) return positions[id or "."] or vector3(64, 64, 0) end,
    set_position = function(position, id) positions[id or "."] = check_vector(position) end,
}
factory = {
    create = function(url, position)
        assert(read("/example/level.go"):find('id: "' .. url:sub(2) .. '"', 1, true))
        table.insert(positions, check_vector(position))
        return #positions
    end,
}
msg = {
    post = function(_, name, message)
        if name == "draw_line" then
            lines = lines + 1
            assert(check_vector(message.start_point) and check_vector(message.end_point) and message.color.w)
        elseif name == "draw_debug_text" then
            assert(check_vector(message.position) and message.color.w)
            said[message.text] = true
        else
            assert(name == "acquire_input_focus", name)
        end
    end,
}

-- Plays a script component. `each_frame` gets the script, its self and the frame.
local function play(path, frames, each_frame)
    positions, lines, said = {}, 0, {}
    local script, self = setmetatable({ print = function(text) said[text] = true end }, { __index = _G }), {}
    setfenv(assert(loadfile(path)), script)()
    script.init(self)
    for frame = 1, frames do
        if each_frame then each_frame(script, self, frame) end
        if script.update then script.update(self, 1 / 60) end
        if script.fixed_update then script.fixed_update(self, 1 / 60) end
    end
    if script.final then script.final(self) end
end

-- The project's files name each other, and the manifest names the extension's symbol.
assert(read("/yomp/ext.manifest"):find('name: "' .. symbol .. '"', 1, true))
for _, path in ipairs { "/game.project", "/example/guards.collection", "/example/level.go" } do
    for named in read(path):gmatch("/[%w_]+/[%w_]+%.[%w_]+") do read((named:gsub("c$", ""))) end
end
for name in read("/yomp/api/yomp.script_api"):gmatch("\n  %- name: (%S+)") do assert(yomp[name], name) end

-- Vectors are vmath's, and a refilled one keeps its z.
local crowd = yomp.crowd(yomp.world { size = vector3(10, 10, 0) })
crowd:add_unit { position = vector3(2, 3, 9) }
local kept = vector3(0, 0, 0.5)
assert(check_vector(crowd:positions()[1]).y == 3)
assert(rawequal(crowd:positions({ kept })[1], kept) and kept.x == 2 and kept.z == 0.5)

-- Bodies fall towards lesser y.
local stage = yomp.stage(yomp.course { size = { 320, 320 }, scale = 32 })
stage:add_character { position = { 100, 200 } }
stage:step()
assert(stage:observe().characters[1].motion.position.y < 200)
assert(yomp.scene { view = "side", size = { 9, 9 } }:get_info().y_up)
assert(not yomp.HAS_LEVEL_READERS and not pcall(yomp.level_load, "level.tmx"))

-- The guards patrol until the thief walks into their sight, and then catch it.
play(project .. "/example/guards.script", 900, function(script, self, frame)
    if frame ~= 60 then return end
    assert(said.patrol and not said.chase and lines > 0)
    script.on_input(self, hash("touch"), { pressed = true, x = 480, y = 380 })
end)
assert(said.chase and said.attack and said.caught and #positions == 3)

-- Each script of the manual takes its game object somewhere.
for _, path in ipairs(manual_scripts) do
    play(path, 600)
    assert(positions["."].x > 300, path)
end
print(("defold: the example and %d scripts of the manual ran in the stand-in"):format(#manual_scripts))
