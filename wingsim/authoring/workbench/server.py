"""Serves the page and its calls, on loopback and to that page alone."""

import asyncio
import socket
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue

import uvicorn
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wingsim.authoring.desk import Desk
from wingsim.authoring.workbench.calls import ON_DRAFTS, ON_FILES, Query, file_of
from wingsim.authoring.workbench.folder import ChangedOnDisk, Folder
from wingsim.gherkin import limits
from wingsim.gherkin.errors import BadInput
from wingsim.gherkin.failure import named
from wingsim.gherkin.formatting import CannotFormat

_LARGEST_REQUEST = 3 * limits.FILE_BYTES
_HEADERS = {
    # The editor and the pictures bring styles of their own. No script runs that is not a file of ours.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

_Job = tuple[Callable[[Desk], object], Future[object]]


def serve(folder: Folder, listener: socket.socket, ready: Callable[[], object]) -> None:
    """Until Ctrl-C. Scenarios run in the main thread, as in `wingsim run`, where it stops one that hangs."""
    jobs = SimpleQueue[_Job]()
    app = _application(folder, listener.getsockname()[1], jobs)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, lifespan="off", ws="none"))
    with Desk() as desk:
        desk.open("", None)  # loads the sentences, while this is the only thread
        threading.Thread(target=server.run, args=([listener],), daemon=True).start()
        ready()
        desk.warm_up()
        while True:
            _work_on(jobs.get(), desk)


def _work_on(job: _Job, desk: Desk) -> None:
    work, answer = job
    if answer.set_running_or_notify_cancel():
        try:
            answer.set_result(work(desk))
        except Exception as error:
            answer.set_exception(error)
        except SystemExit as error:  # from a team's type converter
            answer.set_exception(RuntimeError(named(error)))


def _application(folder: Folder, port: int, jobs: SimpleQueue[_Job]) -> Starlette:
    async def guard(request: Request, proceed: RequestResponseEndpoint) -> Response:
        response = _refusal(request, port) or await proceed(request)
        response.headers.update(_HEADERS)
        return response

    async def answer(name: str, query: Query) -> object:
        if name in ON_FILES:  # beside the scenarios, so that a slow one never holds up a save
            return await run_in_threadpool(ON_FILES[name], folder, query)
        file, done = file_of(folder, query), Future[object]()
        jobs.put((lambda desk: ON_DRAFTS[name](desk.open(query.text, file), query), done))
        return await asyncio.wrap_future(done)

    async def call(request: Request) -> Response:
        try:
            name = request.url.path.removeprefix("/api/")
            return _json(await answer(name, Query.model_validate_json(await request.body())))
        except ChangedOnDisk as changed:
            return _json({"error": "The file has changed on the disk.", "version": changed.version}, 409)
        except (BadInput, CannotFormat) as error:
            return _error(str(error), 400)
        except ValidationError as error:
            first = error.errors()[0]
            return _error(
                f"The request cannot be read: {' '.join(map(str, first['loc']))} {first['msg']}", 400
            )
        except OSError as error:
            return _error(f"{error.filename or 'The file'}: {error.strerror}.", 400)
        except Exception as error:
            traceback.print_exc()
            return _error(f"This is a fault in the code, not in the scenario: {named(error)}", 500)

    routes = [
        *(Route(f"/api/{name}", call, methods=["POST"]) for name in (*ON_FILES, *ON_DRAFTS)),
        # Only the package's files are used. Django is never imported.
        Mount("/ace", StaticFiles(packages=[("django_ace", "static/django_ace/ace")])),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)])


def _refusal(request: Request, port: int) -> Response | None:
    """Another site can neither call in, nor pass for this one by pointing its own name at loopback."""
    headers = request.headers
    host = headers.get("host", "")
    if host not in (f"127.0.0.1:{port}", f"localhost:{port}"):
        return _error("The workbench answers only to its own address.", 403)
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return _error("The workbench answers only its own page.", 403)
    if request.method == "POST":
        if headers.get("content-type") != "application/json":
            return _error("The workbench takes only JSON.", 415)
        length = headers.get("content-length", "")
        if not length.isdecimal() or int(length) > _LARGEST_REQUEST:
            return _error(f"A feature file may have {limits.FILE_BYTES:,} bytes at most. Split it up.", 413)
    return None


def _json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")


def _error(message: str, status: int) -> Response:
    return _json({"error": message}, status)
