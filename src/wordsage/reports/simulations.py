"""Summaries and simulations as JSON and in words."""

from dataclasses import fields

from wordsage.game.drawing import percent_won
from wordsage.game.errors import printable
from wordsage.game.position import Position
from wordsage.game.summary import Summary
from wordsage.reports.advice import Json, context_json
from wordsage.study.lab.simulating import Simulation

_FAULTS_SHOWN = 20


def summary_json(summary: Summary) -> Json:
    """The keys that every run of many games has."""
    values = {field.name: getattr(summary, field.name) for field in fields(Summary)}
    return {key: list(v) if isinstance(v, tuple) else v for key, v in values.items()}


def simulation_json(simulation: Simulation) -> Json:
    faults = [
        {"clues": list(map(str, clues)), "problem": problem, "answers": list(answers)}
        for clues, problem, answers in simulation.faults[:_FAULTS_SHOWN]
    ]
    return {
        **context_json(simulation.position, simulation.strategy),
        **summary_json(simulation),
        "opener": simulation.opener,
        **({"boards": simulation.boards} if simulation.boards else {}),
        **({"adversary": True} if simulation.adversary else {}),
        "sampled": simulation.sampled,
        "faults": faults,
    }


def game_name(position: Position) -> str:
    """The lexicon, and those rules that are not the usual ones."""
    rules = position.rules
    unusual = [
        f"{rules.mode} mode" if rules.mode != "normal" else "",
        f"{rules.max_guesses} guesses" if rules.max_guesses != 6 else "",
        "naive marking" if rules.marking == "naive" else "",
    ]
    return ", ".join(filter(None, [printable(position.lexicon.name), *unusual]))


def simulation_title(simulation: Simulation) -> str:
    opener = f" from {simulation.opener}" if simulation.opener else ""
    variant = f", {simulation.boards} boards" if (simulation.boards or 1) > 1 else ""
    variant += ", against the adversary" * simulation.adversary
    return f"{printable(simulation.strategy)}{opener} on {game_name(simulation.position)}{variant}"


def headline(summary: Summary, cap: int) -> str:
    games = f"{summary.games:,} game{'s' * (summary.games != 1)}"
    if not summary.total:
        return f"{games}, none solved"
    mean = f"mean {summary.mean:.4f} guesses{' where solved' if summary.unsolved else ''}"
    return f"{games}, {mean}, {percent_won(summary)} won within {cap}"
