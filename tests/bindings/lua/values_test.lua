-- How values cross between Lua and C.
local yomp = require "yomp"
local t = require "testing"

t.test("a shape reads back as it was given, and can be given again", function()
    local world = t.room()
    local points = { { x = 1, y = 1 }, { x = 3, y = 1 }, { x = 2, y = 3 } }
    local id = world:add_shape { kind = "terrain", points = points, multiplier = 2, user = 2 ^ 53 - 1 }
    local shape = world:get_shape(id)
    t.same({ shape.kind, shape.points, shape.user }, { "terrain", points, 2 ^ 53 - 1 })
    shape.multiplier = 3
    world:change_shape(id, shape)
    t.same(world:get_shape(id), shape)
    t.same({ world:shapes(nil, "terrain"), world:shapes(nil, "breakable") }, { { id }, {} })
    t.same(#world:shapes(), world:get_info().shape_count)
end)

t.test("defaults follow the object's scale", function()
    local world = yomp.world { size = { 640, 320 }, scale = 32 }
    local crowd = yomp.crowd(world)
    t.near(crowd:get_unit(crowd:add_unit { position = { 50, 50 } }).speed, 96)
    t.near(yomp.defaults("unit_def", world).radius, 9.6)
    t.near(yomp.defaults("steering", yomp.helm(crowd), { kind = "flee" }).distance, 256)
    t.near(yomp.defaults("actor_def", yomp.arena { crowd = crowd }).sight, 256)
    t.near(yomp.defaults("actor_def", yomp.arena { scale = 4 }).sight, 32)
    t.near(yomp.body(yomp.course { size = { 99, 99 }, scale = 16 }, {}):get_def().run_speed, 120)
    t.near(yomp.defaults("path_def", yomp.grid { columns = 2, rows = 2, cell_size = { 10, 10 } }).radius, 3)
    local rates = yomp.defaults("atlas_def", nil, { rates = { jump = 9 } }).rates
    t.same({ rates.jump, rates.walk }, { 9, 1.2 })
end)

t.test("defaults follow a run's scale in its parts", function()
    local scene = yomp.scene { size = { 640, 320 }, tile_size = 32 }
    scene:add_item { kind = "spawn", center = { 48, 48 } }
    scene:add_item { kind = "goal", center = { 600, 48 }, size = { 40, 40 } }
    local crowd = yomp.run(scene):crowd()
    t.near(crowd:get_unit(crowd:add_unit { position = { 50, 200 } }).speed, 96)
    t.near(yomp.defaults("actor_def", crowd).sight, 256)
end)

t.test("bad values are named, with what to give instead", function()
    local world = t.room()
    local add = world.add_shape
    t.fails('def has the unknown key "centre"\n\tremedy: use only kind, center,', add, world, { centre = 1 })
    t.fails('def.kind cannot be "wall"\n\tremedy: give one of solid,', add, world, { kind = "wall" })
    t.fails("def.points[2] cannot be 7", add, world, { points = { { 1, 1 }, 7 } })
    t.fails("no gaps", add, world, { points = { { 1, 1 }, nil, { 2, 2 } } })
    t.fails('def.hp cannot be "3"', add, world, { hp = "3" })
    t.fails("def.user cannot be -1", add, world, { user = -1 })
    t.fails("def.user cannot be 0.5", add, world, { user = 0.5 })
    t.fails("a whole number", add, world, { user = 2 ^ 53 })
    t.fails("a whole number", add, world, { user = 0 / 0 })
    t.fails("def.center cannot be a table", add, world, { center = { x = 1 } })
    t.fails("with a colon", add, { size = { 1, 1 } })
    t.fails("at most 2 arguments", world.set_hp, world, 1, 2, 3)
    t.fails("world cannot be a Yomp query", yomp.crowd, yomp.query(world))
    t.fails("world cannot be a userdata", yomp.crowd, io.stdout)
    t.fails("no zero byte", yomp.brain, { text = "idle\0" })
    t.fails("true or false", yomp.crowd, world, { deal_damage = 0 })
end)

t.test("Yomp's errors keep their status, cause and remedy, and say where", function()
    local world = t.room()
    local message = t.fails("values_test.lua", function() world:remove_shape(12345) end)
    local status, cause, remedy = yomp.explain(message)
    t.same(status, "stale id")
    assert(cause:find("12345") and #remedy > 0)
    t.same(yomp.explain("other"), nil)
    t.same(yomp.explain {}, nil)
end)

t.test("hashes keep all 64 bits", function()
    local physics = t.hopper()
    physics.identity = "fedcba9876543211"
    local course = yomp.course { size = { 64, 64 }, scale = 32 }
    t.same(yomp.defaults("pack_def", nil, { seed = "fedcba9876543211" }).seed, "fedcba9876543211")
    t.same(yomp.defaults("pack_def", nil, { seed = 255 }).seed, "00000000000000ff")
    assert(yomp.atlas(course, { physics = physics }):get_info().identity:match("^" .. ("%x"):rep(16) .. "$"))
    t.fails("16 hexadecimal digits", yomp.pack, { seed = "abc" })
end)

t.test("keys and other bits are sets", function()
    local course, stage = t.ledge()
    for _, keys in ipairs { { right = true, left = false }, { "right" }, "right", 2 } do
        stage:step { keys }
        local held = stage:observe().characters[1].motion.keys
        t.same(held, { left = false, right = true, jump = false, down = false })
    end
    t.fails("one of left, right, jump, down", stage.step, stage, { { up = true } })
    local lava = course:add_piece { kind = "lava", center = { 9, 9 }, size = { 4, 4 }, harm = { "extra30" } }
    assert(course:get_piece(lava).harm.extra30)
    t.fails("extra31", course.add_piece, course, { harm = "extra31" })
    t.same(course:pieces(nil, "lava"), { lava })
    t.same(#course:pieces(), 3)
    t.same(course:mechanism_of(course:pieces(nil, "solid")[1]), nil)
end)

t.test("a list can refill the game's table", function()
    local crowd = yomp.crowd((t.room()))
    local units = {}
    for i = 1, 300 do units[i] = crowd:add_unit { position = { 1 + i / 50, 5 } } end
    local positions = crowd:positions()
    local first = positions[1]
    crowd:remove_unit(units[300])
    crowd:step(1 / 60)
    assert(crowd:positions(positions) == positions and positions[1] == first)
    t.same(positions, crowd:positions())
    t.same(#positions, 299)
    t.same(#crowd:units_near({ 4, 5 }, 50), 299)
    t.same(crowd:get_unit(units[1]).breaking, nil)
end)

t.test("tiles come as strings, rows or one list", function()
    for _, def in ipairs {
        { tiles = { "#.x", ". #" }, value = "#" },
        { tiles = { { 1, 0, 0 }, { 0, 0, 9 } } },
        { tiles = { 1, 0, 0, 0, 0, 1 }, columns = 3 },
    } do
        local world = yomp.world { size = { 3, 2 } }
        def.shapes = {}
        world:add_tiles(def)
        t.same({ #def.shapes, def.shapes[3], world:get_info().shape_count }, { 6, 0, 2 })
        t.same(world:get_shape(def.shapes[6]).center, { x = 2.5, y = 1.5 })
    end
    t.fails("tiles[2] cannot be", yomp.grid, { tiles = { "..", "..." } })
    t.fails("tiles[1] cannot be", yomp.grid, { tiles = { ".." }, columns = 2 ^ 31 })
    t.fails("`columns` too", yomp.grid, { tiles = { 0, 0, 0 }, columns = 2 })
    t.fails("one cost for each cell", yomp.grid, { columns = 2, rows = 2, costs = { 1 } })
    local grid = yomp.grid { tiles = { { 0, 1 } }, tile_costs = { 2, yomp.BLOCKED }, costs = { 3, 1 } }
    t.same({ grid:cost { 0, 0 }, grid:cost { column = 1, row = 0 } }, { 6, yomp.BLOCKED })
end)

t.test("all planners agree on the way round a wall", function()
    local world = t.room()
    local trip = { from = { 2, 2 }, to = { 18, 2 }, radius = 0 }
    local length = 2 * math.sqrt(7.5 ^ 2 + 6 ^ 2) + 1
    t.near(yomp.query(world):find(trip):cost(), length, 1e-3)
    t.near(yomp.mesh_query(yomp.mesh_from_world(world, { radius = 0 })):find(trip):cost(), length, 1e-3)
    t.near(yomp.grid_query(yomp.grid_from_world(world)):find(trip, { points = "smooth" }):cost(), length, 3)
    local field = yomp.field(world, trip)
    assert(field:update())
    t.near(field:get_sample { 2, 2 }.cost, length, 2)
    local nearest, found = yomp.query(world):nearest_free({ 10.4, 4 }, 0)
    assert(found and nearest.x >= 10.5)
end)

t.test("meshes and graphs are made from lists, and graphs from their own bytes", function()
    local def = { vertices = { { 0, 0 }, { 4, 0 }, { 4, 3 }, { 0, 3 } }, indices = { 0, 1, 2, 0, 2, 3 } }
    t.near(yomp.mesh(def):get_info().area, 12)
    def.walls = { true }
    t.fails("as many items", yomp.mesh, def)
    local graph = yomp.graph {
        positions = { { 0, 0 }, { 1, 0 }, { 2, 0 } },
        edges = { { from = 1, to = 2, cost = 4, kind = "jump" }, { from = 0, to = 1, cost = 1 } },
    }
    local route = yomp.graph_query():find(yomp.graph_load(graph:save(), "its size"), { from = 0, to = 2 })
    t.same({ route:edges(), route:get_info().cost }, { { 1, 0 }, 5 })
    t.same(yomp.explain(select(2, pcall(yomp.graph_load, graph:save():sub(2)))), yomp.status_name("error_format"))
end)

t.test("bodies and mechanisms step as values", function()
    local course = t.ledge()
    course:add_piece { kind = "mover", center = { 100, 100 }, size = { 64, 8 }, travel = { 64, 0 } }
    t.near(course:advance({ {} }, 0.5)[1].progress, 0.5)
    local body = yomp.body(course)
    local standing = body:place { position = { 48, 288 } }
    local jumping = body:step(standing, "jump")
    assert(standing.motion.footing == "ground" and jumping.flags.jumped)
    assert(yomp.atlas(course, { physics = body }):get_info().edge_count > 0)
end)

t.test("a stage and its observation as a table lead to the same keys", function()
    local hashes = {}
    for way = 1, 2 do
        local course, stage = t.ledge()
        stage:add_character { position = { 100, 288 } }
        local crew = yomp.crew(yomp.atlas(course))
        local pilot = crew:add_pilot { character = 0 }
        crew:send(pilot, { kind = "point", point = { 400, 224 } })
        for _ = 1, 200 do
            local keys = crew:step(way == 1 and stage or stage:observe(), { [2] = "left" })
            assert(keys[2].left)
            stage:step(keys)
        end
        t.same(crew:get_pilot(pilot).state, "arrived")
        hashes[way] = stage:get_info().hash
    end
    t.same(hashes[1], hashes[2])
end)

t.test("a map is written whole, and read as tiles", function()
    if not yomp.HAS_LEVEL_READERS then return t.fails("no level readers", yomp.output, "map") end
    local path = os.tmpname()
    yomp.output_write_whole(path, "type octile\nheight 1\nwidth 2\nmap\n.@\n")
    t.same({ yomp.movingai_map_load(path):tiles() }, { { 0, 1 }, 2, 1 })
    local output = yomp.output(path)
    assert(output:draft() ~= path)
    output:close()
    os.remove(path)
end)

t.test("level files load, or say how they could", function()
    local path = t.project .. "/examples/levels/side/steps.tmx"
    if not yomp.HAS_LEVEL_READERS then
        t.fails("YOMP_LEVEL=ON", yomp.level_load, path)
        return
    end
    local function read(name)
        local file = io.open(name, "rb")
        return file and file:read("*a"), file and file:close()
    end
    local items = yomp.level_load(path):get_info().item_count
    t.same(yomp.level_load(path, { files = { read = read } }):get_info().item_count, items)
    t.same(yomp.level_load_memory(path, (read(path))):get_info().item_count, items)
    t.fails("nowhere.tmx", yomp.level_load, "nowhere.tmx", { files = { read = read } })
    t.fails("torn", yomp.level_load, path, { files = { read = function() error("torn") end } })
    local rules = { { kind = "ignore", selector = "layer:*" } }
    local loaded, bare = pcall(yomp.level_load, path, { rules = rules })
    assert(not loaded or bare:get_info().item_count < items)
end)
