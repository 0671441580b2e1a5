"""Pages, PDFs, Word files and plain documents, read into sections."""
