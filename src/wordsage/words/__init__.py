"""Where lexicons come from: built-in lists, users' lists, languages and past answers."""
