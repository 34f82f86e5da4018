import datetime
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordsage.files.tables.dates import day_in, find_date, orders_of


def days(*texts, order=None):
    return [str(day_in(text, orders_of(texts, order))) for text in texts]


@pytest.mark.parametrize(
    "text",
    [
        *["2022-03-25", "2022/3/25", "2022.03.25", "20220325", "2022年3月25日", "2022-Mar-25"],
        *["2022-03-25T04:00:00.000Z", "2022-03-25 23:30:00-05:00", "3/25/2022 12:00 AM"],
        *["25/03/2022", "25.03.22", "25. 3. 2022", "3/25/22", "03-25-2022"],
        *["March 25, 2022", "Mar. 25 '22", "Friday, March 25th, 2022", "march 25\t2022"],
        *["25 March 2022", "25-Mar-22", "25MAR2022", "the 25th of March, 2022"],
        *["25. März 2022", "25 de marzo de 2022", "Fri Mar 25 00:00:00 2022"],
        *["25 Mrz 2022", "25 marco 2022", "25 Mar 22 10:30", "25 Mar 2022 10:30"],
        *["44645", "44645.0", "1648166400", "1648166400000"],
    ],
)
def test_spellings(text):
    assert days(text) == ["2022-03-25"]


@pytest.mark.parametrize(
    "row", ["march\t3 march 2022", "march 3 2022\t257\tmarch", "25\tmar 3 2022\tmarch"]
)
def test_the_neighbours_of_a_date_are_left(row):
    date = find_date(row)
    assert set(date.readings.values()) == {datetime.date(2022, 3, 3)}
    assert "march" in row.replace(date.text, " ").split()


def test_one_date_settles_the_order_of_a_column():
    assert days("01/02/2024", "13/02/2024")[0] == "2024-02-01"
    assert days("01/02/2024", "01/13/2024")[0] == "2024-01-02"
    assert days("01/02/2024", order="mdy") == ["2024-01-02"]
    assert days("02/02/2024") == ["2024-02-02"]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["02/02/2024", "01/02/2024"], "'01/02/2024' is ambiguous.*--date-order dmy or mdy"),
        (["22-03-25"], "2022-03-25 or 2025-03-22"),
        (["13/02/2024", "02/14/2024"], "another order"),
        (["2023-02-29"], "is no date"),
        (["31 feb 2024"], "'31 feb 2024' is no date"),
        (["April 31, 24"], "is no date"),
    ],
)
def test_refusals(texts, cause):
    with pytest.raises(ValueError, match=cause):
        days(*texts)


NOISE = st.lists(st.sampled_from([*"0129-/.: t٣", "2022", "mar", "13", "th"])).map("".join)
FORMATS = ["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%B %d, %Y", "%d %b %y", "%a %d-%b-%Y"]


@given(NOISE)
def test_any_text_has_a_date_or_none(text):
    if date := find_date(text):
        assert date.text in text
        digits = [int(number) for number in re.findall(r"\d+", date.text)]
        assert all(day.day in digits or len(digits) < 3 for day in date.readings.values())


@given(
    st.dates(datetime.date(2021, 6, 19), datetime.date(2060, 1, 1)),
    st.sampled_from(FORMATS),
    st.permutations(["DATE", "crane", "997"]),
)
def test_any_day_is_found_in_any_column_and_leaves_the_others(day, spelling, cells):
    date = find_date(row := "\t".join(cells).replace("DATE", f"{day:{spelling}}"))
    assert date.readings["mdy" if spelling.startswith("%m") else "dmy"] == day
    assert {"crane", "997"} <= set(row.replace(date.text, " ").split())
