# For one student's repository. They can read and change all that is in it, the hidden cases too.
name: Check my answer
on: [push, workflow_dispatch]
permissions:
  contents: read
env:
  JUIZ_URL: FILL-IN-THE-GIT-URL-OF-JUIZ
jobs:
  judge:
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
      - run: juiz judge accessible-stones accessible-stones.py --fail-under 100
