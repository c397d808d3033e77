"""Each module here is an emitter, unless its name starts with an underscore.

It has `emit(api: Api) -> dict[str, str]`, which gives the text of each file by its path from the
project's root. It may have `OWNS`, a list of globs: what matches and was not emitted is stale.
"""
