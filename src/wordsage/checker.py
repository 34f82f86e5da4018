"""Check a wordsage certificate: that a tree wins every game, and that no play takes fewer guesses.

    python checker.py CERTIFICATE [ANSWERS [GUESSES]]

This file stands alone, with NumPy and Numba. docs/certificates.md has the format.

A play *costs* its guesses summed over all answers, each times its weight, or NEVER if it may run
out of turns. A *claim* says that every play from a position costs at least some bound. It holds if
every legal guess does, by four facts:

1. A guess costs the weight W of the position, plus the costs of the groups that its marks leave.
2. A group costs at least its floor, and at least what a claim of the next layer says of it.
3. A guess that neither wins nor splits the answers can be left out of any play, at no loss.
4. Some of a position's answers, its *core*, cost no more than all of them.

Each layer has one turn fewer than the one above, so no claim can rest on itself.
"""

import gzip
import json
import os
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np

OPENING, VERSION = b'{"format":"wordsage-certificate"', 1
MODES, MARKINGS = ("normal", "hard", "strict"), ("standard", "naive", "count")
NORMAL, HARD, STRICT = STANDARD, NAIVE, COUNT = range(3)
NEVER, BATCH, NO_HINTS = 2**61, 128, np.zeros(0, np.int64)
MAX_BYTES, MAX_CELLS, MAX_MEMBERS, MAX_WEIGHT = 2**28, 2**32, 2**29, 2**48

Array = np.ndarray[Any, Any]
compiled = numba.njit(nogil=True, error_model="numpy")


class UnreadableError(Exception):
    """The file is no certificate."""


class RefusedError(Exception):
    """Something that the certificate says does not follow."""


class Game(NamedTuple):
    letters: Array  # A word is its row here,
    answers: Array  # and an answer is its place in this list of words.
    weights: Array  # By answer.
    tags: Array  # Random, by answer. Sums of them only find a claim, which is compared in full.
    marks: Array  # By word and answer: the marks, read as a number in base 3.
    mode: int
    marking: int


class Claims(NamedTuple):
    groups: list[Array]
    hints: list[Array]
    bounds: list[int]


class Layer(NamedTuple):  # The same claims, packed for compiled code.
    members: Array  # Claim c is about the answers members[start[c]:start[c + 1]],
    start: Array
    hints: Array  # with guesses that obey hints[c],
    turns: int  # and so many turns left.
    bounds: Array
    tags: Array  # The claims' sums of tags in order, and the claim that has each.
    by_tag: Array


@compiled
def mark(letters: Array, guess: int, answer: int, marking: int) -> int:
    """A digit for each letter: 2 in place, 1 elsewhere, 0 absent. Counts are sorted, 2s first."""
    length, code, counts, greens, shown = letters.shape[1], 0, 0, 0, 0
    for i in range(length):
        letter, spare = letters[guess, i], 0
        for j in range(length):
            unmatched = letters[guess, j] != letters[answer, j]
            spare += (letters[answer, j] == letter) & (unmatched | (marking == NAIVE))
            spare -= (letters[guess, j] == letter) & unmatched & (j < i) & (marking != NAIVE)
        digit = 2 if letters[answer, i] == letter else 1 if spare > 0 else 0
        code, greens, shown = 3 * code + digit, greens + (digit == 2), shown + (digit > 0)
    for i in range(length):
        counts = 3 * counts + (i < greens) + (i < shown)
    return counts if marking == COUNT else code


@compiled
def marks_of(letters: Array, guess: int, answers: Array, marking: int) -> Array:
    return np.array([mark(letters, guess, answer, marking) for answer in answers])


