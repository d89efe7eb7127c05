"""Another engine, running as a child process. Whatever it does wrong costs one request."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from typing import TypeVar

from pydantic import ValidationError

from wingsim.conformance.protocol import VERSION, Greeting, Message, Reply, Request
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.failure import headed
from wingsim.text import printable

M = TypeVar("M", bound=Message)

DEFAULT_SECONDS = 10.0
MOST_REPLY_BYTES = 1_000_000
_LEAST_SECONDS_TO_GREET = 5.0
_ERROR_BYTES_KEPT = 1500


class EngineFault(Exception):
    """The engine gave no proper reply."""

    def __init__(self, cause: str, details: str = "") -> None:
        super().__init__(f"The engine {cause}. {details}".strip())
        self.cause = cause


class EngineProcess:
    def __init__(self, command: str, seconds: float = DEFAULT_SECONDS) -> None:
        if not 0 < seconds <= 86_400:
            raise BadInput("The engine's time limit is a number of seconds above 0, and a day at most.")
        self._command, self._seconds = command, seconds
        self._child: _Child | None = None
        self._requests = 0
        self.greeting = self._start()

    def __enter__(self) -> "EngineProcess":
        if (
            threading.current_thread() is threading.main_thread()
        ):  # the engine must not outlive a terminated run
            self._on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, self._on_terminate)

    def ask(self, request: Request) -> Reply:
        if self._child is None or self._child.has_moved():  # what it did after its last reply costs nothing
            self._start()
        assert self._child is not None
        self._requests += 1
        self._child.send(request.model_copy(update={"id": self._requests}).line())
        reply = self._read(Reply, self._seconds)
        if reply.id != self._requests:
            raise self._fault(
                "answers another request", f"It was sent id {self._requests}, and gave {reply.id}."
            )
        return reply

    def close(self) -> None:
        if self._child:
            self._child.end(patience=1)
        self._child = None

    def _start(self) -> Greeting:
        self.close()
        self._child = _Child(self._command)
        try:
            greeting = self._read(Greeting, max(self._seconds, _LEAST_SECONDS_TO_GREET))
        except BaseException as error:
            self.close()
            if not isinstance(error, EngineFault):
                raise
            raise BadInput(f"`{self._command}` did not greet wingsim. {error}") from None
        if greeting.protocol != VERSION:
            self.close()
            raise BadInput(f"The engine speaks protocol {greeting.protocol}, and wingsim speaks {VERSION}.")
        return greeting

    def _read(self, kind: type[M], seconds: float) -> M:
        assert self._child is not None
        try:
            line = self._child.lines.get(timeout=seconds)
        except Empty:
            raise self._fault(
                "does not answer", f"The limit is {seconds:g} s; --engine-timeout sets it."
            ) from None
        if not line:
            raise self._fault("ends without an answer", f"Its exit status is {self._child.end(patience=1)}.")
        if len(line) > MOST_REPLY_BYTES:
            raise self._fault("floods its output", f"A line may have {MOST_REPLY_BYTES:,} bytes at most.")
        try:
            return kind.model_validate_json(line.removeprefix(b"\xef\xbb\xbf"))
        except ValidationError as error:
            first = error.errors()[0]
            why = ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
            said = printable(line[:200].decode(errors="replace").strip())
            advice = "Only messages may go to standard output."
            raise self._fault(
                f"prints no valid {kind.__name__.lower()}", f"{why}. {advice} It printed: {said}"
            ) from None

    def _fault(self, cause: str, details: str) -> EngineFault:
        child, self._child = self._child, None
        assert child is not None
        child.end(patience=0)
        lines = map(printable, child.errors.decode(errors="replace").splitlines())
        return EngineFault(cause, f"{details}\n{headed('Its standard error ends:', lines)}")


class _Child:
    """A thread tends each pipe, so that nothing the process does can hold up the run."""

    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        # A group of its own, so that whatever it starts ends with it.
        self._process = subprocess.Popen(
            command, shell=True, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self.lines: Queue[bytes] = Queue(maxsize=1)
        self.errors = b""
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._threads = [
            threading.Thread(target=job, daemon=True) for job in (self._listen, self._feed, self._overhear)
        ]
        for thread in self._threads:
            thread.start()

    def send(self, line: bytes) -> None:
        self._outbox.put(line)

    def has_moved(self) -> bool:
        return not self.lines.empty()

    def end(self, patience: float) -> int:
        self._outbox.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self.lines.maxsize = 0  # lets the listener reach the end
        with suppress(Empty):
            self.lines.get_nowait()
        self._threads[-1].join(1)
        return self._process.wait()

    def _feed(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as pipe:
            while line := self._outbox.get():
                pipe.write(line)
                pipe.flush()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as pipe:
            while self.lines.maxsize and (line := pipe.readline(MOST_REPLY_BYTES + 1)):
                if line.strip():
                    self.lines.put(line)
        self.lines.put(b"")

    def _overhear(self) -> None:
        assert self._process.stderr is not None
        with self._process.stderr as pipe:
            while chunk := os.read(pipe.fileno(), 65536):
                self.errors = (self.errors + chunk)[-_ERROR_BYTES_KEPT:]
