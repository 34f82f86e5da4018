"""The slow, obvious oracle. It shares no code with wordsage."""

from collections import defaultdict
from functools import cache


@cache
def marks(guess, answer, marking="standard"):
    if marking == "count":
        return "".join(sorted(marks(guess, answer), reverse=True))
    shown = ["2" if g == a else "0" for g, a in zip(guess, answer, strict=True)]
    for i, letter in enumerate(guess):
        if shown[i] == "0":
            used = sum(g == letter and s != "0" for g, s in zip(guess, shown, strict=True))
            if answer.count(letter) > (used if marking == "standard" else 0):
                shown[i] = "1"
    return "".join(shown)


def candidates(answers, clues, marking="standard"):
    return [a for a in answers if all(marks(word, a, marking) == shown for word, shown in clues)]


def is_legal(word, clues, mode, marking="standard"):
    if mode == "strict":
        return bool(candidates([word], clues, marking))
    for earlier, shown in clues if mode == "hard" else ():
        for i, letter in enumerate(earlier):
            if shown[i] == "2" and word[i] != letter:
                return False
            copies = sum(g == letter and s != "0" for g, s in zip(earlier, shown, strict=True))
            if word.count(letter) < (copies if marking == "standard" else min(copies, 1)):
                return False
    return True


def groups(guess, answers, marking="standard"):
    found = defaultdict(list)
    for answer in answers:
        found[marks(guess, answer, marking)].append(answer)
    return found


def outcomes(weights, guesses, turns, mode="normal", marking="standard", penalty=None):
    """For each guess that tells something, (lost weight, weighted guesses) under the best play.

    Play goes on past `turns`. With no `penalty`, fewest losses come first.
    """

    def badness(outcome):
        lost, total = outcome
        return (lost, total) if penalty is None else (total + penalty * lost, lost)

    @cache
    def allowed(legal, guess, shown):
        return tuple(word for word in legal if is_legal(word, [(guess, shown)], mode, marking))

    @cache
    def best(answers, legal, left):
        return min(after_each(answers, legal, left).values(), key=badness)

    def after_each(answers, legal, left):
        found = {}
        for guess in answers if len(answers) == 1 else legal:
            split = groups(guess, answers, marking)
            if len(split) == 1 and guess not in answers:
                continue
            lost = weights[guess] if guess in answers and left <= 0 else 0
            total = sum(weights[answer] for answer in answers)
            for shown, group in split.items():
                if group != [guess]:
                    more = best(tuple(group), allowed(legal, guess, shown), max(left - 1, 0))
                    lost, total = lost + more[0], total + more[1]
            found[guess] = (lost, total)
        return found

    found = after_each(tuple(sorted(weights)), tuple(sorted({*guesses, *weights})), turns)
    order = sorted(
        found,
        key=lambda guess: (
            badness(found[guess])[0 if penalty else slice(2)],
            guess not in weights,
            guess,
        ),
    )
    return {guess: found[guess] for guess in order}


def found_within(weights, guesses, turns, mode="normal", marking="standard", fixed=()):
    """The most weight that `turns` guesses can find, starting with the `fixed` ones."""

    @cache
    def most(answers, legal, left, fixed):
        def after(guess):
            found = 0
            for shown, group in groups(guess, answers, marking).items():
                rest = tuple(w for w in legal if is_legal(w, [(guess, shown)], mode, marking))
                found += (
                    weights[guess]
                    if group == [guess]
                    else most(tuple(group), rest, left - 1, fixed[1:])
                )
            return found

        return max(map(after, fixed[:1] or legal)) if left else 0

    return most(tuple(sorted(weights)), tuple(sorted({*guesses, *weights})), turns, tuple(fixed))


def sure_total(weights, guesses, turns, fixed, marking="standard"):
    """The least weighted guesses after playing the `fixed` words in normal mode, or None."""
    if not turns:
        return None
    if not fixed:
        if len(weights) == 1:
            return sum(weights.values())
        lost, total = min(outcomes(weights, guesses, turns, marking=marking).values())
        return None if lost else total
    totals = [
        sure_total({word: weights[word] for word in group}, guesses, turns - 1, fixed[1:], marking)
        for group in groups(fixed[0], weights, marking).values()
        if group != [fixed[0]]
    ]
    return None if None in totals else sum(weights.values()) + sum(totals)


def floor_of_the_light(weights, length):
    """The least that these words can cost: one is found at once, and one for each marks next."""
    turns = [1] + [2] * (3**length - 1) + [3] * len(weights)
    return sum(map(int.__mul__, sorted(weights, reverse=True), turns))
