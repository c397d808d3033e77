-- A LÖVE platformer. Arrows move, space jumps and climbs, and tab hides the hound's route.
local yomp = require "yomp"
local Game = require "game"

local STEP = 1 / 60
local NAMES = { "you", "hound" }
local game, lag, shows_route = nil, 0, true

local function flatten(points)
    local flat = {}
    for i, point in ipairs(points) do flat[2 * i - 1], flat[2 * i] = point.x, point.y end
    return flat
end

local pen = {}

function pen.line(points, color)
    love.graphics.setColor(yomp.rgba(color))
    if #points > 1 then love.graphics.line(flatten(points)) end
end

function pen.polygon(points, color)
    love.graphics.setColor(yomp.rgba(color))
    -- LÖVE fills only convex polygons.
    for _, triangle in ipairs(love.math.triangulate(flatten(points))) do
        love.graphics.polygon("fill", triangle)
    end
end

function pen.circle(center, radius, color)
    love.graphics.setColor(yomp.rgba(color))
    love.graphics.circle("fill", center.x, center.y, radius)
end

function pen.text(center, text, color)
    love.graphics.setColor(yomp.rgba(color))
    love.graphics.printf(text, center.x - 100, center.y - 7, 200, "center")
end

function love.load()
    game = Game.new()
    if love.graphics then return end
    for _ = 1, 20 / STEP do game:step {} end
    print(("coins: %d, catches: %d"):format(game.score, game.catches))
    love.event.quit(game.catches > 0 and 0 or 1)
end

function love.update(dt)
    local down = love.keyboard.isDown
    lag = math.min(lag + dt, 0.25)
    while lag >= STEP do
        game:step { left = down("left"), right = down("right"), jump = down("space"), down = down("down") }
        lag = lag - STEP
    end
end

function love.keypressed(key)
    if key == "tab" then shows_route = not shows_route end
    if key == "escape" then love.event.quit() end
end

function love.draw()
    love.graphics.clear(0.96, 0.95, 0.91)
    game.course:draw(game.stage, pen)
    if shows_route then game.crew:draw(pen) end
    for i, character in ipairs(game.stage:observe().characters) do
        local feet = character.motion.position
        pen.text({ x = feet.x, y = feet.y - 52 }, NAMES[i], 0x202020ff)
    end
    for _, coin in ipairs(game.coins) do pen.circle(coin, 8, 0xe0a010ff) end
    local news = #game.coins == 0 and "You have them all!" or "Coins: " .. game.score
    pen.text({ x = 480, y = 24 }, ("%s    Caught: %d"):format(news, game.catches), 0x202020ff)
end
