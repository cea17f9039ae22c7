"""`gridsite describe --server`, against a server whose answers each test decides."""

import base64
import json
import subprocess
from io import BytesIO
from threading import Event

import pytest
from PIL import Image

from support import Picture, binary
from support.content import front
from support.describing import change_rows, read_rows, says
from support.live import wait_until
from support.scripted import Answer, dead_address, json_answer, scripted_server

THREE = {"1.jpg": Picture(), "2.jpg": Picture(), "3.jpg": Picture()}


def ask(site, address, *flags, status=0, **env):
    return site.run("describe", "--server", address, "--server-model", "eyes", *flags, status=status, env=env)


def sentences(site):
    return {name: row["sentence"] for name, row in read_rows(site).items()}


def test_it_sends_a_small_bare_copy_straight_to_the_server_and_says_so(make_site):
    photo = Picture(1600, 1200, gps=True, artist="Ann", orientation=6)
    site = make_site({"1.jpg": photo, "2.jpg": Picture(caption="Written"), "3.jpg": Picture()})
    site.write({"3.md": front("hidden: true"), "gridsite.yaml": "language: de"})
    with scripted_server(lambda _: says("Ein Hund.")) as (address, requests), dead_address() as proxy:
        result = ask(site, address, "--quiet", GRIDSITE_SERVER_KEY="sesame", http_proxy=proxy, no_proxy="", NO_PROXY="")
    assert f"1 picture, without metadata, to {address}/v1/chat/completions" in result.stderr
    (request,) = requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer sesame")
    body = json.loads(request.body)
    picture, prompt = body["messages"][0]["content"]
    assert body["model"] == "eyes" and "German" in prompt["text"]
    sent = Image.open(BytesIO(base64.b64decode(picture["image_url"]["url"].removeprefix("data:image/jpeg;base64,"))))
    assert sent.size == (384, 512)
    assert [name for name, _ in sent.applist if name != "APP0"] == []


def test_a_draft_is_published_only_once_accepted_and_a_rejected_one_stays_away(make_site):
    site = make_site(THREE)
    with scripted_server(lambda number: says(f' Zeppelin\t"{number}"\n<b>. ')) as (address, requests):
        ask(site, address + "/v1/")
        site.build()
        assert site.output.mentions("Zeppelin") == []
        change_rows(site, {"2.jpg": {"sentence": ""}, "3.jpg": {"sentence": "A kite."}})
        ask(site, address)
    assert len(requests) == 3
    assert site.run("describe", "--accept").stdout == "Accepted 2 drafts.\n"
    site.build()
    first, second, third = (image["alt"] for image in site.output.page().select("[data-item] img"))
    assert (first, third) == ('Zeppelin "0" <b>.', "A kite.")
    assert "Zeppelin" not in second


def test_a_busy_server_is_asked_again(make_site):
    site = make_site({"1.jpg": Picture()})
    loading = json_answer({"error": {"code": 503, "message": "Loading model", "type": "unavailable_error"}}, 503)
    answers = [loading, json_answer({"error": "slow down"}, 429, {"Retry-After": "1"}), says("A dog.")]
    with scripted_server(answers.__getitem__) as (address, _):
        ask(site, address)
    assert sentences(site) == {"1.jpg": "A dog."}


