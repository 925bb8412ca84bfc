"""A season's work: the package that hands it over, what changed, and what is printed."""
