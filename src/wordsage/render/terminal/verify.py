"""What a replay of a tree, or a check of a certificate, has shown."""

from rich.console import Console

from wordsage.api.verify import Verdict
from wordsage.errors import counted


def show(console: Console, verdict: Verdict) -> None:
    if verdict.optimal:
        console.print(_certified(verdict))
    elif verdict.valid:
        console.print(
            f"The tree is valid for {verdict.lexicon} in {verdict.rules.mode} mode: "
            f"it finds all {verdict.answers:,} answers.\n{_figures(verdict)}\n"
            "That no tree does better is not shown: `prove --certificate` writes a proof of it."
        )


def _figures(verdict: Verdict) -> str:
    return (
        f"{verdict.total:,} guesses in total, {verdict.mean:.4f} a game, {verdict.worst} at worst."
    )


def _certified(verdict: Verdict) -> str:
    position, rules = verdict.position, verdict.rules
    weighted = position.weights.min() < position.weights.max()
    answers = counted(verdict.answers, "weighted answer" if weighted else "answer")
    after = f" after {' '.join(map(str, position.clues))}" if position.clues else ""
    accepted = counted(len(position.lexicon.guesses), "accepted word")
    opening = f" that starts with {verdict.opener}" if verdict.opener else ""
    mean = "a lower weighted mean" if weighted else "a lower total"
    better = (
        f"a shorter worst case, or the same with {mean}" if verdict.objective == "worst" else mean
    )
    shown = (
        [f"Tree: {_figures(verdict)}", f"Optimal: no sure way to win{opening} has {better}."]
        if verdict.feasible
        else [f"Infeasible: no play{opening} is sure to win."]
    )
    rounded = ". The weights are rounded, to a total of about a billion" if verdict.rounded else ""
    return "\n".join(
        [
            f"The certificate is valid, with {counted(verdict.claims or 0, 'claim')} checked.",
            f"Words: {verdict.lexicon}, with {accepted} and {answers}{after}{rounded}.",
            f"Rules: {rules.mode} mode, cap {rules.max_guesses}, {rules.marking} marking.",
            *shown,
        ]
    )
