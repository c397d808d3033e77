-- Loads Yomp's binary module. There is no fallback: whatever is wrong is an error with its remedy.
local ABI_VERSION = 1
local REINSTALL = "run `luarocks make bindings/lua/yomp-dev-1.rockspec` in Yomp's checkout"

local loaded, core = pcall(require, "yomp.core")
if not loaded then
    local message = tostring(core)
    if message:find("^yomp: ") or message:find(": yomp: ") then
        error(message, 0)
    end
    error(("yomp: the binary module yomp.core is missing, or is not for %s\n"
        .. "\tremedy: %s, with --lua-version %s, and put its tree on package.cpath\n%s")
        :format(_VERSION, REINSTALL, _VERSION:match("%d+%.%d+"), message), 0)
end

local found = type(core) == "table" and core.ABI_VERSION
if found ~= ABI_VERSION then
    error(("yomp: yomp.lua is for ABI version %d, but the binary module yomp.core has %s\n"
        .. "\tremedy: remove the other copy from package.cpath, or %s")
        :format(ABI_VERSION, tostring(found), REINSTALL), 0)
end

return core
