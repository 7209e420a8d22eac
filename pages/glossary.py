from maxent_core.ui.glossary import glossary
from maxent_core.ui.lesson import Lesson

Lesson("glossary", "The course's terms, from A to Z.")
glossary()
