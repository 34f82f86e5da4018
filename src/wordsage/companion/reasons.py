"""Why a guess was good or bad, in a player's words. The lines are in coaching.toml."""

from collections.abc import Mapping

import numpy as np

from wordsage.companion.coaching import COACHING, LIMITS, say
from wordsage.companion.scores import nearest
from wordsage.companion.traits import Traits, likely, when_used, word_noun
from wordsage.game.appraisal import Grade

Facts = Mapping[str, object]
Phrase = Mapping[str, str]


def reason(
    verdict: Grade, guess: Traits, better: Traits, cost: float, risk: float
) -> tuple[str, str | None]:
    """A sentence, and the chief flaw of a guess that has one."""
    facts = _facts(guess, better, cost, risk) | {"best": verdict == "best"}
    merits, flaws = _lines("merits", facts), _lines("flaws", facts)
    if verdict in ("best", "excellent"):
        lines, joint, flaw = merits, ", and ", None
    else:
        lines, joint = ([merits[0], flaws[0]], ", but ") if verdict == "good" else (flaws, ", and ")
        flaw = "opener" if facts["opener"] else flaws[0]["flaw"]
    shown = lines[: 1 if "," in lines[0]["says"] else 2]
    said = joint.join(line["says"].format_map(facts) for line in shown)
    opening = COACHING["verdicts"][verdict]
    return say("reason", verdict=opening, guess=guess.word.upper(), facts=said), flaw


def _lines(kind: str, facts: Facts) -> list[Phrase]:
    def holds(line: Phrase) -> bool:
        return all(bool(facts[name.lstrip("!")]) != ("!" in name) for name in line["when"].split())

    return [*filter(holds, COACHING[kind])] or [*filter(holds, COACHING[f"plain_{kind}"])]


def _facts(guess: Traits, better: Traits, cost: float, risk: float) -> dict[str, object]:
    """All that a line may ask for or quote."""
    at = guess.position
    opener, count, new = not at.clues, likely(at), guess.new_letters
    leaves, fewer, percent = map(nearest, (guess.leaves, better.leaves, 100 * guess.chance))
    kind = "different" if opener else "new"
    real_try = better.chance >= LIMITS["real_try"] and not opener
    outweighed = guess.weight * LIMITS["long_shot"] < better.weight
    return {
        "opener": opener,
        "last": at.turns_left == 1,
        "only": at.remaining == 1,
        "count": f"{count:,}",
        "words": f"{word_noun(at)}s",
        "fits": guess.fits,
        "likely": guess.weight * LIMITS["likely"] >= at.id_weights.max(),
        "likeliest": guess.fits and np.count_nonzero(at.id_weights >= guess.weight) == 1,
        "chance": f"{percent}%" if percent else "under 1%",
        "long_shot": guess.fits and outweighed and real_try,
        "used": when_used(guess.word, at.lexicon.day),
        "passes_up": real_try and not guess.fits,
        "repeated": any(guess.word == word for word, _ in at.clues),
        "idle": guess.idle,
        "dead_letter": not better.dead_letter and (guess.dead_letter or "").upper(),
        "tests": new > 1,
        "fresh": new > 0,
        "letters": f"{COACHING['numbers'][new]} {kind} letter{'s' * (new > 1)}",
        "narrower": new < better.new_letters,
        "sorts": guess.sorts,
        "mixes": better.sorts and not guess.sorts,
        "narrows": leaves < count,
        "nearly": leaves == 1,
        "leaves": f"{leaves:,}",
        "leaves_more": leaves > fewer,
        "fewer": f"{fewer:,}",
        "risky": risk >= LIMITS["risky"],
        "risk": nearest(100 * risk),
        "slower": nearest(100 * cost) > 0,
        "cost": f"{nearest(100 * cost) / 100:.2f}",
    }
