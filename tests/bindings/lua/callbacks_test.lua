-- Lua functions that Yomp calls.
local yomp = require "yomp"
local t = require "testing"

t.test("an action has its arguments, its memory, an enter and an exit", function()
    local log = {}
    local brain = yomp.brain {
        text = "var goal 3\nsequence\n  ready\n  count goal",
        leaves = {
            ready = { is_condition = true, tick = function(turn) return turn.user == 7 or nil end },
            count = {
                memory = { ticks = 1, mood = "calm" },
                enter = function(turn) table.insert(log, turn.memory.mood) end,
                tick = function(turn)
                    turn.memory.ticks, turn.memory.mood = turn.memory.ticks + 1, "done"
                    return turn.memory.ticks >= turn.arguments[1] or "running"
                end,
                exit = function(turn, reason) table.insert(log, turn.memory.mood .. " " .. reason) end,
            },
        },
    }
    local arena = yomp.arena()
    arena:add_actor { brain = brain, user = 7 }
    arena:add_actor { brain = brain, user = 8 }
    for _ = 1, 3 do arena:step(0.1) end
    arena:close()
    t.same(log, { "calm", "done success", "calm", "done halted" })
end)

t.test("a leaf may use its arena and other objects", function()
    local query = yomp.query((t.room()))
    local arena, agent
    arena, agent = t.lone_agent(function(turn)
        assert(turn.arena == arena and turn.agent == agent)
        turn.arena:write(agent, "group.cost", query:find { from = { 1, 1 }, to = { 4, 5 } }:cost())
    end)
    arena:step(0.1)
    t.near(arena:read(agent, "group.cost"), 5)
end)

t.test("a brain can be lines, and can steer", function()
    local crowd = yomp.crowd((t.room()))
    local helm, arena = yomp.helm(crowd), yomp.arena { crowd = crowd }
    local lines = { { word = "seek", arguments = { { number = 5 }, { number = 8 } } } }
    local unit = crowd:add_unit { position = { 2, 2 } }
    arena:add_actor { body = unit, brain = yomp.brain { lines = lines, helm = helm } }
    for _ = 1, 200 do
        arena:step(1 / 60)
        helm:step(1 / 60)
        crowd:step(1 / 60)
    end
    t.near(crowd:get_unit(unit).position.y, 8, 0.5)
end)

t.test("the game can drive and see", function()
    local position, blocked = { x = 0, y = 0 }, true
    local arena = yomp.arena {
        driver = {
            go = function(body, to) assert(body == 5); position = to end,
            stop = function() end,
            locate = function() return { position = position } end,
        },
        sight = { is_blocked = function() return blocked end },
    }
    local guard = arena:add_actor { body = 5, brain = yomp.brain { text = yomp.brain_guard_text() } }
    local thief = arena:add_actor { faction = 1, position = { 4, 0 } }
    assert(not arena:sees(guard, thief))
    blocked = false
    for _ = 1, 5 do arena:step(0.1) end
    t.same(position, { x = 4, y = 0 })
end)

t.test("a side-view guard chases by its pilot", function()
    local course, stage = t.ledge()
    stage:add_character { position = { 260, 288 } }
    local crew, pack = yomp.crew(yomp.atlas(course)), yomp.pack()
    local pilot = crew:add_pilot { character = 0 }
    pack:add_enemy(crew, pilot)
    local arena = yomp.arena { course = course, pack = pack }
    arena:set_pilot(0, crew, pilot)
    local brain = yomp.brain { text = yomp.brain_guard_text() }
    local guard = arena:add_actor { body = 1, brain = brain, offset = { 0, -20 } }
    arena:add_actor { body = 2, faction = 1, offset = { 0, -20 } }
    t.fails("observation cannot be nil", arena.step, arena, 1 / 60)
    for _ = 1, 90 do
        pack:step(stage)
        arena:step(1 / 60, stage)
        stage:step(crew:step(stage))
    end
    t.same(arena:get_actor(guard).state, "attack")
end)

