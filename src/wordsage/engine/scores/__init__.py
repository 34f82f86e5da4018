"""Score every guess at once, by how it splits the answers."""
