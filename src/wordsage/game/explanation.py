"""What the clues say about the answer, letter by letter."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from wordsage.game.arguments import described
from wordsage.game.lexicon import Lexicon
from wordsage.game.marks import GREEN, GREY, YELLOW, Marking
from wordsage.game.position import Position
from wordsage.game.result import Result

Bounds = tuple[int, int]

_NOTHING = "^(?!)$"


@dataclass(frozen=True)
class Explanation(Result):
    """The clues restated. Letters are as they are marked, so without accents that are folded.

    `required` gives the fewest copies of each letter that the answer must have, and `exact` those
    letters of which it has no more. `absent` letters occur nowhere. `places` holds the letters
    that the clues leave possible at each place. Of the lexicon's answers, as it spells them,
    `regex` matches the candidates and no other. Where tiles are clusters, letters come as a tuple
    in place of a string.
    """

    required: Mapping[str, int]
    exact: Sequence[str]
    absent: Sequence[str]
    places: tuple[Sequence[str], ...]
    regex: str


def explain(position: Position) -> Explanation:
    """What is known in `position`."""
    if not isinstance(position, Position):
        raise TypeError(f"expected a Position, as from start(), not {described(position)}")
    counts = _counts(position)
    places = _places(position)
    for letter, (least, most) in counts.items():
        placed = places.count({letter})
        counts[letter] = (max(least, placed), most)
        # A letter whose every copy has been placed is possible nowhere else.
        if placed == most:
            places = [place if place == {letter} else place - {letter} for place in places]
    row = position.lexicon.spelling.row
    by_place = position.lexicon.spelling.tiles == "letters" and position.rules.by_letter
    return Explanation(
        required={letter: least for letter, (least, _) in counts.items() if least},
        exact=row(letter for letter, (least, most) in counts.items() if 0 < least == most),
        absent=row(letter for letter, (_, most) in counts.items() if not most),
        places=tuple(row(sorted(place)) for place in places),
        regex=_regex(position.lexicon, places, counts) if by_place else _listing(position),
    )


def _places(position: Position) -> list[set[str]]:
    """The letters that each place's own tiles allow."""
    lexicon = position.lexicon
    places = [set(lexicon.alphabet) for _ in range(lexicon.length)]
    for word, marks in position.letter_clues:
        for place, letter, shown in zip(places, lexicon.key(word), marks, strict=True):
            place &= {letter} if shown == GREEN else place - {letter}
    return places


def _counts(position: Position) -> dict[str, Bounds]:
    """The fewest and the most copies of each letter that has been played."""
    lexicon = position.lexicon
    counts: dict[str, Bounds] = {}
    for word, marks in position.letter_clues:
        key = lexicon.key(word)
        for letter in set(key):
            own = "".join(m for c, m in zip(key, marks, strict=True) if c == letter)
            least, most = _copies(own, position.rules.marking, lexicon.length)
            known = counts.get(letter, (least, most))
            counts[letter] = (max(least, known[0]), min(most, known[1]))
    return dict(sorted(counts.items()))


def _copies(marks: str, marking: Marking, length: int) -> Bounds:
    """What the `marks` on one letter's tiles in a row say of its number of copies."""
    coloured = len(marks) - marks.count(GREY)
    if marking == "naive":
        return min(coloured, 1), 0 if GREY in marks else length
    # Yellows go from left to right, so no answer puts one after a grey of the same letter.
    if YELLOW in marks.partition(GREY)[2]:
        return coloured, 0
    return coloured, coloured if GREY in marks else length


def _listing(position: Position) -> str:
    """`re` cannot count clusters or shared letters, or look inside a syllable: name each word."""
    words = "|".join(map(re.escape, sorted(position.candidates)))
    return f"^(?:{words})$" if words else _NOTHING


def _regex(lexicon: Lexicon, places: list[set[str]], counts: Mapping[str, Bounds]) -> str:
    if not all(places) or any(least > most for least, most in counts.values()):
        return _NOTHING
    shown = {letter: lexicon.spelling.key(letter) for letter in set("".join(lexicon.guesses))}

    def spellings(letters: Iterable[str]) -> str:
        wanted = set(letters)
        return "".join(re.escape(letter) for letter in sorted(shown) if shown[letter] in wanted)

    def one_of(letters: set[str]) -> str:
        inside, outside = spellings(letters), spellings(set(lexicon.alphabet) - letters)
        if not outside:
            return "."
        if len(inside) == 1:
            return inside
        return f"[{inside}]" if len(inside) <= len(outside) else f"[^{outside}]"

    # The places alone settle most counts. A look-ahead settles each of the others.
    ahead = ""
    for letter, (least, most) in counts.items():
        if least > places.count({letter}):
            ahead += f"(?={_repeated(one_of({letter}), least)})"
        if most < sum(letter in place for place in places):
            ahead += f"(?!{_repeated(one_of({letter}), most + 1)})"
    return f"^{ahead}{''.join(map(one_of, places))}$"


def _repeated(letter: str, times: int) -> str:
    return f".*{letter}" * times
