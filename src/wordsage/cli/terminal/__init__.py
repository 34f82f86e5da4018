"""What a person sees and types. These modules load Rich, so commands import them late."""
