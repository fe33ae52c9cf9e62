import { type Invocation, readArguments } from "./arguments.ts";
import { gitSubcommand } from "./git.ts";

/** Shell source, or a command that is already split into words. */
type Launched = string | readonly string[];

interface Wrapper {
  /** Its options that take a value. */
  valued?: string;
  /** How many operands of its own come before the command. */
  skips?: number;
  /** Its option that takes shell source in place of a command. */
  scriptOption?: RegExp;
  /** It joins its operands and hands them to a shell. */
  joins?: boolean;
}

const packageRunner: Wrapper = {
  valued: "-p -w -c --package --workspace --call",
  scriptOption: /^(?:-c|--call)$/,
};
const pythonRunner: Wrapper = {
  valued: "-p --python --with --from --spec --project --directory --extra --group --package --env-file",
};

const wrappers = new Map<string, Wrapper>(
  Object.entries({
    builtin: {},
    busybox: {},
    chronic: {},
    command: {},
    corepack: {},
    "cross-env": {},
    nohup: {},
    setsid: {},
    caffeinate: { valued: "-t -w" },
    doas: { valued: "-u -C" },
    env: { valued: "-u -C -S --unset --chdir --split-string", scriptOption: /^(?:-S|--split-string)$/ },
    eval: { joins: true },
    exec: { valued: "-a" },
    flock: { valued: "-w -E -c --timeout --command", skips: 1, scriptOption: /^(?:-c|--command)$/ },
    gtimeout: { valued: "-s -k --signal --kill-after", skips: 1 },
    ionice: { valued: "-c -n" },
    nice: { valued: "-n --adjustment" },
    ssh: { valued: "-p -i -l -o -F -J -L -R -D", skips: 1, joins: true },
    stdbuf: { valued: "-i -o -e" },
    su: { valued: "-c -s --command", skips: 1, scriptOption: /^(?:-[a-z]*c|--command)$/ },
    sudo: { valued: "-u -g -h -p -C -D -R -T -U --user --group --host --prompt --chdir" },
    time: { valued: "-f -o --format --output" },
    timeout: { valued: "-s -k --signal --kill-after", skips: 1 },
    watch: { valued: "-n --interval", joins: true },
    xargs: { valued: "-I -n -P -L -d -E -a -s --max-args --max-procs --delimiter --arg-file" },
    "xvfb-run": { valued: "-n -s -e -f --server-args" },
    bunx: packageRunner,
    npx: packageRunner,
    pnpx: packageRunner,
    "bun x": packageRunner,
    "npm exec": packageRunner,
    "npm x": packageRunner,
    "pnpm dlx": packageRunner,
    "pnpm exec": packageRunner,
    "yarn dlx": packageRunner,
    "yarn exec": packageRunner,
    "bundle exec": {},
    uvx: pythonRunner,
    "pdm run": pythonRunner,
    "pipenv run": pythonRunner,
    "pipx run": pythonRunner,
    "poetry run": pythonRunner,
    "uv run": pythonRunner,
  }),
);

/** What a program starts on its caller's behalf. `input` is its standard input, where that is known. */
export function launchedBy({ program, args }: Invocation, input: string): Launched[] {
  if (/^(?:ba|da|k|z|a)?sh$/.test(program)) return launchedByShell(args, input);
  if (/^python[\d.]*$/.test(program) && args[0] === "-m") return [args.slice(1)];
  if (program === "command" && /^-[vV]$/.test(args[0] ?? "")) return [];
  if (program === "trap") return readArguments(args).operands.slice(0, 1);
  if (program === "find") return launchedByFind(args);
  if (program === "git") {
    const [subcommand, ...inner] = gitSubcommand(args);
    const [action, ...command] = readArguments(inner).rest;
    return subcommand === "submodule" && action === "foreach" ? [readArguments(command).rest.join(" ")] : [];
  }
  const wrapper = wrappers.get(program);
  if (wrapper) return launchedByWrapper(wrapper, args);
  const [subcommand, ...inner] = readArguments(args, "-C -F --filter --dir --prefix --cwd --directory").rest;
  const runner = wrappers.get(`${program} ${subcommand}`);
  return runner ? launchedByWrapper(runner, inner) : [];
}

function launchedByWrapper(wrapper: Wrapper, args: readonly string[]): Launched[] {
  const { valued, skips = 0, scriptOption, joins } = wrapper;
  const { rest } = readArguments(args, valued);
  const command = readArguments(rest.slice(skips), valued).rest;
  const ownArgs = args.slice(0, args.length - command.length);
  const scriptAt = ownArgs.findIndex((argument) => scriptOption?.test(argument));
  if (scriptAt >= 0) return [args.slice(scriptAt + 1).join(" ")];
  if (joins) return [command.join(" ")];
  const programAt = command.findIndex((word) => !/^\w+=/.test(word));
  return programAt < 0 ? [] : [command.slice(programAt)];
}

function launchedByShell(args: readonly string[], input: string): Launched[] {
  const valued = "-o -O --rcfile --init-file";
  // `+e` turns off what `-e` turns on, and is an option all the same.
  const dashed = args.map((argument) => argument.replace(/^\+(?=[a-zA-Z]+$)/, "-"));
  const { rest } = readArguments(dashed, valued);
  const { has } = readArguments(args.slice(0, args.length - rest.length), valued);
  if (has("-n")) return [];
  if (has("-c")) return rest.slice(0, 1);
  return rest.length === 0 || has("-s") ? [input] : [rest];
}

function launchedByFind(args: readonly string[]): Launched[] {
  const commands: string[][] = [];
  let command: string[] | undefined;
  for (const argument of args) {
    if (argument === ";" || argument === "+") command = undefined;
    else if (command) command.push(argument);
    else if (/^-(?:exec|ok)(?:dir)?$/.test(argument)) {
      command = [];
      commands.push(command);
    }
  }
  return commands;
}
