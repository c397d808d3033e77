"""Yomp gives 2D game characters legs and a brain.

Each object of the C library is a class, and its functions are methods. Where C takes a def, a
method takes the def's fields as keywords.
"""

# ruff: noqa: F403
from . import _checks, _tiles
from ._generated.enums import *
from ._generated.enums import VERSION
from ._generated.records import *
from ._objects import *
from ._values import *
from .arenas import *
from .brains import *
from .courses import *
from .crowds import *
from .drawing import *
from .drivers import *
from .errors import *
from .graphs import *
from .grids import *
from .levels import *
from .meshes import *
from .physics import *
from .pilots import *
from .scenes import *
from .snapshots import *
from .teams import *
from .worlds import *

__version__ = VERSION

_tiles.register()
_checks.check_library()
