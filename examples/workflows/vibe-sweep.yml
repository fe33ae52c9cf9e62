# Copy to .github/workflows/vibe-sweep.yml, beside vibe.yml. It takes up what a dropped event or a dead job left waiting.
name: Vibe sweep

# After 60 quiet days GitHub disables a public repository's scheduled workflow, with all its triggers.
# So this one has a file of its own. Give its job the same steps, keys and token as that of vibe.yml.
on:
  schedule:
    - cron: "17 */6 * * *"

permissions: {}

jobs:
  sweep:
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
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-${{ github.run_attempt }}
          path: ${{ steps.vibe.outputs.artifacts-path }}
