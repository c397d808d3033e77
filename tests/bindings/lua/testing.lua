-- A small test runner. usage: LUA suite.lua [NAME...]
local yomp = require "yomp"
local testing = { tests = {} }

function testing.test(name, body)
    table.insert(testing.tests, { name = name, body = body })
end

local function difference(found, wanted, path)
    if type(found) ~= "table" or type(wanted) ~= "table" then
        return found ~= wanted and ("%s is %s, not %s"):format(path, tostring(found), tostring(wanted))
    end
    for _, side in ipairs { found, wanted } do
        for key in pairs(side) do
            local message = difference(found[key], wanted[key], path .. "." .. tostring(key))
            if message then return message end
        end
    end
end

function testing.same(found, wanted)
    local message = difference(found, wanted, "the value")
    if message then error(message, 2) end
end

function testing.near(found, wanted, tolerance)
    if math.abs(found - wanted) <= (tolerance or 1e-9) then return end
    error(("%.17g is not near %.17g"):format(found, wanted), 2)
end

-- The call must raise an error that has these words.
function testing.fails(words, call, ...)
    local succeeded, message = pcall(call, ...)
    if succeeded then error("there was no error, though one should say: " .. words, 2) end
    if not tostring(message):find(words, 1, true) then
        error(("the error should say %q, but is: %s"):format(words, tostring(message)), 2)
    end
    return message
end

function testing.collect()
    for _ = 1, 3 do collectgarbage() end
end

-- A room of 20 by 10 with a wall across most of it.
function testing.room()
    local world = yomp.world { size = { 20, 10 } }
    return world, world:add_shape { center = { 10, 4 }, size = { 1, 8 } }
end

-- A floor with a step at its right, and a character at its left.
function testing.ledge()
    local course = yomp.course { size = { 480, 320 }, scale = 32 }
    course:add_piece { center = { 240, 304 }, size = { 480, 32 } }
    course:add_piece { center = { 400, 256 }, size = { 160, 64 } }
    local stage = yomp.stage(course)
    stage:add_character { position = { 48, 288 } }
    return course, stage
end

-- A game's own physics for that ledge.
function testing.hopper()
    local function floor_under(x) return x + 12 > 320 and 224 or 288 end
    return {
        figures = { air_jumps = 0 },
        state = { x = 0, y = 0, vx = 0, vy = 0, held = false },
        place = function(state, motion)
            state.x, state.y, state.vy = motion.position.x, motion.position.y, motion.velocity.y
        end,
        step = function(state, keys)
            state.vx = (keys.right and 240 or 0) - (keys.left and 240 or 0)
            local standing = state.y == floor_under(state.x)
            if keys.jump and standing and not state.held then state.vy = -720 end
            state.held = keys.jump
            local x = math.max(12, math.min(468, state.x + state.vx / 60))
            if state.y <= floor_under(x) then state.x = x end
            state.vy = state.vy + 30
            state.y = state.y + state.vy / 60
            if state.y >= floor_under(state.x) then state.y, state.vy = floor_under(state.x), 0 end
        end,
        read = function(state)
            return {
                position = state,
                velocity = { state.vx, state.vy },
                footing = state.y == floor_under(state.x) and "ground" or "air",
            }
        end,
    }
end

-- An arena with one agent, whose whole brain is the leaf `act`.
function testing.lone_agent(act)
    local arena = yomp.arena()
    local brain = yomp.brain { text = "act", leaves = { act = act } }
    return arena, arena:add_actor { brain = brain }, brain
end

return testing
