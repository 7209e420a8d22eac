"""MaxEnt Lab."""
