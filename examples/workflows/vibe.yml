# Copy to .github/workflows/vibe.yml. Label an issue `vibe`, and get a verified pull request.
name: Vibe

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  vibe:
    if: github.event.label.name == 'vibe' # other labels start no runner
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
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