t.test("a pilot plays the game's own physics", function()
    local physics = t.hopper()
    local crew = yomp.crew(yomp.atlas(t.ledge(), { physics = physics }))
    local pilot = crew:add_pilot { character = 0 }
    crew:send(pilot, { kind = "point", point = { 400, 224 } })
    local player = { x = 48, y = 288, vx = 0, vy = 0, name = "not part of the state" }
    local function observe()
        return { characters = { { motion = physics.read(player), size = { 24, 40 }, state = player } } }
    end
    for _ = 1, 200 do physics.step(player, crew:step(observe())[1]) end
    t.same({ crew:get_pilot(pilot).state, player.y }, { "arrived", 224 })
    player.vx = "fast"
    t.fails("characters[1].state.vx cannot be", crew.step, crew, { characters = { { state = player } } })
end)

t.test("a state cannot lose a key unnoticed", function()
    local course, physics = t.ledge(), t.hopper()
    local step = physics.step
    physics.step = function(state, keys) step(state, keys); state.cooldown = 1 end
    t.fails("step.state.cooldown cannot be 1", yomp.atlas, course, { physics = physics })
    physics.state.self = physics.state
    t.fails("at most 8 deep", yomp.atlas, course, { physics = physics })
    physics.state.self, physics.read = nil, nil
    t.fails("physics.read cannot be nil", yomp.atlas, course, { physics = physics })
end)

t.test("the game's wiring decides whether a team can win", function()
    for _, opens in ipairs { true, false } do
        local course, stage = t.ledge()
        local door = course:add_piece { kind = "door", center = { 200, 144 }, size = { 16, 288 } }
        course:add_piece { kind = "goal", center = { 280, 268 }, size = { 40, 40 } }
        local team = yomp.team(course, {
            wiring = function(active) active[course:mechanism_of(door) + 1] = opens end,
        })
        team:add_member { character = 0, atlas = yomp.atlas(course) }
        team:plan(stage)
        t.same(team:get_info().state, opens and "playing" or "unwinnable")
    end
end)

t.test("drawing gives points and colours", function()
    local found
    t.room():draw { polygon = function(points, color) found = { #points, select("#", yomp.rgba(color)) } end }
    t.same(found, { 4, 4 })
    t.same({ yomp.rgba(0xff0033ff) }, { 1, 0, 0.2, 1 })
end)

-- Each makes Yomp call a function once or more.
local callers = {
    leaf = function(callback) t.lone_agent(callback):step(0.1) end,
    draw = function(callback) t.room():draw { polygon = callback } end,
    physics = function(callback)
        local physics = t.hopper()
        physics.step = callback
        yomp.atlas(t.ledge(), { physics = physics })
    end,
    driver = function(callback)
        local arena = yomp.arena { driver = { locate = callback } }
        arena:add_actor { body = 1 }
        arena:step(0.1)
    end,
    exit = function(callback)
        local arena = t.lone_agent { tick = function() return "running" end, exit = callback }
        arena:step(0.1)
        arena:close()
    end,
}

for name, call in pairs(callers) do
    t.test("an error in a callback comes out as it was raised: " .. name, function()
        local raised = {}
        local succeeded, found = pcall(call, function() error(raised) end)
        assert(not succeeded and found == raised)
    end)

    t.test("a callback cannot yield: " .. name, function()
        local thread = coroutine.create(call)
        local resumed, message = coroutine.resume(thread, function() coroutine.yield() end)
        assert(not resumed and message:find("yield"), message)
    end)
end

t.test("a callback runs on the calling coroutine, and may resume others", function()
    local inner = t.lone_agent(function() end)
    local count = 0
    local script = coroutine.wrap(function()
        while true do
            inner:step(0.1)
            count = count + 1
            coroutine.yield("running")
        end
    end)
    local arena = t.lone_agent(function() return script() end)
    for _ = 1, 3 do coroutine.wrap(function() arena:step(0.1) end)() end
    t.same(count, 3)
end)

t.test("the stack stays level through more failures than it has room for", function()
    local arena, _, brain = t.lone_agent(function(turn) error("agent " .. turn.user, 0) end)
    for user = 1, 9000 do arena:add_actor { brain = brain, user = user } end
    t.same({ pcall(arena.step, arena, 0.1) }, { false, "agent 0" })
    t.same(select("#", t.lone_agent(function() return true, 2, 3 end):step(0.1)), 0)
end)

t.test("a wrong answer is an error, and endless recursion too", function()
    t.fails('tick.result cannot be "done"', callers.leaf, function() return "done" end)
    local world = t.room()
    local function again() world:draw { polygon = again } end
    t.fails("nest over 16 deep", again)
end)
