name: Vibe Dispatch
description: Checks that a pull request's tests prove it, and turns a labelled issue or a plan into a verified one.
branding:
  icon: check-circle
  color: purple

inputs:
  plan:
    description: The path of a dispatch plan to run. Without it, the task of an issue is advanced.
  issue:
    description: The number of the issue or pull request to advance. By default, the one that the event names. `doctor` rehearses instead, with no model.
  check:
    description: With `true`, compare the event's pull request or merge-queue commit with its base. It needs no agent.
    default: "false"
  pool:
    description: With `true`, the jobs of a matrix share one run of the plan. Otherwise each runs a plan of its own.
    default: "false"
  validate-only:
    description: With `true`, check the plan and run nothing.
    default: "false"
  publish:
    description: "`pr` (a pull request with checks; checks alone if no code changed), `checks` or `none`."
    default: pr
  agent:
    description: Replaces `default_agent`.
  model:
    description: The model for the default agent.
  github-token:
    description: The token that pushes, comments, and creates the pull request and its checks. Beside a personal one, the job's own makes the checks.
    default: ${{ github.token }}
  app-url:
    description: "The App's address. The job then acts as the App, and needs `id-token: write`."

outputs:
  status:
    description: "`succeeded`, `paused`, `failed`, `cancelled` or `skipped`. `failed` fails the step, and so does an unfinished plan."
    value: ${{ steps.vibe.outputs.status }}
  verdict:
    description: "`passed`, `review` or `failed`. Empty if nothing was compared."
    value: ${{ steps.vibe.outputs.verdict }}
  task:
    description: The name of the task's directory in `.vibe/tasks/`.
    value: ${{ steps.vibe.outputs.task }}
  run-id:
    description: The id of the run.
    value: ${{ steps.vibe.outputs.run-id }}
  branch:
    description: The task branch, if it was pushed.
    value: ${{ steps.vibe.outputs.branch }}
  pull-request-number:
    description: The pull request's number, if there is one.
    value: ${{ steps.vibe.outputs.pull-request-number }}
  pull-request-url:
    description: The pull request's address, if there is one.
    value: ${{ steps.vibe.outputs.pull-request-url }}
  result-path:
    description: A file with the final `--json` object of the matching `vibe` command.
    value: ${{ steps.vibe.outputs.result-path }}
  artifacts-path:
    description: A folder with the run's redacted transcripts and traces.
    value: ${{ steps.vibe.outputs.artifacts-path }}

runs:
  using: composite
  steps:
    - id: vibe
      shell: bash
      # `exec`, because a cancelled job signals only the step's first process.
      run: exec "$BASH" "$GITHUB_ACTION_PATH/dist/launch.sh"
      env:
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_ISSUE: ${{ inputs.issue }}
        INPUT_CHECK: ${{ inputs.check }}
        INPUT_POOL: ${{ inputs.pool }}
        INPUT_VALIDATE_ONLY: ${{ inputs.validate-only }}
        INPUT_PUBLISH: ${{ inputs.publish }}
        INPUT_AGENT: ${{ inputs.agent }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_GITHUB_TOKEN: ${{ inputs.github-token }}
        INPUT_JOB_TOKEN: ${{ github.token }}
        INPUT_APP_URL: ${{ inputs.app-url }}
        INPUT_IS_WORKFLOW_TOKEN: ${{ inputs.github-token == github.token }}
        INPUT_JOB_INDEX: ${{ strategy.job-index }}
        INPUT_JOB_TOTAL: ${{ strategy.job-total }}
        INPUT_FAIL_FAST: ${{ strategy.fail-fast }}
        INPUT_JOB_ID: ${{ job.check_run_id }}
