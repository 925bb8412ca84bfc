"""Stored tournaments: their events, their tables' games, and what is shown of them."""
