std = "min"
max_line_length = 120
exclude_files = { "build*/", ".cache/", "bindings/lua/types/" }

local defold = { "go", "factory", "hash", "msg", "sys", "vmath", "yomp" }

files["examples/love"] = { std = "luajit+love", read_globals = { "arg" } }
files["bindings/defold"] = { read_globals = defold }
files["bindings/defold/**/*.script"] = {
    globals = { "init", "update", "fixed_update", "on_input", "final" },
}
files["tests/bindings/lua/defold"] = { std = "luajit", globals = defold }
