# With the App, copy this to .github/workflows/vibe.yml. The App starts it, and only under that name.
name: Vibe
run-name: Vibe ${{ inputs.issue }} # the App tells by this which issue a run is for

on:
  workflow_dispatch:
    inputs:
      issue:
        description: The number of the issue or pull request to advance, or doctor to rehearse
        required: true

permissions: {}

jobs:
  dispatch:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # traded for the App's token for this repository
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false # leaves no token on disk for an agent to find
      # Set up here whatever your tests need, such as a language's toolchain.
      - uses: vibe/dispatch@v1
        id: vibe
        with:
          issue: ${{ inputs.issue }}
          app-url: https://vibe.example.com # the App's VIBE_PUBLIC_URL
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: always() && steps.vibe.outputs.artifacts-path != ''
        uses: actions/upload-artifact@v7
        with:
          name: vibe-${{ github.run_attempt }}
          path: ${{ steps.vibe.outputs.artifacts-path }}
