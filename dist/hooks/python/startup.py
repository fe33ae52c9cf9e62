"""Runs as Python starts, from a copy in a scratch folder, and waits for a test runner to be imported.

No option or variable of a runner names these hooks. So a command that loses them still runs as before.
"""
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
# The module whose import shows that a runner is in use, its hook, and the variable that names its folder.
RUNNERS = {
    "_pytest.config": ("pytest_hook.py", "VIBE_PYTEST"),
    "unittest": ("unittest_hook.py", "VIBE_UNITTEST"),
}
SET_FOR_JAVASCRIPT_TESTS = ("VITEST_WORKER_ID", "JEST_WORKER_ID", "NODE_TEST_CONTEXT")


def load(name):
    """Not an import, which would write __pycache__ and be seen in sys.modules."""
    path = os.path.join(os.environ["VIBE_PYTHON_HOOKS"], name)
    names = {"__name__": "vibe_" + name[:-3]}
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), names)
    return names


class ImportWatcher:
    is_from_vibe = True

    def __init__(self):
        self.waiting = dict(RUNNERS)
        self.record_class = None

    def find_spec(self, name, path=None, target=None):
        if name not in self.waiting:
            return None
        finders = [it for it in sys.meta_path if it is not self and hasattr(it, "find_spec")]
        spec = next(filter(None, (it.find_spec(name, path, target) for it in finders)), None)
        # A loader that serves other modules too, such as a zip file's, is left alone.
        if spec is None or getattr(spec.loader, "name", None) != name:
            return spec
        execute = spec.loader.exec_module

        def exec_module(module):
            del spec.loader.exec_module
            execute(module)
            if name in self.waiting:
                self.attach(module, *self.waiting.pop(name))

        spec.loader.exec_module = exec_module
        return spec

    def attach(self, module, hook, variable):
        folder = os.environ.get(variable)
        if folder and os.access(folder, os.W_OK):
            self.record_class = self.record_class or load("record.py")["Record"]
            load(hook)["attach"](module, self.record_class, folder)


def import_next_sitecustomize():
    """The project or the system may have one, which this file would otherwise hide."""
    sys.path[:] = [entry for entry in sys.path if entry != HERE]
    this = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError as error:
        if getattr(error, "name", "sitecustomize") != "sitecustomize":
            raise
    finally:
        sys.modules.setdefault("sitecustomize", this)


def restore_user_site():
    """PYTHONUSERBASE led here, so the packages in the real user folder are still missing."""
    import site

    sys.path[:] = [entry for entry in sys.path if entry != site.USER_SITE]
    del os.environ["PYTHONUSERBASE"]
    if os.environ.get("VIBE_PYTHONUSERBASE"):
        os.environ["PYTHONUSERBASE"] = os.environ["VIBE_PYTHONUSERBASE"]
    site.USER_BASE = site.USER_SITE = None
    site.addusersitepackages(None)


if (
    sys.version_info >= (3, 6)
    and "VIBE_PYTHON_HOOKS" in os.environ
    and not any(name in os.environ for name in SET_FOR_JAVASCRIPT_TESTS)
    and not any(getattr(finder, "is_from_vibe", False) for finder in sys.meta_path)
):
    sys.meta_path.insert(0, ImportWatcher())

if __name__ == "sitecustomize":
    import_next_sitecustomize()
elif __name__ == "_vibe_startup":
    restore_user_site()
