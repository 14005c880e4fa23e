from scoreboards import datasets

__all__ = ["datasets"]
