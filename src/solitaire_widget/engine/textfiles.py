"""Reading text as editors really save it, and writing files all at once."""

import codecs
import errno
import os
import shutil
import uuid
from pathlib import Path
from typing import TypeAlias

from solitaire_widget.engine.errors import SolitaireError, quoted

FilePath: TypeAlias = str | os.PathLike[str]

MOST_BYTES = 5_000_000

# UTF-32's marks begin like UTF-16's, so they come first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def as_path(path: object) -> Path:
    """`path` as a Path, with `~` expanded."""
    name = os.fsdecode(path) if isinstance(path, str | os.PathLike) else ""
    if not name or "\0" in name:
        raise SolitaireError(f"A file name must be text or a Path, not {quoted(path)}.")
    return Path(os.path.expanduser(name))


def check_size(size: int) -> None:
    """Refuse a text far larger than any real one, before it costs time and memory."""
    if size > MOST_BYTES:
        raise SolitaireError(f"The text is too large: the limit is {MOST_BYTES // 1_000_000} MB.")


def storable(what: str, text: object) -> str:
    """Someone's text, with anything that UTF-8 can't hold replaced."""
    if not isinstance(text, str):
        raise SolitaireError(f"{what} must be text, not {quoted(text)}.")
    return text.encode(errors="replace").decode()


def read_text(path: FilePath) -> str:
    """A file's text, whichever of UTF-8, UTF-16, UTF-32 and Windows-1252 it was saved in."""
    with as_path(path).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    check_size(len(data))
    return decode(data)


def decode(data: bytes) -> str:
    """The text in `data`, without a byte-order mark."""
    encodings = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)][:1]
    if not encodings:
        # Latin letters in UTF-16 have a zero in every other byte.
        start = data[:40]
        even, odd = start[::2].count(0), start[1::2].count(0)
        wide = 4 * max(even, odd) > len(start)
        encodings = ["utf-16-be" if even > odd else "utf-16-le"] if wide else ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = len((error.object[: error.start].decode(encoding, "replace") + ".").splitlines())
    raise SolitaireError(f"The file is not plain text, or it is damaged at line {line}. Save it as UTF-8.")


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace a file's content, so that a crash leaves the old content or the new, never half."""
    # Resolved, so that a symbolic link keeps pointing at the file.
    target = Path(os.path.realpath(as_path(path)))
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        _check_replaceable(target)
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        # The draft's name would mean nothing to the caller.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
    finally:
        if os.path.exists(draft):
            draft.unlink()


def _check_replaceable(target: Path) -> None:
    """Renaming asks only the folder's permission, so it would also replace a read-only file, a pipe or a device."""
    if not target.exists():
        return
    if not target.is_file():
        raise OSError(errno.EISDIR if target.is_dir() else errno.EINVAL, "Not an ordinary file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "The file is read-only")
