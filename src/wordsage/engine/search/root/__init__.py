"""The position that a question is about, and the contest of its guesses."""
