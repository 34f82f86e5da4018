"""Splits, and the nodes of a tree, as JSON."""

from dataclasses import asdict

from wordsage.game.position import Position
from wordsage.reports.advice import Json, advice_json, context_json
from wordsage.study.exploring import Group, Node, groups

_SAMPLE = 6


def split_json(position: Position, guess: str, strategy: str) -> Json:
    return {
        **context_json(position, strategy),
        "guess": position.check(guess),
        "remaining": position.remaining,
        "groups": [_group_json(group) for group in groups(position, guess)],
    }


def node_json(node: Node) -> Json:
    advice, summary = node.advice, node.summary
    found = [] if advice.position.won else groups(advice.position, advice.guess)
    return {
        **advice_json(advice),
        "summary": asdict(summary) if summary else None,
        "groups": [_group_json(group) | _branch_json(node, group) for group in found],
    }


def _group_json(group: Group) -> Json:
    return {
        "marks": group.marks,
        "remaining": group.position.remaining,
        "chance": group.chance,
        "sample": list(group.position.candidates[:_SAMPLE]),
    }


def _branch_json(node: Node, group: Group) -> Json:
    if branch := node.branch(group):
        return {"guess": branch.guess, "expected": branch.summary(group.position).mean}
    return {"guess": None, "expected": None}
