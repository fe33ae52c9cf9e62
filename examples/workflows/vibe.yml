# Copy to .github/workflows/vibe.yml. It checks pull requests, and turns an issue labelled `vibe` into one.
name: Vibe

on:
  issues:
    types: [labeled, unlabeled, closed]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  pull_request:
    types: [opened, reopened, synchronize, edited, closed]
  merge_group:
  workflow_dispatch:
    inputs:
      issue:
        description: The number of the issue or pull request to advance, or doctor to rehearse
        required: true

permissions: {}

jobs:
  dispatch: # not `vibe`: a job is a check too, and would pass for Vibe's own
    # Other labels and comments start no runner, and forks and Dependabot are for vibe-forks.yml.
    # Add no concurrency group: Vibe lets one run at a time work on a task, and a group would
    # cancel the runs that wait.
    if: >-
      github.event_name == 'workflow_dispatch'
      || github.event_name == 'merge_group'
      || github.event.label.name == 'vibe'
      || (github.event.action == 'closed' && contains(github.event.issue.labels.*.name, 'vibe'))
      || (contains(github.event.comment.body, '/vibe') && !contains(github.event.comment.body, '<!-- vibe')
      && (github.event.issue || github.event.pull_request.head.repo.full_name == github.repository))
      || (github.event.pull_request.head.repo.full_name == github.repository
      && github.event.pull_request.user.login != 'dependabot[bot]'
      && (github.event_name == 'pull_request' || contains(github.event.review.body, '/vibe')
      || (github.event.review.state == 'changes_requested' && startsWith(github.event.pull_request.head.ref, 'vibe/')))
      && (github.event.action != 'edited' || github.event.changes.base))
    runs-on: ubuntu-latest
    permissions:
      contents: write # the task's branch and state
      issues: write # the status comment
      pull-requests: write
      checks: write
      actions: read # to see that the run which held the task has died
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false # leaves no token on disk for an agent to find
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        with:
          issue: ${{ inputs.issue }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-${{ github.run_attempt }}
          path: ${{ steps.vibe.outputs.artifacts-path }}
