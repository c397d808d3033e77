-- The rules: a player collects coins, and a hound that presses the same keys gives chase.
local yomp = require "yomp"

local TILE = 32
local MAP = {
    "..............................",
    "..............................",
    "..............................",
    "..........................o...",
    "..====......o....o......====..",
    "...........========...........",
    "......................H.......",
    ".......====...........H.......",
    "......................H..o....",
    ".o....................H.####..",
    "####.........o........H.......",
    "...........#####......H.......",
    "......................H.......",
    "......====............H.....o.",
    "..................##..H....###",
    "..................##..H....###",
    "##############################",
}
local KINDS = { { "#", "solid" }, { "=", "oneway" }, { "H", "ladder" } }

-- Yomp numbers characters from 0, so in lists they are one further on.
local PLAYER, HOUND = 0, 1

local Game = {}
Game.__index = Game

function Game.new()
    local self = setmetatable({ coins = {}, score = 0, catches = 0 }, Game)
    self.course = yomp.course { size = { #MAP[1] * TILE, #MAP * TILE }, scale = TILE }
    for _, kind in ipairs(KINDS) do
        self.course:add_tiles({ kind = kind[2] }, { tiles = MAP, value = kind[1] })
    end
    for row, line in ipairs(MAP) do
        for column in line:gmatch("()o") do
            table.insert(self.coins, { x = (column - 0.5) * TILE, y = (row - 0.5) * TILE })
        end
    end

    local hound = { run_speed = 170 }
    self.stage = yomp.stage(self.course)
    self.stage:add_character { position = { 3.5 * TILE, 4 * TILE } }
    self.stage:add_character { position = { 28.5 * TILE, 14 * TILE }, body = hound }
    self.crew = yomp.crew(yomp.atlas(self.course, { body = hound }))
    self.crew:send(self.crew:add_pilot { character = HOUND }, { kind = "chase", character = PLAYER })
    return self
end

local function touches(feet, point)
    return math.abs(feet.x - point.x) < 24 and math.abs(feet.y - 20 - point.y) < 36
end

-- One frame, of 1/60 s. `held` is the player's keys, such as { left = true }.
function Game:step(held)
    self.stage:step(self.crew:step(self.stage, { [PLAYER + 1] = held }))

    local characters = self.stage:observe().characters
    local player = characters[PLAYER + 1].motion.position
    for i = #self.coins, 1, -1 do
        if touches(player, self.coins[i]) then
            table.remove(self.coins, i)
            self.score = self.score + 1
        end
    end
    if touches(characters[HOUND + 1].motion.position, { x = player.x, y = player.y - 20 }) then
        self.catches = self.catches + 1
        self.stage:send_to_checkpoint(PLAYER)
        self.stage:send_to_checkpoint(HOUND)
    end
end

return Game
