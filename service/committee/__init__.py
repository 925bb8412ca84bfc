"""What a rule committee lays over the edition: rulings, proposals and closed lists."""
