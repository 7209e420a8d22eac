"""The queue of slow work, and its workers."""
