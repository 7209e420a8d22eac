"""The data sets, the built-in model and the copied Python, under the names that the manual shows."""
