"""Seeded questions for every route, as a player might ask them."""

import base64

from wordsage.game.boards import Boards
from wordsage.game.share import share_text

MODES = ("normal", "hard", "strict")


def game(rng, board, opener=None):
    """The positions of a game of mostly sensible guesses, and its answer, which may be unlisted."""
    lexicon, steps = board.lexicon, [board]
    answer = rng.choices(lexicon.guesses, lexicon.weights if rng.random() < 0.9 else None)[0]
    while not (at := steps[-1]).won and len(at.clues) < board.rules.max_guesses + 1:
        sensible = at.candidates[:20] if rng.random() < 0.7 else ()
        word = opener if opener and not at.clues else rng.choice(sensible or at.legal_guesses)
        steps.append(at.play(word, at.marks(word, answer)))
    return steps, answer


def about_a_game(rng, api, chosen):
    board = api.start(chosen)
    booked = api.best.opening_book(board)
    steps, answer = game(rng, board, booked.guess if booked and rng.random() < 0.6 else None)
    at, end = rng.choice(steps[1:4]), steps[-1]
    clues, idea = list(map(str, at.clues)), rng.choice(at.legal_guesses or [answer])
    likelier = rng.choice([idea, *at.candidates[:3]])
    extras = [
        {"top": rng.choice([1, 3, 9])},
        {"rate": likelier},
        {"rate": idea, "no_spoilers": "true"},
        {"exclude": at.candidates[:1], "accept": board.lexicon.alphabet[-1] * board.lexicon.length},
    ]
    yield "suggest", chosen | {"clue": clues} | rng.choice(extras)
    yield (
        "suggest",
        chosen | {"clue": _with_a_slip(rng, rng.choice(steps[min(3, len(steps) - 1) :]))},
    )
    yield "split", chosen | {"clue": clues, "guess": likelier}
    yield "explore", chosen | {"clue": list(map(str, steps[min(2, len(steps) - 1)].clues))}
    words, name = [word for word, _ in end.clues], game_name(answer)
    yield "play", chosen | {"game": name, "guess": words[: rng.randint(1, 7)]}
    yield "hints", chosen | {"game": name, "guess": words[: rng.randint(2, 4)]}
    forms = [
        {"guess": words, "answer": answer},
        {"guess": words, "share": share_text(end)},
        {"guess": list(map(str, end.clues[: rng.randint(2, 7)]))},
    ]
    # With no date, a past answer would move the review to a day that the site may lack.
    day = {"date": str(board.lexicon.day)} if board.lexicon.day else {}
    judged = {"with_history": rng.choice(["true", "false"])}
    yield "review", day | chosen | judged | rng.choice(forms)
    if day and len(words) >= board.rules.max_guesses:
        yield "review", chosen | {"guess": words, "date": "2025-10-28"}
    key = board.lexicon.key(answer)
    pattern = "".join(letter if rng.random() < 0.4 else "." for letter in key)
    known = {
        "pattern": pattern,
        "has": rng.choice(key),
        "without": "".join(board.lexicon.key(idea)[:2]),
    }
    yield "find", chosen | known | {"not_at": f"{rng.choice(key)}{rng.randint(1, len(key))}"}


def about_many_boards(rng, api, chosen, count):
    """Each turn of one game, most of whose guesses could solve a board."""
    boards = Boards.of(api.start(chosen, boards=count), count)
    answers = rng.choices(boards.lexicon.guesses, boards.lexicon.weights, k=count)
    practice, clues = chosen | {"game": game_name(",".join(answers))}, []
    while True:
        idea = rng.choice(rng.choice(boards.unsolved or boards.positions).candidates[:5])
        extras = [{}, {"top": 9}, {"rate": idea}, {"no_spoilers": "true"}]
        yield "suggest", chosen | {"boards": count, "clue": clues} | rng.choice(extras)
        yield rng.choice(["play", "hints"]), practice | {"guess": boards.guesses}
        if boards.won or not boards.turns_left:
            break
        boards = boards.against(idea, answers)
        clues = [*clues, f"{idea}:{','.join(boards.marks[-1])}"]
    yield "play", practice | {"guess": boards.guesses}


def game_name(answer):
    return base64.b32encode(answer.encode()).decode().rstrip("=").lower()


def _with_a_slip(rng, position):
    clues = list(map(str, position.clues))
    row, place = rng.randrange(len(clues)), -rng.randint(1, position.lexicon.length)
    tiles = list(clues[row])
    tiles[place] = rng.choice("012".replace(tiles[place], ""))
    return [*clues[:row], "".join(tiles), *clues[row + 1 :]]
