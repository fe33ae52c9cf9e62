# Copy to .github/workflows/vibe-ci.yml, beside vibe.yml, if `[github] ci_checks` names any check.
# A red one on a task's pull request then starts a fix round.
name: Vibe on red CI

on: # zizmor: ignore[dangerous-triggers] the job skips forks, and checks out only the default branch
  workflow_run:
    workflows: [CI] # the names of the workflows that make those checks
    types: [completed]
    branches: ["vibe/**"] # github.branch_prefix

permissions: {}

jobs:
  fix:
    if: >-
      contains(fromJSON('["failure", "timed_out"]'), github.event.workflow_run.conclusion)
      && github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: write
      issues: write
      pull-requests: write
      checks: write
      actions: read # the failing job's log
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Set up here what vibe.yml sets up.
      - uses: vibe/dispatch@v1
        id: vibe
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-${{ github.run_attempt }}
          path: ${{ steps.vibe.outputs.artifacts-path }}
