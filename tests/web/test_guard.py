"""Who is let in. Every connection here goes to the test's own server, whatever its headers say."""

import http.client
import os
import select
import socket
from contextlib import closing

import psutil
import pytest

from tests.web.driver import PATIENCE_SECONDS, serving

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}
FOREIGN = [
    {"Host": "other.invalid:PORT"},
    {"Host": "other.invalid:PORT", "Origin": "http://other.invalid:PORT"},
    {"Host": "127.0.0.1.other.invalid:PORT"},
    {"Origin": "http://other.invalid"},
    {"Origin": "http://127.0.0.1:1"},
    {"Origin": "null"},
]


def get(server, path, headers=None):
    headers = {name: v.replace("PORT", str(server.port)) for name, v in (headers or {}).items()}
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, PATIENCE_SECONDS)) as link:
        link.request("GET", path, headers=headers)
        return link.getresponse()


@pytest.fixture(scope="module")
def cookie(server):
    given = get(server, f"/?token={server.token}").getheader("Set-Cookie")
    assert "HttpOnly" in given and "SameSite=Strict" in given
    return {"Cookie": given.split(";")[0]}


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.pid).net_connections()
    listening = {tuple(one.laddr) for one in sockets if one.status == psutil.CONN_LISTEN}
    assert listening == {("127.0.0.1", server.port)}


@pytest.mark.parametrize("path", ["/", "/problems/conv2d", "/favicon.ico"])
def test_a_request_needs_the_token_or_its_cookie(server, cookie, path):
    assert get(server, f"{path}?token={server.token}").status == 200
    assert get(server, path, cookie).status == 200
    for query in ("", "?token=", f"?token={server.token[:-1]}", "?token=%C3%A9"):
        refused = get(server, path + query)
        assert (refused.status, refused.getheader("Set-Cookie")) == (403, None)
    assert get(server, path, {"Cookie": cookie["Cookie"][:-1]}).status == 403


def test_the_websocket_needs_it_too(server, cookie):
    own = {**UPGRADE, "Origin": "http://127.0.0.1:PORT"}
    assert get(server, SOCKET, own | cookie).status == 101
    assert get(server, SOCKET, own).status == 403
    assert get(server, SOCKET.replace("websocket", "polling")).status == 403


@pytest.mark.parametrize("foreign", FOREIGN, ids=str)
def test_a_foreign_host_or_origin_is_refused_even_with_the_token(server, cookie, foreign):
    assert get(server, f"/?token={server.token}", cookie | foreign).status == 403
    assert get(server, f"{SOCKET}&token={server.token}", UPGRADE | cookie | foreign).status == 403


def test_a_page_on_another_local_port_cannot_use_the_cookie(server, cookie):
    assert get(server, "/", cookie | {"Sec-Fetch-Site": "same-site"}).status == 403


def test_an_unknown_problem_is_not_found(server, cookie):
    assert get(server, "/problems/nothing", cookie).status == 404


def test_a_taken_port_is_one_line_and_leaves_nothing(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = cli("serve", "--no-browser", "--port", port)
    assert ran.returncode == 2
    assert ran.stderr == f"grader: port {port} is taken; leave out --port to get a free one\n"
    assert not list(tmp_path.iterdir())


def test_it_opens_the_browser_at_its_address(tmp_path):
    browser, told = tmp_path / "browser", tmp_path / "told"
    os.mkfifo(told)
    browser.write_text('#!/bin/sh\necho "$1" > told\n')
    browser.chmod(0o700)
    with open(told, "r+b", buffering=0) as pipe, serving(tmp_path, browser=browser) as server:
        assert select.select([pipe], [], [], PATIENCE_SECONDS)[0]
        assert pipe.readline().decode() == f"{server.address}\n"
