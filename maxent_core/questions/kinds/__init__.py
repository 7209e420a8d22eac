"""A file for each kind of question. Nothing else lists them: `formats.py` finds every one that is here."""
