"""Quizzes at the terminal."""
