"""The telecom pack: a telephone company's self-service."""
