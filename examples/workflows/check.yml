# Copy to .github/workflows/check.yml. It checks each pull request, and needs no config and no key.
name: Vibe check

on:
  pull_request:
    # `edited` is for a new base branch. Filter it with no `if`: a skipped job would hide a red one.
    types: [opened, reopened, synchronize, edited]
  merge_group:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  check:
    if: github.event_name != 'issue_comment'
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

  # Takes `/vibe approve` and `/vibe verify`. Leave it out if you also have vibe.yml.
  command:
    if: >-
      github.event.issue.pull_request
      && contains(github.event.comment.body, '/vibe') && !contains(github.event.comment.body, '<!-- vibe')
    runs-on: ubuntu-latest
    permissions:
      contents: write # an approval is kept in a ref
      issues: read
      checks: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up here what the first job sets up.
      - uses: vibe/dispatch@v1
        id: vibe
