"""What one run of a runner did, as lines of JSON that are written at once, so that an exit loses none."""
import os

# Taken now, since a test may replace them.
from json import dumps
from os import close, environ, getpid, write
from os import open as open_file

MAX_MESSAGE = 4000


class Record:
    # A runner that starts while another is active was started by a test, and does not count.
    is_active = False

    def __init__(self, folder):
        Record.is_active = True
        self.pid = getpid()
        self.path = os.path.join(folder, os.urandom(8).hex() + ".jsonl")
        self.only = None
        if os.path.exists(os.path.join(folder, "only")):
            with open(os.path.join(folder, "only"), "rb") as file:
                self.only = {os.path.realpath(os.fsdecode(path)) for path in file.read().split(b"\0")}
        self.hide_hooks()
        self.write("start")

    def hide_hooks(self):
        """Tests, and the programs that they start, get the environment without the hooks."""
        names = ("PYTHONPATH", "VIBE_PYTEST", "VIBE_UNITTEST")
        self.hidden = {name: environ.pop(name) for name in names if name in environ}
        if "PYTHONPATH" in self.hidden:
            entries = self.hidden["PYTHONPATH"].split(os.pathsep)
            others = [entry for entry in entries if entry != environ.get("VIBE_PYTHON_STARTUP")]
            if others:
                environ["PYTHONPATH"] = os.pathsep.join(others)
        self.visible_path = environ.get("PYTHONPATH")

    def is_wanted(self, file):
        return self.only is None or file is None or os.path.realpath(file) in self.only

    def write(self, event, **fields):
        # A process that a test forked has a copy of this object.
        if getpid() != self.pid:
            return
        if fields.get("message"):
            fields["message"] = fields["message"][:MAX_MESSAGE]
        fields = {key: value for key, value in fields.items() if value is not None}
        try:
            file = open_file(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644)
            try:
                write(file, (dumps(dict(fields, event=event)) + "\n").encode())
            finally:
                close(file)
        except OSError:
            pass

    def end(self):
        self.write("end")
        if environ.get("PYTHONPATH") != self.visible_path:
            self.hidden.pop("PYTHONPATH", None)
        environ.update(self.hidden)
        Record.is_active = False
