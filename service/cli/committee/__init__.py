"""The committee's commands: rulings, comparisons and a season's package."""
