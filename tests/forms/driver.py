"""Does to the form's Python what its page does."""

import html
import json
import re
from xml.etree import ElementTree

from handbook.forms import worker
from tests.forms.cases import as_csv


def ask(name, /, *files, **values):
    return json.loads(worker.ask(f"predictions.{name}", json.dumps(values), *files))


def page(sheet, picked=None, name="sheet.csv", confirm=True):
    """All that the page is given for this sheet and these choices, once Score has been pressed."""
    content = as_csv(sheet) if isinstance(sheet, dict) else sheet
    ask("page.open", content.encode() if isinstance(content, str) else content, name=name)
    shown = ask("page.prepare", picked=picked or {}, confirm=confirm)
    return shown | ask("page.answer", links={}) if shown["outcome"] == "working" else shown


def offer(shown, label):
    return next(one["picks"] for one in shown["problem"]["offers"] if label in one["label"])


def words(markup):
    return html.unescape(re.sub("<[^>]+>", " ", markup))


def table_rows(markup):
    rows = ElementTree.fromstring(f"<all>{markup}</all>").iterfind(".//tbody/tr")
    return [["".join(cell.itertext()) for cell in row] for row in rows]
