"""What the recursion works on."""
