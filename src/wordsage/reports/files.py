"""Verdicts on trees, and built word lists, as JSON."""

from wordsage.reports.advice import Json, context_json
from wordsage.study.proofs.verifying import Verdict
from wordsage.words.building import WordList


def verdict_json(verdict: Verdict) -> Json:
    return {
        **context_json(verdict.position, "tree"),
        "valid": verdict.valid,
        "total": verdict.total,
        "worst": verdict.worst,
        "mean": verdict.mean,
        "answers": verdict.answers,
        "fault": verdict.fault,
        **({} if verdict.valid else {"error": f"invalid tree: {verdict.fault}"}),
    }


def word_list_json(built: WordList) -> Json:
    return {
        "count": built.count,
        "skipped": built.skipped,
        "unranked": built.unranked,
        "words": list(built.words),
    }
