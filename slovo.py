"""Check Czech words from Python."""
