"""The course's outline, classic problems and data."""