@pytest.mark.parametrize(
    ("failure", "message", "goes_on"),
    [
        (json_answer({"error": "model 'eyes' not found"}, 404), "404 (model 'eyes' not found)", False),
        (json_answer({"error": {"message": "Invalid API Key"}}, 401), "GRIDSITE_SERVER_KEY", False),
        (json_answer({}, 429, {"Retry-After": "3600"}), "run again later", False),
        (Answer(b"", 307, {"Location": "/elsewhere"}), "307", False),
        (Answer(b'{"choi', headers={"Content-Length": "99"}), "gave no answer", False),
        (json_answer({"error": {"message": "image input is not supported"}}, 500), "not supported", True),
        (Answer(b"<html>"), "no chat completion", True),
        (Answer(b" " * 2_000_000), "1 MB", True),
        (says(None), "empty", True),
        (says("\u200b"), "empty", True),
        (says("A dog and a", reason="length"), "cut short", True),
        (says("<think>It may be a"), "cut short", True),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_is_explained_and_the_next_run_fills_the_gap(make_site, failure, message, goes_on):
    site = make_site(THREE)
    with scripted_server(lambda number: failure if number == 1 else says("A dog.")) as (address, requests):
        assert message in ask(site, address, status=1).errors[0]
        assert list(sentences(site)) == (["1.jpg", "3.jpg"] if goes_on else ["1.jpg"])
        ask(site, address)
    assert sentences(site) == dict.fromkeys(THREE, "A dog.")
    assert len(requests) == 4


def test_a_model_that_cannot_see_is_not_sent_every_picture(make_site):
    site = make_site({f"{number}.jpg": Picture() for number in range(8)})
    with scripted_server(lambda _: json_answer({"error": "no images"}, 400)) as (address, requests):
        assert "in a row" in ask(site, address, status=1).errors[-1]
    assert len(requests) == 5


def test_accepting_all_drafts_leaves_out_a_refused_one_and_outlasts_a_failure(make_site):
    site = make_site(THREE)
    with scripted_server(lambda number: says("A dog." if number < 2 else None)) as (address, _):
        ask(site, address, status=1)
        change_rows(site, {"2.jpg": {"accepted": "no"}})
        assert "Accepted 1 draft." in ask(site, address, "--accept", status=1).stdout
    assert [row["accepted"] for row in read_rows(site).values()] == ["yes", "no"]


def test_a_picture_that_is_hidden_during_the_run_is_not_sent(make_site):
    site = make_site(THREE)

    def answer(number):
        if number == 0:
            site.write({"2.md": front("hidden: true")})
        return says("A dog.")

    with scripted_server(answer) as (address, requests):
        ask(site, address)
    assert (list(sentences(site)), len(requests)) == (["1.jpg", "3.jpg"], 2)


def test_a_time_limit_that_is_no_number_is_an_error(make_site):
    with dead_address() as address:
        result = ask(make_site(THREE), address, status=1, GRIDSITE_SERVER_TIMEOUT="5m")
    assert "GRIDSITE_SERVER_TIMEOUT must be a number" in result.errors[0]


def test_a_server_that_is_not_running_is_named_without_its_password(make_site):
    with dead_address() as address:
        result = ask(make_site(THREE), address.replace("//", "//ann:sesame@"), status=1)
    assert f"{address}/v1/chat/completions gave no answer" in result.errors[0]
    assert "sesame" not in result.stderr


def test_a_kill_a_slow_server_and_an_edit_meanwhile_lose_nothing(make_site):
    site = make_site(THREE)
    released = Event()

    def answer(number):
        if number in (1, 2):
            released.wait(60)
        if number == 3:
            change_rows(site, {"1.jpg": {"sentence": "Mine."}})
        return says(f"Draft {number}.")

    with scripted_server(answer) as (address, requests):
        command = [binary(), "describe", "--server", address, "--server-model", "eyes"]
        with subprocess.Popen(command, cwd=site.folder, env=site.environment) as process:
            wait_until(lambda: len(requests) == 2)
            process.kill()
        assert "did not answer in time" in ask(site, address, status=1, GRIDSITE_SERVER_TIMEOUT="2").errors[0]
        assert sentences(site) == {"1.jpg": "Draft 0."}
        released.set()
        ask(site, address)
    assert sentences(site) == {"1.jpg": "Mine.", "2.jpg": "Draft 3.", "3.jpg": "Draft 4."}


@pytest.mark.parametrize("flags", ["--server-model eyes", "--server somewhere --server-model eyes"])
def test_half_a_server_is_misuse(make_site, flags):
    assert "--server" in make_site(THREE).run("describe", *flags.split(), status=64).errors[0]
