"""Hold a project's `rasa-calm` export to the flows schema of Rasa Pro, which is read and never run.

    pip download --no-deps rasa-pro
    python benchmarks/rasa_calm_check.py rasa_pro-*.whl PROJECT...

Exits with 1 if a flow does not conform.
"""

import argparse
import json
import sys
from zipfile import ZipFile

import yaml
from jsonschema import Draft202012Validator

import slotlab

SCHEMA = "rasa/shared/core/flows/flows_yaml_schema.json"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("wheel")
    parser.add_argument("projects", nargs="+")
    arguments = parser.parse_args()
    with ZipFile(arguments.wheel) as wheel:
        validator = Draft202012Validator(json.loads(wheel.read(SCHEMA)))
    failed = False
    for folder in arguments.projects:
        content = yaml.safe_load(slotlab.Project.open(folder).export("rasa-calm").files["data/flows.yml"])
        errors = list(validator.iter_errors(content))
        print(f"{folder}: {len(content['flows'])} flows, {len(errors)} errors")
        for error in errors:
            print(f"  {error.json_path}: {error.message}")
        failed |= bool(errors)
    sys.exit(failed)


if __name__ == "__main__":
    main()
