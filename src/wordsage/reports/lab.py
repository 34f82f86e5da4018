"""Comparisons, openers and evolutions as JSON, and any study as a CSV file."""

from collections.abc import Sequence

from wordsage.reports.advice import Json, context_json
from wordsage.reports.backtests import backtest_rows
from wordsage.reports.simulations import simulation_json
from wordsage.storage import tables
from wordsage.storage.atomic import PathLike
from wordsage.study.daily.backtesting import Backtest
from wordsage.study.lab.comparing import Comparison, beats
from wordsage.study.lab.evolving import Evolution
from wordsage.study.lab.opening import Opener, Openers
from wordsage.study.lab.simulating import Play, Simulation

Study = Simulation | Backtest | Comparison | Openers | Evolution


def comparison_json(comparison: Comparison) -> Json:
    first, last = comparison.strategies[0], comparison.strategies[-1]
    optimum = comparison.optimum
    document = {
        **context_json(first.position, " ".join(each.strategy for each in comparison.strategies)),
        "strategies": [
            {**simulation_json(each), "gap": comparison.gap(each)} for each in comparison.strategies
        ],
        "optimum": optimum and simulation_json(optimum),
        "proven": comparison.proven,
    }
    if len(comparison.strategies) == 2:
        document |= {"better": comparison.better, "worse": comparison.worse}
        document |= {"better_words": beats(last, first), "worse_words": beats(first, last)}
    return document


def openers_json(result: Openers, top: int | None = None) -> Json:
    return {
        **context_json(result.position, result.sort),
        "sort": result.sort,
        "openers": [opener._asdict() for opener in result.openers[:top]],
        "marked": [opener._asdict() for opener in result.marked],
    }


def evolution_json(evolution: Evolution) -> Json:
    return {
        **context_json(evolution.position, "intersections"),
        "opener": evolution.opener,
        "mean": evolution.mean,
        "total": evolution.total,
        "epochs": evolution.epochs,
        "weights": evolution.weights,
        "history": [epoch._asdict() for epoch in evolution.history],
    }


def write_csv(path: PathLike, result: Study) -> None:
    """Write a row for each game, day, answer, opener or epoch. No cell passes for a formula."""
    rows: list[Sequence[object]]
    match result:
        case Simulation(plays=plays):
            rows = [Play._fields, *((p.answer, " ".join(p.guesses), p.turns) for p in plays)]
        case Backtest():
            rows = [*backtest_rows(result)]
        case Comparison(strategies=all_of):
            games = zip(*(each.plays for each in all_of), strict=True)
            rows = [["answer", *(each.strategy for each in all_of)]]
            rows += ([plays[0].answer, *(play.turns for play in plays)] for plays in games)
        case Openers(openers=openers):
            rows = [Opener._fields, *openers]
        case Evolution(history=history):
            rows = [["epoch", "best", "average"], *((i, *epoch) for i, epoch in enumerate(history))]
        case _:
            raise TypeError(f"a {type(result).__name__} has no CSV form")
    tables.write_csv(path, rows)
