"""All that is printed in English about a game: questions, answers, steps and narration."""
