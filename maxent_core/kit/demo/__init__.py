"""An interactive: its state, its link, its controls and its view."""
