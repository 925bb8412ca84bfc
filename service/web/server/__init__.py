"""Putting the server together from the features' routes, and running it."""
