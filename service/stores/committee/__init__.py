"""What a committee keeps: rulings, rulesets, seasons and the challenge log."""
