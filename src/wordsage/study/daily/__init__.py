"""The daily game: hints, reviews and replays of past days."""
