"""Problems with fresh numbers, for the pages Practise and Papers, and for `make papers`.

All but `contents.py` and `__main__.py` also runs in the reader's browser. `kinds/` holds the
problems themselves, and `problem.py` says what one is.
"""
