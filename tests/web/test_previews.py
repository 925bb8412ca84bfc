from service.web.http.forms import Upload
from service.web.http.previews import Preview

FILE = Upload("hráči.csv", b"Alena")


def test_only_what_was_shown_is_confirmed():
    form = {"word": "hrad", "decision": "ban", "reason": ""}
    first = Preview(form, "word", "decision", file=FILE)
    assert not first.confirmed

    def confirmed(file=FILE, **changed):
        sent = form | first.hidden_fields() | changed
        return Preview(sent, "word", "decision", file=file).confirmed

    assert confirmed()
    assert confirmed(reason="It changes no verdict.")
    assert not confirmed(decision="admit")
    assert not confirmed(word="hradb", decision="an")
    assert not confirmed(FILE._replace(content=b"Boris"))
    assert not confirmed(None)
