import pytest

from bookbuild.core.checking.judge import judge
from bookbuild.core.failures import Origin
from bookbuild.core.reading.marks import Figure
from bookbuild.core.reading.numerals import figures_in


def verdict(written, value, expression="a.b"):
    return judge(Figure(written, expression, Origin("page.md")), value)


@pytest.mark.parametrize(
    ("written", "right", "wrong"),
    [
        ("0.7559", 0.755879, 0.75584),
        ("0.13", 0.125, 0.1249),  # half up, where round() goes to even
        ("2.68", 2.675, 2.67499),  # 2.675 is stored as 2.67499999...
        ("−0.13", -0.125, 0.125),
        ("0.00", -1e-17, 0.005),
        ("60.00 per cent", 0.6, 60.0),
        ("60\u00a0per\u00a0cent", 0.6, 0.61),
        ("60 percent", 0.6, 0.61),
        ("60 %", 0.6, 0.61),
        ("9.00 percentage points", 9.0, 0.09),
        ("-4", -4, 4),
        ("minus 4", -4, 4),
        ("minus four", -4, 4),
        ("−\\$4", -4, 4),
        ("+4", 4, -4),
        ("− 4", -4, 4),
        ("\u20114", -4, 4),
        ("—4", -4, 4),
        ("7--12", [7, 12], [7, -12]),
        ("12 mn", 12e6, 12),
        ("12B", 12e9, 12),
        ("12 millions", 12e6, 12),
        ("12 lakh", 12e5, 12),
        ("12 m", 12, 12e6),
        ("12 ms", 12, 12e6),
        ("12²", 144, 12),
        (".50", 0.5, 50),
        ("20,000", 20000, 20001),
        ("20\u202f000", 20000, 20),
        ("20&nbsp;000", 20000, 20),
        ("$20m", 20.4e6, 20),
        ("1.5 million", 1.5e6, 1.6e6),
        ("1e-8", 1e-8, 2e-8),
        ("**0.76**", 0.7559, 0.75),
        ("`0.76`", 0.7559, 0.75),
        ("Ten", 10, 9),
        ("twenty-five", 25, 20),
        ("two hundred and fifty", 250, 200),
        ("a thousand", 1000, 1001),
        ("twenty thousand", 20000, 20),
        ("sixty per cent", 0.6, 60),
        ("three quarters", 0.75, 3),
        ("half", 0.5, 0.55),
        ("¾", 0.75, 0.7),
        ("51 of 295", [51, 295], [295, 51]),
        ("3, 5, 8 and 10", [3, 5, 8, 10], [3, 5, 8]),
        ("31 to 83 per cent", [0.3127, 0.8318], [31, 0.83]),
        ("31–83%", [0.3127, 0.8318], [0.31, -0.83]),
        ("1 − 218/893", [1, 218, 893], [1, -218, 893]),
        ("0.12345678901234", 0.12345678901234, 0.12345678901235),
        ("12345678901234567891", 12345678901234567891, 12345678901234567890),
        ("beats", True, False),
        ("0.12", 0.125, 0.1251),  # as Python prints it
        ("12%", 0.125, 0.1251),
        ("0.38", 0.375, 0.385001),
        ("0", 0.5, -0.5),
        ("p < 0.001", 0.00032, 0.0014),
        ("p &lt; .001", 0.00032, 0.001),
        ("0.001 > p", 0.00032, 0.0014),
        ("0.01 < p ≤ 0.05", 0.05, 0.01),
        ("below 0.6", 0.3, 0.64),
        ("more than 5,000", 5113, 5000),
        ("no more than 5,000", 5000, 5000.4),
        ("at least half", 0.5, 0.499),
        ("over \\$2m", 2.6e6, 1.9e6),
        ("60 per cent or more", 0.9, 0.599),
        ("0.3 < 0.5", [0.3, 0.5], [0.3, 0.4]),
        ("3 of over 200", [3, 240], [3, 200]),
        ("about 4,900", 4913, 4951),
        ("4,900", 4900, 4913),
        ("about 0.50", 0.504, 0.51),
        ("nearly 5,000", 4913, 5113),
        ("3.2 × 10⁻⁵", 0.000032, 0.00032),
        ("3.2 x 10<sup>&minus;5</sup>", 0.000032, 0.000033),
        ("$p = 3.2 \\times 10^{-5}$", 0.000032, 3.2),
        ("R² = − 0.64", -0.64, 0.64),
        ("2.5 to 5 million", [2.5e6, 5e6], [2.5, 5e6]),
        ("two to five million", [2e6, 5e6], [2, 5e6]),
        ("500 to 2 million", [500, 2e6], [500e6, 2e6]),
        ("half a million", 500_000, 520_000),
        ("two and a half million", 2.5e6, 2e6),
        ("three quarters of a million", 750_000, 0.75),
        ("one in five", 0.2, 0.25),
        ("one in five", [1, 5], [1, 4]),
        ("one in a thousand", 0.001, 0.002),
        ("about one in five", 0.19, 0.25),
        ("fewer than one in five", 0.1, 0.2),
        ("3/5", 0.6, 0.64),
        ("3/5", [3, 5], [6, 10]),
        ("one hundred", 100, 1),
        ("up to 0.6", 0.5, 0.64),
        ("60%+", 0.7, 0.596),
        ("almost 0.6", 0.59, 0.64),
        ("just over 0.6", 0.62, 0.99),
        ("about half", 0.52, 0.6),
        ("4,900 or so", 4913, 4980),
        ("$3.2 \\times 10^{-5}$", 0.000032, 3.2),
        ("$\\frac{3}{5}$", 0.6, 0.64),
        ("\\$3 to \\$5", [3, 5], [3, 6]),
        ("nine times out of ten", 0.9, 0.8),
        ("1½", 1.5, 0.5),
        ("64 ± 2%", [0.64, 0.02], [64, 0.02]),
        ("twice", 2, 3),
        ("none", 0, 1),
        ("threefold", 3, 4),
        ("x10", 10, 1),
        ("twenty-first", 21, 20),
        ("a third", 1 / 3, 0.3),
        ("a third", 3, 4),
        ("a hundredth", 0.01, 0.014),
        ("beats the other one", True, False),
        ("beats", True, 0.7),
        ("Setosa", "setosa", "virginica"),
        ("1", 1, True),
        ("0.76", 0.76, True),
        ("0", 0.0, float("nan")),
        ("7", 7, float("inf")),
    ],
)
def test_a_figure_passes_on_its_value_and_fails_on_another(written, right, wrong):
    assert verdict(written, right) is None
    assert verdict(written, wrong)


