"""Users' text inside Markdown."""


def verbatim(text: str, longest: int = 60) -> str:
    """`text` as a code span, in which Markdown, HTML, LaTeX and addresses all stay as typed."""
    line = " ".join(text.split())
    line = line if len(line) <= longest else line[:longest] + "…"
    fence = "`" * (line.count("`") + 1)
    return f"{fence} {line} {fence}"
