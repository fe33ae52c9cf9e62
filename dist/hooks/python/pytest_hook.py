"""A pytest plugin that records each test's result."""
import os
import traceback


def attach(module, Record, folder):
    get_config = module.get_config

    def get_config_with_plugin(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if not Record.is_active:
            config.pluginmanager.register(Plugin(config, lambda: Record(folder)), "vibe-dispatch")
        return config

    module.hookimpl(hookwrapper=True)(Plugin.pytest_cmdline_parse)
    module.hookimpl(tryfirst=True)(Plugin.pytest_configure)
    module.hookimpl(trylast=True)(Plugin.pytest_collection_modifyitems)
    module.get_config = get_config_with_plugin


def path_of(node):
    return str(getattr(node, "path", None) or node.fspath)


def message_of(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash:
        return "{}\n{}:{}".format(crash.message, crash.path, crash.lineno)
    text = report.longreprtext
    return "\n".join(line[1:].strip() for line in text.splitlines() if line.startswith("E ")) or text


def describe_error(error):
    return "".join(traceback.format_exception_only(type(error), error)).strip()


def status_of(report):
    if report.skipped and hasattr(report, "wasxfail"):
        return "expected_failure"
    # A test that is marked xfail cannot fail, so its pass shows nothing.
    return "expected_failure" if report.passed and hasattr(report, "wasxfail") else report.outcome


class Plugin:
    def __init__(self, config, start_record):
        self.config = config
        self.start_record = start_record
        self.files = {}
        self.outcomes = {}
        self.has_failed = False

    def pytest_cmdline_parse(self):
        self.record = self.start_record()
        self.config.add_cleanup(self.record.end)
        outcome = yield
        error = outcome.excinfo and outcome.excinfo[1]
        if type(error).__name__ == "ConftestImportFailure":
            self.load_error(str(error.path), describe_error(error.__cause__ or error.__context__))
        elif isinstance(error, SystemExit) or type(error).__name__ == "Exit":
            self.record.write("stop", message=describe_error(error))

    def pytest_configure(self, config):
        if self.record.only is not None:
            config.option.maxfail = 0
            config.option.continue_on_collection_errors = True

    def pytest_collectstart(self, collector):
        if os.path.isfile(path_of(collector)):
            self.files[collector.nodeid] = path_of(collector)
            self.record.write("begin", file=path_of(collector))

    def pytest_collectreport(self, report):
        if report.failed:
            file = self.file_of(report.nodeid)
            conftest = os.path.join(file, "conftest.py")
            self.load_error(conftest if os.path.isfile(conftest) else file, message_of(report))

    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if self.record.is_wanted(path_of(item))]
        self.files.update((item.nodeid, path_of(item)) for item in items)
        self.record.write("begin")

    def pytest_runtest_logstart(self, nodeid, location):
        self.record.write("begin", **self.describe(nodeid, location))

    def pytest_runtest_logreport(self, report):
        """A test has reports for its setup, each subtest, its call and its teardown."""
        if report.when == "setup":
            self.outcomes.pop(report.nodeid, None)
        status, message = self.outcomes.get(report.nodeid, (None, None))
        is_subtest = hasattr(report, "context")
        decides = not report.passed or report.when == "call"
        if report.outcome == "rerun":
            status = "rerun"
        elif status not in ("failed", "rerun") and (report.failed or decides and not is_subtest):
            status, message = status_of(report), message_of(report) if report.failed else None
        self.outcomes[report.nodeid] = (status, message)
        # Under xdist, a test whose process died has one report, of neither kind.
        if report.when not in ("setup", "call") and status != "rerun":
            self.has_failed = self.has_failed or status == "failed"
            test = self.describe(report.nodeid, report.location)
            self.record.write("result", status=status or "skipped", message=message, **test)

    def pytest_keyboard_interrupt(self, excinfo):
        # This is also how pytest stops after failures, which are already recorded.
        if not (self.has_failed and excinfo.typename == "Interrupted"):
            self.record.write("stop", message=describe_error(excinfo.value))

    def pytest_internalerror(self, excinfo):
        self.record.write("stop", message=describe_error(excinfo.value))

    def load_error(self, file, message):
        self.has_failed = True
        self.record.write("result", file=file, status="failed", message=message, isLoadError=True)

    def from_root(self, path):
        root = getattr(self.config, "rootpath", None) or self.config.rootdir
        return os.path.normpath(os.path.join(str(root), path))

    def file_of(self, nodeid):
        return self.files.get(nodeid) or self.from_root(nodeid.split("::")[0])

    def describe(self, nodeid, location):
        file = self.file_of(nodeid)
        path, line, title = location
        # An inherited test is declared in another file.
        has_line = isinstance(line, int) and line >= 0 and self.from_root(path) == file
        return {
            "id": nodeid,
            "file": file,
            "line": line + 1 if has_line else None,
            "isDocTest": str(title).startswith("[doctest]") or None,
        }
