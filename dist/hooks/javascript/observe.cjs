/**
 * Calls back when an object that inherits from `prototype` is first given `property`, as a constructor does.
 * A wrapper around the constructor would show in the stack traces that the command prints.
 */
exports.whenAssigned = (prototype, property, callback) => {
  Object.defineProperty(prototype, property, {
    configurable: true,
    set(value) {
      Reflect.defineProperty(this, property, { value, configurable: true, enumerable: true, writable: true });
      callback(this, value);
    },
  });
};

/** Calls back before each call of a method. The callback may change the array of arguments. */
exports.beforeCall = (object, method, callback) => {
  const original = object[method];
  object[method] = function (...args) {
    callback(args, this);
    return original.apply(this, args);
  };
};

/** The files and lines of the current call stack, innermost first, after any source map. */
exports.callers = () => {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 40;
  const stack = String(new Error().stack);
  Error.stackTraceLimit = limit;
  return stack
    .split("\n")
    .map((frame) => /^\s*at (?:.*? \()?(.+):(\d+):\d+\)?$/.exec(frame))
    .filter(Boolean)
    .map(([, place, line]) => ({
      file: place.startsWith("file:///") ? require("url").fileURLToPath(place) : place,
      line: Number(line),
    }));
};
