"""Making lexemes of entries: first the open data's, then the dictionaries' over them."""
