# Set two variables under Settings > Secrets and variables > Actions:
#   SPECFORM_REPOSITORY  the git URL that you installed specform from
#   SPECFORM_REVISION    the commit that you installed, since generated/ differs between versions
name: specform

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash
    steps:
      # A pull request is checked out merged, so its first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - uses: actions/cache@v4
        with:
          key: specform-${{ runner.os }}-${{ vars.SPECFORM_REVISION }}
          path: |
            ~/.cargo/bin/specform
            ~/.cargo/.crates.toml
            ~/.cargo/.crates2.json
            ~/.cargo/registry
            ~/.cache/specform/builds

      - name: Install specform
        id: install
        env:
          SPECFORM_REPOSITORY: ${{ vars.SPECFORM_REPOSITORY }}
          SPECFORM_REVISION: ${{ vars.SPECFORM_REVISION }}
        run: |
          rustup update stable && rustup default stable
          cargo install --locked specform \
            --git "${SPECFORM_REPOSITORY:?set this variable in the settings of the repository}" \
            --rev "${SPECFORM_REVISION:?set this variable in the settings of the repository}"

      - name: Check that generated/ is up to date
        run: specform generate --check

      - name: Test each resource against the fake
        if: hashFiles('generated/*/Cargo.toml') != ''
        run: specform test

      - name: Replay what the real API did
        if: hashFiles('recordings/*/*.json') != ''
        run: specform test --replay

      - name: Report what users will see
        if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
        run: specform diff HEAD^1 --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
