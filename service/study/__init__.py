"""Learning words: decks, their cards, a learner's quizzes, and worksheets."""
