"""The server as an operator runs it: real processes, signals, databases and a proxy."""

import dataclasses
import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa
import typer

from tests import support
from tests.serving import Site, command_site, eventually, threaded_site
from tests.support import ROOT, require
from threadline import cli
from threadline.engine.channels.web.metrics import Metrics
from threadline.engine.channels.web.settings import Settings
from threadline.engine.files import MEGABYTE
from threadline.engine.live import desk, presence
from threadline.engine.staff import members, sign_ins
from threadline.engine.storage.database import Database
from threadline.training.editing.uploads import UPLOAD_MB
from threadline.training.runtime import Runtime


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_every_reply_seen_survives_sigkill(store, tmp_path):
    with command_site(tmp_path / "log", "--store", store) as site:
        visitor = site.visit()
        for number in range(40):
            visitor.send(type="message", id=f"k{number}", text="can I print here, ann@example.org asks")
        seen = [visitor.receive() for _ in range(10)]
        site.process.kill()
    assert not re.search(f"ann@|print here|{visitor.token}", (tmp_path / "log").read_text())
    with threaded_site(Runtime(store=store)) as site:
        again = site.visit(visitor.token)
        assert [(r["id"], r["reply"]) for r in again.history[:10]] == [(r["id"], r["reply"]) for r in seen]
        assert again.say("ignored", "k9")["seq"] == 10
        assert again.say("how much")["destination"] == "library/printing"


def test_two_servers_and_their_workers_share_sessions(store, tmp_path):
    with (
        command_site(tmp_path / "log", "--store", store, "--workers", "2") as first,
        threaded_site(Runtime(store=store)) as second,
    ):
        token = first.visit().token
        tabs = [site.visit(token) for site in (first, second) * 3]
        with ThreadPoolExecutor(6) as pool:
            replies = list(pool.map(lambda tab: [tab.say("can I print here")["seq"] for _ in range(4)], tabs))
        assert sorted(seq for seqs in replies for seq in seqs) == list(range(1, 25))
        assert 'destination="library/printing"} 12.0' in first.http.get("metrics").text

        os.kill(first.events("serving")[0]["pid"], signal.SIGKILL)
        eventually(lambda: len(first.events("serving")) == 3)
        [ended] = first.events("worker_ended")
        assert (ended["pid"], ended["status"]) == (first.events("serving")[0]["pid"], -signal.SIGKILL)
        assert first.visit(token).say("how much")["destination"] == "library/printing"
        first.process.kill()
        eventually(lambda: not listening(first.http.base_url.port))


