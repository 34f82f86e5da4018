"""Reward each move of TextArena's Wordle with minus its regret. Needs `pip install textarena`."""

import re
from collections import Counter
from typing import Any

import textarena

import wordsage

DIGITS = str.maketrans("XYG", "012")


class WithRegret(textarena.Wrapper):
    """Adds `reward` to the info of each step. The game itself says which word it took, if any."""

    def __init__(self, env: textarena.Env) -> None:
        super().__init__(env)
        shaped = re.compile(rf"\w{{{env.word_length}}}").fullmatch
        accepted = {w for w in env.dictionary.get_all_words() if shaped(w) and w == w.lower()}
        if unplayable := sorted(set(env.word_list) - accepted):
            raise ValueError(f"this game refuses some of its own secrets, such as {unplayable[0]}")
        lexicon = wordsage.Lexicon(Counter(env.word_list), accepted, name="textarena")
        self.oracle = wordsage.Oracle(lexicon=lexicon, max_guesses=env.num_guesses)

    def step(self, action: str) -> tuple[bool, dict[str, Any]]:
        history = self.state.game_state["guess_history"]
        clues = [(word, "".join(marks).translate(DIGITS)) for word, marks in history]
        done, info = self.env.step(action)
        if len(history) > len(clues):
            regret = self.oracle.regret(clues, history[-1][0])
        else:
            # A refused word leaves the position as it was, and a second in a row loses the game.
            regret = self.oracle.forfeit(clues) if done else self.oracle.regret(clues, "")
        return done, {**info, "reward": 0.0 - regret}


if __name__ == "__main__":
    game = WithRegret(textarena.make("Wordle-v0"))
    game.reset(num_players=1, seed=0)
    for reply in ("[crane]", "[crane]", "[fuzzy]", "[zzzzz]", "I give up."):
        print(f"{reply:12}{game.step(reply)[1]['reward']:8.3f}")
