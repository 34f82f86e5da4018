"""Every kind of sentence in a review, checked against its position by plain counting."""

import datetime
import random
import re
from collections import Counter

import pytest

import wordsage
from tests import naive
from wordsage import Lexicon
from wordsage.companion.coaching import COACHING
from wordsage.words.builtin import shipped_words
from wordsage.words.daily.calendar import puzzle_date
from wordsage.words.daily.history import shipped_history
from wordsage.words.everyday import familiar_words

ANSWERS = shipped_words("original-answers")
EVERYDAY = set(ANSWERS)
NUMBERS = ["no", "one", "two", "three", "four", "five"]
LINES = [
    line["says"]
    for kind in ("merits", "flaws")
    for line in COACHING[kind] + COACHING[f"plain_{kind}"]
]


class Scene:
    """A turn, and the weights of the words that were left before it."""

    def __init__(self, turn, clues, left, review):
        self.turn, self.word, self.left, self.review = turn, turn.guess, left, review
        self.won = set(turn.marks) == {"2"}
        self.played = [word for word, _ in clues]
        self.last = len(clues) == review.rules.max_guesses - 1
        self.chance = left.get(self.word, 0) / sum(left.values())

    def likely(self, words=None):
        words = self.left if words is None else words
        heaviest = max(self.left[word] for word in words)
        return [word for word in words if 20 * self.left[word] >= heaviest]

    def outcomes(self, guess):
        """The chance of each count of likely words after `guess`."""
        chances = Counter()
        for group in naive.groups(guess, list(self.left)).values():
            chances[len(self.likely(group))] += sum(map(self.left.get, group))
        return {count: weight / sum(self.left.values()) for count, weight in chances.items()}

    def leaves(self, guess, said):
        mean = sum(count * chance for count, chance in self.outcomes(guess).items())
        return abs(mean - number(said)) <= 0.5 + 1e-6

    def counts(self, said):
        return number(said) == len(self.likely())

    def sorts(self, guess):
        return len(naive.groups(guess, self.likely())) == len(self.likely())

    def fresh(self, guess):
        return len(set(guess).difference(*self.played))

    def tests(self, said):
        return NUMBERS.index(said.split()[0]) == self.fresh(self.word)

    def has_chance(self, said):
        percent = 100 * self.chance
        near = percent < 1 if said == "under 1%" else abs(percent - number(said[:-1])) <= 0.5 + 1e-6
        rival = self.left[self.turn.suggested] / sum(self.left.values())
        return near and 0 < self.chance < rival and rival >= 0.05

    def was_used(self, said):
        today = self.review.date
        day = max(d for d, w in shipped_history().played() if w == self.word and d < today)
        ago = (today - day).days
        return said in (f"in {day.year}", f"{ago} days before", ago == 1 and "the day before")


def number(text):
    return int(text.replace(",", ""))