def test_the_message_gives_both_numbers():
    assert verdict("0.7558", 675 / 893).startswith(
        "written 0.7558, but a.b is 0.7559 (0.755879...)"
    )


def test_a_misplaced_unit_is_named():
    assert "a.b / 100" in verdict("18.50 per cent", 18.5)
    assert "inside the brackets" in verdict("60.00", 0.6)


def test_a_wrong_option_must_differ():
    assert verdict("6.0", 6.5, "not: a.b") is None
    assert "so it is right" in verdict("6.5", 6.5, "not: a.b")
    assert verdict("6.5", [1, 2], "not: a.b")


def test_a_given_figure_needs_its_source():
    assert verdict("2023", None, "given: publication year") is None
    assert verdict("2023", None, "given:")


@pytest.mark.parametrize(
    "text",
    [
        "2",
        "1.0",
        "−1",
        "1%",
        "one per cent",
        "three",
        "a dozen",
        "3rd",
        "10⁶",
        "½",
        "４２",
        "one hundred",
        "one million",
        "threefold",
        "tenfold",
        "x10",
        "x5",
        "third",
        "a twelfth",
        "a quarter of",
    ],
)
def test_these_are_figures(text):
    assert len(figures_in(f"It is {text} here")) == 1


@pytest.mark.parametrize("text", ["Rs500", "Rs.500", "INR500", "USD500", "₹500", "US$500"])
def test_a_currency_does_not_make_an_amount_a_name(text):
    assert [numeral.digits for numeral in figures_in(f"It is {text} here")] == [500]


def test_these_are_not():
    assert not figures_in("0 or 1, F1, R², x_2, Type II, one or two, 0-1, weight, the negative one")
    assert not figures_in("x1, x2 and x3; first, second, half, a quarter; a third party; twofold")
