#!/usr/bin/env python3
# /// script
# requires-python = ">=3.9"
# dependencies = ["click>=8", "jinja2>=3.1", "tomli>=2; python_version < '3.11'"]
# ///
"""Render the executables. The work is done by src/amalgam."""

from __future__ import annotations

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "src"))

try:
    import click

    from amalgam.errors import BuildError
    from amalgam.project import Project, Variant
except ModuleNotFoundError as error:
    sys.exit(f"build.py needs {error.name}: run python3 dev.py build, or uv run build.py")


def chosen_variants(project: Project, names: tuple[str, ...]) -> list[Variant]:
    """The variants with these names, or the usual ones if none is named."""
    if not names:
        return [variant for variant in project.all_variants() if not variant.on_request]
    for name in names:
        if name not in project.variant_names:
            raise click.UsageError(f"no variant {name}; try {', '.join(project.variant_names)}")
    return [project.variant(name) for name in names]


def write_executables(project: Project, variants: list[Variant], out: Path) -> None:
    # Render everything first, so that a failure leaves no mix of old and new files.
    texts = {out / variant.name: project.render(variant) for variant in variants}
    out.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_bytes(text.encode())
        path.chmod(0o755)
        click.echo(f"{path.name}: {len(text.splitlines())} lines")


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("names", nargs=-1, metavar="[VARIANT]...")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=ROOT,
    metavar="DIR",
    help="Write here instead of the project's root.",
)
@click.option("--list", "listing", is_flag=True, help="List the variants and their flags.")
def main(names: tuple[str, ...], out: Path, listing: bool) -> None:
    """Render each VARIANT, or all that are not marked on_request, into a standalone executable."""
    try:
        project = Project(ROOT)
        variants = chosen_variants(project, names)
        if listing:
            for variant in variants if names else project.all_variants():
                click.echo(f"{variant.name:<12}{' '.join(variant.flags)}")
        else:
            write_executables(project, variants, out)
    except (BuildError, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
