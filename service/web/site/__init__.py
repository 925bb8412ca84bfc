"""What belongs to the whole site: about, the guide and the choice of language."""
