"""What every client of another organisation's system needs: deadlines, a limit on callers, and plain causes."""
