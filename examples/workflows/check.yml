# Copy to .github/workflows/check.yml. It checks each pull request, and needs no config and no key.
name: Vibe check

on:
  pull_request:
  merge_group:

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions: # for a fork GitHub makes these read-only, and the verdict is then the job's own
      contents: read
      checks: write
      pull-requests: write # the comment on concerns
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        with:
          check: true
