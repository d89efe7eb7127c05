"""The rulebook page: a run's features as a book, with their results."""
