"""The referee of Kris Kros and Scrabble. What differs between them is in data/games."""
