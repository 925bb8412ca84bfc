"""The dictionaries' entries as lexemes, which override the open data family by family."""
