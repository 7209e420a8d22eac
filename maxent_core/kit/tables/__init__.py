"""A learner's own table: its upload, how it is read, and its preview."""
