-- Plays the scenes of ../reference.c, and must print the same hashes.
local yomp = require "yomp"

local DT = 1 / 60
local hash = 0

local function mix(value)
    hash = math.fmod(hash * 65599 + math.floor(math.abs(value) * 1073741824), 2147483647)
end

local function mix_points(points)
    for _, point in ipairs(points) do
        mix(point.x)
        mix(point.y)
    end
end

local function report(scene)
    print(("%s %.0f"):format(scene, hash))
    hash = 0
end

local function make_crowd()
    local world = yomp.world { size = { 20, 10 } }
    world:add_shape { center = { 10, 5 }, size = { 1, 6 } }
    return yomp.crowd(world), world
end

local function step_crowd(crowd)
    crowd:step(DT)
    mix_points(crowd:positions())
end

local function play_crowd()
    local crowd = make_crowd()
    for y = 1, 8 do crowd:send(crowd:add_unit { position = { 2, y } }, { 18, 5 }) end
    for _ = 1, 300 do step_crowd(crowd) end
    report("crowd")
end

local function on_points(points, color)
    mix_points(points)
    mix(color / 65536)
end

local function play_brains_and_draw()
    local crowd, world = make_crowd()
    local tally = { is_condition = true, least_arguments = 1, tick = function(turn) mix(turn.arguments[1]) end }
    local brain = yomp.brain { text = "reactive_selector\n  tally 7\n  chase\n", leaves = { tally = tally } }
    local arena = yomp.arena { crowd = crowd }
    arena:add_actor { position = { 2, 5 }, body = crowd:add_unit { position = { 2, 5 } }, brain = brain }
    arena:add_actor { position = { 8, 7 }, faction = 1 }
    for _ = 1, 60 do
        step_crowd(crowd)
        arena:step(DT)
    end
    report("brains")

    local draw = { line = on_points, polygon = on_points }
    function draw.circle(center, radius, color)
        mix(radius)
        on_points({ center }, color)
    end
    function draw.text(center, text, color)
        mix(text:byte() or 0)
        on_points({ center }, color)
    end
    world:draw(draw)
    crowd:draw(draw)
    arena:draw(draw)
    report("draw")
end

local function add_piece(course, kind, x, y, width, height)
    return course:add_piece { kind = kind, center = { x, y }, size = { width, height } }
end

local function make_course()
    local course = yomp.course { size = { 640, 320 }, scale = 32 }
    add_piece(course, "solid", 320, 304, 640, 32)
    return course
end

local function make_crew(atlas, point)
    local crew = yomp.crew(atlas)
    crew:send(crew:add_pilot { character = 0 }, { kind = "point", point = point })
    return crew
end

local function play_stage(stage, crew_or_team, frames)
    for _ = 1, frames do
        local seen = stage:observe()
        for _, character in ipairs(seen.characters) do mix_points { character.motion.position } end
        stage:step(crew_or_team:step(seen))
    end
end

local function play_platform_and_snapshots()
    local course = make_course()
    add_piece(course, "solid", 320, 256, 64, 64)
    local stage, atlas = yomp.stage(course), yomp.atlas(course)
    stage:add_character { position = { 48, 288 } }
    local crew = make_crew(atlas, { 592, 288 })

    local history = yomp.history()
    history:add_course(course)
    history:add_stage(stage)
    history:add_atlas(atlas)
    history:add_crew(crew)
    play_stage(stage, crew, 30)
    local snapshot = history:save()
    play_stage(stage, crew, 170)
    report("platform")

    history:restore(history:read(history:write(snapshot)))
    play_stage(stage, crew, 170)
    report("snapshots")
end

local function play_teams()
    local course = make_course()
    local door = add_piece(course, "door", 320, 144, 32, 288)
    for x = 160, 480, 320 do course:wire(add_piece(course, "plate", x, 284, 32, 8), door, true) end
    add_piece(course, "goal", 592, 264, 64, 48)
    local stage, atlas, team = yomp.stage(course), yomp.atlas(course), yomp.team(course)
    for character = 0, 1 do
        stage:add_character { position = { 48 + 48 * character, 288 } }
        team:add_member { character = character, atlas = atlas }
    end
    play_stage(stage, team, 400)
    assert(stage:get_info().won)
    report("teams")
end

local hopper = { state = { x = 0, y = 0, vx = 0, vy = 0 }, figures = { jump_speed = 615, air_jumps = 0 } }

local function is_grounded(body)
    return body.vy == 0 and (body.y == 288 or (body.y == 224 and body.x > 388))
end

function hopper.place(body, motion)
    body.x, body.y, body.vx, body.vy = motion.position.x, motion.position.y, motion.velocity.x, motion.velocity.y
end

function hopper.step(body, keys)
    body.vx = (keys.right and 240 or 0) - (keys.left and 240 or 0)
    body.vy = keys.jump and is_grounded(body) and -615 or body.vy + 30
    body.x = math.min(math.max(body.x + body.vx / 60, 12), 628)
    local ground = body.y <= 224 and body.x > 388 and 224 or 288
    body.y = math.min(body.y + body.vy / 60, ground)
    if body.y == ground then body.vy = 0 end
end

function hopper.read(body)
    return { position = body, velocity = { body.vx, body.vy }, footing = is_grounded(body) and "ground" or "air" }
end

local function play_physics()
    local course = make_course()
    add_piece(course, "oneway", 520, 228, 240, 8)
    local crew = make_crew(yomp.atlas(course, { physics = hopper }), { 560, 224 })
    local player = { x = 48, y = 288, vx = 0, vy = 0 }
    for frame = 0, 239 do
        local character = { motion = hopper.read(player), size = { 24, 40 } }
        hopper.step(player, crew:step({ frame = frame, characters = { character } })[1])
        mix_points { player }
    end
    assert(player.y == 224)
    report("physics")
end

play_crowd()
play_brains_and_draw()
play_platform_and_snapshots()
play_teams()
play_physics()
