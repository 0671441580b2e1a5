"""Read details, references and short replies out of what people type."""
