"""The numeric questions: one module for each lesson, listing its TEMPLATES."""
