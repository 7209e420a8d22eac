"""The services that a page calls: demos, frames, the quiz and uploads."""
