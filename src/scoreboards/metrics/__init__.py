"""The metrics. Each formula stands once, in its function's body, and the reports work from it."""
