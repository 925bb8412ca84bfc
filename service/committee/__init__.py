"""A committee's work: reading and checking its lists and rulings, and what they change."""
