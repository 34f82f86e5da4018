"""Train one small policy with each of three rewards, and play every answer with it."""

import random
from collections.abc import Iterator
from itertools import product

import gymnasium
import numpy as np
from numpy.typing import NDArray

import wordsage

Floats = NDArray[np.float64]

WORDS = wordsage.Lexicon(
    random.Random(0).sample(wordsage.start(lexicon="original").candidates, 300)
)
HAS = np.eye(len(WORDS.alphabet))[WORDS.letters].max(axis=1)
REWARDS, GAMES, SEEDS, RATES = ("plain", "turns", "regret"), (30, 300), 10, (0.3, 1, 3, 10, 30)


def features(at: wordsage.Position) -> Floats:
    """For each word: whether it fits, its chance, how its letters split the rest, its variety."""
    fits, share = np.isin(np.arange(len(HAS)), at.ids), HAS[at.ids].mean(axis=0)
    splits = HAS @ (4 * share * (1 - share)) / 2
    return np.column_stack([fits, fits / at.remaining, splits, HAS.sum(axis=1) / 5])


def chances(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def train(env: gymnasium.Env, reward: str, rate: float, seed: int) -> Iterator[Floats]:
    """REINFORCE, with a running baseline for each turn. Gives the weights after each game."""
    luck, weights, usual = np.random.default_rng(seed), np.zeros(4), np.zeros(6)
    while True:
        env.reset(seed=int(luck.integers(2**32)))
        slopes, paid, over = [], [], False
        while not over:
            seen = features(env.unwrapped.position)
            policy = chances(seen @ weights)
            action = luck.choice(len(policy), p=policy)
            _, pay, over, _, _ = env.step(action)
            slopes.append(seen[action] - policy @ seen)
            paid.append(pay - (reward == "turns"))
        # A regret already counts all that follows from its move. Other rewards must be summed.
        credit = np.array(paid) if reward == "regret" else np.cumsum(paid[::-1])[::-1]
        surprise = credit - usual[: len(paid)]
        usual[: len(paid)] += 0.1 * surprise
        yield (weights := weights + rate * surprise @ np.array(slopes))


def score(weights: Floats) -> float:
    """Guesses a game, drawn from the policy, over every answer. A lost game counts as seven."""
    luck, board, total = np.random.default_rng(0), wordsage.start(lexicon=WORDS), 0
    for answer in WORDS.answers:
        at = board
        while at.turns_left and not at.won:
            word = WORDS.guesses[luck.choice(len(HAS), p=chances(features(at) @ weights))]
            at = at.play(word, at.marks(word, answer))
        total += len(at.clues) + (not at.won)
    return total / len(WORDS.answers)


def scores(reward: str, rate: float, seeds: range, games: tuple[int, ...]) -> Floats:
    """A row for each seed, with its score after each number of `games`."""
    kind = "regret" if reward == "regret" else "plain"
    env = gymnasium.make("wordsage.gym:Wordle-v0", lexicon=WORDS, reward=kind)
    runs = (zip(range(1, games[-1] + 1), train(env, reward, rate, s), strict=False) for s in seeds)
    return np.array([[score(weights) for n, weights in run if n in games] for run in runs])


if __name__ == "__main__":
    print(f"Untrained {score(np.zeros(4)):.2f}, best {wordsage.Oracle(lexicon=WORDS).value():.2f}")
    print(f"Reward  Rate  After {GAMES[0]} games, and after {GAMES[1]}")
    for reward, rate in product(REWARDS, RATES):
        found = scores(reward, rate, range(SEEDS), GAMES)
        cells = (f"{x.mean():.2f} ± {x.std(ddof=1) / SEEDS**0.5:.2f}" for x in found.T)
        print(f"{reward:7} {rate:<4}", *cells, sep="  ", flush=True)
