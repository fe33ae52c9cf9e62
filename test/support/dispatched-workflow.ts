/** As much of the workflow as the stand-in needs to accept the App's dispatch. */
export const dispatchedWorkflow = {
  ".github/workflows/vibe.yml": `run-name: Vibe \${{ inputs.issue }}
on:
  workflow_dispatch:
    inputs:
      issue:
`,
};

/** For an App whose jobs trade no token, so that its address is only a name. */
export const actionsRunner = { VIBE_RUNNER: "actions", VIBE_PUBLIC_URL: "https://vibe.invalid" };