@compiled
def hints_after(letters: Array, mode: int, earlier: Array, guess: int, code: int) -> Array:
    """What binds the next guess, sorted. In strict mode that is every clue. In hard mode it is each
    letter that this clue shows: 16 times the letter, plus its place from 1 if it is green."""
    length = letters.shape[1]
    hints = np.zeros((0, length, len(earlier) + 1)[mode], np.int64)
    for i in range(len(hints)):
        if mode == STRICT:
            hints[i] = earlier[i] if i < len(earlier) else guess << 16 | code
        else:
            letter, digit = 16 * letters[guess, i], code // 3 ** (length - 1 - i) % 3
            hints[i] = (-1, letter, letter + i + 1)[digit]
        for j in range(i):
            hints[j], hints[i] = min(hints[j], hints[i]), max(hints[j], hints[i])
    return hints


@compiled
def obeys(letters: Array, mode: int, marking: int, word: int, hints: Array) -> bool:
    length = letters.shape[1]
    for hint in hints:
        if mode == STRICT:
            if mark(letters, hint >> 16, word, marking) != hint & 0xFFFF:
                return False
        elif hint >= 0:
            held = shown = 0
            for i in range(length):
                held += letters[word, i] == hint // 16
                shown += hints[i] // 16 == hint // 16
            moved = hint % 16 > 0 and letters[word, hint % 16 - 1] != hint // 16
            if moved or held < (1 if marking == NAIVE else shown):
                return False
    return True


@compiled
def least_cost(
    game: Game, layer: Layer, claim: int, guess: int, below: Layer, held: Array, tally: Array
) -> tuple[int, bool]:
    """A guess's cost by facts 1 and 2, and whether it wins or splits. `held[answer]` is zero for
    an answer outside the claim. `tally` is for each group's size, weight, heaviest and tag."""
    members = layer.members[layer.start[claim] : layer.start[claim + 1]]
    marks, won, cost, useful = game.marks[guess], len(tally) - 1, 0, False
    for answer in members:
        code, weight, tag = marks[answer], game.weights[answer], game.tags[answer]
        tally[code, 0], tally[code, 1] = tally[code, 0] + 1, tally[code, 1] + weight
        tally[code, 2], tally[code, 3] = max(tally[code, 2], weight), tally[code, 3] + tag
        cost, useful = cost + weight, useful | (code == won) | (code != marks[members[0]])
    for answer in members:
        code = marks[answer]
        size, weight, heaviest, tag = tally[code, 0], tally[code, 1], tally[code, 2], tally[code, 3]
        tally[code, 0] = tally[code, 1] = tally[code, 2] = tally[code, 3] = 0
        if size == 0 or code == won or cost >= layer.bounds[claim]:
            continue
        # The floor: every answer needs one guess, and all but one need a second.
        least = NEVER if below.turns < min(size, 2) else 2 * weight - heaviest
        at = np.searchsorted(below.tags, tag)
        while at < len(below.tags) and below.tags[at] == tag:
            other, at = below.by_tag[at], at + 1
            same = below.start[other + 1] - below.start[other] == size
            for member in below.members[below.start[other] : below.start[other + 1]]:
                same &= (held[member] > 0) & (marks[member] == code)
            hints = hints_after(game.letters, game.mode, layer.hints[claim], guess, int(code))
            for i, hint in enumerate(hints):
                same &= below.hints[other, i] == hint
            least = max(least, below.bounds[other]) if same else least
        cost += least
    return cost, useful


