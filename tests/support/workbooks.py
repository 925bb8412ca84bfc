"""The least that makes an .xlsx or an .ods file. Each takes sheets by name, as lists of rows."""

import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RELATIONSHIPS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
)


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def xlsx(hidden=(), merged=(), **sheets):
    """A sheet may also be the XML of its rows. `hidden` names sheets; `merged` is like A1:A3."""
    merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
    merges = merges and f"<mergeCells>{merges}</mergeCells>"
    parts, listed, related = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        if not isinstance(rows, str):
            rows = "".join(f"<row>{''.join(map(_xlsx_cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{n}.xml"] = (
            f"<worksheet {MAIN}><sheetData>{rows}</sheetData>{merges}</worksheet>"
        )
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" state="{state}" sheetId="{n}" r:id="r{n}"/>'
        related += f'<Relationship Id="r{n}" Type="{OFFICE}/worksheet" '
        related += f'Target="worksheets/{n}.xml"/>'
    return zipped(
        {
            **parts,
            "_rels/.rels": f'{RELATIONSHIPS}<Relationship Id="r" Type="{OFFICE}/officeDocument"'
            ' Target="xl/workbook.xml"/></Relationships>',
            "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{OFFICE}"><sheets>{listed}</sheets>'
            "</workbook>",
            "xl/_rels/workbook.xml.rels": f"{RELATIONSHIPS}{related}</Relationships>",
        }
    )


def _xlsx_cell(cell):
    if isinstance(cell, str):
        return f'<c t="inlineStr"><is><t>{escape(cell)}</t></is></c>' if cell else "<c/>"
    kind = "d" if isinstance(cell, date) else "b" if isinstance(cell, bool) else "n"
    return f'<c t="{kind}"><v>{int(cell) if kind == "b" else cell}</v></c>'


def ods(**sheets):
    """A sheet may also be the XML of its rows."""
    tables = ""
    for name, rows in sheets.items():
        if not isinstance(rows, str):
            cells = ("".join(map(_ods_cell, row)) for row in rows)
            rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
        tables += f'<table:table table:name="{name}">{rows}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def _ods_cell(cell):
    if isinstance(cell, str):
        value, text = 'office:value-type="string"', f"<text:p>{escape(cell)}</text:p>"
    else:
        kind = "date-" if isinstance(cell, date) else "boolean-" if isinstance(cell, bool) else ""
        value, text = f'office:{kind}value="{str(cell).lower()}"', ""
    return f"<table:table-cell {value}>{text}</table:table-cell>"
