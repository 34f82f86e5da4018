"""The Wordle line protocol, with a client and a server."""
