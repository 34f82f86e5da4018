"""Note how common each accepted word is, and whether it is a regular plural or past tense.

Run from the project's root: python tools/describe_words.py
The result derives from wordfreq's data, and is therefore under CC BY-SA 4.0.
"""

from pathlib import Path

from wordfreq import zipf_frequency

DATA = Path(__file__).parents[1] / "src/wordsage/words/data"
CREDIT = (
    "# Word, Zipf frequency, form (s plural, d past tense, - other). "
    "Derived from wordfreq by Robyn Speer: CC BY-SA 4.0.\n"
)


def zipf(word: str) -> float:
    return zipf_frequency(word, "en")


def form(word: str) -> str:
    """An ending that other words have too counts only if its stem is about as common."""

    def has_stem(*stems: str) -> bool:
        return max(map(zipf, stems)) >= zipf(word) - 0.3

    if word.endswith("s") and not word.endswith("ss"):
        return "s" if word[-2] not in "aiou" or has_stem(word[:-1]) else "-"
    if word.endswith("ed") and not word.endswith("eed"):
        return "d" if word[-3] == "i" or has_stem(word[:-1], word[:-2]) else "-"
    return "-"


def described() -> str:
    words = (DATA / "nyt-guesses.txt").read_text(encoding="utf-8").split()
    return CREDIT + "".join(f"{word} {zipf(word):.1f} {form(word)}\n" for word in words)


if __name__ == "__main__":
    (DATA / "nyt-traits.txt").write_text(described(), encoding="utf-8", newline="\n")
