"""What the server allows unless told otherwise. The limits on a line are the protocol's."""

GUESSES = 500
CONNECTIONS = 12_000
IDLE_SECONDS = 120
HANDSHAKE_SECONDS = 10
