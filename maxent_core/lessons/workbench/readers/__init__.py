"""From the cells of a grid to a problem. `reading.py` has the rule, and each kind lists its readings."""
