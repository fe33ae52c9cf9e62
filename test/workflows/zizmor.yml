rules:
  unpinned-uses:
    config:
      policies:
        # A workflow that is shown for copying cannot hold the hash of a release that comes after it.
        vibe/dispatch: ref-pin
        actions/checkout: ref-pin
        actions/upload-artifact: ref-pin
        "*": hash-pin
  secrets-outside-env:
    # The agent's key is a repository secret, because private repositories on the free plan have no environments.
    ignore:
      - examples-workflows-plan-yml.yml
      - examples-workflows-pool-yml.yml
      - examples-workflows-vibe-app-yml.yml
      - examples-workflows-vibe-ci-yml.yml
      - examples-workflows-vibe-sweep-yml.yml
      - examples-workflows-vibe-yml.yml
      - README-md.yml