CLAIMS = {
    "is the only word that fits": lambda s: [*s.left] == [s.word],
    "is the likeliest answer": lambda s: all(
        weight < s.left[s.word] for word, weight in s.left.items() if word != s.word
    ),
    "could be the answer": lambda s: s.word in s.likely(),
    "tests {letters}": lambda s, letters: s.tests(letters),
    "tells the {count} {words} apart": lambda s, count, _: s.counts(count) and s.sorts(s.word),
    "usually cuts the {count} {words} to one": lambda s, count, _: (
        s.counts(count) and s.outcomes(s.word)[1] > 0.5
    ),
    "cuts the {count} {words} to about {leaves} on average": lambda s, count, _, leaves: (
        s.counts(count) and s.leaves(s.word, leaves) and number(leaves) < number(count)
    ),
    "is as good as any guess known": lambda s: s.turn.best == s.word,
    "comes close to the best guess": lambda s: s.turn.skill >= 85,
    "was played already": lambda s: s.word in s.played,
    "does not fit the clues, which leave only one word": lambda s: (
        len(s.left) == 1 and not s.chance
    ),
    "cannot tell anything new": lambda s: (
        len(naive.groups(s.word, list(s.left))) == 1 and s.word not in s.left
    ),
    "does not fit the clues, so it cannot win on the last turn": lambda s: s.last and not s.chance,
    "adds {risk}% to the chance of losing": lambda s, risk: (
        abs(100 * s.turn.risk - number(risk)) <= 0.5 + 1e-6 and number(risk) > 0
    ),
    "was already the answer {used}, so its chance now is {chance}": lambda s, used, chance: (
        s.review.with_history and s.was_used(used) and s.has_chance(chance)
    ),
    "is one of the less likely answers, at {chance}": lambda s, chance: s.has_chance(chance),
    "uses {dead_letter}, which was ruled out": lambda s, letter: (
        letter.lower() in s.word and not any(letter.lower() in word for word in s.left)
    ),
    "passes up a chance to win at once": lambda s: not s.chance and s.turn.suggested in s.left,
    "tests only {letters}": lambda s, letters: (
        s.tests(letters) and s.fresh(s.word) < s.fresh(s.turn.suggested)
    ),
    "tests no new letter": lambda s: s.fresh(s.word) == 0 < s.fresh(s.turn.suggested),
    "leaves about {leaves} {words} on average, where a better guess leaves about {fewer}": (
        lambda s, leaves, _, fewer: (
            s.leaves(s.word, leaves)
            and s.leaves(s.turn.suggested, fewer)
            and number(fewer) < number(leaves)
        )
    ),
    "cannot tell all {count} {words} apart, as a better guess can": lambda s, count, _: (
        s.counts(count) and s.sorts(s.turn.suggested) and not s.sorts(s.word)
    ),
    "makes the game {cost} guesses longer on average": lambda s, cost: (
        float(cost) > 0 and abs(float(cost) - s.turn.cost) <= 0.0051
    ),
    "loses a little more often than the best guess": lambda s: 0 < s.turn.risk < 0.005,
}
FIELDS = {
    "letters": r"(?!no )\w+ (?:new|different) letters?",
    "words": "(?:likely )?words",
    "chance": r"(?:under )?\d+%",
    "used": r"in \d+|\w+ days? before",
    "dead_letter": "[A-Z]",
}


def pattern(line):
    fields = re.compile(r"\\\{(\w+)\\\}")
    return fields.sub(lambda name: f"({FIELDS.get(name[1], '[0-9,.]+')})", re.escape(line))


def small_game(rng):
    """A careless game on a weighted list of look-alikes, where the cap matters."""
    ending = rng.choice(["tch", "ght", "und", "wer", "lly"])
    words = [word for word in ANSWERS if word.endswith(ending)] + rng.sample(ANSWERS, 25)
    weights = {word: rng.choice([1, 30, 1000, 1000]) for word in words}
    answers = rng.choice([words, weights])
    lexicon = Lexicon(answers, rng.sample(ANSWERS, 60), loss_penalty=rng.choice([None, 20]))
    options = {"lexicon": lexicon, "mode": rng.choice(["normal", "hard"])}
    return options | {"max_guesses": rng.randint(3, 6)}, rng.choice(words[:6]), []


def daily_game(rng):
    day = puzzle_date(rng.randrange(1700, 1880))
    options = {"date": day, "with_history": rng.random() < 0.6}
    return options, shipped_history().answers[day], ["slate"]


def played(rng, options, answer, words):
    at = wordsage.start(**{key: value for key, value in options.items() if key != "with_history"})
    while not at.won and len(at.clues) < 7:
        everyday = [word for word in at.candidates if word in EVERYDAY] or at.candidates
        choices = rng.choice([everyday] * 5 + [at.legal_guesses] * 2 + [words or everyday])
        word = words[0] if words and not at.clues else rng.choice(choices)
        if word in at.legal_guesses:
            at = at.play(word, at.marks(word, answer))
            words = [clue.word for clue in at.clues]
    return wordsage.review(*words, answer=answer, **options)


