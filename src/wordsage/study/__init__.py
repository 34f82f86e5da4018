"""What people ask of a strategy: advice, games, simulations, proofs and reviews."""
