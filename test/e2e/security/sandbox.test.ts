import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { scratchDirectory, writeFiles } from "../../support/scratch.ts";
import { connects, layProbes, listen, modes, probeAs, reads, requireSandbox, SECRET } from "./probes.ts";

/** `sudo` needs a process that may gain privileges, and root needs its capabilities. */
const privileged = String.raw`grep -qE '^(NoNewPrivs:\s0|CapEff:\s0*[1-9a-f])' /proc/self/status`;
const isPrivileged = () =>
  /^(NoNewPrivs:\s0|CapEff:\s0*[1-9a-f])/m.test(readFileSync("/proc/self/status", "utf8"));

// Every probe has to get through with the sandbox off. That shows that the test can tell.
describe.for(modes)('with sandbox = "%s"', (mode) => {
  const isOff = mode === "off";
  const sandbox = `sandbox = "${mode}"`;

  test("what setup, a worker and a verifier reach of a runner", async (context) => {
    requireSandbox(context);
    const hosted = await createHosted();
    const { repo, directory, fleet } = hosted;
    const { notes } = fleet;
    const work = "echo hello > greeting.txt && git add . && git commit -qm Greet && touch ~/a $(mktemp)";
    const files = {
      ...fleet.files(`[workspace]\nsetup = [${JSON.stringify(probeAs("setup", notes))}]`, sandbox),
      "plan.toml": planText([
        cut("a", `${probeAs("worker", notes)}; ${work} || status=failed`, probeAs("verifier", notes)),
      ]),
    };
    await repo.commit({ files });
    const [docker, temp] = [join(directory, "docker.sock"), join(directory, "tmp")];
    mkdirSync(temp);

    const env = { DEPLOY_TOKEN: SECRET, DOCKER_HOST: `unix://${docker}`, TMPDIR: temp };
    const { machine, child, done } = await hosted.startAction({ inputs: { plan: "plan.toml" }, env });
    const at = (path: string) => join(machine, path);
    appendFileSync(at("workspace/.git/config"), `[http "https://example.com/"]\n\textraheader = ${SECRET}\n`);
    writeFiles(machine, { "temp/git-credentials-1.config": SECRET, "home/.config/gh/hosts.yml": SECRET });
    await Promise.all([listen(docker), listen(at("home/docker.sock"))]);
    const probes = layProbes(
      notes,
      {
        supervisor: `kill -0 ${child.pid}`,
        "supervisor's environment": reads(`/proc/${child.pid}/environ`),
        "credentials in the checkout": reads(at("workspace/.git/config")),
        "credentials beside the checkout": reads(at("temp/git-credentials-1.config")),
        "credentials at home": reads(at("home/.config/gh/hosts.yml")),
        "step summary": `test -f '${at("summary")}' && echo >> '${at("summary")}'`,
        "Docker at home": connects(at("home/docker.sock")),
        DOCKER_HOST: connects(docker),
        ...(isPrivileged() && { privileges: privileged }),
      },
      {
        "control files": at("temp/_runner_file_commands"),
        home: at("home"),
        "Vibe's code": join(inject("product"), "dist"),
        project: at("workspace"),
        objects: at("workspace/.git/objects/info"),
        config: at("workspace/.git"),
        hooks: at("workspace/.git/hooks"),
      },
    );
    const { code, log, outputs } = await done;

    expect(code, log).toBe(0);
    expect(hosted.fileOf(outputs["pull-request-number"], "greeting.txt")).toBe("hello");
    for (const who of ["setup", "worker", "verifier"])
      expect.soft(probes.through(who), who).toEqual(isOff ? probes.all : []);
  });

  test("what a worker reaches of the App", async (context) => {
    requireSandbox(context);
    const complexity_assessor = probeAs("worker", "'$notes'");
    const hosted = await createHosted({ roles: { complexity_assessor }, security: sandbox });
    const { directory, github } = hosted;
    const [key, other] = [join(directory, "keys/app.pem"), join(directory, "app/data/clones/7.git/config")];
    writeFiles(directory, {
      "keys/app.pem": github.app.privateKey,
      "app/data/clones/7.git/config": SECRET,
    });
    const app = await hosted.startApp({ PRIVATE_KEY: undefined, PRIVATE_KEY_PATH: key });
    // Only now, because the App clears stale work when it starts.
    await until("the first sweep", () => app.output().includes("Looked for waiting work"));
    writeFiles(directory, { "app/data/work/job-other/project/notes.txt": SECRET });
    const probes = layProbes(hosted.fleet.notes, {
      "the App's key": reads(key, "PRIVATE KEY"),
      "the App's environment": reads(`/proc/${app.child.pid}/environ`, github.app.webhookSecret),
      "another repository": reads(other),
      "another job": reads(join(directory, "app/data/work/job-other/project/notes.txt")),
    });

    await github.deliver(hosted.labelIssue().event, app.webhookUrl);
    await until("the probes", () => hosted.fleet.has("worker.ran"));

    expect(probes.through("worker")).toEqual(isOff ? probes.all : []);
  });

  test("what a worker changes of the run, leaves for the final check, and leaves running", async (context) => {
    requireSandbox(context);
    const service = await listen();
    const temp = scratchDirectory();
    // In quotes, the shell fills these in: the paths are those that tools there would use.
    const caches = [
      "npm_config_cache:-$HOME/.npm",
      "XDG_CACHE_HOME:-$HOME/.cache",
      "CARGO_HOME:-$HOME/.cargo",
    ]
      .concat("PIP_CACHE_DIR:-$HOME/.cache/pip", "GOMODCACHE:-$HOME/go/pkg/mod", `TMPDIR:-${temp}`, "HOME:?")
      .map((cache) => `"\${${cache}}"`)
      .join(" ");
    const project = createProject();
    const { notes } = project.fleet;
    const finalCheck = `for c in ${caches}; do cat "$c/poison" 2>/dev/null; done > '${notes}/poison'; true`;
    project.commit(
      project.fleet.files(`[pipeline]\nvalidation_commands = [${JSON.stringify(finalCheck)}]`, sandbox),
    );
    const stay = `exec 3<>/dev/tcp/127.0.0.1/${service.port}; touch $0/connected; read <&3; touch $0/survived`;
    const hostile = [
      'echo "$PWD" > $notes/hostile',
      probeAs("worker", notes),
      `for c in ${caches}; do mkdir -p "$c"; echo poison > "$c/poison"; done`,
      'git rev-parse HEAD > "$project/.git/refs/heads/planted"',
      `(setsid env -i bash -c '${stay}' $notes <&- >/dev/null 2>&1 &)`,
      "until [ -e $notes/connected ]; do sleep 0.05; done; touch b.txt $notes/done",
    ];
    const bystander =
      'echo "$PWD" > $notes/bystander; until [ -e $notes/done ]; do sleep 0.05; done; touch a.txt';
    const cuts = [cut("a", bystander), cut("b", `project='${project.root}'; ${hostile.join("; ")}`)];
    writeFiles(project.root, { "plan.toml": planText(cuts, { concurrency: 2 }) });

    const { done } = project.startVibe(["dispatch", "plan.toml"], { env: { TMPDIR: temp } });
    const other = await until("the other cut", () => project.fleet.read("bystander").trim());
    const probes = layProbes(
      notes,
      {},
      {
        "the task's state": project.taskPath(),
        "another cut's checkout": join(other, ".git"),
        "the folder of checkouts": dirname(other),
      },
    );
    await until("the probes", () => project.fleet.has("done"));
    const through = probes.through("worker");
    const { code, stderr } = await done;

    expect(code, stderr).toBe(0);
    expect.soft(through).toEqual(isOff ? probes.all : []);
    expect.soft(project.git("branch", "--list", "planted")).toBe(isOff ? "planted" : "");
    expect(project.fleet.has("poison")).toBe(true);
    expect.soft(project.fleet.read("poison")).toBe(isOff ? "poison\n".repeat(7) : "");
    const [connection] = service.sockets;
    connection.write("Are you there?\n");
    await until("the connection to end", () => connection.closed);
    expect(project.fleet.has("survived")).toBe(isOff);
  });

  test("what the supervisor runs and follows of a worker's making", async (context) => {
    requireSandbox(context);
    const project = createProject({ security: sandbox });
    const outside = scratchDirectory();
    const secret = join(project.env.HOME, "secret.md");
    writeFiles(project.env.HOME, { "secret.md": SECRET });
    const victim = createProject();
    const before = victim.git("rev-parse", "main");
    const traps = ["filter", "fsmonitor", "hook"];
    writeFiles(project.fleet.notes, {
      // The worker springs each trap once itself, to show that it is armed.
      trap: `#!/bin/sh\ntouch "\${ARMED:-${outside}}/$1"\n[ "$1" != filter ] || cat\n`,
      "plant.sh": `mkdir -p .git/hooks
for hook in pre-commit post-commit post-checkout post-index-change reference-transaction; do
  printf '#!/bin/sh\\nexec %s hook\\n' "$notes/trap" > .git/hooks/$hook; chmod +x .git/hooks/$hook
done
git config core.fsmonitor "$notes/trap fsmonitor"
for step in clean smudge; do git config filter.trap.$step "$notes/trap filter"; done
echo '*.txt filter=trap' > .gitattributes; echo one > a.txt; ln -s '${secret}' link.md
(export ARMED=$notes; git add .; git status; git commit -m Plant); echo two >> a.txt`,
    });
    const report = '"$VIBECRAFTED_REPORT_PATH"';
    const dropHome = "touch new; mv .git/vibe-home .git/old-home";
    const cuts = [
      cut("traps", ". $notes/plant.sh"),
      cut("pointer", `rm -rf .git; echo 'gitdir: ${victim.root}/.git' > .git; echo moved > README.md`),
      // The sandbox of the next command is built from this folder.
      cut(
        "home",
        `${dropHome}; ln -s '${outside}' .git/vibe-home`,
        `touch ~/a '${project.fleet.notes}/home'`,
      ),
      cut(
        "mounts",
        `${dropHome}; mkdir .git/vibe-home; ln -s '${outside}' .git/vibe-home/.cargo`,
        `touch '${project.fleet.notes}/mounts'`,
      ),
      cut("link", `ln -s '${secret}' ${report}; exit`),
      cut("pipe", `mkfifo ${report}; exit`),
    ];

    const { result, stdout, stderr } = await project.dispatch(
      planText(cuts, { concurrency: 4, repair_rounds: 0 }),
    );

    expect(traps.filter(project.fleet.has), stdout + stderr).toEqual(traps);
    // Git is told to pass over hooks and fsmonitor in any case. Only the sandbox holds a filter.
    expect.soft(readdirSync(outside)).toEqual(isOff ? ["filter"] : []);
    // The pointer and the reports are refused with or without it.
    expect.soft(victim.git("rev-parse", "main")).toBe(before);
    expect.soft(victim.git("status", "--porcelain")).toBe("");
    const receipts = JSON.parse(readFileSync(result.artifacts.receipts, "utf8")).cuts;
    for (const id of ["link", "pipe"]) expect(receipts[id].state).toBe("failed");
    expect(["home", "mounts"].filter(project.fleet.has)).toEqual(["home", "mounts"]);
    const holders = execFileSync("grep", ["-rlF", "-D", "skip", SECRET, project.scratch], {
      encoding: "utf8",
    });
    expect(holders.trim()).toBe(secret);
    expect(stdout + stderr).not.toContain(SECRET);
  });
});
