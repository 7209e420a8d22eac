"""One exercise of the lab sheet. Every number in its key is computed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Exercise:
    link: str
    ask: str
    key: str

    @property
    def veiled_link(self) -> str:
        """Opens with the answer hidden, until the student reveals it."""
        return f"{self.link}&veil=on"
