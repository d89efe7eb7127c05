import json
import signal
import subprocess
import sys
from http.client import HTTPConnection

WINGSIM = [sys.executable, "-m", "wingsim"]


def scenario(*steps):
    """Its first step is on line 3."""
    return "Feature: F\n  Scenario: S\n" + "".join(f"    {step}\n" for step in steps)


def edited(text, edits):
    lines = text.split("\n")
    for edit in sorted(edits, key=lambda edit: -edit.line):
        lines[edit.line - 1 : edit.line] = edit.lines
    return "\n".join(lines)


class Bench:
    """A running `wingsim workbench`."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        command = [*WINGSIM, "workbench", str(self.folder), "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        self.process.communicate(timeout=60)
        return self.process.returncode

    def send(self, name, headers=(), /, **query):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        headers = {"Content-Type": "application/json", **dict(headers)}
        connection.request("POST", f"/api/{name}", json.dumps(query), headers)
        return connection

    def call(self, name, headers=(), /, **query):
        response = self.send(name, headers, **query).getresponse()
        return response.status, json.load(response)
