from bookbuild.drawing import BLUE, canvas


# Each argument is named after a snippet in this folder, and holds its variables.
def size_of_misses(first_look):
    figure, axes = canvas(f"The largest miss is {first_look.largest:g} points")
    months = range(1, len(first_look.sizes) + 1)
    axes.bar(months, first_look.sizes, color=BLUE)
    axes.set(xticks=months, xlabel="Month", ylabel="Size of miss (points)")
    return figure
