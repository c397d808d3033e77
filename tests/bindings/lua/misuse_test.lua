-- Misuse is an error, and never a crash or a leak.
local yomp = require "yomp"
local t = require "testing"

t.test("use after close, and closing twice", function()
    local world = t.room()
    world:close()
    assert(not world:is_open() and tostring(world):find("closed"))
    t.fails("the world is closed", world.get_info, world)
    t.fails("the world is closed", yomp.crowd, world)
    t.fails("closed already", world.close, world)
end)

t.test("a parent that is closed first", function()
    local course, stage = t.ledge()
    local crew = yomp.crew(yomp.atlas(course))
    course:close()
    t.fails("the stage's course is closed", stage.step, stage)
    t.fails("the crew's course is closed", crew.get_info, crew)
    crew:close()
end)

t.test("a parent is not collected while its child lives", function()
    local crowd = yomp.crowd((t.room()))
    local path = yomp.query((t.room())):find { from = { 1, 1 }, to = { 4, 5 } }
    local ticks = 0
    local arena = t.lone_agent(function() ticks = ticks + 1 end)
    t.collect()
    crowd:follow_path(crowd:add_unit { position = { 1, 1 } }, path)
    crowd:step(0.1)
    arena:step(0.1)
    t.same(ticks, 1)
end)

t.test("a closed brain serves its agents still, and takes no more", function()
    local ticks = 0
    local arena, _, brain = t.lone_agent(function() ticks = ticks + 1 end)
    brain:close()
    arena:step(0.1)
    t.same(ticks, 1)
    t.fails("the brain is closed", arena.add_actor, arena, { brain = brain })
end)

t.test("a cycle through a callback is collected, and runs no exit then", function()
    local seen, exits = setmetatable({}, { __mode = "k" }), 0
    local function make()
        local arena
        arena = t.lone_agent {
            tick = function() return arena and "running" end,
            exit = function() exits = exits + 1 end,
        }
        arena:step(0.1)
        seen[arena] = true
    end
    coroutine.wrap(make)()
    t.collect()
    t.same({ next(seen), exits }, { nil, 0 })
end)

t.test("what is borrowed cannot outlive its owner's next call, or its owner", function()
    local query = yomp.query((t.room()))
    local trip = { from = { 1, 1 }, to = { 4, 5 } }
    local first, second = query:find(trip), query:find(trip)
    t.fails("the path expired at a later call on its query", first.points, first)
    t.fails("belongs to its query", second.close, second)
    assert(second:is_open() and not first:is_open())
    query:close()
    t.fails("the path's query is closed", second.points, second)
end)

t.test("a graph query follows its latest graph", function()
    local course = t.ledge()
    local atlas, query = yomp.atlas(course), yomp.graph_query()
    local graph = atlas:graph()
    assert(graph == atlas:graph())
    local route = query:find(graph, { from = 0, to = 1 })
    course:add_piece { center = { 100, 200 }, size = { 64, 16 } }
    atlas:update()
    t.fails("the graph expired", graph.positions, graph)
    t.fails("graph expired", route.draw, route, 1, {})
    t.fails("graph expired", query.resume, query)
    query:begin(atlas:graph(), { from = 0, to = 1 })
    atlas:close()
    assert(query:resume():get_info().finished)
    query:find(yomp.graph { positions = { { 0, 0 } } }, { from = 0, to = 0 })
    t.collect()
    assert(query:resume():get_info().found)
end)

t.test("a member's crew ends with the member", function()
    local course = t.ledge()
    local team = yomp.team(course)
    team:add_member { character = 0, atlas = yomp.atlas(course) }
    local member = team:get_member(0)
    t.same(member.crew:get_pilot(member.pilot).state, "idle")
    team:remove_member(0)
    t.fails("the crew expired", member.crew.get_info, member.crew)
end)

local function side_scene()
    local scene = yomp.scene { view = "side", size = { 320, 160 }, tile_size = 32 }
    scene:add_item { center = { 160, 144 }, size = { 320, 32 } }
    scene:add_item { kind = "spawn", center = { 48, 128 } }
    scene:add_item { kind = "goal", center = { 280, 108 }, size = { 40, 40 } }
    return scene
