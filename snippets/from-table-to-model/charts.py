import numpy as np

from bookbuild.drawing import BLUE, GREEN, INK, MUTED, ORANGE, PAPER, canvas

#: Each species' marker and colour.
SPECIES = {"Adelie": ("o", BLUE), "Chinstrap": ("s", ORANGE), "Gentoo": ("^", GREEN)}


def the_penguins(look):
    figure, axes = canvas("Flipper length, species and sex all say something about mass")
    for species, (shape, colour) in SPECIES.items():
        for sex, face in ("male", colour), ("female", PAPER):
            birds = look.table[(look.table.species == species) & (look.table.sex == sex)][::2]
            axes.plot(
                birds.flipper_length_mm,
                birds.body_mass_g,
                shape,
                color=colour,
                markerfacecolor=face,
                markersize=4.5,
                label=species if sex == "male" else None,
            )
    axes.set(xlabel="Flipper length (mm)", ylabel="Body mass (g)")
    axes.legend(loc="upper left")
    return figure


def numbered_species(codes):
    places = np.unique(codes.code)
    excess = codes.by_code[1] - codes.means.iloc[1]
    figure, axes = canvas(f"Numbering the species adds {excess:.0f} g to Chinstraps", height=3)
    axes.plot(places, codes.by_code, "x--", color=ORANGE, label="a line through the codes")
    axes.plot(places, codes.means, "o", color=BLUE, label="each species' mean")
    axes.vlines(places, codes.means, codes.by_code, INK, "dotted")
    axes.set_xticks(places, codes.names)
    axes.set(ylabel="Body mass (g)", xlim=(-0.4, 2.4), ylim=(3300, 5400))
    axes.legend(loc="upper left")
    return figure


def three_errors(recipe, numbers_only):
    errors = {
        "baseline": recipe.mae["baseline"],
        "flipper length": numbers_only.mae,
        "with species\nand sex": recipe.mae["line"],
    }
    gain = numbers_only.mae - recipe.mae["line"]
    figure, axes = canvas(f"The text columns take {gain:.0f} g off the error", height=2.4)
    bars = axes.barh(list(errors), list(errors.values()), 0.6, color=[MUTED, BLUE, BLUE])
    axes.bar_label(bars, fmt="{:.0f}", padding=3)
    axes.invert_yaxis()
    axes.set(xlabel="Test MAE (g)", xlim=(0, 1.15 * max(errors.values())))
    return figure
