# Copy to .github/workflows/vibe-required.yml if `[github] required_check` is true.
# Other pull requests and the merge queue get a skipped `vibe`, so that requiring it blocks nobody.
name: Vibe on other pull requests

on: # zizmor: ignore[dangerous-triggers] the job checks out nothing, and has no secret
  pull_request_target: # its token can write a check for a fork too
    types: [opened, reopened, synchronize]
  merge_group:

permissions: {}

jobs:
  skip:
    if: >-
      !contains(github.event.pull_request.body, '<!-- vibe:issue ')
      && !contains(github.event.pull_request.body, '<!-- vibe:plan ')
    runs-on: ubuntu-latest
    permissions:
      contents: read # .vibe/config.toml on the default branch
      checks: write
    steps:
      # Add no checkout and no secret: anyone can start this job.
      - uses: vibe/dispatch@v1
        id: vibe