def test_service_resumes_when_the_database_does(postgresql):
    url = sa.make_url(postgresql)
    admin = Database(str(url.set(database="postgres"))).engine.execution_options(isolation_level="AUTOCOMMIT")
    with threaded_site(Runtime(store=postgresql)) as site, admin.connect() as connection:
        visitor = site.visit()
        visitor.say("can I print here")
        connection.exec_driver_sql(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS false")
        connection.exec_driver_sql(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{url.database}'"
        )
        error = visitor.say("how much", "a")
        assert error["code"] == site.connect().ask(type="hello")["code"] == "unavailable"
        assert url.database not in error["message"]
        assert site.post("ann", "hello").status_code == site.http.get("healthz").status_code == 503

        connection.exec_driver_sql(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS true")
        reply = visitor.say("how much", "a")
        assert (reply["seq"], reply["destination"]) == (2, "library/printing")
        assert site.http.get("healthz").status_code == 200


def test_a_backup_restores_sessions(store, home, tmp_path, monkeypatch):
    program = "sqlite3" if store.startswith("sqlite") else "pg_"
    require(shutil.which("sqlite3"), "needs Debian's sqlite3")
    back_up, restore = [example for example in examples("deploy.md", "sh") if example.startswith(program)]
    monkeypatch.setenv("THREADLINE_STORE", store)
    url = None if program == "sqlite3" else store
    with threaded_site(Runtime(store=url)) as site:
        visitor = site.visit()
        visitor.say("can I print here")
        subprocess.run(back_up, shell=True, check=True, cwd=tmp_path)
        visitor.ask(type="end")
    subprocess.run(restore, shell=True, check=True, cwd=tmp_path)
    with threaded_site(Runtime(store=url)) as site:
        assert site.visit(visitor.token).say("how much")["destination"] == "library/printing"


def use_the_console(site, database):
    members.add(database, "ann", "admin", "a long password")
    own = {"Origin": site.url.rstrip("/")}
    signed_in = site.http.post("console/sign-in", data={"name": "ann", "password": "a long password"}, headers=own)
    assert "Secure" in signed_in.headers["set-cookie"]
    assert site.http.get("console/account").status_code == 200
    largest = site.http.post("console/sources/upload", files={"file": bytes(UPLOAD_MB * MEGABYTE)}, headers=own)
    assert "before you last signed in" in largest.text  # It has passed the proxy, and lacks only the form's token.


def test_the_documented_nginx_configuration(tmp_path):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    require(nginx and shutil.which("openssl"), "needs Debian's nginx-light and openssl")
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout chat.key -out chat.pem -subj /CN=chat"
    command = ["openssl", *certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "chat.pem")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    with threaded_site(Runtime(), key="sesame", trusted_proxies=["127.0.0.1"]) as inner:
        [block] = examples("deploy.md", "nginx")
        block = block.replace("443", f"127.0.0.1:{port}").replace("http://127.0.0.1:8000/", inner.url)
        scratch = "".join(f"{kind}_temp_path tmp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {}"
            f"http {{ access_log off; {scratch} {block.replace('/etc/ssl/', '')} }}"
        )
        with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
            try:
                eventually(lambda: listening(port) or proxy.poll() is not None)
                with Site(f"https://127.0.0.1:{port}/", verify=trust) as site:
                    assert "<html" in site.http.get("").text
                    assert site.visit(ssl=trust, origin=site.url.rstrip("/")).say("hello")["seq"] == 1
                    assert site.post("a", "hello").status_code == site.http.get("metrics").status_code == 401
                    assert site.post("a", "hello", headers={"Authorization": "Bearer sesame"}).status_code == 200
                    use_the_console(site, inner.service.bot.database)
            finally:
                proxy.terminate()


def test_the_documented_exchange():
    lines = [json.loads(line[2:]) for line in examples("protocol.md", "text")[0].splitlines()]
    with threaded_site(Runtime()) as site:
        visitor = site.connect()
        for sent, expected in zip(lines[::2], lines[1::2], strict=True):
            assert visitor.ask(**sent).items() >= expected.items()


def test_the_documented_live_chat():
    bot = Runtime()
    ann = members.add(bot.database, "ann", "desk", None, "Ann")
    token = sign_ins.start(bot.database, ann)
    with threaded_site(bot) as site:
        visitor = site.connect()
        presence.switch(bot.database, token, ann.name, True, time.time())
        for line in examples("protocol.md", "text")[1].splitlines():
            frame = json.loads(line[2:])
            if line.startswith(">"):
                visitor.send(**frame)
                continue
            if frame.get("state") == "talking":
                desk.take(bot.database, 1, ann, time.time())
            received = visitor.receive()
            for message, shown in zip(received.pop("messages", []), frame.pop("messages", []), strict=True):
                assert message.items() >= shown.items()
            assert received.items() >= frame.items()


def test_the_documented_defaults():
    rows = re.findall(r"^\| `--([a-z-]+)` \| ([\d.,]+) \|", (ROOT / "docs/server.md").read_text(), re.MULTILINE)
    numbers = {f.name: str(f.default) for f in dataclasses.fields(Settings) if str(f.default)[:1].isdigit()}
    assert {name.replace("-", "_"): value.replace(",", "") for name, value in rows} == numbers


def test_every_option_and_metric_is_documented():
    page = (ROOT / "docs/server.md").read_text()
    options = typer.main.get_command(cli.app).commands["serve"].params
    names = [(option.secondary_opts or option.opts)[0] for option in options if option.name != "packs"]
    names += re.findall(r"# TYPE (\w+)(?<!_created) ", Metrics().render().decode())
    assert [name for name in names if f"`{name}`" not in page] == []


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = support.threadline("serve", THREADLINE_PORT=str(taken.getsockname()[1]))
    assert result.returncode == 1
    assert "already in use. Change --host or --port" in result.stderr
