"""The course's data sets and built-in models, under the names that the manual and copied Python show."""
