"""Optional dependencies, loaded when first needed."""

import importlib
from types import ModuleType

from solitaire_widget.engine.errors import SolitaireError


class MissingExtraError(SolitaireError, ImportError):
    """An optional dependency isn't installed."""


def require(module: str, extra: str, needed_for: str) -> ModuleType:
    """Import `module`, or say how to install the extra that brings it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"{needed_for} needs {module.partition('.')[0]}, which comes with the extra solitaire-widget[{extra}]. "
            f'Install it from the project\'s folder with: pip install ".[{extra}]"'
        ) from error
