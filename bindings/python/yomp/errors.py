"""The exceptions. A wrong type is a plain TypeError, and a callback's own is re-raised."""

__all__ = [
    "ArgumentError",
    "CallbackError",
    "ClosedError",
    "Error",
    "FileError",
    "FormatError",
    "LimitError",
    "LoadError",
    "OutOfMemoryError",
    "StaleIdError",
    "StateError",
]


class Error(Exception):
    """What was wrong, and what to do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.args = (cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause}; {self.remedy}" if self.remedy else self.cause


class ArgumentError(Error, ValueError):
    """NaN, a negative size, a self-crossing polygon..."""


class StaleIdError(Error, LookupError):
    """The id names nothing, or something since removed."""


class OutOfMemoryError(Error, MemoryError):
    """The library could not allocate."""


class LimitError(Error):
    """A limit that was set by a keyword would be passed."""


class StateError(Error, RuntimeError):
    """The object is not ready for this call, or is busy with another."""


class ClosedError(StateError):
    """The object, or one that it needs, is closed."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class FormatError(Error, ValueError):
    """The content of a file, a brain or a snapshot is wrong or not supported."""


class CallbackError(Error):
    """A callback that is not Python's failed, such as a harness."""


class LoadError(Error, ImportError):
    """The library is missing, of another ABI version, or failed its self-check."""
