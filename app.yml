# The manifest from which `vibe app` registers the GitHub App.
name: Vibe Dispatch
description: Turns labelled issues into pull requests that carry their spec, plan, QA report and evidence.
public: false

default_events:
  - issues

default_permissions:
  checks: write # the three check runs
  contents: write # the task branch and its state ref
  issues: write # the status comment
  metadata: read # who may write
  pull_requests: write
