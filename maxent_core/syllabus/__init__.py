"""What spans the lessons: the outline, the glossary, the lectures and the lab."""
