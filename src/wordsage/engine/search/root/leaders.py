"""The best guesses found so far."""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import Ints, Record, Records, allocate_records
from wordsage.engine.search.core.state import INFINITE, Search


class Leader(Record):
    """Its cost is that of a real way to play, which is the best one if it is `exact`."""

    guess: int
    cost: int
    lost: int
    exact: int


class Leaders(Record):
    """Up to `top` of them, best first."""

    held: Records[Leader]
    count: int
    top: int
    # Only a guess that costs less may lead.
    beta: int
    tie_rank: Ints


@bare
def no_leaders(search: Search, tie_rank: Ints, top: int) -> Leaders:
    leaders = allocate_records(search, 1, Leaders)[0]
    leaders.held = allocate_records(search, top + 1, Leader)
    leaders.count, leaders.top, leaders.tie_rank = 0, top, tie_rank
    leaders.beta = INFINITE
    return leaders


@bare
def place_among(held: Records[Leader], count: int, guess: int) -> int:
    """Where a guess stands, which is after the last if it is no leader."""
    place = 0
    while place < count and held[place].guess != guess:
        place += 1
    return place


@bare
def enter(leaders: Leaders, guess: int, cost: int, lost: int, exact: int) -> None:
    """The least cost that is known for a guess stands."""
    held, rank = leaders.held, leaders.tie_rank
    place = place_among(held, leaders.count, guess)
    if place == leaders.count:
        leaders.count = min(leaders.count + 1, leaders.top)
    elif held[place].cost <= cost:
        return
    while place and (held[place - 1].cost, rank[held[place - 1].guess]) > (cost, rank[guess]):
        held[place] = held[place - 1]
        place -= 1
    new = held[place]
    new.guess, new.cost, new.lost, new.exact = guess, cost, lost, exact


@bare
def enter_all(leaders: Leaders, others: Leaders) -> None:
    for place in range(others.count):
        other = others.held[place]
        enter(leaders, other.guess, other.cost, other.lost, other.exact)


@bare
def beta_of(leaders: Leaders, guess: int) -> int:
    """The cost to beat. It is one higher for a guess that would win a tie, so that the leaders
    are the same in whatever order the results arrive."""
    if leaders.count < leaders.top:
        return leaders.beta
    last = leaders.held[leaders.top - 1]
    return last.cost + (leaders.tie_rank[guess] < leaders.tie_rank[last.guess])
