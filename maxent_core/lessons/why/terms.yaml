# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Principle of indifference: Give equal chances when nothing tells the outcomes apart. MaxEnt generalises
  it.
Principle of insufficient reason: The older name for the principle of indifference.
Lagrangian: The entropy, plus each constraint's miss times its multiplier.
Dual: $g(\lambda) = \ln Z(\lambda) - \lambda \cdot \mu$. Minimising it finds the multipliers.
