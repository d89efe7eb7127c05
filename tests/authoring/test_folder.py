"""The workbench's files: which it may touch, and how it saves them."""

import os

import pytest

from wingsim.authoring.workbench.folder import ChangedOnDisk, Folder
from wingsim.gherkin import limits
from wingsim.gherkin.errors import BadInput


@pytest.fixture
def folder(tmp_path):
    (top := tmp_path / "mine").mkdir()
    (tmp_path / "outside.feature").write_text("Outside")
    (top / "notes.txt").write_text("Notes")
    (top / "a.feature").write_text("Old")
    (top / "out.feature").symlink_to(tmp_path / "outside.feature")
    (top / "dangling.feature").symlink_to(tmp_path / "absent.feature")
    (top / "notes.feature").symlink_to(top / "notes.txt")
    (top / "loop.feature").symlink_to(top / "loop.feature")
    (top / "up").symlink_to(tmp_path)
    (top / "alias.feature").symlink_to(top / "a.feature")
    os.mkfifo(top / "pipe.feature")
    return Folder(top)


def contents(top):
    return {file: file.read_bytes() for file in top.glob("*") if file.is_file()}


def test_files_inside_are_found_by_the_words_of_one_line(folder):
    (folder.top / "b.feature").write_text("Bob\r\nA Tūī\r\nBob has Tūī", encoding="utf-16", newline="")
    assert [folder.find(words) for words in ("tui", "tui BOB", "outside", "notes", "")] == [
        *({"b.feature": 2}, {"b.feature": 3}),
        *({}, {}, {}),
    ]


def test_only_feature_files_inside_are_listed(folder):
    assert list(folder.names()) == ["a.feature", "alias.feature"]


@pytest.mark.parametrize(
    "name",
    [
        *("../outside.feature", "{outside}", "out.feature", "dangling.feature", "up/outside.feature"),
        *("notes.txt", "notes.feature", "loop.feature", "pipe.feature", ".git/a.feature", "", "a\0.feature"),
        "x" * 300 + ".feature",
    ],
    ids=lambda name: ascii(name[:20]),
)
def test_no_other_file_is_read_or_written(folder, tmp_path, name):
    name, before = (
        name.format(outside=tmp_path / "outside.feature"),
        contents(tmp_path) | contents(folder.top),
    )
    with pytest.raises(BadInput):
        folder.read(name)
    with pytest.raises(BadInput):
        folder.save(name, "New", "")
    assert contents(tmp_path) | contents(folder.top) == before


def test_a_save_needs_the_version_that_is_on_the_disk(folder):
    seen = folder.read("a.feature").version
    (folder.top / "a.feature").write_text("Theirs")
    before = contents(folder.top)
    for version in (seen, ""):
        with pytest.raises(ChangedOnDisk) as changed:
            folder.save("a.feature", "Mine", version)
    assert contents(folder.top) == before
    assert folder.save("a.feature", "Mine", changed.value.version) == folder.read("a.feature").version


def test_a_save_that_fails_leaves_the_file_as_it_was(folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before, version = contents(folder.top), folder.version("a.feature")
    with pytest.raises(BadInput, match="at most"):
        folder.save("a.feature", "x" * (limits.FILE_BYTES + 1), version)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        folder.save("a.feature", "New", version)
    assert contents(folder.top) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_save_keeps_the_words_the_line_ends_the_mode_and_a_link(folder, encoding):
    file = folder.top / "a.feature"
    file.write_bytes("Feature: Zoë’s café\r\n".encode(encoding))
    file.chmod(0o640)
    saved = folder.read("alias.feature")
    folder.save("alias.feature", saved.text.replace("\r\n", "\n") + "# More\n", saved.version)
    assert file.read_bytes() == "Feature: Zoë’s café\r\n# More\r\n".encode()
    assert (file.stat().st_mode & 0o777, (folder.top / "alias.feature").is_symlink()) == (0o640, True)
