"""A project to look at before one has transcripts of one's own."""

from slotlab.corpus.read import read_corpus
from slotlab.corpus.samples import sample_paths
from slotlab.progress import Progress, silent
from slotlab.project.facade import Project
from slotlab.project.folders import list_projects, new_project_folder


def sample_project(progress: Progress = silent) -> Project:
    """The project of the first sample corpus, which is made under `SLOTLAB_HOME` if it is not there."""
    name, path = next(iter(sample_paths().items()))
    for summary in list_projects():
        if summary.name == f"sample-{name}":
            return Project.open(summary.folder)
    return Project.induce(
        new_project_folder(f"sample-{name}"), read_corpus(path), progress=progress, prepare=True
    )
