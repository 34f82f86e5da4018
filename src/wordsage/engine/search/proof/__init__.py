"""What only proofs need."""
