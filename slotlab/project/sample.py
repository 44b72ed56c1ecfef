"""A project to look at before one has transcripts of one's own."""

from slotlab.corpus.read import read_corpus
from slotlab.corpus.samples import SAMPLE, sample_paths
from slotlab.progress import Progress, silent
from slotlab.project.facade import Project
from slotlab.project.folders import list_projects, new_project_folder


def sample_project(progress: Progress = silent) -> Project:
    """The project of the sample corpus, which is made under `SLOTLAB_HOME` if it is not there."""
    name = f"sample-{SAMPLE}"
    for summary in list_projects():
        if summary.name == name:
            return Project.open(summary.folder)
    corpus = read_corpus(sample_paths()[SAMPLE])
    return Project.induce(new_project_folder(name), corpus, progress=progress, prepare=True)
