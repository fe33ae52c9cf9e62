# Copy to .github/workflows/plan.yml. Start it from the Actions tab, and get a verified pull request.
name: Vibe plan

on:
  workflow_dispatch:
    inputs:
      plan:
        description: The path of the dispatch plan
        required: true
        default: plan.dispatch.toml

permissions: {}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the task's branch and state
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
          plan: ${{ inputs.plan }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-${{ github.run_attempt }}
          path: ${{ steps.vibe.outputs.artifacts-path }}