def reviews():
    for seed in range(306):
        rng = random.Random(seed)
        yield played(rng, *(daily_game if seed >= 300 else small_game)(rng))
    # What careless play seldom comes to.
    yield wordsage.review("least", "steal", "crane", lexicon="original")
    yield wordsage.review("stare", "treat", "alter", lexicon="original")
    yield wordsage.review("aa", lexicon=Lexicon({"aa": 1000, "bb": 1}))
    yield wordsage.review("bb", lexicon=Lexicon({"aa": 1000, "bb": 999}), max_guesses=1)


@pytest.fixture(scope="module")
def scenes():
    found = []
    for review in reviews():
        lexicon, clues = review.position.lexicon, review.position.clues
        left = lexicon.answers
        for row, turn in enumerate(review.turns):
            found.append(Scene(turn, clues[:row], {w: lexicon.weight(w) for w in left}, review))
            left = naive.candidates(left, [clues[row]])
    return found


def test_every_line_has_a_claim():
    assert set(LINES) == CLAIMS.keys()


def test_every_reason_is_made_of_true_claims_and_every_line_is_met(scenes):
    met = set()
    for scene in scenes:
        rest = scene.turn.reason.partition(f": {scene.word.upper()} ")[2]
        while rest:
            matches = (
                (line, re.match(rf"{pattern(line)}(?:, and |, but |\.$)", rest)) for line in CLAIMS
            )
            line, match = next((line, match) for line, match in matches if match)
            assert CLAIMS[line](scene, *match.groups()), scene.turn.reason
            met.add(line)
            rest = rest[match.end() :]
    assert met == CLAIMS.keys()


def test_a_row_counts_words_as_its_reason_does_and_luck_agrees_with_the_count(scenes):
    lucks = set()
    for scene in scenes:
        skill, luck, *left = scene.turn.recap
        assert (skill, luck.split()[1]) == (f"skill {scene.turn.skill}", str(scene.turn.luck_score))
        if not left:
            assert scene.won
            continue
        after = naive.candidates(list(scene.left), [(scene.word, scene.turn.marks)])
        count, noun = left[0].split(maxsplit=1)
        assert number(count) == len(scene.likely(after)) == scene.turn.likely
        assert ("likely word" in noun) == scene.review.position.lexicon.weighted
        mean = sum(n * chance for n, chance in scene.outcomes(scene.word).items())
        if "unlucky" in luck:
            assert number(count) >= mean - 0.51
        elif "lucky" in luck:
            assert number(count) <= mean + 0.51
        lucks.update(luck.split()[2:][-1:])
    assert len(lucks) == 4


def test_a_tip_names_a_familiar_word_first_and_calls_no_other_familiar(scenes):
    kinds = set()
    for scene in scenes:
        turn, familiar = scene.turn, familiar_words(scene.review.position.lexicon)
        assert (turn.tip is None) == (turn.skill == 99 or turn.suggested == turn.guess)
        if turn.tip and len(scene.left) > 1:
            named = [word.lower() for word in re.findall(r"\b[A-Z]{2,}\b", turn.tip)]
            assert (named[0], named[-1]) == (turn.everyday or turn.suggested, turn.suggested)
            assert ("less familiar" in turn.tip) == (turn.suggested not in familiar)
            kinds.add((len(named), "less familiar" in turn.tip))
    assert kinds == {(1, False), (1, True), (2, True)}


def test_a_winning_guess_is_never_faulted_without_a_word_for_its_win(scenes):
    faulted = [scene for scene in scenes if scene.turn.tip and scene.won]
    assert faulted
    assert faulted == [scene for scene in scenes if scene.turn.note == "It won all the same."]


def test_a_past_answer_is_a_remark_only_for_one_who_is_not_taken_to_know_them(scenes):
    noted = [scene for scene in scenes if scene.turn.note and not scene.won]
    assert noted
    for scene in noted:
        assert not scene.review.with_history
        assert scene.was_used(re.search(FIELDS["used"], scene.turn.note)[0])


def test_an_answer_is_not_called_used_on_the_strength_of_later_days():
    words = "misty", "proud", "plane", "panel", "penal"
    early = wordsage.review(*words, date=datetime.date(2021, 7, 1))
    assert [turn.note for turn in early.turns] == [None] * 5
