name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm test
      - run: npm run package
      # Hosts keep the first zip of a version that they fetch, so an asset that exists is never replaced: the step fails.
      - name: Attach the zip and the manifest to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" release/*
          else
            gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
          fi
