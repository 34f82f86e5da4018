"""The Python that asks the search its questions."""
