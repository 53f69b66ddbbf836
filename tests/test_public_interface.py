"""The public interface is a promise. public_interface.txt may gain names and optional arguments, and nothing else."""

import inspect
from pathlib import Path

import pytest
import traitlets

import solitaire_widget as sw
from solitaire_widget.widget.learn import Classroom

ROOT = Path(__file__).parents[1]
PUBLIC = {name: getattr(sw, name) for name in sw.__all__ if name != "bots"}
PUBLIC |= {f"bots.{name}": getattr(sw.bots, name) for name in sw.bots.__all__}
# Overridden only to fit into ipywidgets and traitlets, whose interface they are.
INHERITED = {"set_state", "notify_change"}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [it.replace(annotation=it.empty) for it in parameters if it.name not in ("self", "cls")]
    return str(inspect.Signature(bare))


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("solitaire_widget")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names - INHERITED if not name.startswith("_"))


def described(name, thing):
    if not inspect.isclass(thing):
        yield name + signature(thing)
        return
    if issubclass(thing, Exception):
        yield f"{name} < {thing.__base__.__name__}"
    else:
        # Only these are made by calling the class. The others come from functions and methods.
        yield name + (signature(thing) if name in ("Card", "Course", "Game", "Lesson", "Move", "Solitaire") else "")
    for member in members(thing):
        value = getattr(thing, member, None)
        is_method = inspect.isroutine(value) and not isinstance(value, traitlets.TraitType)
        yield f"{name}.{member}{signature(value) if is_method else ''}"


def interface():
    things = {**PUBLIC, "learn()": Classroom}
    return [line for name, thing in things.items() for line in described(name, thing)]


def test_names_and_signatures_are_as_pinned():
    assert interface() == (ROOT / "tests" / "public_interface.txt").read_text().splitlines()


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_name_has_an_example_and_is_in_the_docs(name):
    thing = PUBLIC[name]
    assert ">>>" in thing.__doc__
    assert f"`{name}" in (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    for member in members(thing) if inspect.isclass(thing) else []:
        value = getattr(thing, member, None)
        if inspect.isfunction(value) or inspect.ismethod(value) or isinstance(value, property):
            assert inspect.getdoc(value), f"{name}.{member} has no docstring"


def test_the_package_shows_only_its_public_names():
    assert dir(sw) == sorted([*sw.__all__, "__version__"])
