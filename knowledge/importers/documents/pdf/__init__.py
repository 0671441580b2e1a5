"""Read a PDF in reading order."""

from knowledge.importers.documents.pdf.reader import read_pdf

__all__ = ["read_pdf"]
