"""What a turn costs, beside another checkout."""
