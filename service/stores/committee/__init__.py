"""What a committee keeps: rulings, rulesets and seasons."""
