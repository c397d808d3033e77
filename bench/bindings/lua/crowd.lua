-- Does what ../crowd.c does.
local yomp = require "yomp"

local COLUMNS, ROWS, WARM_FRAMES, FRAMES = 25, 40, 30, 600

local crowd = yomp.crowd(yomp.world { size = { 100, 50 } })
for row = 0, ROWS - 1 do
    for column = 0, COLUMNS - 1 do
        crowd:send(crowd:add_unit { position = { 5 + column, 5 + row } }, { 90, 25 })
    end
end

local positions, start = {}, 0
for frame = -WARM_FRAMES, FRAMES - 1 do
    if frame == 0 then start = os.clock() end
    crowd:step(1 / 60)
    crowd:positions(positions)
end
print(("%.6f %.6f"):format((os.clock() - start) * 1000 / FRAMES, positions[1].x))
