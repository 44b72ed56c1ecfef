"""The ranking and the decoders against labels."""

from slotlab.ui.panels.evaluation import results, run_evaluation
from slotlab.ui.shell import page

with page(
    "Evaluate", "Optional. If you have labels, see which settings rank the right slots first."
) as project:
    if evaluation := run_evaluation(project):
        results(evaluation)
