# Publishes the site to GitHub Pages each day, with the answers up to yesterday. To turn it on, set
# the repository's Pages source to "GitHub Actions", and its variable PUBLISH_SITE to true.
name: Pages

on:
  schedule:
    # By noon UTC, yesterday's game is over everywhere.
    - cron: "17 12 * * *"
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    if: vars.PUBLISH_SITE == 'true'
    runs-on: ubuntu-latest
    env:
      WORDSAGE_HOME: ${{ github.workspace }}/build/home
      # The last time zone to start a day, so that no visitor is told the answer of theirs.
      TZ: Etc/GMT+12
    outputs:
      missing: ${{ steps.count.outputs.missing }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: pip install ".[site]"
      - name: Recall the answers fetched so far
        uses: actions/cache@v5
        with:
          path: build/home
          key: history-${{ github.run_id }}
          restore-keys: history-
      - name: Fetch the new answers
        # The endpoint is unofficial. The site is published without it, and the job `answers` fails.
        continue-on-error: true
        run: wordsage history update
      - name: Count the days whose answers are missing
        id: count
        run: echo "missing=$(wordsage history check crane --json | jq .unseen)" >>"$GITHUB_OUTPUT"
      - run: wordsage site --out build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

  answers:
    needs: build
    if: needs.build.outputs.missing != '0'
    runs-on: ubuntu-latest
    env:
      MISSING: ${{ needs.build.outputs.missing }}
    steps:
      - run: |
          echo "::error::Days with no answer: $MISSING. See the step 'Fetch the new answers'."
          exit 1

  # GitHub turns a schedule off after 60 days with no activity. Enabling it restarts the count.
  stay-on:
    if: vars.PUBLISH_SITE == 'true' && github.event_name == 'schedule'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/pages.yml/enable"
