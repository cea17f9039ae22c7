"""`describe` and its suggestions, as the editor's page asks for them."""

import json
from threading import Event

from support import Picture, snapshot
from support.content import front
from support.describing import describe, read_rows, says
from support.editor import editing
from support.live import wait_until
from support.scripted import Answer, json_answer, scripted_server

THREE = {"1.jpg": Picture(), "2.jpg": Picture(), "3.jpg": Picture()}
ENDINGS = ("asking", "done", "stopped", "failed")


def start(editor, **wish):
    return json.loads(editor.post("describe", wish).body)


def state_of(editor, run, phases=ENDINGS):
    states = (news["describing"] for news in editor.news())
    return next(state for state in states if state["run"] == run and state["phase"] in phases)


def ending(editor, **wish):
    return state_of(editor, start(editor, **wish))


def agree(editor, **wish):
    return start(editor, **wish, consent=ending(editor, **wish)["proposal"]["digest"])


def test_the_model_is_downloaded_only_once_its_size_has_been_agreed_to(make_site):
    site = make_site(THREE)
    with (
        scripted_server(lambda _: Answer(b"", 404)) as (address, requests),
        editing(site, env={"HF_ENDPOINT": address, "no_proxy": "*"}) as editor,
    ):
        download = ending(editor, consent="yes")["proposal"]["download"]
        assert (download["megabytes"], download["source"], requests) == (815, address, [])
        failure = state_of(editor, agree(editor))
    assert failure["phase"] == "failed"
    assert f"cannot download config.json from {address}" in failure["problems"][0]["message"]
    assert sorted(snapshot(site.folder)) == list(THREE)


def test_consent_is_to_one_server_and_those_very_pictures(make_site):
    site = make_site(THREE | {"3.md": front("hidden: true")})
    with scripted_server(lambda _: says("A dog.")) as (address, requests), editing(site) as editor:
        server = {"address": address.replace("//", "//ann:sesame@"), "model": "eyes"}
        assert editor.post("describe", {"server": server}, Origin="null").status == 403
        assert editor.post("describe", {"server": server | {"address": "nowhere"}}).status == 400
        proposal = ending(editor, server=server)["proposal"]
        assert (proposal["sending"]["address"], proposal["sending"]["count"]) == (f"{address}/v1/chat/completions", 2)

        elsewhere = server | {"address": f"{address}/other"}
        assert ending(editor, server=elsewhere, consent=proposal["digest"])["phase"] == "asking"
        site.write({"2.md": front("hidden: true"), "3.md": ""})
        assert ending(editor, server=server, consent=proposal["digest"])["phase"] == "asking"
        assert requests == []

        state = state_of(editor, agree(editor, server=server))
    assert (state["phase"], state["count"], state["done"], state["total"]) == ("done", 2, 2, 2)
    assert list(read_rows(site)) == ["1.jpg", "3.jpg"]


def test_a_picture_that_is_hidden_during_a_run_is_not_sent(make_site):
    site = make_site(THREE)

    def answer(number):
        if number == 0:
            site.write({"1.md": front("hidden: true"), "2.md": front("hidden: true")})
        return says("A dog.")

    with scripted_server(answer) as (address, requests), editing(site) as editor:
        assert state_of(editor, agree(editor, server={"address": address, "model": "eyes"}))["phase"] == "done"
    assert (len(requests), list(read_rows(site))) == (2, ["3.jpg"])


def test_a_stop_waits_for_no_server_and_the_next_run_goes_on(make_site):
    site = make_site(THREE)
    released = Event()

    def answer(number):
        if number == 1:
            released.wait(60)
        return json_answer({"error": "no such model"}, 404) if number == 3 else says(f"Draft {number}.")

    with scripted_server(answer) as (address, requests), editing(site) as editor:
        server = {"address": address, "model": "eyes"}
        run = agree(editor, server=server)
        wait_until(lambda: len(requests) == 2)
        assert editor.post("describe", {"server": server}).status == 409
        editor.post("stop-describing", {})
        assert state_of(editor, run)["phase"] == "stopped"
        released.set()
        failure = state_of(editor, agree(editor, server=server))
    assert failure["phase"] == "failed" and "no such model" in failure["problems"][0]["message"]
    assert [row["sentence"] for row in read_rows(site).values()] == ["Draft 0.", "Draft 2."]
    assert len(requests) == 4


def test_each_kind_is_counted_and_what_is_hidden_has_no_suggestion(make_site):
    colours = {"1.jpg": "red", "2.jpg": "blue", "3.jpg": "black", "4.jpg": "lime", "soon/5.jpg": "yellow"}
    site = make_site({name: Picture(color=colour) for name, colour in colours.items()} | {"1.md": front("title: Rex")})
    describe(site)
    with editing(site) as editor:
        suggestions = json.loads(editor.get("suggestions/").body)
        assert (suggestions["1.jpg"]["sureWords"], suggestions["4.jpg"]["sureWords"]) == ("dog", "beach")
        site.write({"4.md": front("hidden: true"), "soon/index.md": front("draft: true")})
        view = editor.view()
        assert view["descriptions"] == {"1.jpg": "written", "2.jpg": "suggested", "3.jpg": "missing"}
        assert view["pages"][0]["descriptionCounts"] == {"written": 1, "suggested": 1, "missing": 1}
        assert sorted(json.loads(editor.get("suggestions/").body)) == ["1.jpg", "2.jpg", "3.jpg"]
        assert json.loads(editor.get("suggestions/soon").body) == {}

        before = snapshot(site.folder)
        revision = {"seen": suggestions["4.jpg"], "wanted": suggestions["4.jpg"] | {"sureWords": "sand"}}
        for tile, status in {"4.jpg": 404, "soon/5.jpg": 404, "2.jpg": 412}.items():
            assert editor.act({"kind": "suggestion", "page": "", "tile": tile, "revision": revision}).status == status
        assert snapshot(site.folder) == before
