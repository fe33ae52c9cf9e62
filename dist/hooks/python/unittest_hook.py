"""Records each result of unittest's text runner, which `unittest.main()` and Django use too."""
import functools
import os
import re
import sys
import traceback

STATUSES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addSubTest": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "expected_failure",
}


def attach(unittest, Record, folder):
    def record_calls(owner, name, before, on_error):
        original = getattr(owner, name)

        @functools.wraps(original)
        def method(self, *args, **kwargs):
            record = None if Record.is_active else Record(folder)
            try:
                if record:
                    before(record, self, *args, **kwargs)
                return original(self, *args, **kwargs)
            except BaseException as error:
                if record:
                    on_error(record, error, *args)
                # Keeps this frame out of the traceback that Python prints.
                error.__traceback__ = error.__traceback__.tb_next
                raise
            finally:
                if record:
                    record.end()

        setattr(owner, name, method)

    def before_load(record, *args, **kwargs):
        pass

    def on_load_error(record, error, name="", *args):
        text = "".join(traceback.format_exception(type(error), error, error.__traceback__))
        record.write("result", **load_error(str(name), text))

    def before_run(record, runner, test=None, *args, **kwargs):
        if record.only is not None:
            runner.failfast = False
            if hasattr(test, "failfast"):
                test.failfast = False
            keep_wanted(test, record, unittest.TestSuite)
        tests = tests_in(test, unittest.BaseTestSuite)

        def make_result():
            del runner._makeResult
            return ResultListener(record, tests).listen_to(runner._makeResult())

        runner._makeResult = make_result

    def on_run_error(record, error, *args):
        record.write("stop", message=describe_error(error))

    record_calls(unittest.TestLoader, "discover", before_load, on_load_error)
    record_calls(unittest.TestLoader, "loadTestsFromName", before_load, on_load_error)
    record_calls(unittest.TextTestRunner, "run", before_run, on_run_error)


def tests_in(suite, suite_class):
    if not isinstance(suite, suite_class):
        return [suite]
    # Not by iterating, which might use up a suite that makes its tests on demand.
    parts = getattr(suite, "subsuites", None) or getattr(suite, "_tests", [])
    return [test for part in parts for test in tests_in(part, suite_class)]


def keep_wanted(suite, record, plain_suite):
    """A suite of another class may depend on what it holds, and is left whole."""
    if type(suite) is plain_suite:
        suite._tests = [
            test for test in suite._tests if isinstance(test, plain_suite) or record.is_wanted(file_of(test))
        ]
        for test in suite._tests:
            keep_wanted(test, record, plain_suite)


def file_of(test):
    if hasattr(test, "_dt_test"):
        return test._dt_test.filename and os.path.abspath(test._dt_test.filename)
    module = getattr(test, "_testFunc", type(test)).__module__
    file = getattr(sys.modules.get(module), "__file__", None)
    return os.path.abspath(file) if file and not module.startswith("unittest.") else None


def describe(test):
    file = file_of(test)
    if hasattr(test, "_dt_test"):
        line = test._dt_test.lineno
        return {"id": test.id(), "file": file, "line": None if line is None else line + 1, "isDocTest": True}
    name = getattr(test, "_testMethodName", "")
    function = getattr(test, "_testFunc", None) or getattr(type(test), name, None)
    while "__wrapped__" in getattr(function, "__dict__", ()):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    # An inherited test is declared in another file.
    line = code.co_firstlineno if code and os.path.abspath(code.co_filename) == file else None
    return {"id": test.id(), "module": type(test).__module__, "file": file, "line": line}


def describe_error(error):
    return "".join(traceback.format_exception_only(type(error), error)).strip()


def message_of(error):
    frames = [(frame, line) for frame, line in traceback.walk_tb(error[2]) if "__unittest" not in frame.f_globals]
    place = "\n{}:{}".format(frames[-1][0].f_code.co_filename, frames[-1][1]) if frames else ""
    return describe_error(error[1]) + place


def load_error(module, text):
    """unittest keeps only the text of the traceback, and the module's name or a part of it."""
    files = re.findall(r'^  File "(.+)", line \d+(?:, in <module>)?$', text, re.MULTILINE)
    names = module.split(".")
    own = [file for file in files if re.sub(r"(/__init__)?\.py$", "", file).split("/")[-1] in names]
    last_frame = list(re.finditer(r'^  File ".*\n(?:    .*\n)*', text, re.MULTILINE))[-1:]
    message = text[last_frame[0].end() :] if last_frame else text
    file = os.path.abspath(own[0]) if own else None
    return {"id": module, "file": file, "status": "failed", "message": message.strip(), "isLoadError": True}


class ResultListener:
    def __init__(self, record, tests):
        self.record = record
        self.tests = tests
        self.running = None
        self.outcome = None

    def listen_to(self, result):
        self.result = result
        for name, status in STATUSES.items():
            self.after(name, functools.partial(self.add, name, status))
        self.after("startTest", self.start)
        self.after("stopTest", self.stop)
        self.after("stopTestRun", self.stop_run)
        return result

    def after(self, name, listener):
        original = getattr(self.result, name, None)

        def method(*args, **kwargs):
            returned = original(*args, **kwargs)
            try:
                listener(*args, *kwargs.values())
            except Exception as error:
                self.record.write("stop", message="Vibe cannot read this result: " + describe_error(error))
            return returned

        if original:
            setattr(self.result, name, method)

    def start(self, test):
        self.running, self.outcome = describe(test), None
        self.record.write("begin", **self.running)

    def add(self, name, status, test, *details):
        error = details[-1] if details else None
        if name == "addSubTest" and error is None:
            return
        if type(test).__name__ == "_FailedTest":
            self.record.write("result", **load_error(test._testMethodName, str(error[1])))
            self.running = None
            return
        # A module that skips itself while it is imported has no tests to name.
        if type(test).__name__ == "ModuleSkipped":
            self.running = None
            return
        message = None
        if status == "failed":
            message = message_of(error) if error else "It passed, but is marked as an expected failure."
        outcome = {"status": status, "message": message}
        if type(test).__name__ == "_ErrorHolder":
            self.add_for_fixture(test.description, outcome)
        elif self.running is None:
            self.record.write("result", **describe(test), **outcome)
        elif self.outcome is None or self.outcome["status"] != "failed":
            # A skipped subtest does not skip its test.
            is_subtest = type(test).__name__ == "_SubTest"
            self.outcome = {"status": "passed"} if is_subtest and status == "skipped" else outcome

    def add_for_fixture(self, description, outcome):
        """What happens in `setUpClass (module.Class)` and the like happens to all the tests that it serves."""
        owner = description.partition("(")[2].rstrip(")")
        served = [
            describe(test)
            for test in self.tests
            if owner in (type(test).__module__, type(test).__module__ + "." + type(test).__qualname__)
        ]
        for test in served or [{"id": description}]:
            self.record.write("result", **test, **outcome)

    def stop(self, test):
        if self.running and self.outcome:
            self.record.write("result", **self.running, **self.outcome)
            self.running = None

    def stop_run(self):
        if self.result.shouldStop and self.result.wasSuccessful():
            self.record.write("stop", message="It was told to stop.")
