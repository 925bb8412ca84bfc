"""Readers of outside sources, each yielding entries, and the clients that fetch them."""
