"""The inflector: from a headword and whatever is known of it to all its forms."""
