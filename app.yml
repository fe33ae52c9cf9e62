# The manifest from which `vibe app` registers the GitHub App.
name: Vibe Dispatch
description: Turns labelled issues into pull requests that carry their spec, plan, QA report and evidence.
url: https://github.com/vibe/dispatch
public: false

default_events:
  - check_run
  - check_suite
  - issue_comment
  - issues
  - merge_group
  - pull_request
  - pull_request_review
  - pull_request_review_comment
  - push
  - workflow_run

default_permissions:
  actions: write # to start vibe.yml, and read the logs of red checks
  checks: write # the three check runs
  contents: write # the task branch and its state ref
  issues: write # the status comment
  merge_queues: read # a check for queued commits
  metadata: read # who may write
  pull_requests: write
