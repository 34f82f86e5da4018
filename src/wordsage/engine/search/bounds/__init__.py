"""The arguments that let the search skip a guess."""
