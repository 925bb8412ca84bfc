from rules.tournament.state import GAME, Report, Table
from service.tournaments.notices import report_words


def test_reports_that_differ_say_whose_each_is():
    reports = Report(GAME, (1, 2)), Report("a", (5, 6)), Report("b", (200, 100))
    table = Table((0, 1), reports=reports)
    assert [report_words(report, table).text("en") for report in reports] == [
        "The refereed game ended 1 : 2.",
        "A phone at the table reported 5 : 6.",
        "Another phone reported 200 : 100.",
    ]
