"""Read the board in a screenshot."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Unpack

from wordsage.api.flags import Argument
from wordsage.api.options import GameOptions
from wordsage.api.start import empty_board
from wordsage.errors import FileError, InputError, JobError, counted
from wordsage.files.atomic import PathLike
from wordsage.files.images import image_name, read_image
from wordsage.game.boards import Boards
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import Clue
from wordsage.game.result import NOT_JSON, Json, Result

DEFAULT_LEXICON = "nyt"


@dataclass(frozen=True)
class Screenshot(Result):
    """The `clues` on the board in an `image`, or the `error` that kept it from being read.

    `unlisted` are the words that were clearly read, although the lexicon does not accept them.
    """

    image: str
    clues: tuple[Clue, ...] = ()
    unlisted: tuple[str, ...] = ()
    error: str | None = field(default=None, metadata=NOT_JSON)

    def __repr__(self) -> str:
        return f"<Screenshot: {self.error or ' '.join(map(str, self.clues))}>"

    def to_dict(self) -> Json:
        return {"image": self.image, "error": self.error} if self.error else super().to_dict()


@dataclass(frozen=True)
class Screenshots(Result):
    """Several `images`, in the order given."""

    images: tuple[Screenshot, ...]

    def __repr__(self) -> str:
        return f"<Screenshots: {self.error or counted(len(self.images), 'image')}>"

    @property
    def error(self) -> str | None:
        failed = sum(image.error is not None for image in self.images)
        return f"{failed:,} of {len(self.images):,} images could not be read" if failed else None


def read(
    *images: Annotated[
        PathLike | bytes, Argument(list[Path], "A screenshot: PNG, JPEG or WebP.", "IMAGE...")
    ],
    **options: Unpack[GameOptions],
) -> Screenshot | Screenshots:
    """The played rows of the board in each image, which is a file or its contents.

    One image that cannot be read raises an error. Among several, it holds its `error`.
    """
    if not images:
        raise InputError("give a screenshot to read, as in: wordsage read board.png")
    lexicon = empty_board(DEFAULT_LEXICON, options).lexicon
    results = []
    for image in images:
        try:
            clues = clues_in(image, lexicon)
        except (FileError, JobError) as error:
            if len(images) == 1:
                raise
            results.append(Screenshot(image_name(image), error=str(error)))
        else:
            unlisted = tuple(word for word, _ in clues if word not in lexicon)
            results.append(Screenshot(image_name(image), clues, unlisted))
    return results[0] if len(images) == 1 else Screenshots(tuple(results))


def with_pictured(image: PathLike | bytes | None, start: Boards, rows: Sequence[Any]) -> list[Any]:
    """The rows of a screenshot, if there is one, and then the `rows` that were typed."""
    if image is not None and len(start) > 1:
        raise InputError("a screenshot shows one board: type the rows of a game with several")
    return [*(() if image is None else clues_in(image, start.lexicon)), *rows]


def clues_in(image: PathLike | bytes, lexicon: Lexicon) -> tuple[Clue, ...]:
    """The played rows. Raises a JobError if there is no board, or if a tile is doubtful."""
    pixels = read_image(image)
    # Only now, so that a bad file is refused before Numba loads.
    from wordsage.engine.screenshot.reader import read_clues

    return read_clues(pixels, lexicon, image_name(image))
