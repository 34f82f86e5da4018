"""How far a long job has got."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from wordsage.errors import JobError
from wordsage.game.result import Json, Result

Progress = Callable[[int, int], None]
Item = TypeVar("Item")


def tracked(items: Iterable[Item], total: int, progress: Progress | None) -> Iterator[Item]:
    """`items`, with `progress` told of each as it arrives."""
    for done, item in enumerate(items, 1):
        if progress:
            progress(done, total)
        yield item


@dataclass(frozen=True)
class Standing(Result):
    """`done` of `total` openers are decided; with a given opener, answers are counted instead.

    The optimal mean is at least `lower`. It is at most `upper`, which `guess` achieves, once some
    guess has been solved.
    """

    done: int
    total: int
    lower: float
    upper: float | None = None
    guess: str | None = None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a proof, with the bounds that it had reached."""

    error, proven = "interrupted", False

    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self.standing = standing

    def to_dict(self) -> Json:
        return {"error": self.error, "proven": self.proven, "standing": self.standing.to_dict()}


class UnfinishedProofError(JobError):
    """A proof whose workers failed it, with the bounds that it had reached."""

    def __init__(self, cause: str, standing: Standing) -> None:
        super().__init__(cause, standing)
        self.cause, self.standing = cause, standing

    def __str__(self) -> str:
        at = self.standing
        best = f", and at most {at.upper:.4f} with {at.guess}" if at.guess else ""
        bounds = f"the best mean is at least {at.lower:.4f}{best}"
        return f"{self.cause}. With {at.done:,} of {at.total:,} openers decided, {bounds}"

    def to_dict(self) -> Json:
        return super().to_dict() | {"proven": False, "standing": self.standing.to_dict()}
