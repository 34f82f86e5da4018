"""How large a user's file may be. Each limit is well above a full dictionary."""

from wordsage.errors import FileError

MAX_FILE_BYTES = 32 * 2**20
MAX_ROWS = 1_000_000
MAX_WORDS = 1_000_000
MAX_CELLS = 4_000_000
MAX_COLUMNS = 200


def check_count(count: int, limit: int, things: str, name: str) -> None:
    if count > limit:
        raise FileError(f"{name} has too many {things}: the limit is {limit:,}")


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise FileError(f"{name} is too large: the limit is {limit / 2**20:g} MB")
