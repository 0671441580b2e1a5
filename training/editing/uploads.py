"""What may be uploaded, and under which name. Nothing that is kept holds code."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from threadline.engine.files import MEGABYTE
from threadline.knowledge.importers.source import ARCHIVE_MB, MOST_FILES
from threadline.knowledge.writer import slug
from threadline.training.editing.files import UPLOAD_SUFFIXES, UPLOADS, Files
from threadline.training.editing.own import EditError

UPLOAD_MB = 10
ALL_UPLOADS_MB = 100
KINDS = (
    "a spreadsheet (.xlsx, .csv, .tsv), a document (.docx, .pdf, .html, .md, .txt), a .json export or a .zip of these"
)
IN_ARCHIVES = {*UPLOAD_SUFFIXES, "yml", "yaml", "jsonl"} - {"zip"}
CODE = ("py", "pyc", "pyw", "pyz", "pyd", "pth", "so")
DAMAGED = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


def name_for(filename: str, size: int, files: Files) -> str:
    """Its path in the pack, or an EditError if it may not be uploaded."""
    if _suffix(filename) not in UPLOAD_SUFFIXES:
        raise EditError(f"That kind of file cannot be read. Upload {KINDS}.")
    if not size:
        raise EditError("That file is empty.")
    if size > UPLOAD_MB * MEGABYTE:
        raise EditError(f"That file is larger than {UPLOAD_MB} MB. Split it, or save it without its pictures.")
    name = path_for(filename)
    others = sum(len(content) for key, content in files.items() if key.startswith(f"{UPLOADS}/") and key != name)
    if others + size > ALL_UPLOADS_MB * MEGABYTE:
        raise EditError(f"All uploads together may take {ALL_UPLOADS_MB} MB, and this one would pass that.")
    return name


def path_for(filename: str) -> str:
    """The same file name gives the same path, so that a newer upload replaces the older."""
    given = PurePosixPath(filename.replace("\\", "/"))
    # A file called agent.json would be taken for a part of the folder round it.
    return f"{UPLOADS}/{slug(given.stem[:50], ['agent'])}.{_suffix(given.name)}"


def without_code(name: str, content: bytes) -> tuple[bytes, list[str]]:
    """What to keep of an upload, and the names of what was left out of an archive."""
    if _suffix(name) != "zip":
        if _holds_code(content):
            raise EditError("That file has program code packed inside it, so it was not taken.")
        return content, []
    packed, left_out = io.BytesIO(), []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(packed, "w") as kept:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > ARCHIVE_MB * MEGABYTE:
                raise EditError(f"That unpacks to more than {ARCHIVE_MB} MB or {MOST_FILES:,} files. Split it.")
            for member in members:
                if _suffix(member.filename) in IN_ARCHIVES and not _holds_code(inside := archive.read(member)):
                    kept.writestr(zipfile.ZipInfo(member.filename), inside, zipfile.ZIP_DEFLATED)
                else:
                    left_out.append(member.filename)
    except DAMAGED as error:
        raise EditError("That archive is damaged or has a password. Upload its files one by one.") from error
    return packed.getvalue(), left_out


def _holds_code(content: bytes) -> bool:
    """Word and Excel files are archives too."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return any(_suffix(name) in CODE for name in archive.namelist())
    except DAMAGED:
        return False


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower().removeprefix(".")
