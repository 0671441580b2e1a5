"""Turn spreadsheets, other bots and documents into packs."""
