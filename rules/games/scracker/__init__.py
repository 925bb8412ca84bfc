"""Scracker: words from consonant cards and vowel dice."""
