"""The one road from a file to named columns, which every table takes.

`split` makes rows of cells, from `text_rows`, `json_rows` or a workbook. `columns` finds each
column's type and role, by `headings`, `dates` and `numbers`. A format only declares its roles, and
checks its fields against one another.
"""
