"""Put the rendered executables and their man pages, and nothing else, in the wheel.

The executables go in as private modules behind entry points rather than as plain scripts. That
gives them a launcher on Windows, and a bytecode cache, with which they start faster.
"""

from __future__ import annotations

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).resolve().parent / "src"))

from amalgam.manual import man_page
from amalgam.project import Project


class RenderHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatch calls this before and after it builds a wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Render into a scratch folder, and tell Hatch where each file goes."""
        project = Project(Path(self.root))
        self.scratch = TemporaryDirectory()
        folder = Path(self.scratch.name, "modules")
        folder.mkdir()
        (folder / "__init__.py").write_text('"""The solVIItaire commands. Not a library."""\n')
        for variant in project.all_variants():
            name = variant.name
            module = folder / f"{name.replace('-', '_')}.py"
            module.write_bytes(project.render(variant).encode())
            manual = man_page(module, self.metadata.version, project.variant_names)
            page = Path(self.scratch.name, f"{name}.6")
            page.write_bytes(manual.encode())
            build_data["shared_data"][str(page)] = f"share/man/man6/{page.name}"
        build_data["force_include"][str(folder)] = "_solviitaire"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Remove the scratch folder."""
        self.scratch.cleanup()
