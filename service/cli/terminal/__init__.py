"""What every command uses: the console, common options, and the home's judge."""
