"""Finding plays on a board, and choosing among them."""
