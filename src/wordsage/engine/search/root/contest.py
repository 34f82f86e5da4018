"""The contest between the root's guesses: who leads, and who is still to be refuted.

It hands out trials and takes in their results, in any order. Advice runs them one by one, in
`hold_contest`. A proof runs them on many threads or machines.
"""

import numpy as np

from wordsage.engine.arithmetic import sort_by
from wordsage.engine.inlining import bare, scoped
from wordsage.engine.memory import Bytes, Ints, Record, Records, allocate, allocate_records, shifted
from wordsage.engine.search.bounds.sieve import Trial, sift
from wordsage.engine.search.core.state import INFINITE, Node, Search, exhausted
from wordsage.engine.search.root.layout import Root
from wordsage.engine.search.root.leaders import Leaders, beta_of, enter
from wordsage.engine.search.solver import solve_after

# Guesses searched beyond the leaders before the rest are sifted against them.
SEARCHED_FIRST = 4
_FEWEST_GUESSES_SIFTED, MOST_SIFTED = 128, 768
# The sieve's bound on a whole guess stays under four guesses an answer.
_SIEVE_REFUTES_UNDER = 4
# What may be true of a guess.
_TAKEN, _SOLVED, _SIFTED = 1, 2, 4


class Contest(Record):
    leaders: Leaders
    # The guesses that may still be open are those of `order` from `first` to `end`.
    order: Ints
    first: int
    end: int
    # For each guess, the least that it can cost, and what is true of it.
    bounds: Ints
    states: Bytes
    # The results that are in, the trials that are out, and whether the last of those are to sift.
    results: int
    pending: int
    to_sift: int
    may_sift: int


@bare
def open_contest(
    search: Search, root: Root, guesses: Ints, count: int, leaders: Leaders
) -> Contest:
    contest = allocate_records(search, 1, Contest)[0]
    contest.leaders, contest.order = leaders, allocate(search, count, np.int64)
    contest.bounds = allocate(search, root.guess_count, np.int64)
    contest.states = allocate(search, root.guess_count, np.uint8)
    contest.first, contest.end, contest.results, contest.pending = 0, count, leaders.count, 0
    contest.may_sift = root.siftable
    for i in range(count):
        contest.order[i] = guesses[i]
    for guess in range(root.guess_count):
        contest.bounds[guess] = root.bounds[guess] if root.bounds[guess] < INFINITE else 0
        # A redundant guess is refuted with its dominator.
        contest.states[guess] = _SIFTED * (root.dominator[guess] != guess)
    for place in range(leaders.count):
        contest.states[leaders.held[place].guess] |= _SOLVED
    return contest


@scoped
def hold_contest(search: Search, root: Root, guesses: Ints, count: int, leaders: Leaders) -> bool:
    """Set each guess against the leaders. Returns whether the work allowed was enough."""
    contest = open_contest(search, root, guesses, count, leaders)
    trials, taken = allocate_records(search, MOST_SIFTED, Trial), 1
    while taken and not exhausted(search):
        search.meter.tried, search.meter.to_try = contest.first, count
        taken = take(root, contest, trials, 1)
        done = run(search, root, root.node, trials, taken, contest.to_sift)
        record(search, root, contest, trials, done, contest.to_sift)
    return not exhausted(search)


@bare
def take(root: Root, contest: Contest, trials: Records[Trial], wanted: int) -> int:
    """Hand out trials that nobody has: many to sift, or else up to `wanted` to search."""
    leaders, contest.to_sift, count = contest.leaders, False, 0
    while contest.first < contest.end and not _is_open(root, contest, contest.order[contest.first]):
        contest.first += 1
    full = leaders.count == leaders.top
    if (
        contest.may_sift
        and full
        and leaders.held[leaders.top - 1].cost < _SIEVE_REFUTES_UNDER * root.node.weight
    ):
        count = _list(root, contest, trials, MOST_SIFTED, _TAKEN | _SIFTED)
        if count < _FEWEST_GUESSES_SIFTED:
            contest.may_sift = contest.pending > 0
        elif contest.results < leaders.top + SEARCHED_FIRST:
            wanted = 1
        else:
            contest.to_sift = True
    if not contest.to_sift:
        count = _list(root, contest, trials, wanted, _TAKEN)
    for i in range(count):
        contest.states[trials[i].guess] |= _TAKEN
    contest.pending += count
    return count