@compiled
def first_doubt(game: Game, layer: Layer, below: Layer, opener: int, first: int) -> tuple[int, int]:
    """Try every guess, or only the `opener`, on a batch of claims. Returns a claim and a guess that
    may cost less than it says, or (-1, -1).

    By floors alone a guess costs 3W, less what it saves: the heaviest answer of each group, and its
    own weight. That settles nearly every guess, and is worked out for the batch side by side.
    """
    count, kind = min(BATCH, len(layer.bounds) - first), game.weights.dtype
    held, harmless = np.zeros((len(game.answers), BATCH), kind), np.zeros(BATCH, np.int64)
    wanted, codes = np.zeros(len(game.answers), np.int64), 3 ** game.letters.shape[1]
    for i in range(count):
        weight = 0
        for answer in layer.members[layer.start[first + i] : layer.start[first + i + 1]]:
            held[answer, i], wanted[answer] = game.weights[answer], 1
            weight += game.weights[answer]
        # A guess that saves less than W leaves two answers together: fatal, with two turns left.
        harmless[i] = max(3 * weight - layer.bounds[first + i], (layer.turns <= 2) * weight - 1)
    heaviest, saved = np.zeros((codes, BATCH), kind), np.zeros(BATCH, kind)
    met, met_by = np.zeros(codes + 1, np.int64), np.zeros(codes, np.int64)
    answers, tally = np.nonzero(wanted)[0], np.zeros((codes, 4), np.int64)
    for guess in range(len(game.letters)) if opener < 0 else range(opener, opener + 1):
        parts = 0  # `met[:parts]` lists the marks that this guess gets, each when first met.
        for answer in answers:
            code = game.marks[guess, answer]
            met[parts] = code
            parts, met_by[code] = parts + (met_by[code] != guess + 1), guess + 1
            for i in range(BATCH):
                heaviest[code, i] = max(heaviest[code, i], held[answer, i])
        for i in range(BATCH):
            saved[i] = heaviest[codes - 1, i]
        for code in met[:parts]:
            for i in range(BATCH):
                saved[i], heaviest[code, i] = saved[i] + heaviest[code, i], 0
        for i in range(count):
            if saved[i] > harmless[i]:
                claim, hints = first + i, layer.hints[first + i]
                if opener >= 0 or obeys(game.letters, game.mode, game.marking, guess, hints):
                    cost, useful = least_cost(game, layer, claim, guess, below, held[:, i], tally)
                    if cost < layer.bounds[claim] and (useful or opener >= 0):
                        return claim, guess
    return -1, -1


def read(path: str | os.PathLike[str]) -> Any:
    """The certificate's JSON. gzip has a checksum, which finds a file that was cut or damaged."""
    try:
        with gzip.open(path) as file:
            require(
                file.read(len(OPENING)) == OPENING, f"it does not start with {OPENING.decode()}"
            )
            rest = file.read(MAX_BYTES)
        require(len(rest) < MAX_BYTES, f"it holds more than the limit of {MAX_BYTES:,} bytes")
        document = json.loads(OPENING + rest, object_pairs_hook=each_key_once)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise UnreadableError(f"it is cut short, damaged or no certificate ({error})") from None
    require(document.get("version") == VERSION, f"only version {VERSION} can be read: upgrade")
    return document


