"""Knister: 25 throws of two dice, written into a grid and scored like poker hands."""
