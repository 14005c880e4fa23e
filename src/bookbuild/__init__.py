"""Builds the book, and refuses to when a number in it is wrong.

A page passes through four folders in turn. `reading` finds its figures, code and charts,
`running` computes them in a separate process, `checking` judges them, and `writing` makes HTML.
`book` holds the pages together, and `extension` and `hooks` join it to Markdown and MkDocs.
"""