def each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A person reads the first value of a key, where `json` would take the last."""
    for key, count in Counter(key for key, _ in pairs).most_common(1):
        require(count == 1, f"it gives the key {key!r:.40} twice")
    return dict(pairs)


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise UnreadableError(otherwise)


def integers(values: list[Any], end: int, what: str) -> Array:
    whole = all(type(value) is int and 0 <= value < end for value in values)
    require(whole, f"its {what} must be whole numbers from 0 to {end - 1:,}")
    return np.array(values, np.int64)


class Checker:
    """The game that a certificate is about, after its clues."""

    def __init__(self, document: Any, threads: ThreadPoolExecutor) -> None:
        words, rules, self.threads = document["words"], document["rules"], threads
        self.words, self.length = ["".join(word) for word in words], len(words[0])
        self.rows = rows = {word: row for row, word in enumerate(self.words)}
        require(len(rows) == len(words) and self.length <= 10, "a word is too long, or repeated")
        alphabet = {letter: i for i, letter in enumerate({tile for word in words for tile in word})}
        letters = np.array([[alphabet[letter] for letter in word] for word in words], np.int64)
        weights = integers(document["weights"], MAX_WEIGHT, "weights").reshape(len(words))
        mode, marking = MODES.index(rules["mode"]), MARKINGS.index(rules["marking"])
        require((mode, marking) != (HARD, COUNT), "counts show no letter to reuse in hard mode")
        self.marks = [np.base_repr(code, 3).zfill(self.length) for code in range(3**self.length)]
        # A win is no clue, since no game goes on after it.
        self.clues = [(rows[word], self.marks[:-1].index(m)) for word, m in document["clues"]]
        self.openers, answers = [rows[word] for word in document["opener"]], np.nonzero(weights)[0]
        self.turns = int(integers([rules["max_guesses"]], 1001, "cap")[0]) - len(self.clues)
        self.hints_after = partial(hints_after, letters, mode)
        for guess, code in self.clues:
            answers = answers[marks_of(letters, guess, answers, marking) == code]
        require(0 < len(answers) * len(words) <= MAX_CELLS, "it has no answer, or too many words")
        require(sum(document["weights"]) < MAX_WEIGHT, "its weights total too much")
        marks = np.empty((len(words), len(answers)), np.min_scalar_type(3**self.length))
        for guess in range(len(words)):
            marks[guess] = marks_of(letters, guess, answers, marking)
        # Bytes are the fastest, if they can hold all that one guess saves.
        most = np.sort(weights[answers])[-(3**self.length) :].sum() + weights[answers].max()
        weights = weights[answers].astype(np.uint8 if most < 2**8 else np.int64)
        tags = np.random.default_rng(0).integers(2**40, size=len(answers))
        self.game = Game(letters, answers, weights, tags, marks, mode, marking)

    def guesses_to_find(self, tree: Any, answer: int) -> int:
        game, clues, word = self.game, list(self.clues), self.words[self.game.answers[answer]]
        for turn in range(self.turns):
            guess, legal = self.rows[tree[0]], partial(obeys, game.letters, game.mode, game.marking)
            given = turn >= len(self.openers) or guess == self.openers[turn]
            if not given or not all(legal(guess, self.hints_after(NO_HINTS, *c)) for c in clues):
                raise RefusedError(f"against {word!r} its tree plays {tree[0]!r}, which it may not")
            if tree[0] == word:
                return turn + 1
            clues.append((guess, int(game.marks[guess, answer])))
            if not (tree := tree[1].get(self.marks[clues[-1][1]])):
                break
        raise RefusedError(f"its tree does not find {word!r} in time")

    def confirm(self, bound: int, turns: int, proof: Any) -> Iterator[int]:
        """Confirm that any play in so many turns costs `bound` or more. Yields claims as done."""
        hints, no_claims = NO_HINTS, [()] * 4
        for clue in self.clues:
            hints = self.hints_after(hints, *clue)
        claims = Claims([np.arange(len(self.game.answers), dtype=np.int32)], [hints], [bound])
        for depth, lists in enumerate([*proof["layers"], no_claims] if turns > 0 else []):
            for _, claim, words in (core for core in proof["cores"] if core[0] == depth):
                group = claims.groups[claim]
                claims.groups[claim] = group[np.isin(self.game.answers[group], words)]
                require(len(claims.groups[claim]), "a core holds none of its claim's answers")
            above, claims = claims, self.claims_below(claims, lists)
            layers = self.packed(above, turns - depth), self.packed(claims, turns - depth - 1)
            opener = self.openers[depth] if depth < len(self.openers) else -1
            work, size = partial(first_doubt, self.game, *layers, opener), len(above.bounds)
            for n, (claim, guess) in enumerate(self.threads.map(work, range(0, size, BATCH))):
                if claim >= 0:
                    doubt = f"the guess {self.words[guess]!r} may do better"
                    raise RefusedError(f"claim {claim} of layer {depth} does not follow: {doubt}")
                yield min(BATCH, size - n * BATCH)

    def claims_below(self, above: Claims, lists: Any) -> Claims:
        require(len({len(each) for each in lists}) == 1, "a layer's four lists differ in length")
        ends = len(above.bounds), len(self.words), 3**self.length, NEVER
        list(map(integers, lists, ends, ("parents", "guesses", "marks", "bounds")))
        below, size = Claims([], [], []), 0
        for parent, guess, code, bound in zip(*lists, strict=True):
            group = above.groups[parent]
            below.groups.append(group[self.game.marks[guess].take(group) == code])
            below.hints.append(self.hints_after(above.hints[parent], guess, code))
            below.bounds.append(bound or NEVER)
            require((size := size + len(below.groups[-1])) <= MAX_MEMBERS, "a layer is too large")
        return below

    def packed(self, claims: Claims, turns: int) -> Layer:
        members = np.concatenate([np.zeros(0, np.int32), *claims.groups])
        start = np.cumsum([0, *map(len, claims.groups)], dtype=np.int64)
        tags = np.array([self.game.tags.take(group).sum() for group in claims.groups], np.int64)
        hints, bounds = np.array(claims.hints or [NO_HINTS]), np.array(claims.bounds, np.int64)
        return Layer(members, start, hints, turns, bounds, np.sort(tags), np.argsort(tags))


def check(document: Any, threads: int | None, progress: Callable[[int, int], object]) -> Any:
    """Raise unless all is true. Returns a dict of the tree's guesses for each answer, which is
    empty if no play is sure to win."""
    pool = ThreadPoolExecutor(threads)
    try:
        checker, tree = Checker(document, pool), document["tree"]
        game, turns, proofs = checker.game, checker.turns, []
        taken = [checker.guesses_to_find(tree, a) for a in range(len(game.answers) if tree else 0)]
        cost = sum(n * int(weight) for n, weight in zip(taken, game.weights, strict=False))
        require(document["objective"] in ("mean", "worst"), "its objective is not mean or worst")
        if document["objective"] == "worst" and tree:
            turns = max(taken)
            proofs.append((NEVER, turns - 1, document["sooner"]))
        proofs.append((cost if tree else NEVER, turns, document["proof"]))
        total = sum(1 + sum(len(layer[0]) for layer in proof["layers"]) for *_, proof in proofs)
        for done in accumulate(count for proof in proofs for count in checker.confirm(*proof)):
            progress(done, total)
        return {checker.words[word]: n for word, n in zip(game.answers, taken, strict=False)}
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise UnreadableError(f"it does not follow the format ({error!r:.80})") from None
    finally:
        pool.shutdown(cancel_futures=True)


def main(path: str, *lists: str) -> None:
    document = read(path)
    weights = dict(zip(map(str, document["words"]), map(str, document["weights"]), strict=False))
    files = [Path(name).read_text("utf-8-sig").lower().splitlines() for name in lists]
    given = [dict([*line.split(), "1"][:2] for line in file if line.split()) for file in files]
    listed = dict.fromkeys(given[-1], "0") | given[0] if given else weights
    for word in sorted({*listed, *weights}):
        if (ours := listed.get(word)) != (its := weights.get(word)):
            raise RefusedError(f"{word!r} weighs {ours} in the lists, and {its} in the certificate")
    progress = partial(print, sep=" of ", end=" claims\r", file=sys.stderr)
    taken = check(document, os.cpu_count(), progress if sys.stderr.isatty() else lambda *_: None)
    print(f"\nWith {'the' if lists else 'its own'} lists, of {len(weights):,} words in all,")
    print(f"the rules {document['rules']!r} and the clues {document['clues']!r},")
    play = f"no play that starts with {document['opener']!r}" if document["opener"] else "no play"
    weight = dict(zip(map("".join, document["words"]), document["weights"], strict=True))
    if document["objective"] == "worst" and taken:
        play += f" is sure to win in fewer than {max(taken.values())}, and none within that many"
    cost, total = sum(weight[w] * n for w, n in taken.items()), sum(map(weight.__getitem__, taken))
    less = f"costs less than the tree: {cost:,}, for answers that weigh {total:,}"
    print(f"{play} {less if taken else 'is sure to win'}.")


if __name__ == "__main__":
    if not 1 < len(sys.argv) < 5 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (UnreadableError, RefusedError, OSError, LookupError, TypeError, ValueError) as error:
        sys.exit(f"\nNot confirmed: {error}")
