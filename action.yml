name: omm architecture review
description: Fail when the architecture map has drifted from the code, and show what a change does to routes, tables, the public API and dependencies.

inputs:
  directory:
    description: The folder that holds .omm/, or would hold it.
    default: .
  base:
    description: The revision to compare with. By default, the pull request's base branch or the commit before the push.
    default: ""
  check:
    description: Set to "false" to show the diff without running omm check.
    default: "true"
  comment:
    description: Set to "false" to keep the diff out of the pull request's comments.
    default: "true"
  token:
    description: The token that writes the comment. It needs the permission to write to pull requests.
    default: ${{ github.token }}
  omm:
    description: The path of an installed omm. By default, omm is built from this action's source and cached.
    default: ""

outputs:
  report:
    description: The path of the diff as Markdown. It is empty when there was nothing to compare with.
    value: ${{ steps.diff.outputs.report }}

runs:
  using: composite
  steps:
    - id: source
      name: Hash omm's source
      if: inputs.omm == ''
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find . -name .git -prune -o -type f -print | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "hash=$hash" >>"$GITHUB_OUTPUT"
        echo "go=$(sed -n 's/^go //p' go.mod)" >>"$GITHUB_OUTPUT"

    # A pull request reads the caches of its base branch, and none of another pull request's.
    - id: cache
      name: Restore omm
      if: inputs.omm == ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/omm-bin
        key: omm-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - name: Set up Go
      if: inputs.omm == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/setup-go@v6
      with:
        go-version: ${{ steps.source.outputs.go }}
        cache: false

    - name: Build omm
      if: inputs.omm == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH" -trimpath -ldflags '-s -w' -o "$RUNNER_TEMP/omm-bin/" .

    # Saved now, since a job that the check fails would save nothing at its end.
    - name: Save omm
      if: inputs.omm == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/omm-bin
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - id: diff
      name: Compare the architecture
      shell: bash
      working-directory: ${{ inputs.directory }}
      env:
        OMM: ${{ inputs.omm || format('{0}/omm-bin/omm', runner.temp) }}
        BASE: ${{ inputs.base }}
        BEFORE: ${{ github.event.before }}
      run: |
        base=$BASE
        wanted=("$(git rev-parse HEAD)")
        if [ -z "$base" ] && [ -n "$GITHUB_BASE_REF" ]; then
          base=origin/$GITHUB_BASE_REF
          wanted+=("+refs/heads/$GITHUB_BASE_REF:refs/remotes/$base")
        elif [ -z "$base" ] && [ -n "${BEFORE//0/}" ]; then
          base=$BEFORE
          wanted+=("$base")
        elif [ -z "$base" ]; then
          echo "::notice title=omm::There is no earlier revision to compare with."
          exit 0
        fi
        if ! git merge-base --end-of-options "$base" HEAD >/dev/null 2>&1; then
          options=(--quiet --no-tags)
          [ "$(git rev-parse --is-shallow-repository)" = false ] || options+=(--unshallow)
          git fetch "${options[@]}" origin "${wanted[@]}" || true # omm names what is missing
        fi
        report=$(mktemp "$RUNNER_TEMP/omm-diff.XXXXXX")
        if ! "$OMM" diff --format markdown -- "$base...HEAD" >"$report"; then
          [ -s "$report" ] || exit 1
          echo "::warning title=omm::A part of the map is broken and was not compared."
        fi
        cat "$report" >>"$GITHUB_STEP_SUMMARY"
        echo "report=$report" >>"$GITHUB_OUTPUT"

    - id: comment
      name: Update the comment
      if: inputs.comment == 'true' && github.event.pull_request.number && steps.diff.outputs.report != ''
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        REPORT: ${{ steps.diff.outputs.report }}
        NUMBER: ${{ github.event.pull_request.number }}
        MARKER: <!-- omm diff ${{ inputs.directory }} -->
      run: |
        issues=repos/$GITHUB_REPOSITORY/issues
        post() {
          # The workflow's own token belongs to no user.
          AUTHOR=$(gh api user --jq .login 2>/dev/null) || AUTHOR=""
          export AUTHOR
          ids=$(gh api --paginate "$issues/$NUMBER/comments" --jq \
            '.[] | select((.user.type == "Bot" or .user.login == env.AUTHOR) and (.body | startswith(env.MARKER))) | .id') || return
          { echo "$MARKER"; cat "$REPORT"; } >"$REPORT.comment"
          if [ -n "$ids" ]; then
            gh api --silent -X PATCH "$issues/comments/${ids%%$'\n'*}" -F "body=@$REPORT.comment"
          elif ! grep -q '^No changes detected' "$REPORT"; then
            gh api --silent "$issues/$NUMBER/comments" -F "body=@$REPORT.comment"
          fi
        }
        post || echo "::notice title=omm::The comment could not be written; the diff is in the job summary. Comments need 'pull-requests: write', which a fork's pull request never has."

    - id: check
      name: Check the map
      if: ${{ !cancelled() && inputs.check == 'true' && steps.diff.outcome != 'skipped' }}
      shell: bash
      working-directory: ${{ inputs.directory }}
      env:
        OMM: ${{ inputs.omm || format('{0}/omm-bin/omm', runner.temp) }}
      run: |
        "$OMM" check --format github
