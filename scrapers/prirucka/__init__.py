"""Internetová jazyková příručka: its pages, its own entries, and the dictionaries it embeds."""
