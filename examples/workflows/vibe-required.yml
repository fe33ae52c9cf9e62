# Copy to .github/workflows/vibe-required.yml, beside vibe-forks.yml, if `[github] required_check` is true.
# A fork's job can post no check. Unless it fails, this gives its commit a skipped `vibe`.
name: Vibe after forks

on: # zizmor: ignore[dangerous-triggers] the job checks out nothing, and has no secret
  workflow_run:
    workflows: [Vibe on forks]
    types: [completed]

permissions: {}

jobs:
  skip:
    if: github.event.workflow_run.conclusion == 'success'
    runs-on: ubuntu-latest
    permissions:
      contents: read # .vibe/config.toml on the default branch
      checks: write
    steps:
      # Add no checkout and no secret: anyone can start this job.
      - uses: vibe/dispatch@v1
        id: vibe
