-- Runs the tests twice in LuaJIT. It keeps its own heap, so the C library's holds only what Yomp has
-- allocated, and must be no larger after the second time than after the first.
local ffi = require "ffi"
require("jit").off() -- compiled code takes a little from that heap too
ffi.cdef "struct mallinfo2 { size_t a[4], mapped, b[2], in_use, c[2]; } mallinfo2(void);"

package.path = arg[0]:match("^(.*)/") .. "/?.lua;" .. package.path
local yomp, testing = require "yomp", require "testing"
testing.project = arg[0]:match("^(.*)/") .. "/../../.."
for _, name in ipairs { "values", "callbacks", "misuse" } do require(name .. "_test") end

local function bytes_in_use()
    testing.collect()
    local info = ffi.C.mallinfo2()
    return tonumber(info.mapped + info.in_use)
end

local function bytes_after_tests()
    for _, test in ipairs(testing.tests) do test.body() end
    return bytes_in_use()
end

local first, second = bytes_after_tests(), bytes_after_tests()
assert(second <= first, ("%d bytes leaked"):format(second - first))

local world = yomp.world { size = { 1, 1 } }
assert(bytes_in_use() > second, "the measure does not see Yomp's memory")
world:close()
