-- usage: LUA suite.lua NAME...    runs the tests in each NAME_test.lua
local folder = arg[0]:match("^(.*)/") or "."
package.path = folder .. "/?.lua;" .. package.path
local testing = require "testing"
testing.project = folder .. "/../../.."

for _, name in ipairs(arg) do require(name .. "_test") end
local failures = 0
for _, test in ipairs(testing.tests) do
    local passed, message = xpcall(test.body, debug.traceback)
    if not passed then
        failures = failures + 1
        print(("FAILED: %s\n%s"):format(test.name, tostring(message)))
    end
end
print(("%s: %d of %d tests passed"):format(arg[-1], #testing.tests - failures, #testing.tests))
assert(failures == 0 and #testing.tests > 0, "tests failed")
