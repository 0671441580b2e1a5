"""Real SRU servers on loopback."""

import socket
import subprocess
import time
from contextlib import contextmanager

ZEBRA_FILES = {
    "zebra.cfg": "profilePath: .:/usr/share/idzebra-2.0/tab\nattset: bib1.att\nrecordType: grs.marcxml.books\n",
    "books.abs": "attset bib1.att\nmarc usmarc.mar\nesetname F @\nesetname marcxml @\nxpath disable\nall any\n"
    "melm 020 isbn\nmelm 100 author\nmelm 245$a title:w,title:p\nmelm 245 title\nmelm 650 subject-heading\n",
    "cql.properties": """set.cql = info:srw/cql-context-set/1/cql-v1.2
set.dc = info:srw/cql-context-set/1/dc-v1.1
set.bath = http://zing.z3950.org/cql/bath/2.0/
index.cql.serverChoice = 1=1016
index.dc.title = 1=4
index.dc.creator = 1=1003
index.dc.subject = 1=21
index.bath.isbn = 1=7
relation.eq = 2=3
structure.* = 4=1
position.any = 3=3 6=1
position.firstAndLast = 3=3 6=3
truncation.right = 5=1
truncation.none = 5=100
""",
    "server.xml": """<yazgfs><server><config>zebra.cfg</config><cql2rpn>cql.properties</cql2rpn><retrievalinfo>
<retrieval syntax="xml" name="marcxml"><backend syntax="usmarc" name="F">
<marc inputformat="marc" outputformat="marcxml" inputcharset="utf-8"/></backend></retrieval>
</retrievalinfo></server></yazgfs>""",
}


@contextmanager
def serving(*command, folder=None):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = [*command, "-S", f"tcp:127.0.0.1:{port}"]  # -S keeps it to one process.
    with subprocess.Popen(arguments, cwd=folder, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


@contextmanager
def zebra_with(marc, folder):
    for name, text in ZEBRA_FILES.items():
        (folder / name).write_text(text)
    (folder / "books.mrc").write_bytes(marc)
    subprocess.run(["zebraidx", "update", "books.mrc"], cwd=folder, check=True, capture_output=True)
    with serving("zebrasrv", "-f", "server.xml", folder=folder) as address:
        yield f"{address}/Default"
