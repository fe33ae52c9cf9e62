# Copy to .github/workflows/vibe-forks.yml, beside vibe.yml. It checks forks and Dependabot with a read-only token.
name: Vibe on forks

# Add no other event: its skipped job would hide a red one on the same commit.
on:
  pull_request:
    types: [opened, reopened, synchronize, edited] # edited, for a new base branch

permissions: {}

concurrency:
  group: vibe-fork-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  fork: # this job's own conclusion is the verdict
    if: >-
      github.event.pull_request.head.repo.full_name != github.repository
      || github.event.pull_request.user.login == 'dependabot[bot]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