@bare
def run(
    search: Search, root: Root, node: Node, trials: Records[Trial], count: int, to_sift: int
) -> int:
    """Give trials their costs, and return how many have one.

    A search ends after a guess that beats its beta, since the others' betas are then stale.
    """
    for i in range(count):
        trials[i].column = root.column[trials[i].guess]
    done = count
    if to_sift:
        sift(search, root.matrix, node, trials, count)
    for i in range(0 if to_sift else count):
        trial = trials[i]
        cost, trial.lost = solve_after(search, root.matrix, node, trial.column, trial.beta)
        if exhausted(search):
            done = i
            break
        trial.cost = cost
        if cost < trial.beta:
            done = i + 1
            break
    return done


@bare
def record(
    search: Search, root: Root, contest: Contest, trials: Records[Trial], count: int, sifted: int
) -> None:
    """Take in the results of trials."""
    for i in range(count):
        guess, cost = trials[i].guess, trials[i].cost
        contest.bounds[guess] = max(contest.bounds[guess], cost)
        if sifted:
            contest.states[guess] |= _SIFTED
        elif cost < trials[i].beta and not contest.states[guess] & _SOLVED:
            contest.states[guess] |= _SOLVED
            enter(contest.leaders, guess, cost, trials[i].lost, search.beam == 0)
    contest.results += count
    release(contest, trials, count)
    if sifted:
        _reorder_once_sifted(search, root, contest)


@bare
def release(contest: Contest, trials: Records[Trial], count: int) -> None:
    """Let these guesses go out again, if they are still open."""
    for i in range(count):
        contest.pending -= contest.states[trials[i].guess] & _TAKEN
        contest.states[trials[i].guess] &= ~_TAKEN


@bare
def drop_decided(root: Root, contest: Contest) -> None:
    end = contest.first
    for i in range(contest.first, contest.end):
        contest.order[end] = contest.order[i]
        end += _is_open(root, contest, contest.order[i])
    contest.end = end


@bare
def _is_open(root: Root, contest: Contest, guess: int) -> bool:
    bound = max(contest.bounds[guess], contest.bounds[root.dominator[guess]])
    return not contest.states[guess] & _SOLVED and bound < beta_of(contest.leaders, guess)


@bare
def _list(root: Root, contest: Contest, trials: Records[Trial], most: int, unless: int) -> int:
    """Make trials of the first open guesses, but for those in the states of `unless`."""
    count = 0
    for i in range(contest.first, contest.end):
        guess = contest.order[i]
        if count == most:
            break
        if not contest.states[guess] & unless and _is_open(root, contest, guess):
            trial, count = trials[count], count + 1
            trial.guess, trial.beta, trial.cost, trial.lost = (
                guess,
                beta_of(contest.leaders, guess),
                0,
                0,
            )
    return count


@scoped
def _reorder_once_sifted(search: Search, root: Root, contest: Contest) -> None:
    """The least bound goes first, and redundant guesses last."""
    drop_decided(root, contest)
    guesses, count, unsifted = shifted(contest.order, contest.first), contest.end - contest.first, 0
    places, keys = allocate(search, count, np.int64), allocate(search, count, np.int64)
    before = allocate(search, count, np.int64)
    for i in range(count):
        guess = before[i] = guesses[i]
        unsifted += not contest.states[guess] & _SIFTED
        places[i], keys[i] = i, contest.bounds[guess] + INFINITE * (root.dominator[guess] != guess)
    if unsifted < _FEWEST_GUESSES_SIFTED:
        sort_by(places, count, keys)
        for i in range(count):
            guesses[i] = before[places[i]]
