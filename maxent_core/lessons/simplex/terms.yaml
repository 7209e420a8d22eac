# The glossary terms that this lesson teaches, in Markdown with LaTeX.

Simplex: The set of all distributions on some outcomes. For three it is a triangle.
Feasible set: The distributions that meet every constraint.
Contour: A line that joins points of equal height, as on a map.
Redundant constraint: One that could be dropped without changing the feasible set.
Concave: Said of a function that never dips below the straight line between two of its points. Entropy
  is concave.
Active constraint: 'One that holds with equality at the answer: an exact one, or a range held at an end.'
