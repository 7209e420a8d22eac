"""What a person types or uploads becomes arrays here."""
