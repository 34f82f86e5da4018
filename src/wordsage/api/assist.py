"""Set up a game that is played elsewhere, and copied here row by row."""

from typing import NamedTuple, Unpack

from wordsage.api.coach import Coach
from wordsage.api.options import (
    MAX_TOP,
    USUAL_TOP,
    Adversary,
    AnyWord,
    BoardCount,
    Clues,
    Exclude,
    Image,
    Options,
    Top,
)
from wordsage.api.read import with_pictured
from wordsage.api.variants import set_up
from wordsage.game.arguments import several, whole
from wordsage.game.notation import as_pair
from wordsage.game.session import Session
from wordsage.words.daily.calendar import as_date

DEFAULT_LEXICON = "nyt"


class Assistance(NamedTuple):
    session: Session
    coach: Coach


def assist(
    *clues: Clues,
    top: Top = USUAL_TOP,
    exclude: Exclude = (),
    any_word: AnyWord = False,
    image: Image = None,
    boards: BoardCount = None,
    adversary: Adversary = False,
    **options: Unpack[Options],
) -> Assistance:
    """The game after `clues`, which unlike those of `suggest` may contradict each other."""
    variant, rows = set_up(DEFAULT_LEXICON, options, boards, adversary, clues)
    session = Session.begin(variant.start, any_word=any_word, exclude=several(exclude))
    for row in with_pictured(image, variant.start, rows):
        session = session.play(*as_pair(row))
    daily = variant.start.lexicon.name == "nyt" and variant.is_classic
    day = as_date(options.get("date")) if daily else None
    return Assistance(session, Coach(variant, whole(top, "top", 1, MAX_TOP), day))
