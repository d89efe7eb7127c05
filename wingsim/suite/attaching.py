"""Takes what a team's code gives to `allure.attach`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import allure_commons

from wingsim.gherkin.stage import Attachment


@contextmanager
def attachments_to(keep: Callable[[Attachment], object]) -> Iterator[None]:
    class _Plugin:
        @allure_commons.hookimpl
        def attach_data(self, body: str | bytes, name: str, attachment_type: Any, extension: str) -> None:
            keep(
                Attachment(
                    name or "Attachment", body, getattr(attachment_type, "extension", extension or "txt")
                )
            )

        @allure_commons.hookimpl
        def attach_file(self, source: str, name: str, attachment_type: Any, extension: str) -> None:
            file = Path(source)
            self.attach_data(
                file.read_bytes(), name or file.name, attachment_type, extension or file.suffix[1:]
            )

    allure_commons.plugin_manager.register(plugin := _Plugin())
    try:
        yield
    finally:
        allure_commons.plugin_manager.unregister(plugin)
