import ast
from pathlib import Path
from typing import Any

from django.core.management.commands import makemessages

import campaigns
import combat


class Command(makemessages.Command):
    """Also extracts the sentences of refusals and remarks, which are made without gettext."""

    def handle(self, *args: Any, **options: Any) -> None:
        classes = our_classes()
        names = [*family("Refusal", classes), *family("Remark", classes)]
        keywords = [f"--keyword={name}" for name in names]
        self.xgettext_options = [*self.xgettext_options, *keywords]
        options["ignore_patterns"] += ["benchmarks", "docs", "tests"]
        super().handle(*args, **options)


def our_classes() -> list[ast.ClassDef]:
    folders = [*campaigns.__path__, *combat.__path__]
    trees = [
        ast.parse(file.read_bytes()) for folder in folders for file in Path(folder).rglob("*.py")
    ]
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def family(name: str, classes: list[ast.ClassDef]) -> list[str]:
    children = [
        child.name
        for child in classes
        if any(ast.unparse(base).split(".")[-1] == name for base in child.bases)
    ]
    return [name, *(member for child in children for member in family(child, classes))]
