"""How far a proof has got."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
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

    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self.standing = standing
