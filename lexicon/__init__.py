"""Czech words: the alphabet, entries, inflection, the SQLite edition and search."""
