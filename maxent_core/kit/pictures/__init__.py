"""What charts and drawings are made from."""
