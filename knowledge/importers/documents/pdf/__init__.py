"""Read a PDF in reading order."""

from threadline.knowledge.importers.documents.pdf.reader import read_pdf

__all__ = ["read_pdf"]
