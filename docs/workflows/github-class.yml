# For a private repository that holds problems/ and submissions/.
name: Grade the class
on: [push, workflow_dispatch]
permissions:
  contents: read
env:
  JUIZ_URL: FILL-IN-THE-GIT-URL-OF-JUIZ
jobs:
  grade:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install Juiz
        run: |
          git clone --depth 1 "$JUIZ_URL" "$RUNNER_TEMP/juiz"
          cd "$RUNNER_TEMP/juiz" && npm ci && npm link
      - uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/juiz-cache
          key: juiz-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: juiz-
      - run: juiz grade submissions --out results --cache-dir "$RUNNER_TEMP/juiz-cache"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results
          path: results
