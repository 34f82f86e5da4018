"""A node costs at least what its best single split does: the least bound of any guess."""

from wordsage.engine.inlining import bare
from wordsage.engine.memory import shifted
from wordsage.engine.search.bounds.excess import bound_from_excess, ceiling_for, least_excess
from wordsage.engine.search.core.groups import Split, bring_largest, look_up, node_of
from wordsage.engine.search.core.state import Matrix, Node, Search, spend
from wordsage.engine.search.core.table import BOUND, EXACT, SPLIT_BOUND, remember

# Up to this size a candidate is likely to be best, and is tried before any scan.
_FEW = 12
_MANY, _BOUNDLESS = 30, 1000


@bare
def raise_bounds(
    search: Search, matrix: Matrix, node: Node, column: int, split: Split, count: int, slack: int
) -> int:
    """Raise the groups' bounds cheaply, largest first, until they have risen by `slack`.

    Returns how far they rose. If that is less, the groups are left largest first.
    """
    raised = 0
    for place in range(count):
        group = bring_largest(split.groups, place, count)
        enough = group.cost + slack - raised
        kind, cost, lost = look_up(search, matrix, node, column, split.rows, group)
        # With no cost to beat yet, a large group is about to be searched, which scans it anyway.
        roomy = group.size >= _MANY and node.turns > 4 and slack >= _BOUNDLESS * group.weight
        if kind < SPLIT_BOUND and cost < enough and not roomy:
            child = node_of(search, matrix, node, column, split, group)
            kind, cost = best_split_bound(search, matrix, child, enough)
            remember(search, group.key, group.check, group.size, kind, cost, lost)
        raised += max(cost - group.cost, 0)
        group.cost, group.lost, group.kind = max(cost, group.cost), lost, kind
        if raised >= slack:
            break
    return raised


@bare
def best_split_bound(search: Search, matrix: Matrix, node: Node, enough: int) -> tuple[int, int]:
    """Its kind and its value, which need not go beyond `enough`."""
    ceiling = excess = ceiling_for(search, matrix, node, enough)
    lowest = 0
    if node.size <= _FEW:
        excess = _least_candidate_excess(search, matrix, node)
        lowest = min(excess, matrix.weights[node.rows[0]])
    if excess > lowest and ceiling > lowest:
        excess = least_excess(search, matrix, node, min(excess, ceiling), lowest)
    elif excess > lowest:
        excess = lowest
    kind = SPLIT_BOUND if excess < ceiling else BOUND
    # No collision, or one between equals, leaves nothing to search.
    harmless = 1 if search.uniform else 0
    if kind == SPLIT_BOUND and node.turns > 1 + excess and excess <= harmless:
        kind = EXACT
    return kind, bound_from_excess(search, matrix, node, excess)


@bare
def _least_candidate_excess(search: Search, matrix: Matrix, node: Node) -> int:
    """For a few words this beats a scan."""
    rows, weights, seen = node.rows, matrix.weights, search.zeros_by_code
    lowest = node.weight
    for candidate in range(node.size):
        excess = weights[rows[0]] - weights[rows[candidate]]
        if excess >= lowest:
            break
        codes = shifted(matrix.codes, matrix.own[rows[candidate]])
        for i in range(node.size):
            code = codes[rows[i] * matrix.width]
            excess += weights[rows[i]] * seen[code]
            seen[code] = 1
        for i in range(node.size):
            seen[codes[rows[i] * matrix.width]] = 0
        lowest = min(lowest, excess)
        spend(search, 2 * node.size)
    return lowest
