"""The one palette, shared by the theme and the charts."""

#: Each colour in the light theme and in the dark. All but the first three can carry text.
COLOURS = {
    "paper": ("#fdfcf9", "#161a1f"),
    "wash": ("#f4f1ea", "#1f252c"),
    "rule": ("#dcd8cd", "#3a434d"),
    "ink": ("#1f2933", "#e4e7eb"),
    "muted": ("#59636e", "#a6b0bb"),
    "blue": ("#1a5f9e", "#82baf0"),
    "orange": ("#ab4a0b", "#f2a566"),
    "green": ("#1a7054", "#68cca8"),
    "purple": ("#7a479c", "#c9a4e8"),
}

PAPER, WASH, RULE, INK, MUTED, BLUE, ORANGE, GREEN, PURPLE = (pair[0] for pair in COLOURS.values())


def css() -> str:
    def variables(theme: int) -> str:
        return ";".join(f"--{name}:{pair[theme]}" for name, pair in COLOURS.items())

    # Paper is always light.
    return f":root{{{variables(0)}}}@media screen{{[data-md-color-scheme=slate]{{{variables(1)}}}}}"