end

t.test("a person takes a run's character over, and a restore hands it back", function()
    local run, history = yomp.run(side_scene()), yomp.history()
    t.fails("objects that have a state", history.add, history, 7)
    t.fails("objects that have a state", history.add, history, side_scene())
    t.fails("with a colon", history.add, run)
    history:add(run)
    local start, crew = history:save(), run:crew(0)
    run:set_person(0, true)
    run:set_keys(0, "left")
    for _ = 1, 10 do run:step() end
    assert(run:units()[1].position.x < 48)
    history:restore(start)
    t.fails("the crew expired", crew.get_info, crew)
    while run:get_info().state == "playing" do run:step() end
    t.same(run:get_info().state, "done")
end)

t.test("a borrowed crew that is stepped does not take its owner for an atlas", function()
    local run = yomp.run(side_scene())
    t.same(#run:crew(0):step(run:stage():observe()), 1)
end)

t.test("a run's stage can only be read", function()
    local run = yomp.run(side_scene())
    local stage = run:stage()
    run:step()
    t.same(stage:get_info().frame, 1)
    t.fails("this stage is its run's to change", stage.step, stage)
    local crew = yomp.crew(run:atlas(0))
    run:close()
    t.fails("run is closed", crew.get_info, crew)
end)

t.test("a callback cannot close or change what is in use", function()
    local world, wall = t.room()
    local crowd, query = yomp.crowd(world), yomp.query(world)
    local function inside(call, ...)
        local a, b = ...
        world:draw { polygon = function() call(a, b) end }
    end
    t.fails("a callback of world:draw cannot close the world", inside, world.close, world)
    t.fails("cannot change the world", inside, world.remove_shape, world, wall)
    t.fails("cannot change the crowd", inside, crowd.step, crowd, 0.1)
    t.fails("cannot change the crowd", inside, crowd.close, crowd)
    inside(world.get_shape, world, wall)
    inside(query.find, query, { to = { 1, 1 } })
    inside(query.close, query)
    world:remove_shape(wall)
end)

t.test("a leaf cannot close or step its arena, nor close its brain", function()
    local act
    local arena, agent, brain = t.lone_agent(function() act() end)
    for words, misdeed in pairs {
        ["cannot close the arena"] = function() arena:close() end,
        ["cannot close the brain"] = function() brain:close() end,
        ["arena:step cannot make this call"] = function() arena:step(0.1) end,
        ["the arena's cannot make this call"] = function() arena:remove_actor(agent) end,
    } do
        act = misdeed
        t.fails(words, arena.step, arena, 0.1)
    end
    arena:close()
end)

t.test("physics cannot use the atlas that it is baking", function()
    local course, physics, atlas = t.ledge(), t.hopper(), nil
    local step = physics.step
    physics.step = function(...) return atlas and atlas:nodes() or step(...) end
    atlas = yomp.atlas(course, { physics = physics, steps = 200, steps_per_node = 10 })
    course:add_piece { center = { 100, 200 }, size = { 64, 16 } }
    t.fails("a callback of atlas:update cannot use the atlas", atlas.update, atlas)
end)

t.test("the collector may run inside a callback", function()
    local world = t.room()
    local field = yomp.field(world, { to = { 1, 1 } })
    local others = { yomp.crowd(world), yomp.field(world, { to = { 2, 2 } }), t.room() }
    field:update()
    field:draw {
        line = function()
            if table.remove(others) then collectgarbage() end
        end,
    }
    t.same(others, {})
end)

t.test("a history holds its objects until they are cleared", function()
    local history, course = yomp.history(), t.ledge()
    history:add_course(course)
    course:close()
    t.fails("the history's course is closed", history.save, history)
    history:clear_objects()
    course = t.ledge()
    local atlas = yomp.atlas(course)
    history:add_course(course)
    history:add_atlas(atlas)
    local graph = atlas:graph()
    history:restore(history:save())
    t.fails("the graph expired", graph.edges, graph)
end)

if _VERSION == "Lua 5.4" then
    t.test("a <close> variable closes, unless it is closed", function()
        local scope = load "local it <close> = ... ; return it"
        local world = scope((t.room()))
        assert(not world:is_open())
        scope(world)
    end)
end

-- One of every kind of object, and values that make sense to some calls.
local function make_pool()
    local world, wall = t.room()
    local course, stage = t.ledge()
    local crowd, query, atlas = yomp.crowd(world), yomp.query(world), yomp.atlas(course)
    local grid, mesh, graphs = yomp.grid_from_world(world), yomp.mesh_from_world(world), yomp.graph_query()
    local arena, _, brain = t.lone_agent(function() return "running" end)
    local objects = {
        world = world, crowd = crowd, query = query, course = course, stage = stage, atlas = atlas,
        grid = grid, mesh = mesh, arena = arena, brain = brain, graph_query = graphs,
        field = yomp.field(world, { to = { 1, 1 } }), helm = yomp.helm(crowd), body = yomp.body(course),
        grid_query = yomp.grid_query(grid), mesh_query = yomp.mesh_query(mesh), crew = yomp.crew(atlas),
        pack = yomp.pack(), team = yomp.team(course), scene = side_scene(), run = yomp.run(side_scene()),
        history = yomp.history(), graph = atlas:graph(), path = query:find { to = { 1, 1 } },
        graph_route = graphs:find(atlas:graph(), { from = 0, to = 1 }),
    }
    local values = { 0, 0, 1, 1, 2, 0.5, -1, 2 ^ 32 - 1, 0 / 0, wall, true, false, "", "solid", print, stage,
        {}, {}, {}, { 2, 2 }, { 3, 3 }, { { 1, 1 }, { 2, 2 } }, { {} }, { position = { 48, 288 } },
        { atlas = atlas }, { brain = brain }, { to = { 5, 5 } }, { line = error, polygon = collectgarbage } }
    return objects, values
end

-- These are left out of the pool, and no random call may write a file.
local OF_FILES = { movingai_map = true, movingai_scenario = true, output = true }

-- The annotations list every function, and the names of its parameters.
local function read_annotations()
    local functions = {}
    for line in io.lines(t.project .. "/bindings/lua/types/yomp.lua") do
        local owner, name, list = line:match("^function (%w+)[.:]([%w_]+)%((.*)%)")
        if owner then
            local params = {}
            for param in list:gmatch("[%w_]+") do table.insert(params, param) end
            owner = owner:gsub("(%l)(%u)", "%1_%2"):lower()
            table.insert(functions, { owner = owner, name = name, params = params })
        end
    end
    return functions
end

t.test("every annotated function exists, and any sequence of calls is survived", function()
    local functions, seed, successes = read_annotations(), 1, 0
    local function pick(list)
        seed = seed * 16807 % 2147483647
        return list[seed % #list + 1]
    end
    for _ = 1, tonumber(os.getenv("ROUNDS")) or 10 do
        local objects, values = make_pool()
        for _, each in ipairs(functions) do
            local owner = each.owner == "yomp" and yomp or objects[each.owner]
            assert(owner and owner[each.name] or OF_FILES[each.owner], each.owner .. ":" .. each.name)
        end
        for _ = 1, 4000 do
            local each = pick(functions)
            local self, given = objects[each.owner], {}
            for i, name in ipairs(each.params) do
                local value = pick(values)
                given[i] = name ~= "into" and (seed % 3 > 0 and objects[name] or value) or nil
            end
            local spared = each.name == "close" and seed % 40 > 0 or each.name:find("^output")
            local call = not spared and (self or yomp)[each.name]
            if self then given = { self, given[1], given[2], given[3], given[4] } end
            if call and pcall(call, given[1], given[2], given[3], given[4], given[5]) then
                successes = successes + 1
            end
        end
    end
    assert(successes > 500)
end)
