# Copy to .github/workflows/pool.yml. Eight runners share one plan, which ends in one pull request.
name: Vibe pool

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
    strategy:
      fail-fast: false # one lost runner must not cancel the others
      matrix:
        runner: [1, 2, 3, 4, 5, 6, 7, 8]
    permissions:
      contents: write # the claims, the results, and the task's branch
      pull-requests: write
      checks: write
      actions: read # to see that a job has died
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false # leaves no token on disk for an agent to find
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        with:
          plan: ${{ inputs.plan }}
          pool: true
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-${{ github.run_attempt }}-${{ matrix.runner }}
          path: ${{ steps.vibe.outputs.artifacts-path }}
