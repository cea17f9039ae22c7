"""The shell commands of the workflows that `gridsite init --ci` writes."""

from pathlib import Path

import yaml

WORKFLOW_FILES = {"github": ".github/workflows/gallery.yml", "gitlab": ".gitlab-ci.yml"}


def workflow_script(folder: Path, host: str, publishes: bool = True) -> list[str]:
    """What the host would run, in order, on the default branch or on another."""
    workflow = yaml.safe_load((folder / WORKFLOW_FILES[host]).read_text())
    if host == "gitlab":
        job = workflow["publish" if publishes else "preview"]
        return [*workflow[job["extends"]]["before_script"], *job["script"]]
    condition = f"steps.pages.outcome == '{'success' if publishes else 'skipped'}'"
    steps = workflow["jobs"]["build"]["steps"]
    return [step["run"] for step in steps if "run" in step and step.get("if", condition) == condition]
